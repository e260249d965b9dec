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

Result<Level> readLibrary(const QString& path) {
    if (!QFileInfo::exists(path))
        return Level();
    Result<LoadedLevel> loaded = loadStoredLevel(path);
    Problem problem =
        loaded ? Problem{.code = "not-a-library",
                         .message = {JW_TEXT("types can be shared only through a file that holds nothing else")}}
               : loaded.problem();
    if (loaded && !loaded->imported() && loaded->level.ofKind(Kind::EntityType).size() == loaded->level.size())
        return std::move(loaded->level);
    problem.file = path.toStdString();
    return problem;
}

Failure writeLibrary(const QString& path, const Level& types) {
    return saveLevel({.level = types, .levelFolder = folderOfFile(path), .path = path, .ownFile = path});
}

} // namespace jw::inline document
