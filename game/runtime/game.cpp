#include "game/runtime/access.h"
#include "game/sim/build/built_level.h"
#include "game/sim/recording.h"

#include <jumpwright/play.h>

#include <cinttypes>
#include <cstdio>
#include <utility>

namespace jumpwright {

struct Game::State {
    Level level;
    jw::Simulation simulation;
    jw::Recording run;
    std::optional<jw::Frame> lastFrame{};
    bool worldIsOut = false; ///< The game may hold pointers into it.

    static Result<Game> begin(const Level& level, jw::Recording run) {
        jw::Result<jw::Simulation> simulation = jw::Simulation::create(detail::Access::model(level), {run.start});
        if (!simulation)
            return detail::published(simulation.problem());
        return Game(std::make_unique<State>(State{level, std::move(*simulation), std::move(run)}));
    }

    void tick(const jw::Input& input) {
        simulation.tick(input);
        lastFrame.reset();
        if (worldIsOut)
            simulation.world();
    }

    /// Simulation::world() brings far platforms up to date, so from now on every tick calls it.
    void handOutWorld() {
        if (!std::exchange(worldIsOut, true))
            simulation.world();
    }

    const jw::Frame& frame() {
        if (!lastFrame)
            lastFrame = simulation.frame();
        return *lastFrame;
    }

    jw::Handle handleOf(const Object& object) const { return detail::Access::handleIn(level, object); }

    jw::Handle carrierOf(jw::Handle handle) const {
        const std::string_view id = simulation.level()[handle].carrier();
        return id.empty() ? jw::Handle::None : simulation.level().handleOf(id);
    }

    /// Riding ends after two steps: a sprite on a zone on a body.
    jw::Pose poseOf(jw::Handle handle) {
        const jw::Object& object = simulation.level()[handle];
        if (const jw::Pose* pose = frame().poseOf(handle))
            return *pose;
        if (frame().player && object.as<jw::Player>())
            return {frame().player->position, 0};
        const jw::Handle carrier = carrierOf(handle);
        if (carrier == jw::Handle::None)
            return object.pose();
        return poseOf(carrier).toWorld(simulation.level()[carrier].pose().toLocal(object.pose()));
    }
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Result<Game> Game::start(const Level& level) { return State::begin(level, {}); }

Result<Game> Game::startRun(const Level& level, std::string_view run) {
    const jw::Level& model = detail::Access::model(level);
    const std::optional<Object> found = level.find(run);
    const jw::Run* stored = found ? model[detail::Access::handleIn(level, *found)].as<jw::Run>() : nullptr;
    if (!stored)
        return Error{0, "missing-run", "the level has no run \"" + std::string(run) + '"'};
    jw::Result<jw::Recording> recording = jw::recordingOf(model, *stored);
    if (!recording)
        return detail::published(recording.problem());
    return State::begin(level, std::move(*recording));
}

void Game::tick(const Buttons& buttons) {
    jw::Buttons held;
    held.set(jw::Button::Left, buttons.left);
    held.set(jw::Button::Right, buttons.right);
    held.set(jw::Button::Up, buttons.up);
    held.set(jw::Button::Down, buttons.down);
    held.set(jw::Button::Jump, buttons.jump);
    held.set(jw::Button::Fire, buttons.fire);
    state_->tick({held});
}

bool Game::tickRun() {
    if (ticks() >= state_->run.ticks())
        return false;
    state_->tick(state_->run.at(ticks()));
    return true;
}

int Game::ticks() const { return state_->simulation.ticks(); }
bool Game::won() const { return state_->simulation.won(); }
int Game::deaths() const { return state_->simulation.deaths(); }
int Game::pickups() const { return state_->simulation.pickups(); }

std::vector<Event> Game::events() const {
    std::vector<Event> events;
    for (const jw::Event& event : state_->simulation.events())
        events.push_back({jw::eventName(event.type), detail::Access::object(state_->level, event.object),
                          detail::published(event.position)});
    return events;
}

std::optional<Player> Game::player() const {
    const std::optional<jw::PlayerFrame> player = state_->simulation.player();
    if (!player)
        return {};
    return Player{detail::published(player->position),
                  detail::published(player->velocity),
                  jw::stateName(player->state),
                  player->grounded,
                  player->facesLeft,
                  player->dead};
}

Pose Game::pose(const Object& object) const {
    const jw::Handle handle = state_->handleOf(object);
    return handle == jw::Handle::None ? object.pose() : detail::published(state_->poseOf(handle));
}

bool Game::isGone(const Object& object) const {
    for (jw::Handle handle = state_->handleOf(object); handle != jw::Handle::None; handle = state_->carrierOf(handle))
        if (state_->simulation.isGone(handle))
            return true;
    return false;
}

std::vector<Vec2> Game::shots() const {
    std::vector<Vec2> shots;
    for (const jw::ShotFrame& shot : state_->frame().shots)
        shots.push_back(detail::published(shot.position));
    return shots;
}

std::vector<Vec2> Game::segments(const Object& snake) const {
    std::vector<Vec2> segments;
    for (const jw::SnakeFrame& frame : state_->frame().snakes)
        if (frame.handle == state_->handleOf(snake))
            for (const jw::Vec2 point : frame.points)
                segments.push_back(detail::published(point));
    return segments;
}

std::string Game::hash() const {
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, state_->simulation.hash());
    return digits.data();
}

b2World& Game::world() {
    state_->handOutWorld();
    return state_->simulation.world();
}

b2Body* Game::body(const Object& object) const {
    state_->handOutWorld();
    return state_->simulation.built().body(state_->handleOf(object));
}

b2Joint* Game::joint(const Object& object) const {
    state_->handOutWorld();
    return state_->simulation.joint(state_->handleOf(object));
}

std::optional<Object> Game::objectOf(const b2Fixture* fixture) const {
    const jw::FixtureSource* source = state_->simulation.built().sourceOf(fixture);
    return detail::Access::object(state_->level, source ? source->object : jw::Handle::None);
}

} // namespace jumpwright
