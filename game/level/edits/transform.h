#pragma once

#include "game/level/edits/edit_builder.h"

#include <map>

namespace jw::inline level {

/// Rounded to a micrometre or a millionth of a degree, so that a saved level shows 0.3 for 0.1 + 0.2.
double tidy(double value);
inline Vec2 tidy(Vec2 v) { return {tidy(v.x), tidy(v.y)}; }
/// The same, and brought to above -180 and at most 180.
double tidyAngle(double degrees);

/// Whether a transform moves it without turning it.
bool staysUpright(Kind kind);
/// Whether a joint of that type has two anchors apart, with a length between them.
bool jointSpans(JointType type);

/// Scales about the pivot, then turns about it, then moves. A negative scale is a flip.
struct Transform {
    Vec2 pivot;
    Vec2 scale{1, 1};
    double angle = 0;
    Vec2 offset;
    double axes = 0;         ///< How far the axes of `scale` are turned from the world's.
    bool keepsPaths = false; ///< Movers keep their travel, as when one platform is resized.

    Vec2 direction(Vec2 v) const {
        const Vec2 local = rotated(v, -axes);
        return rotated({local.x * scale.x, local.y * scale.y}, axes + angle);
    }
    Vec2 point(Vec2 p) const { return onlyMoves() ? p + offset : pivot + direction(p - pivot) + offset; }
    bool onlyMoves() const { return angle == 0 && scale == Vec2{1, 1}; }
    bool mirrors() const { return scale.x * scale.y < 0; }
};

/// Objects with all that follows them, gathered once so that a drag can transform them many times.
/// What follows: the contents of containers, the zones and sprites that ride on them, and their joints. A joint whose
/// bodies all go takes its world anchor and pulley points along. Where one body stays, a rod, rope or pulley is
/// stretched, and any other joint keeps to its body b. What rides on something that stays upright does so too.
class TransformSet {
public:
    /// The level must be the one that later edits are built on.
    TransformSet(const Level& level, std::span<const Handle> handles);
    void apply(EditBuilder& edit, const Transform& transform) const;
    /// All that is transformed, but for the joints that only follow.
    const Handles& objects() const { return objects_; }

private:
    struct JointEnds {
        Handle joint;
        bool a;
        bool b;
    };
    Handles objects_;
    std::map<Handle, Handle> uprightRiders_; ///< With their carriers.
    std::vector<JointEnds> joints_;
};

/// The handles are of edit.level().
void transformObjects(EditBuilder& edit, std::span<const Handle> handles, const Transform& transform);

} // namespace jw::inline level
