#include "editor/formats/project_format.h"

#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"
#include "game/xml/project_xml.h"

#include <QDir>
#include <QSet>

#include <deque>

namespace jw::inline formats {
namespace {

/// Plans the files of a game in another folder, where they lie as they did in its own.
class ProjectCopy {
public:
    ProjectCopy(const ExportJob& job, const std::map<std::string, Level>& changed)
        : job_(job), changed_(changed), game_(*job.game), from_(toQt(game_.folder)), to_(folderOfFile(job.path)),
          allowed_(projectFolderOf(job, job.options.assetFolders)), inPlace_(realPath(from_) == realPath(to_)),
          imported_(game_.whole ? !isProjectPath(game_.path) : job.imported) {}

    Result<Exported> run() {
        const ReadLog log;
        Project project = game_.whole ? *game_.project : projectOfLevels();
        for (ListedLevel& level : project.levels)
            listed_.insert(resolvePath(from_, level.path));
        for (ListedLevel& level : project.levels)
            level.path = relinked(level.path, from_, to_);
        project.start = relinked(project.start, from_, to_);
        project.icon = relinked(project.icon, from_, to_);
        relink(project.shared, from_, to_);
        for (; !waiting_.empty() && !failure_; waiting_.pop_front())
            copy(waiting_.front());
        if (failure_)
            return *failure_;
        exported_.files.push_back({QFileInfo(job_.path).fileName(), QByteArray::fromStdString(writeProject(project))});
        QStringList inputs = job_.inputs + log.files();
        inputs.removeIf([this](const QString& it) { return isSameFile(it, job_.path) && it == toQt(game_.path); });
        exported_.gate.protect(inputs);
        return std::move(exported_);
    }

private:
    Project projectOfLevels() const {
        Project project;
        project.name = job_.level.settings().name;
        forEachLevel(game_, [&](const std::string& path, const Result<Level>& level) {
            if (level)
                project.levels.emplace_back().path = storedPath(from_, toQt(path));
        });
        return project;
    }

    static bool isMedium(const QString& file) { return isArtPath(file) || isSoundPath(file); }

    /// Where the copy is to name it.
    QString placeOf(const QString& file) {
        if (const auto known = places_.find(file); known != places_.end())
            return known->second;
        const bool unwritten = imported_ && listed_.contains(file);
        const bool inside = liesIn(game_.folder, file.toStdString());
        const bool refused = !allowed_.outside({file}).isEmpty();
        const bool stays = inPlace_ || (!inside && isShipped(file)) ||
                           (imported_ && (refused || liesIn(to_.toStdString(), file.toStdString())));
        if (stays && !unwritten)
            return places_[file] = file;
        // A level holds its prefabs' members and its types in full, and so can do without their files.
        if (refused && !isMedium(file) && !listed_.contains(file)) {
            exported_.losses.emplace_back(outsideProject(file)).severity = Severity::Warning;
            return places_[file] = to_ + "/assets/" + QFileInfo(file).fileName();
        }
        if (refused)
            failure_ = outsideProject(file);
        QString name = inside ? QDir(from_).relativeFilePath(file) : "assets/" + QFileInfo(file).fileName();
        if (const QString ending = QFileInfo(file).suffix();
            !isMedium(file) && (unwritten || QFileInfo::exists(file)) &&
            !allFormats().front().extensions.contains(ending, Qt::CaseInsensitive))
            name = name.chopped(ending.isEmpty() ? 0 : ending.size() + 1) + ".jwl";
        name = firstName(name, [this](const QString& each) { return !taken_.contains(each); });
        taken_.insert(name);
        waiting_.push_back(file);
        return places_[file] = to_ + '/' + name;
    }

    std::string relinked(const std::string& stored, const QString& from, const QString& to) {
        if (stored.empty() || (inPlace_ && !imported_))
            return stored;
        return storedPath(to, placeOf(resolvePath(from, stored)));
    }

    void relink(Level& level, const QString& from, const QString& to) {
        level.apply(replacePaths(level, [&](const std::string& stored) { return relinked(stored, from, to); }));
    }

    Result<QByteArray> levelCopy(const QString& file, const QString& place) {
        // A level that leaves its project takes along what it had from there.
        const bool fromGame = listed_.contains(file) && (imported_ || !game_.whole);
        const auto changed = changed_.find(file.toStdString());
        Result<Level> level = changed != changed_.end() ? changed->second
                              : fromGame                ? game_.load(file.toStdString())
                                                        : editorFiles().storedLevel(file.toStdString());
        // A damaged level is somebody's work all the same. Any other file that cannot be read is none of the game's.
        if (!level)
            return file.endsWith(".jwl", Qt::CaseInsensitive) ? readFile(file) : level.problem();
        *level = game_.whole ? withoutInherited(*level) : standingAlone(*level);
        relink(*level, folderOfFile(file), folderOfFile(place));
        return reopenableText(*level, {}, true);
    }

    Result<QByteArray> mediumCopy(const QString& file, const QString& place) {
        const Result<QByteArray> bytes = readFile(file);
        if (!bytes || !isAtlasPath(file.toStdString()))
            return bytes;
        return withPagesRenamed(file, *bytes, [&](const std::string& page) {
            return relinked(page, folderOfFile(file), folderOfFile(place));
        });
    }

    void copy(const QString& file) {
        const QString place = places_.at(file);
        const Result<QByteArray> bytes = isMedium(file) ? mediumCopy(file, place) : levelCopy(file, place);
        if (bytes)
            exported_.files.push_back({QDir(to_).relativeFilePath(place), *bytes});
        else if (QFileInfo::exists(file))
            exported_.losses.push_back(
                {Severity::Warning,
                 "not-exported",
                 {JW_TEXT("\"%1\" is no level, picture or sound that can be read, and is not copied"),
                  {storedPath(from_, file)}}});
    }

    const ExportJob& job_;
    const std::map<std::string, Level>& changed_;
    const GameSource& game_;
    QString from_;
    QString to_;
    ProjectFolder allowed_;
    bool inPlace_;
    bool imported_; ///< Its levels are in no files of ours.
    QSet<QString> listed_;
    QSet<QString> taken_;
    std::map<QString, QString> places_;
    std::deque<QString> waiting_;
    Exported exported_;
    Failure failure_;
};

} // namespace

Result<Exported> exportProject(const ExportJob& job, const std::map<std::string, Level>& changed) {
    return ProjectCopy(job, changed).run();
}

Format projectFormat() {
    return {.key = "project",
            .label = JW_TEXT("Jumpwright project"),
            .extensions = {"jwp"},
            .write = [](const ExportJob& job) { return exportProject(job, {}); },
            .writesGame = true};
}

} // namespace jw::inline formats
