#include "editor/formats/tmx/tmx_format.h"

#include "editor/formats/json/json_tree.h"
#include "editor/formats/tmx/export/map_export.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/world/map_world.h"
#include "game/hosts/qt/read_file.h"

namespace jw::inline formats {
namespace {

Result<Imported> readTiledMap(const ImportSource& source) {
    Result<tmx::Map> map = tmx::readMap(source.path, viewOf(source.text));
    const Failure failure = map ? tmx::chooseRoles(*map, source.options) : map.problem();
    if (failure)
        return *failure;
    if (!source.options.roles.empty())
        std::ranges::move(tmx::idleChoices(source.options.roles, tmx::labelsOf(*map)), std::back_inserter(map->notes));
    return tmx::importMap(*map, source.options);
}

Result<Imported> readTiledWorld(const ImportSource& source) {
    Result<tmx::MapWorld> world = tmx::readWorld(source.path, viewOf(source.text));
    const Failure failure = world ? tmx::chooseRoles(*world, source.options) : world.problem();
    return failure ? *failure : tmx::importWorld(*world, source.options);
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

Format tiledWorldFormat() {
    return {.key = "tiled-world",
            .label = JW_TEXT("Tiled world"),
            .extensions = {"world"},
            .read = readTiledWorld,
            .usesPixels = true};
}

} // namespace jw::inline formats
