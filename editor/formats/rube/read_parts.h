#pragma once

#include "editor/formats/rube/scene_fields.h"

namespace jw::inline formats::rube {

/// The bodies and joints of a scene by their places in its lists, which is how its items name each other.
struct SceneIndex {
    Handles bodies;
    std::vector<std::string> jointIds;
};

Body readBody(const Fields& fields);
/// The level has the scene's bodies.
Joint readJoint(const Fields& fields, const Level& level, const SceneIndex& index);

} // namespace jw::inline formats::rube
