#include "editor/formats/json/json_format.h"

#include "editor/formats/export/plain_values.h"
#include "editor/formats/json/level_data.h"

namespace jw::inline formats {
namespace {

Result<Exported> writeFlatJson(const ExportJob& job) {
    if (const Failure error = errorBeforeExport(job.level))
        return *error;
    ExportBundle bundle(job);
    DataWriter out;
    const Scene scene(job.level);
    LevelData data(job.level, scene, bundle, out);
    out.beginObject(DataWriter::Layout::Lines);
    data.writeHeader();
    for (const KindTraits& kind : kindTable)
        if (!kind.list.empty())
            data.writeList(kind.kind);
    out.end();
    bundle.addFile(bundle.mainFileName(), QByteArray::fromStdString(out.finish() + '\n'));
    return bundle.finish();
}

} // namespace

Format jsonFormat() {
    return {.key = "json", .label = JW_TEXT("JSON for any engine"), .extensions = {"json"}, .write = writeFlatJson};
}

} // namespace jw::inline formats
