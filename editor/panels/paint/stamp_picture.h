#pragma once

#include "editor/operations/cells/cell_stamp.h"
#include "editor/workbench/fwd.h"

#include <QImage>

namespace jw::inline panels {

/// The stamp as the canvas would draw it alone, filling a clear image whose longer side is at most `pixels`.
QImage stampPicture(Workbench& workbench, const CellStamp& stamp, int pixels);
/// A few cells of the material. `size` is in device pixels.
QImage materialSwatch(Workbench& workbench, const ObjectPtr& material, QSize size);
/// The placeholder if it has none.
QImage tilePicture(Workbench& workbench, const Tileset& tileset, int index);

} // namespace jw::inline panels
