#include "game/project/loader.h"

#include "game/project/inheritance.h"
#include "game/project/instances.h"
#include "game/project/shared_types.h"

namespace jw::inline project {

Problems followPrefabs(EditBuilder& edit, const std::string& folder, PrefabFiles& prefabs) {
    Problems refused = updateInstances(edit, folder, prefabs);
    // A missing file is reported with the other files that a level names.
    std::erase_if(refused, [](const Problem& problem) { return problem.code == "cannot-read"; });
    return refused;
}

Problems bringUpToDate(Level& level, const std::string& folder, const FileSystem& files, const ProjectFile* project) {
    // First, so that a prefab finds the project's materials in the level, and brings no copies of them.
    if (project) {
        EditBuilder inherit(level);
        followProject(inherit, folder, *project, files);
        level.apply(inherit.finish());
    }
    PrefabFiles prefabs(files);
    EditBuilder edit(level);
    updateEntityTypes(edit, folder, files);
    Problems refused = followPrefabs(edit, folder, prefabs);
    level.apply(edit.finish());
    return refused;
}

} // namespace jw::inline project
