#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// Whether our export wrote it, so that it comes back as the level that it was.
bool isOwnExport(const Map& map);
/// A tile is a metre, unless what collides of the map's player is over two tiles tall: then that is.
double defaultPixelsPerMetre(const Map& map);
/// The names of the layers that can be ground, each once, from the back.
QStringList layerNames(const Map& map);
/// Fails for the first that was asked for and is not among the names.
Failure checkLayerNames(const QStringList& names, const QStringList& asked);
/// Those that are, unless the designer chooses.
QStringList defaultSolidLayers(const Map& map);

/// The map's roles must be chosen, by chooseRoles() with the same options.
Result<Imported> importMap(const Map& map, const ImportOptions& options);

} // namespace jw::inline formats::tmx
