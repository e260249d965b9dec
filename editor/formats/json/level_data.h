#pragma once

#include "editor/formats/export/export_bundle.h"
#include "game/draw/scene.h"
#include "game/json/data_writer.h"
#include "game/sim/build/creation_order.h"

namespace jw::inline formats {

/// Writes a level as flat lists: for each object every property that applies to it, by its key in level files, and
/// what an engine would otherwise have to work out. The JSON and LÖVE exports share it.
class LevelData {
public:
    /// The level must have no errors.
    LevelData(const Level& level, const Scene& scene, ExportBundle& bundle, DataWriter& out);

    /// These add members to the object that is open: "format", "version" and "settings", and a list.
    void writeHeader();
    void writeList(Kind kind);
    int depthOf(Handle handle) const { return depths_[indexOf(handle)]; }
    int placeInFile(Handle handle) const { return places_[indexOf(handle)]; }

private:
    template <class Owner> void writeProperties(const Owner& owner);
    template <class Part> void writeParts(const std::vector<Part>& parts);
    void writeParts(const std::vector<Shape>& shapes);
    void writeObject(Handle handle);
    void writeBodyDetails(Handle handle, const Body& body);
    // These work out what their object leaves implicit, and write what has no property.
    void resolveJoint(Joint& joint);
    void resolveSprite(Handle handle, Sprite& sprite);
    void resolveTileset(Handle handle, Tileset& tileset);
    void writeTimeline(const Path& path);
    void writeFields(const std::vector<CustomProperty>& fields);

    const Level& level_;
    const Scene& scene_;
    ExportBundle& bundle_;
    DataWriter& out_;
    CreationOrder order_;
    std::vector<int> depths_;
    std::vector<int> places_;
};

} // namespace jw::inline formats
