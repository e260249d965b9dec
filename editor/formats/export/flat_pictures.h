#pragma once

#include "editor/formats/export/export_bundle.h"
#include "game/draw/scene.h"

namespace jw::inline formats {

/// One stretched image: the only kind of picture that every engine has. Repeating sprites, tile layers and terrain
/// are painted into such images.
struct FlatPicture {
    Handle source = Handle::None;
    Handle carrier = Handle::None;
    std::vector<ExportedImage> frames{}; ///< At least one.
    Pose centre{};                       ///< In the world.
    Vec2 size{};
    Colour tint{}; ///< With the opacity in its alpha.
    double fps = 0;
    SpriteState state = SpriteState::Any;
    bool flipX = false;
    bool flipY = false;
    bool smooth = true;
};

/// Whether a tile layer or terrain is small enough for paintedPages().
bool fitsInPages(const Level& level, const Object& layer);
/// A tile layer or terrain as images. If it is too large there are none, which is noted as a loss.
std::vector<FlatPicture> paintedPages(const ExportJob& job, Handle handle, ExportBundle& bundle);

/// Of every sprite, tile layer and terrain that is not hidden, back to front.
std::vector<FlatPicture> flatPictures(const ExportJob& job, const Scene& scene, ExportBundle& bundle, bool animated);

/// For each index of a handle, the object's step in the drawing order. Objects of one step are drawn in the order of
/// the file. Step 0 is that of bodies in no layer.
std::vector<int> drawingDepths(const Level& level, const Scene& scene);

/// The colour for a body's shapes, where an engine draws them plainly; clear if they are not drawn.
Colour plainColour(const Level& level, const Scene& scene, Handle body);

} // namespace jw::inline formats
