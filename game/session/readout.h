#pragma once

#include "game/sim/simulation.h"

/// What the libraries for other people's games tell them, alike in every language.
namespace jw::inline session {

struct MovingBody {
    Handle handle = Handle::None;
    Pose pose;
    Vec2 velocity{};
    double spin = 0; ///< Degrees a second.
    int copy = 0;    ///< CopyFrame::number, or 0 for the object itself. A copy gives only its pose.
};

/// The kinematic and dynamic bodies, enemies and walkers that are not gone. `frame` is the simulation's own.
std::vector<MovingBody> movingBodies(const Simulation& simulation, const Frame& frame);

/// As the file would spell it, defaults included. A body of one shape also has that shape's.
std::optional<std::string> attributeOf(const Object& object, std::string_view key);
/// A marker or region also has the defaults of its type.
std::vector<CustomProperty> customPropertiesWithDefaults(const Level& level, const Object& object);

} // namespace jw::inline session
