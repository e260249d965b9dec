#include "game/draw/looks/looks.h"

namespace jw::inline draw {

void drawLook(const Brush& brush, const Enemy& enemy, const LookState& state) {
    const double squash = 0.06 * std::sin(brush.seconds * 9);
    const Vec2 size{enemy.size.x * (1.08 + squash) * (state.facesLeft ? -1 : 1), enemy.size.y * (1.08 - squash)};
    const Vec2 centre{0, (size.y - enemy.size.y) / 2};
    brush.art(enemy.stompable ? Art::Enemy : Art::EnemyArmour, centre, size,
              enemy.shootable ? Colour{} : rgb(0xa9b8d0));
}

void drawLook(const Brush& brush, const Snake& snake, const LookState& state) {
    const std::span<const Vec2> points = state.trail;
    if (points.empty())
        return;
    for (std::size_t i = points.size() - 1; i > 0; --i) {
        const double taper = 1 - 0.3 * std::pow(static_cast<double>(i) / static_cast<double>(points.size()), 3);
        const double side = 2 * snake.radius * taper;
        const Colour colour = i % 2 != 0 ? rgb(0x3fb877) : rgb(0xc6e05a);
        if (distance(points[i], points[i - 1]) < 3 * snake.radius)
            brush.list.line(points[i], points[i - 1], faded(rgb(0x24694c), brush.opacity), side * 0.55 / brush.pixel());
        brush.list.art(Art::Ball, {points[i]}, {side, side}, faded(colour, brush.opacity));
    }
    const Vec2 way = points.size() > 1 ? points[0] - points[1] : Vec2{1, 0};
    brush.list.art(Art::SnakeHead, {points[0], toDegrees(std::atan2(way.y, way.x))},
                   Vec2{4, way.x < 0 ? -2.4 : 2.4} * snake.radius, faded({}, brush.opacity));
}

void drawLook(const Brush& brush, const Walker& walker, const LookState& state) {
    const Vec2 size{walker.size.x * (state.facesLeft ? -1 : 1), walker.size.y};
    // By its place, so that its legs rest when it does.
    const double stride = brush.frame.position.x * 9 / size.x;
    for (int leg = 0; leg < 3; ++leg) {
        const double phase = stride + leg * pi;
        const Vec2 hip{(0.24 * leg - 0.32) * size.x, -0.25 * size.y};
        const Vec2 foot{hip.x + 0.08 * std::sin(phase) * size.x,
                        (0.07 * std::max(0.0, std::cos(phase)) - 0.45) * size.y};
        brush.line(hip, foot, 0.11 * size.y, palette::ink);
        brush.rounded(foot + Vec2{0.03 * size.x, 0}, {0.17 * walker.size.x, 0.11 * size.y}, 0.05 * size.y,
                      palette::ink);
    }
    brush.art(walker.stompable ? Art::Walker : Art::WalkerArmour, {0, (0.05 + 0.015 * std::cos(2 * stride)) * size.y},
              {size.x * 1.08, size.y}, walker.shootable ? Colour{} : rgb(0xa9b8d0));
}

void drawLook(const Brush& brush, const Turret& turret, const LookState& state) {
    const double side = std::min(turret.size.x, turret.size.y);
    brush.art(Art::TurretMount, {}, turret.size, {}, state.placedAngle - brush.frame.angle);
    brush.art(Art::Turret, {}, Vec2{1.2, 1.2} * side, turret.shootable ? rgb(0xffc9a0) : Colour{});
    brush.disc({}, 0.11 * side, turret.aims ? palette::danger : palette::gold);
}

void drawLook(const Brush& brush, const Note& note, const LookState&) {
    const Vec2 size = note.size;
    const Brush upright{brush.list, {brush.frame.position}, brush.opacity};
    const double margin = std::min({0.16, size.x / 8, size.y / 8});
    if (note.inPlay) {
        upright.rounded({0, -0.04}, size, 0.16, faded(palette::ink, 0.25));
        upright.rounded({}, size, 0.16, rgb(0x8a5a3a));
        upright.rounded({}, size - Vec2{margin, margin} * 0.8, 0.11, rgb(0xfff1d2));
    } else {
        upright.box({0.04, -0.04}, size, faded(palette::ink, 0.2));
        upright.box({}, size, rgb(0xffef9e));
        upright.box({0, size.y / 2 - margin / 4}, {size.x, margin / 2}, rgb(0xf5d45c));
    }
    brush.list.text(note.text, Bounds::around(brush.frame.position, size).grown(-margin),
                    {0.3, faded(rgb(0x4a3326), brush.opacity), note.inPlay, note.inPlay});
}

void drawEntity(const Brush& brush, const Level& level, const Object& object) {
    const Region* region = object.as<Region>();
    const Object* typeObject = level.find(region ? region->type : object.as<Marker>()->type);
    const EntityType* known = typeObject ? typeObject->as<EntityType>() : nullptr;
    const EntityType type = known ? *known : EntityType{};
    const Art icon = static_cast<Art>(static_cast<int>(Art::IconPin) + static_cast<int>(type.icon));
    double radius = 0.25;
    if (region) {
        brush.area({}, region->size, type.colour);
        radius = std::min({radius, region->size.x * 0.4, region->size.y * 0.4});
    }
    const Brush upright{brush.list, {brush.frame.position}, brush.opacity};
    upright.disc({}, radius * 1.12, palette::white);
    upright.disc({}, radius, type.colour);
    upright.art(icon, {}, Vec2{1.35, 1.35} * radius);
    const std::string& label = !object.name.empty() || !known ? object.name : displayName(*typeObject);
    if (label.empty() || !brush.shows(0.08))
        return;
    const Vec2 size{std::min(0.3 + 0.115 * static_cast<double>(label.size()), 4.0), 0.3};
    const Vec2 below{0, -radius - 0.24};
    upright.rounded(below, size, 0.15, faded(palette::ink, 0.7));
    brush.list.text(label, Bounds::around(brush.frame.position + below, size), {0.19, faded({}, brush.opacity)});
}

} // namespace jw::inline draw
