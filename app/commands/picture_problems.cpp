#include "app/commands/picture_problems.h"

#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"

#include <QFileInfo>

#include <set>

namespace jw::inline commands {

Problems problemsWithPictures(const LoadedLevel& loaded, ImageStore& images) {
    Problems problems = allProblems(loaded);
    std::set<std::pair<std::string, std::string>> tried;
    for (const Kind kind : {Kind::Sprite, Kind::Tileset, Kind::Look}) {
        for (const Handle handle : loaded.level.ofKind(kind)) {
            const Object& object = loaded.level[handle];
            forEachFile(object, [&](const std::string& image) {
                const Sprite* sprite = kind == Kind::Look ? &object.as<Look>()->picture : object.as<Sprite>();
                const Sprite* inAtlas = hasRegions(image) ? sprite : nullptr;
                if (!tried.emplace(image, inAtlas ? inAtlas->region : std::string()).second)
                    return;
                const QString path = resolvePath(loaded.folder, image);
                if (!QFileInfo(path).isFile())
                    return;
                const auto failureOf = [](const auto& result) { return result ? Failure() : result.problem(); };
                const Failure failure = inAtlas ? failureOf(images.frameImage(loaded.folder, *inAtlas, 0))
                                                : failureOf(images.checkedSize(path));
                if (!failure)
                    return;
                Problem& problem = problems.emplace_back(*failure);
                problem.severity = Severity::Warning;
                problem.id = object.id;
            });
        }
    }
    return problems;
}

} // namespace jw::inline commands
