#pragma once

#include "game/level/objects/object.h"

/// Where movers are at a time. The simulation, the editor's preview and the exports all use this.
namespace jw::inline level {

/// The line that a mover covers, as offsets from its start. A swing's runs from the mirrored end through the start to
/// the far end, and a loop's ends where it began. One point if it does not move.
Points routePoints(const Path& path);

/// A path, measured once so that it is quick to ask.
class Route {
public:
    explicit Route(const Path& path);

    /// Seconds for one whole cycle, waits included; for PathMode::Once, until it arrives. 0 if it does not move.
    double period() const { return period_; }
    /// From the start, after running for that long, which may be negative. Counts the phase, but not `paused`.
    Vec2 offsetAt(double seconds) const;

private:
    /// The offset after a share of the time that the whole line takes.
    Vec2 along(double share) const;

    Points points_;
    std::vector<double> distances_;
    PathMode mode_;
    Easing easing_;
    double wait_;
    double legSeconds_ = 0;
    double period_ = 0;
    double head_ = 0;
};

/// Route::offsetAt(), for asking once.
Vec2 pathOffset(const Path& path, double seconds);
/// Where an object is after its path, and a kinematic body's velocity and spin, have run for that long.
Pose moverPose(const Object& object, double seconds);
/// A snake as it starts, in the world: its head, then each segment, in a straight line behind it.
Points snakeAtStart(const Object& object, const Snake& snake);

} // namespace jw::inline level
