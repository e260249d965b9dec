#include "editor/document/importing/project_import.h"

#include "editor/formats/again/matching.h"
#include "editor/formats/game_files.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/loader.h"

#include <QFileInfo>

#include <set>

namespace jw::inline document {
namespace {

/// A record is a level too, so the project's history can write it together with the rest.
LevelTask recordTask(const QString& file, const ImportRecord& before, const ImportRecord& after) {
    const auto becoming = [&file](const ImportRecord& record) {
        return [level = storedRecord(record, file)](EditBuilder& edit) {
            for (const Handle handle : edit.level().handles())
                edit.remove(handle);
            for (const Handle handle : level.handles())
                edit.add(level[handle]);
            edit.settings() = level.settings();
        };
    };
    return {importRecordPath(file), becoming(after), becoming(before)};
}

class ProjectMerge {
public:
    ProjectMerge(OpenProject& project, const ImportRecord& last, const LoadedLevel& fresh)
        : project_(project), file_(*project.file()), game_(project.game()), folder_(toQt(file_.folder())), last_(last),
          fresh_(*recordOfImport(fresh)), rooms_(recordsOfRooms(*fresh.game)), after_(file_.project) {}

    Result<ProjectMergeReport> run() {
        if (const Failure failure = findRooms())
            return *failure;
        const std::vector<ImportRecord> newcomers = listNewRooms();
        ImportPaths sharedPaths = pathsFor(folder_, fresh_);
        sharedPaths.learnCopies(last_.level, after_.shared);
        fresh_.level = withLastingIds(fresh_.level, last_.level, after_.shared);
        EditBuilder shared(after_.shared);
        mergeLevel(shared, sharedPaths.relinked(last_.level), sharedPaths.relinked(fresh_.level));
        after_.shared.apply(shared.finish());
        for (const ImportRecord& room : rooms_)
            if (const Failure failure = known_.contains(room.room) ? mergeRoom(room) : Failure())
                return *failure;
        if (const Failure failure = writeRooms(newcomers))
            return *failure;
        if (const QString path = toQt(file_.path); storedRecord(last_, path) != storedRecord(fresh_, path))
            tasks_.push_back(recordTask(path, last_, fresh_));
        if (const Failure failure = project_.edit(
                OpenProject::tr("Import Again"), [this](Project& project) { project = after_; }, std::move(tasks_)))
            return *failure;
        return std::move(report_);
    }

private:
    /// Which of the listed levels is which room, and where it now lies.
    Failure findRooms() {
        for (ListedLevel& listed : after_.levels) {
            const QString path = resolvePath(folder_, listed.path);
            if (!QFileInfo::exists(importRecordPath(path)))
                continue;
            Result<ImportRecord> record = readImportRecord(path);
            if (!record)
                return record.problem();
            const std::string key = record->room;
            if (key.empty() || !paths_.try_emplace(key, path).second)
                continue;
            known_.emplace(key, std::move(*record));
            const auto old = last_.rooms.find(key);
            const auto now = fresh_.rooms.find(key);
            if (now == fresh_.rooms.end() && old != last_.rooms.end())
                report_.levels.kept.push_back(
                    {Severity::Warning,
                     "not-imported",
                     {JW_TEXT("The source has lost the room \"%1\". It stays."), {listed.path}}});
            else if (old != last_.rooms.end() && listed.x == old->second.place.x && listed.y == old->second.place.y)
                std::tie(listed.x, listed.y) = std::pair(now->second.place.x, now->second.place.y);
        }
        return {};
    }

    /// Gives those that have no file yet. One that was added before, and undone, has.
    std::vector<ImportRecord> listNewRooms() {
        std::vector<ImportRecord> unwritten;
        std::set<QString> taken;
        for (const ImportRecord& room : rooms_) {
            if (paths_.contains(room.room) || last_.rooms.contains(room.room))
                continue;
            const RecordedRoom& wanted = fresh_.rooms.at(room.room);
            const QString path = firstName(resolvePath(folder_, wanted.file), [&](const QString& each) {
                if (!QFileInfo::exists(each))
                    return taken.insert(each.toLower()).second;
                Result<ImportRecord> record = readImportRecord(each);
                return record && record->room == room.room && known_.emplace(room.room, std::move(*record)).second;
            });
            paths_[room.room] = path;
            after_.levels.push_back({storedPath(folder_, path), wanted.place.x, wanted.place.y});
            ++report_.newRooms;
            if (!known_.contains(room.room))
                unwritten.push_back(room);
        }
        return unwritten;
    }

    /// For a level in that folder, of the import that has that record.
    ImportPaths pathsFor(const QString& folder, const ImportRecord& import) const {
        ImportPaths paths{folderOfFile(fresh_.source), folder, copies_};
        for (const auto& [key, room] : import.rooms)
            paths.files[room.file] = paths_.contains(key) ? paths_.at(key) : resolvePath(folder_, room.file);
        return paths;
    }

    Failure mergeRoom(ImportRecord room) {
        const QString& path = paths_.at(room.room);
        const ImportRecord& old = known_.at(room.room);
        const Result<Level> before = game_.load(path.toStdString());
        if (!before)
            return foundIn(path.toStdString(), before.problem());
        room.level = withLastingIds(room.level, old.level, *before);
        ImportPaths learned{{}, folderOfFile(path)};
        learned.learnCopies(old.level, *before);
        copies_.merge(learned.files);
        if (room.level == old.level)
            return {};
        const Level base = pathsFor(folderOfFile(path), last_).relinked(old.level);
        const Level theirs = pathsFor(folderOfFile(path), fresh_).relinked(room.level);
        EditBuilder trial(*before);
        MergeReport report = mergeLevel(trial, base, theirs);
        Level merged = *before;
        merged.apply(trial.finish());
        for (Problem& note : report.kept) {
            note.handle = Handle::None;
            note.file = path.toStdString();
        }
        report_.levels.add(report);
        tasks_.push_back({path, [base, theirs](EditBuilder& edit) { mergeLevel(edit, base, theirs); },
                          [merged, own = *before](EditBuilder& edit) { mergeLevel(edit, merged, own); }});
        tasks_.push_back(recordTask(path, old, room));
        return {};
    }

    Failure writeRooms(const std::vector<ImportRecord>& rooms) const {
        const ProjectFile project{file_.path, after_};
        const ImportPaths paths = pathsFor(folder_, fresh_);
        WriteGate gate;
        std::vector<OutputFile> files;
        for (const ImportRecord& room : rooms) {
            const QString& path = paths_.at(room.room);
            Level level = paths.relinked(room.level);
            bringUpToDate(level, project.folder(), editorFiles(), &project);
            const Result<QByteArray> text = reopenableText(level, {}, true);
            const Result<OutputFile> record = text ? importRecordFile(room, path) : text.problem();
            if (!record)
                return record.problem();
            if (readImportRecord(path))
                gate.vouchFor(importRecordPath(path));
            files.insert(files.end(), {{QFileInfo(path).fileName(), *text}, *record});
        }
        return gate.place(folder_, files);
    }

    OpenProject& project_;
    const ProjectFile file_;
    const GameSource game_;
    const QString folder_;
    const ImportRecord& last_;
    ImportRecord fresh_;
    const std::vector<ImportRecord> rooms_;
    Project after_;
    std::map<std::string, QString> paths_;      ///< Of the rooms' levels, by their keys.
    std::map<std::string, ImportRecord> known_; ///< Of those that have a file.
    std::map<std::string, QString> copies_;
    std::vector<LevelTask> tasks_;
    ProjectMergeReport report_;
};

} // namespace

Failure saveImportedGame(const LoadedLevel& loaded, const QString& path) {
    QStringList files{path};
    for (const ListedLevel& level : loaded.game->project.levels)
        files << resolvePath(folderOfFile(path), level.path);
    for (const QString& file : files)
        if (QFileInfo::exists(file))
            return Problem{.code = "cannot-write",
                           .message = {JW_TEXT("there is a file of that name already")},
                           .file = file.toStdString()};
    const Format& format = *formatByKey("project");
    const Result<ExportJob> job = exportJobFor(gameOfLoaded(loaded, loaded.inputs.value(0)), path);
    Result<Exported> exported = job ? makeExport(format, *job) : job.problem();
    const Failure failure = exported ? addImportRecords(*exported, loaded, path) : exported.problem();
    return failure ? failure : writeExport(format, path, *exported);
}

Result<ProjectMergeReport> importProjectAgain(OpenProject& project, const ImportRecord& last,
                                              const LoadedLevel& fresh) {
    if (project.trouble())
        return *project.trouble();
    return ProjectMerge(project, last, fresh).run();
}

} // namespace jw::inline document
