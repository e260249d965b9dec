#include "game/project/shared_types.h"

namespace jw::inline project {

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

void updateEntityTypes(EditBuilder& edit, const std::string& folder, const FileSystem& files) {
    for (const auto& [library, handles] : typesByLibrary(edit.level())) {
        const Result<Level> types = files.storedLevel(files.resolvePath(folder, library));
        for (const Handle handle : types ? handles : Handles()) {
            if (const Object* shared = types->find(edit.level()[handle].id);
                shared && shared->kind() == Kind::EntityType)
                putEntityType(edit, *shared, library);
        }
    }
}

} // namespace jw::inline project
