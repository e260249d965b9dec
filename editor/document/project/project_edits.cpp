#include "editor/document/project/project_edits.h"

#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/project/sharing.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

#include <QDir>
#include <QDirIterator>

namespace jw::inline document {
namespace {

Failure refuseToList(const ProjectFile& project, const QString& path) {
    if (ProjectFolder(toQt(project.folder()), toQt(project.path)).holds(path))
        return std::nullopt;
    return Problem{.code = "outside-project",
                   .message = {JW_TEXT("this lies outside the project folder; save it there first")},
                   .file = path.toStdString()};
}

Failure refuseToReplace(const QString& path) {
    if (!QFileInfo::exists(path))
        return std::nullopt;
    return Problem{.code = "cannot-write",
                   .message = {JW_TEXT("there is a file of that name already")},
                   .file = path.toStdString()};
}

Handles counterpartsOfAll(const Level& level, const Level& other, const Handles& handles) {
    Handles all;
    for (const Handle handle : handles) {
        if (handle != other.player())
            std::ranges::copy(counterpartsIn(level, other, handle), std::back_inserter(all));
        else if (level.player() != Handle::None)
            all.push_back(level.player());
    }
    return all;
}

void leadDoor(EditBuilder& edit, const std::string& id, const Zone& as) {
    if (!isZoneOf(edit.level().find(id), ZoneType::Door))
        return;
    Zone& zone = *edit.change(edit.level().handleOf(id)).as<Zone>();
    zone.to = as.to;
    zone.at = as.at;
}

LevelTask doorTask(const DoorEnd& end, const DoorEnd& other) {
    Object led = end.door;
    led.as<Zone>()->to = end.level == other.level ? "" : storedPath(folderOfFile(end.level), other.level);
    led.as<Zone>()->at = other.door.id;
    return {end.level,
            [led, isNew = end.isNew](EditBuilder& edit) {
                if (isNew && !edit.level().find(led.id))
                    edit.add(led);
                else
                    leadDoor(edit, led.id, *led.as<Zone>());
            },
            [end](EditBuilder& edit) {
                if (end.isNew)
                    removeWithDependants(edit, Handles{edit.level().handleOf(end.door.id)});
                else
                    leadDoor(edit, end.door.id, *end.door.as<Zone>());
            }};
}

/// In the project's own plain ground, if it shares any.
void addPaintedFloor(Level& level, const Level& shared) {
    const Handles materials = shared.ofKind(Kind::Material);
    const auto plain =
        std::ranges::find(materials, Surface{}, [&](Handle it) { return shared[it].as<Material>()->surface; });
    const std::string material = plain == materials.end() ? "ground" : shared[*plain].id;
    if (plain == materials.end())
        level.add(Object::make(material, {}, Material{}));
    const CellRuns cells{{.tile = 1, .count = 20}};
    level.add(Object::make("terrain", {}, Terrain{.materials = {material}, .rows = {{0, 0, cells}, {0, 1, cells}}}));
}

} // namespace

Level blankLevel() {
    Level level;
    level.editSettings().onDeath = OnDeath::Reset;
    return level;
}

Result<QString> makeProject(const QString& folder, const QString& model) {
    Result<ProjectFile> copy = loadProject(model.toStdString(), editorFiles());
    if (!copy)
        return copy.problem();
    const QString name = QFileInfo(folder).fileName();
    copy->project.name = name.toStdString();
    copy->project.id = randomId("game");
    std::vector<OutputFile> files;
    const QDir from = QFileInfo(model).dir();
    for (QDirIterator each(from.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        if (isProjectPath(path.toStdString()))
            continue;
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return bytes.problem();
        files.push_back({from.relativeFilePath(path), *bytes});
    }
    files.push_back({name + ".jwp", QByteArray::fromStdString(writeProject(copy->project))});
    for (const OutputFile& file : files) {
        if (const Failure refusal = refuseToReplace(folder + '/' + file.path))
            return *refusal;
    }
    if (const Failure failure = WriteGate().place(folder, files))
        return *failure;
    return folder + '/' + files.back().path;
}

Failure addNewLevel(OpenProject& project, const QString& path) {
    for (const Failure& refusal : {project.trouble(), refuseToList(*project.file(), path), refuseToReplace(path)}) {
        if (refusal)
            return refusal;
    }
    Level level = blankLevel();
    level.editSettings().name = QFileInfo(path).completeBaseName().toStdString();
    addPaintedFloor(level, project.file()->project.shared);
    level.add(Object::make("hero", {4, 0.4}, Player()));
    const OutputFile file{QFileInfo(path).fileName(), QByteArray::fromStdString(writeLevel(level))};
    const Failure failure = WriteGate().place(folderOfFile(path), {file});
    return failure ? failure : addLevels(project, {path});
}

Failure addLevels(OpenProject& project, const QStringList& paths) {
    const ProjectFile& file = *project.file();
    std::vector<std::string> listed = listedFiles(file, editorFiles());
    std::vector<ListedLevel> added;
    for (const QString& path : paths) {
        if (Failure refusal = refuseToList(file, path))
            return refusal;
        const Result<std::string> text = editorFiles().readText(path.toStdString());
        if (const Result<Level> level = text ? readLevel(*text) : text.problem(); !level)
            return foundIn(path.toStdString(), level.problem());
        if (placeAmong(listed, path.toStdString(), editorFiles()))
            continue;
        listed.push_back(path.toStdString());
        added.emplace_back().path = storedPath(toQt(file.folder()), path);
    }
    return project.edit(translated(JW_TEXT("Add Level")),
                        [&](Project& changed) { std::ranges::copy(added, std::back_inserter(changed.levels)); });
}

Failure removeLevel(OpenProject& project, std::size_t place) {
    const GameSource game = project.game();
    const std::vector<std::string> listed = listedFiles(*project.file(), editorFiles());
    const std::string& path = listed.at(place);
    const bool leaves = std::ranges::count(listed, path) == 1;
    std::vector<LevelTask> tasks;
    if (const Result<Level> level = game.load(path); leaves && level && !neededFromProject(*level).empty()) {
        const Handles needed = neededFromProject(*level);
        tasks.push_back({toQt(path), [from = *level, needed](EditBuilder& edit) { putCopies(edit, from, needed); },
                         [from = *level, needed](EditBuilder& edit) {
                             for (const Handle own : counterpartsOfAll(edit.level(), from, needed))
                                 edit.remove(own);
                         }});
    }
    const auto remove = [&](Project& changed) {
        changed.levels.erase(changed.levels.begin() + static_cast<std::ptrdiff_t>(place));
        if (leaves && path == game.start)
            changed.start.clear();
    };
    return project.edit(translated(JW_TEXT("Remove Level")), remove, std::move(tasks));
}

Failure shareWithProject(OpenProject& project, Document& document, std::span<const Handle> handles) {
    project.follow(document);
    const Level level = document.base();
    const Handles shared = toShare(level, handles);
    if (shared.empty() || !ProjectLink::of(document).project())
        return std::nullopt;
    ProjectFile next = *project.file();
    EditBuilder copies(next.project.shared);
    putCopies(copies, level, shared, [&](Object& copy) { rebasePaths(copy, document.folder(), toQt(next.folder())); });
    next.project.shared.apply(copies.finish());
    LevelTask task{document.path(),
                   [level, shared, next, folder = document.folder().toStdString()](EditBuilder& edit) {
                       followProject(edit, folder, next, editorFiles(), counterpartsOfAll(edit.level(), level, shared));
                   },
                   [level, shared](EditBuilder& edit) { putCopies(edit, level, shared); }};
    return project.edit(translated(JW_TEXT("Share with the Project")),
                        [&](Project& changed) { changed = next.project; }, {std::move(task)});
}

void useProjects(Document& document, std::span<const Handle> handles) {
    const ProjectFile* project = ProjectLink::of(document).project();
    if (!project)
        return;
    document.edit(translated(JW_TEXT("Use the Project's")), [&](EditBuilder& edit) {
        followProject(edit, document.folder().toStdString(), *project, editorFiles(),
                      toYield(edit.level(), handles, project->project));
    });
}

Failure connectDoors(OpenProject& project, const DoorEnd& one, const DoorEnd& other) {
    std::vector<LevelTask> tasks{doorTask(one, other), doorTask(other, one)};
    // A door is made before another leads to it.
    if (other.isNew)
        std::swap(tasks[0], tasks[1]);
    if (one.level == other.level) {
        const auto both = [&tasks](auto LevelTask::*work) {
            return [first = tasks[0].*work, second = tasks[1].*work](EditBuilder& edit) {
                first(edit);
                second(edit);
            };
        };
        tasks = {{one.level, both(&LevelTask::apply), both(&LevelTask::revert)}};
    }
    return project.edit(
        translated(JW_TEXT("Connect Doors")), [](Project&) {}, std::move(tasks));
}

} // namespace jw::inline document
