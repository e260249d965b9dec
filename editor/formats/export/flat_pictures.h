#pragma once

#include "editor/formats/export/tile_maps.h"
#include "game/draw/scene.h"

namespace jw::inline formats {

/// One stretched image, which every engine has, or one tile map. Repeating sprites are painted into images.
struct FlatPicture {
    Handle source = Handle::None;
    Handle carrier = Handle::None;
    std::vector<ExportedImage> frames{}; ///< At least one, unless it is a tile map.
    Pose centre{};                       ///< In the world.
    Vec2 size{};
    Colour tint{}; ///< With the opacity in its alpha.
    double fps = 0;
    SpriteState state = SpriteState::Any;
    bool flipX = false;
    bool flipY = false;
    bool smooth = true;
    std::shared_ptr<const FlatTileMap> tiles{};
};

/// What is painted of frames that all show `view`; nothing if they are clear.
std::optional<FlatPicture> trimmedPicture(std::span<const QImage> frames, const Viewport& view, const QString& name,
                                          ExportBundle& bundle);

/// Whether a tile layer or terrain is small enough to be painted.
bool fitsInPages(const Level& level, const Object& layer);
/// A tile layer or terrain as it shows. If it is too large there is none, which is noted as a loss.
std::optional<FlatTileMap> tileMapOf(const ExportJob& job, Handle handle, ExportBundle& bundle);

enum class PictureKinds : std::uint8_t {
    StillImages,
    FramesAndTileMaps,
};
/// Of every sprite, tile layer and terrain that is not hidden, back to front.
std::vector<FlatPicture> flatPictures(const ExportJob& job, const Scene& scene, ExportBundle& bundle,
                                      PictureKinds kinds);

/// For each index of a handle, the object's step in the drawing order. Objects of one step are drawn in the order of
/// the file. Step 0 is that of bodies in no layer.
std::vector<int> drawingDepths(const Level& level, const Scene& scene);

/// The colour for a body's shapes, where an engine draws them plainly; clear if they are not drawn.
Colour plainColour(const Level& level, const Scene& scene, Handle body);

} // namespace jw::inline formats
