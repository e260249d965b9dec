#include "app/commands/convert_levels.h"

#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"

#include <QDir>
#include <QSet>

namespace jw::inline commands {
namespace {

class LevelOutputs {
public:
    LevelOutputs(const LoadedGame& game, const Conversion& asked) : game_(game), asked_(asked) {
        const Format& format = asked.format;
        const QFileInfo out(asked.out);
        const bool namesFile =
            !format.isFolder && !out.isDir() && format.extensions.contains(out.suffix(), Qt::CaseInsensitive);
        folder_ = namesFile ? folderOfFile(asked.out) : absolutePath(asked.out);
        QSet<QString> taken;
        if (namesFile)
            taken.insert(paths_[game.source.start] = given_ = absolutePath(asked.out));
        const QString ending = format.isFolder
                                   ? QString()
                                   : '.' + (namesFile ? out.suffix() : format.extensions.value(0, toQt(format.key)));
        for (const std::string& level : game.source.levels) {
            const QFileInfo file(toQt(level));
            const bool inside = liesIn(game.source.folder, level);
            const QString within = inside ? file.path().mid(toQt(game.source.folder).size()) : QString();
            if (!paths_.contains(level))
                taken.insert(paths_[level] = firstName(folder_ + within + '/' + file.completeBaseName() + ending,
                                                       [&](const QString& path) { return !taken.contains(path); }));
            inputs_ << toQt(level);
        }
    }

    Result<ExportJob> jobFor(const std::string& level) const {
        const Result<LoadedLevel> loaded = loadLevelOf(game_, level);
        if (!loaded)
            return loaded.problem();
        ExportJob job = exportJobFor(*loaded, paths_.at(level), asked_.options);
        job.inputs << inputs_;
        if (asked_.format.key != "level")
            return job;
        job.level = standingAlone(job.level);
        job.level.apply(replacePaths(job.level, [&](const std::string& stored) {
            const auto copy = paths_.find(resolvePath(job.levelFolder, stored).toStdString());
            return copy == paths_.end() ? stored : storedPath(job.levelFolder, copy->second);
        }));
        return job;
    }

    Failure write(const QString& path, const Exported& exported) const {
        if (asked_.format.isFolder || path == given_)
            return writeExport(asked_.format, path, exported);
        std::vector<OutputFile> beside = exported.files;
        const auto own = std::ranges::find(beside, QFileInfo(path).fileName(), &OutputFile::path);
        const OutputFile file{QDir(folder_).relativeFilePath(path), own->bytes};
        beside.erase(own);
        WriteGate gate;
        gate.protect(inputs_);
        // A level that it was not told to write is never replaced, whoever wrote it.
        if (const QString key = toQt(asked_.format.key); key != "level")
            gate.keepRecord({folder_ + "/.jumpwright-levels-" + key, key});
        const Failure failure = gate.place(folder_, {file});
        return failure ? failure : exported.gate.place(folderOfFile(path), beside);
    }

private:
    const LoadedGame& game_;
    const Conversion& asked_;
    QString folder_;
    QString given_; ///< The one file that the user named, if any.
    QStringList inputs_;
    std::map<std::string, QString> paths_;
};

} // namespace

std::variant<Exported, ExitCode> exportOrReport(const Format& format, const ExportJob& job, const QString& in) {
    Result<Exported> exported = makeExport(format, job);
    if (!exported) {
        printProblem(exported.problem(), in);
        if (exported.problem().code == outsideProjectCode)
            printMessage(translated(JW_TEXT("To allow a folder, give --assets-from DIR.")));
        return exported.problem().code == "bad-option" ? ExitCode::Unusable : ExitCode::Failed;
    }
    for (const Problem& loss : exported->losses)
        printProblem(loss, in);
    return std::move(*exported);
}

ExitCode convertEachLevel(const LoadedGame& game, const Conversion& asked, ImageStore& images) {
    const LevelOutputs outputs(game, asked);
    const ExportJob whole{.level = {},
                          .levelFolder = toQt(game.source.folder),
                          .path = {},
                          .options = asked.options,
                          .game = game.source};
    if (asked.format.key != "level" && reportOutsideArt(whole, asked.in))
        return ExitCode::Failed;
    for (const std::string& level : game.source.levels) {
        const QString in = pathAsGiven(level, asked.in);
        Result<ExportJob> job = outputs.jobFor(level);
        if (!job) {
            printProblem(job.problem(), in);
            return ExitCode::Unusable;
        }
        job->images = &images;
        const std::variant<Exported, ExitCode> exported = exportOrReport(asked.format, *job, in);
        if (const auto* status = std::get_if<ExitCode>(&exported))
            return *status;
        if (const Failure failure = outputs.write(job->path, std::get<Exported>(exported))) {
            printProblem(*failure, job->path);
            return ExitCode::Unusable;
        }
    }
    return ExitCode::Fine;
}

} // namespace jw::inline commands
