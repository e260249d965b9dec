#pragma once

#include "editor/formats/export/export_bundle.h"

namespace jw::inline formats::godot {

/// As Godot's physics takes them: a friction below 0 is "rough", and a bounce below 0 "absorbent".
struct Material {
    double friction = 1;
    double bounce = 0;
};

/// The shape that gives a body its material in Godot; null if all are sensors.
const Shape* firstSolidShape(const Body& body);

/// For each index of a handle. Where two shapes touch, Box2D takes the larger restitution and the geometric mean of the
/// frictions; Godot takes the sum, and the lesser. These materials give Box2D's result wherever one of the two is like
/// most dynamic bodies, or like most ground. A body that may meet another for which they do not is noted as a loss.
std::vector<Material> mixedMaterials(const Level& level, ExportBundle& bundle);

} // namespace jw::inline formats::godot
