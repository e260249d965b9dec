// example-game LEVEL       plays with the arrows, Space, X and C.
// example-game LEVEL RUN   replays a stored run as fast as it can, and prints the hash of its last state.
#include <jumpwright/play.h>

#include <SDL.h>
#include <box2d/box2d.h>

#include <iostream>

namespace {

constexpr int windowWidth = 960;
constexpr int windowHeight = 540;
constexpr double pixelsPerMetre = 45;

/// Draws outlines, of Box2D's shapes and of plain rectangles.
struct Outlines : b2Draw {
    SDL_Renderer* renderer = nullptr;
    jumpwright::Vec2 camera;

    void DrawSegment(const b2Vec2& a, const b2Vec2& b, const b2Color& colour) override {
        const auto channel = [](float share) { return static_cast<Uint8>(255 * share); };
        const auto x = [&](b2Vec2 p) {
            return static_cast<float>(windowWidth / 2.0 + (p.x - camera.x) * pixelsPerMetre);
        };
        const auto y = [&](b2Vec2 p) {
            return static_cast<float>(windowHeight / 2.0 - (p.y - camera.y) * pixelsPerMetre);
        };
        SDL_SetRenderDrawColor(renderer, channel(colour.r), channel(colour.g), channel(colour.b), 255);
        SDL_RenderDrawLineF(renderer, x(a), y(a), x(b), y(b));
    }
    void DrawSolidPolygon(const b2Vec2* points, int32 count, const b2Color& colour) override {
        for (int32 i = 0; i < count; ++i)
            DrawSegment(points[i], points[(i + 1) % count], colour);
    }
    void DrawSolidCircle(const b2Vec2& centre, float radius, const b2Vec2&, const b2Color& colour) override {
        const auto rim = [&](int i) { return centre + radius * b2Rot(static_cast<float>(i) * b2_pi / 12).GetXAxis(); };
        for (int i = 0; i < 24; ++i)
            DrawSegment(rim(i), rim(i + 1), colour);
    }
    void DrawPolygon(const b2Vec2*, int32, const b2Color&) override {}
    void DrawCircle(const b2Vec2&, float, const b2Color&) override {}
    void DrawTransform(const b2Transform&) override {}
    void DrawPoint(const b2Vec2&, float, const b2Color&) override {}

    void drawRectangle(jumpwright::Pose pose, jumpwright::Vec2 size, const b2Color& colour) {
        b2PolygonShape box;
        box.SetAsBox(static_cast<float>(size.x / 2), static_cast<float>(size.y / 2),
                     {static_cast<float>(pose.position.x), static_cast<float>(pose.position.y)},
                     static_cast<float>(pose.angle) * b2_pi / 180);
        DrawSolidPolygon(box.m_vertices, box.m_count, colour);
    }
};

void draw(Outlines& outlines, jumpwright::Game& game) {
    if (const auto player = game.player())
        outlines.camera = player->position;
    SDL_SetRenderDrawColor(outlines.renderer, 24, 28, 38, 255);
    SDL_RenderClear(outlines.renderer);
    game.world().SetDebugDraw(&outlines); // Each door begins a new world.
    game.world().DebugDraw();
    for (const jumpwright::Object& object : game.level().objects()) {
        const bool deadly = object.element() == "hazard" || object.element() == "enemy";
        const bool wanted = object.element() == "pickup" || object.element() == "goal" || object.element() == "door";
        if ((deadly || wanted) && !game.isGone(object))
            outlines.drawRectangle(game.pose(object), *object.size(),
                                   deadly ? b2Color(1, 0.3F, 0.3F) : b2Color(1, 0.8F, 0.2F));
    }
    SDL_RenderPresent(outlines.renderer);
}

jumpwright::Buttons heldButtons() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return {keys[SDL_SCANCODE_LEFT] != 0, keys[SDL_SCANCODE_RIGHT] != 0, keys[SDL_SCANCODE_UP] != 0,
            keys[SDL_SCANCODE_DOWN] != 0, keys[SDL_SCANCODE_SPACE] != 0, keys[SDL_SCANCODE_X] != 0,
            keys[SDL_SCANCODE_C] != 0};
}

int fail(const std::string& message) {
    std::cerr << message << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 && argc != 3)
        return fail("usage: example-game LEVEL [RUN]");
    const bool replaying = argc == 3;
    const auto level = jumpwright::Level::load(argv[1]);
    if (!level)
        return fail(level.error().message);
    auto game = replaying ? jumpwright::Game::startRun(*level, argv[2]) : jumpwright::Game::start(*level);
    if (!game)
        return fail(game.error().message);

    Outlines outlines;
    SDL_Window* window = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(windowWidth, windowHeight, 0, &window, &outlines.renderer) != 0)
        return fail(SDL_GetError());
    SDL_SetWindowTitle(window, level->name().c_str());
    outlines.SetFlags(b2Draw::e_shapeBit);

    const Uint64 start = SDL_GetTicks64();
    while (!SDL_QuitRequested() && !game->error() && (replaying ? game->tickRun() : !game->won())) {
        const auto due = static_cast<int>((SDL_GetTicks64() - start) * jumpwright::ticksPerSecond / 1000);
        while (!replaying && game->ticks() < due)
            game->tick(heldButtons());
        draw(outlines, *game);
        SDL_Delay(replaying ? 0 : 4);
    }
    std::cout << game->hash() << (game->won() ? " won" : " running") << '\n';
    SDL_Quit();
    return game->error() ? fail(game->error()->message) : 0;
}
