#include "editor/formats/json/json_format.h"

#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_ground.h"
#include "editor/formats/json/level_data.h"

namespace jw::inline formats {
namespace {

/// So that an engine need not know the rules by which materials choose their tiles.
void writeTerrainTiles(const ExportJob& job, ExportBundle& bundle, DataWriter& out) {
    out.key("terrain-tiles").beginArray(DataWriter::Layout::Lines);
    for (const Handle handle : job.level.ofKind(Kind::Terrain)) {
        if (const std::optional<FlatTileMap> map = tileMapOf(job, handle, bundle)) {
            out.beginObject();
            out.key("terrain").text(job.level[handle].id);
            writeTileMap(out, *map);
            out.end();
        }
    }
    out.end();
}

Result<Exported> writeFlatJson(const ExportJob& job) {
    ExportBundle bundle(job);
    DataWriter out;
    const Scene scene(job.level);
    LevelData data(job.level, scene, bundle, out);
    out.beginObject(DataWriter::Layout::Lines);
    data.writeHeader();
    for (const KindTraits& kind : kindTable)
        if (!kind.list.empty())
            data.writeList(kind.kind);
    writeTerrainTiles(job, bundle, out);
    out.end();
    bundle.addFile(bundle.mainFileName(), QByteArray::fromStdString(out.finish() + '\n'));
    return bundle.finish();
}

} // namespace

Format jsonFormat() {
    return {.key = "json",
            .label = JW_TEXT("JSON for any engine"),
            .extensions = {"json"},
            .write = forEngine<writeFlatJson>};
}

} // namespace jw::inline formats
