#include "editor/document/entity_library.h"

#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/project/shared_types.h"

#include <QFileInfo>

namespace jw::inline document {

Failure loadEntityTypes(EditBuilder& edit, const QString& folder, const QString& library) {
    const Result<LoadedLevel> loaded = loadStoredLevel(library);
    if (!loaded)
        return loaded.problem();
    const Handles types = loaded->level.ofKind(Kind::EntityType);
    if (types.empty())
        return Problem{.code = "no-types", .message = {JW_TEXT("the file holds no entity types")}};
    for (const Handle handle : types)
        putEntityType(edit, loaded->level[handle], storedPath(folder, library));
    return std::nullopt;
}

Failure publishEntityTypes(const Level& level, const QString& folder) {
    for (const auto& [library, handles] : typesByLibrary(level)) {
        const QString path = resolvePath(folder, library);
        const Result<LoadedLevel> loaded =
            QFileInfo::exists(path) ? loadStoredLevel(path) : LoadedLevel{.format = allFormats().data()};
        if (!loaded)
            return loaded.problem();
        if (loaded->imported())
            return Problem{.code = "not-a-level",
                           .message = {JW_TEXT("entity types can be shared only through a level file")},
                           .file = path.toStdString()};
        Level shared = loaded->level;
        EditBuilder edit(shared);
        for (const Handle handle : handles)
            putEntityType(edit, level[handle], {});
        const Edit changes = edit.finish();
        shared.apply(changes);
        if (const Failure failure =
                changes.empty()
                    ? Failure()
                    : saveLevel({.level = shared, .levelFolder = folderOfFile(path), .path = path, .ownFile = path}))
            return failure;
    }
    return std::nullopt;
}

} // namespace jw::inline document
