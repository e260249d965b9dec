#include "editor/formats/tmx/tmx_format.h"

#include "editor/formats/json/json_tree.h"
#include "editor/formats/tmx/export/map_export.h"
#include "editor/formats/tmx/import/map_import.h"
#include "game/hosts/qt/read_file.h"

namespace jw::inline formats {
namespace {

Result<Imported> readTiledMap(const ImportSource& source) {
    const Result<tmx::Map> map = tmx::readMap(source.path, viewOf(source.text));
    return map ? tmx::importMap(*map, source.options) : map.problem();
}

bool looksLikeTiledJson(const QByteArray& text) {
    return text.contains("\"tilewidth\"") && jsonRootHas(viewOf(text), {"tilewidth", "layers"});
}

} // namespace

Format tmxFormat() {
    return {.key = "tmx",
            .label = JW_TEXT("Tiled map"),
            .extensions = {"tmx"},
            .read = readTiledMap,
            .write = tmx::exportMap,
            .usesPixels = true};
}

Format tiledJsonFormat() {
    return {.key = "tiled-json",
            .label = JW_TEXT("Tiled map as JSON"),
            .extensions = {"tmj", "json"},
            .recognises = looksLikeTiledJson,
            .read = readTiledMap,
            .usesPixels = true};
}

} // namespace jw::inline formats
