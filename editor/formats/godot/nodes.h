#pragma once

#include "editor/formats/export/claims.h"
#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/godot/materials.h"
#include "editor/formats/godot/scene_file.h"

namespace jw::inline formats::godot {

/// An object's node.
struct NodePlace {
    std::string path = ".";
    Pose frame; ///< In the world.
};

/// What the parts of the export share.
struct Target {
    const Level& level;
    SceneFile& file;
    ExportBundle& bundle;
    std::vector<NodePlace> places;   ///< By the index of a handle.
    std::vector<Material> materials; ///< Likewise.

    /// Starts an object's node at `frame`, with its id, name and custom properties as metadata.
    const NodePlace& startNode(Handle handle, const NodePlace& parent, const Pose& frame, std::string_view type);
    /// Gives the last node the script that follows the object's path, velocity and spin, if it has any or `always`.
    void setMotion(const Object& object, bool always = false);
};

std::string propertyDictionary(const std::vector<CustomProperty>& properties);
std::string rectangleShape(SceneFile& file, Vec2 size);
/// `fill` is the colour in which its shapes are drawn; clear for none.
void addBody(Target& target, Handle handle, int depth, Colour fill);
/// As a TileMap node, without collision, which the bodies have.
void addTileMap(Target& target, const FlatPicture& picture, int depth);
/// Those that are claimed, after the bodies.
void addJoints(Target& target, const Claims& claims);

} // namespace jw::inline formats::godot
