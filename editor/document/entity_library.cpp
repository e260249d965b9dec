#include "editor/document/entity_library.h"

#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/xml/level_xml.h"

#include <QFileInfo>

#include <map>

namespace jw::inline document {
namespace {

std::map<std::string, Handles> typesByLibrary(const Level& level) {
    std::map<std::string, Handles> linked;
    for (const Handle handle : level.ofKind(Kind::EntityType)) {
        if (const std::string& library = level[handle].as<EntityType>()->library; !library.empty())
            linked[library].push_back(handle);
    }
    return linked;
}

void putEntityType(EditBuilder& edit, Object type, const std::string& library) {
    type.as<EntityType>()->library = library;
    type.parent.clear();
    const Handle handle = edit.level().handleOf(type.id);
    if (handle == Handle::None || edit.level()[handle].kind() != Kind::EntityType) {
        edit.add(std::move(type));
        return;
    }
    type.rank = edit.level()[handle].rank;
    type.line = edit.level()[handle].line;
    edit.change(handle) = std::move(type);
}

} // namespace

Failure loadEntityTypes(EditBuilder& edit, const QString& folder, const QString& library) {
    const Result<LoadedLevel> loaded = loadLevel(library);
    if (!loaded)
        return loaded.problem();
    const Handles types = loaded->level.ofKind(Kind::EntityType);
    if (types.empty())
        return Problem{.code = "no-types", .message = {JW_TEXT("the file holds no entity types")}};
    for (const Handle handle : types)
        putEntityType(edit, loaded->level[handle], storedPath(folder, library));
    return std::nullopt;
}

void updateEntityTypes(EditBuilder& edit, const QString& folder) {
    for (const auto& [library, handles] : typesByLibrary(edit.level())) {
        const Result<LoadedLevel> loaded = loadLevel(resolvePath(folder, library));
        for (const Handle handle : loaded ? handles : Handles()) {
            if (const Object* shared = loaded->level.find(edit.level()[handle].id);
                shared && shared->kind() == Kind::EntityType)
                putEntityType(edit, *shared, library);
        }
    }
}

Failure publishEntityTypes(const Level& level, const QString& folder) {
    for (const auto& [library, handles] : typesByLibrary(level)) {
        const QString path = resolvePath(folder, library);
        const Result<LoadedLevel> loaded =
            QFileInfo::exists(path) ? loadLevel(path) : LoadedLevel{.format = allFormats().data()};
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
                changes.empty() ? Failure() : writeFileAtomically(path, QByteArray::fromStdString(writeLevel(shared))))
            return failure;
    }
    return std::nullopt;
}

} // namespace jw::inline document
