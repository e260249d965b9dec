#include "game/draw/play_marks.h"

#include "game/draw/wire_routes.h"
#include "game/sim/frame.h"

namespace jw::inline draw {
namespace {

void drawLiveWire(DrawList& list, const Points& points, bool on) {
    const Colour colour = on ? palette::lit : faded(palette::signal, 0.8);
    list.line(points, false, faded(palette::ink, on ? 0.7 : 0.3), on ? 5 : 3.5);
    list.line(points, false, colour, on ? 3 : 1.5);
    const Vec2 tip = points.back();
    const Vec2 way = points[points.size() - 2] - tip;
    if (!(length(way) > 0))
        return;
    const Vec2 back = way * (11 / length(way) / list.viewport().scale);
    list.polygon(std::array{tip, tip + rotated(back, 26), tip + rotated(back, -26)}, colour);
}

} // namespace

void drawShots(DrawList& list, const Frame& frame, const RoleLooks& roles, double seconds) {
    for (const ShotFrame& shot : frame.shots) {
        const Brush brush{list, {shot.position, toDegrees(std::atan2(shot.velocity.y, shot.velocity.x))}, 1, seconds};
        const double radius = shot.turret == Handle::None ? shotRadius : turretShotRadius;
        if (roles.drawShot(brush, radius))
            continue;
        if (shot.turret == Handle::None) {
            brush.art(Art::Shot, {-2.4 * radius, 0}, Vec2{8, 3.2} * radius);
        } else {
            brush.art(Art::Glow, {-radius, 0}, Vec2{7, 4.5} * radius, palette::danger);
            brush.art(Art::TurretShot, {}, Vec2{2.2, 2.2} * radius);
        }
    }
}

void drawMouseDrag(DrawList& list, const std::array<Vec2, 2>& ends) {
    list.line(ends, false, palette::ink, 4);
    list.line(ends, false, palette::white, 2);
    for (const Vec2 end : ends)
        list.art(Art::Ball, {end}, Vec2{11, 11} / list.viewport().scale);
}

void drawLiveLogic(DrawList& list, const Level& level, const Scene& scene, const Poses& poses, const Frame& frame) {
    const auto shiftOf = [&](Handle handle) { return poses.of(handle).position - level[handle].position; };
    const Handles gates = level.ofKind(Kind::Logic);
    for (const Handles& senders : {level.ofKind(Kind::Zone), gates}) {
        for (const Handle sender : senders) {
            if (scene.isHidden(sender) || level[sender].wires()->empty() || poses.isGone(sender))
                continue;
            for (WireRoute& route : wireRoutes(level, level[sender])) {
                const Vec2 first = shiftOf(sender);
                const Vec2 last = shiftOf(route.target);
                for (std::size_t i = 0; i < route.points.size(); ++i)
                    route.points[i] +=
                        lerp(first, last, static_cast<double>(i) / static_cast<double>(route.points.size() - 1));
                drawLiveWire(list, route.points, frame.isPressed(sender));
            }
        }
    }
    const Bounds view = list.viewport().visible();
    for (const Handle gate : gates) {
        if (!scene.isHidden(gate) && scene.bounds(gate).meets(view))
            drawLook({list, level[gate].pose()}, *level[gate].as<Logic>(),
                     {.on = frame.isPressed(gate), .charge = poses.chargeOf(gate)});
    }
}

} // namespace jw::inline draw
