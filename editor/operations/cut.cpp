#include "editor/operations/cut.h"

#include "editor/operations/links.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"

namespace jw::inline operations {

Cut cutObjects(const Level& level, Handles handles, const QString& folder) {
    EditBuilder edit(level);
    removeWithDependants(edit, withRiders(level, handles));
    return {{level, edit.finish()}, std::move(handles), folder};
}

Handles objectsOfCut(const Level& level, const Cut& cut) {
    Handles found;
    for (const Handle handle : cut.handles)
        if (const Handle now = level.handleOf(cut.removal.before[handle].id); now != Handle::None)
            found.push_back(now);
    return found;
}

Edit pasteBack(const Level& level, const Cut& cut, Vec2 offset, const QString& folder) {
    const Edit back = bringBack(level, cut.removal, cut.handles);
    Level restored = level;
    restored.apply(back);
    EditBuilder edit(restored);
    if (offset != Vec2{})
        transformObjects(edit, objectsOfCut(restored, cut), {.offset = offset});
    for (const Change& change : back.changes)
        if (!change.before && folder != cut.folder)
            rewriteFiles(edit.change(change.handle),
                         [&](std::string& path) { path = storedPath(folder, resolvePath(cut.folder, path)); });
    return back.then(edit.finish());
}

} // namespace jw::inline operations
