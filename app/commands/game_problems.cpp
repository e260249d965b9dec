#include "app/commands/game_problems.h"

#include "app/commands/picture_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/validators/sheet_size.h"
#include "game/project/door_problems.h"
#include "game/project/inheritance.h"
#include "game/project/project_problems.h"

#include <set>

namespace jw::inline commands {
namespace {

Problems ownProblemsOf(const LoadedGame& game, ImageStore& images) {
    if (game.importedWhole())
        return game.opened->notes;
    const ProjectFile file{game.source.path, *game.source.project};
    const LoadedLevel shared{file.project.shared, {}, allFormats().data(), toQt(game.source.folder)};
    Problems found;
    for (ProjectProblem& each : projectProblems(file, editorFiles(), problemsWithSheets(shared, images)))
        found.push_back(std::move(each.problem));
    return found;
}

bool isTheProjects(const Problem& problem, const Level& level) {
    const Object* object = level.find(problem.id);
    if (!object || !object->as<Player>())
        return object && isInherited(level, level.handleOf(problem.id));
    if (problem.code != "out-of-range" || !object->extras->inheritance.base)
        return false;
    const std::string& key = problem.message.arguments.at(1);
    return isFeel(key) && std::ranges::count(ownFeel(*object), key) == 0;
}

Problems wholeGameProblems(const LoadedGame& game, const QString& asked, ImageStore& images,
                           const std::function<void(const Level&)>& see) {
    Problems found = ownProblemsOf(game, images);
    DoorCheck doors(game.source);
    std::set<std::string> seen;
    for (const std::string& path : game.source.levels) {
        // The project's own problems have a level that is missing or listed twice.
        if (!game.importedWhole() && (!editorFiles().exists(path) || !seen.insert(editorFiles().realPath(path)).second))
            continue;
        const Result<LoadedLevel> loaded = loadLevelOf(game, path);
        Problems problems = loaded ? problemsWithSheets(*loaded, images) : Problems{loaded.problem()};
        if (loaded) {
            // And they have, once, what is wrong with the things that every level inherits.
            std::erase_if(problems, [&](const Problem& problem) { return isTheProjects(problem, loaded->level); });
            std::ranges::move(doors.of(loaded->level, path), std::back_inserter(problems));
            if (see)
                see(loaded->level);
        }
        for (Problem& problem : problems) {
            problem.file = pathAsGiven(problem.file.empty() ? path : problem.file, asked).toStdString();
            found.push_back(std::move(problem));
        }
    }
    return found;
}

} // namespace

Problems problemsWithSheets(const LoadedLevel& loaded, ImageStore& images) {
    Problems problems = problemsWithPictures(loaded, images);
    for (const Handle handle : loaded.level.ofKind(Kind::Tileset)) {
        const Result<QSize> size =
            images.checkedSize(resolvePath(loaded.folder, loaded.level[handle].as<Tileset>()->image));
        if (Failure problem = size ? sheetSizeProblem(loaded.level, handle, size->width(), size->height()) : Failure())
            problems.push_back(std::move(*problem));
    }
    return problems;
}

Problems gameProblems(const LoadedGame& game, const QString& asked, ImageStore& images,
                      const std::function<void(const Level&)>& see) {
    if (game.source.whole)
        return wholeGameProblems(game, asked, images, see);
    const Level& level = game.opened->level;
    if (see)
        see(level);
    Problems found = problemsWithSheets(*game.opened, images);
    std::ranges::move(DoorCheck(game.source).of(level, game.source.start), std::back_inserter(found));
    return found;
}

} // namespace jw::inline commands
