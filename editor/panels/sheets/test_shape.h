#pragma once

#include "editor/panels/sheets/picture_picker.h"
#include "game/hosts/qt/fwd.h"
#include "game/level/objects/pictures.h"

#include <optional>

/// A piece of ground with edges, corners, thin parts and slopes, on which a material's rules are tried.
namespace jw::inline panels {

/// As the game would draw it. The tileset's path is absolute.
QImage drawTestShape(ImageStore& images, const Tileset& tileset, Material material, double pixelRatio);
/// Where the pictures of a material on that grid lie in that drawing.
PicturePicker::Cells cellsOfTestShape(TileGrid grid, double pixelRatio);
/// A rule for the case that one of those shows, with no tile; nothing if it shows none.
std::optional<TileRule> caseOnTestShape(TileGrid grid, QPoint cell);

} // namespace jw::inline panels
