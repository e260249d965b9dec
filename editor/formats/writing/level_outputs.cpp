#include "editor/formats/writing/level_outputs.h"

#include "editor/formats/level_files.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"
#include "game/project/level_paths.h"

#include <QDir>
#include <QSet>

namespace jw::inline formats {

LevelOutputs::LevelOutputs(const GameSource& game, const Format& format, const QString& given) : format_(format) {
    const QFileInfo out(given);
    const bool namesFile =
        !format.isFolder && !out.isDir() && format.extensions.contains(out.suffix(), Qt::CaseInsensitive);
    folder_ = namesFile ? folderOfFile(given) : absolutePath(given);
    QSet<QString> taken;
    if (namesFile)
        taken.insert(paths_[game.start] = named_ = absolutePath(given));
    const QString ending =
        format.isFolder ? QString() : '.' + (namesFile ? out.suffix() : format.extensions.value(0, toQt(format.key)));
    for (const std::string& level : game.levels) {
        const QFileInfo file(toQt(level));
        const bool inside = liesIn(game.folder, level);
        const QString within = inside ? file.path().mid(toQt(game.folder).size()) : QString();
        if (!paths_.contains(level))
            taken.insert(paths_[level] = firstName(folder_ + within + '/' + file.completeBaseName() + ending,
                                                   [&](const QString& path) { return !taken.contains(path); }));
        inputs_ << toQt(level);
    }
}

ExportJob LevelOutputs::placed(const std::string& level, ExportJob job) const {
    job.path = paths_.at(level);
    job.inputs << inputs_;
    if (format_.key != "level")
        return job;
    job.level = standingAlone(job.level);
    job.level.apply(replacePaths(job.level, [&](const std::string& stored) {
        const auto copy = paths_.find(resolvePath(job.levelFolder, stored).toStdString());
        return copy == paths_.end() ? stored : storedPath(job.levelFolder, copy->second);
    }));
    return job;
}

Failure LevelOutputs::write(const QString& path, Exported exported, bool rehearses) const {
    if (rehearses)
        exported.gate = exported.gate.rehearsal();
    if (format_.isFolder || path == named_)
        return writeExport(format_, path, exported);
    std::vector<OutputFile> beside = exported.files;
    const auto own = std::ranges::find(beside, QFileInfo(path).fileName(), &OutputFile::path);
    const OutputFile file{QDir(folder_).relativeFilePath(path), own->bytes};
    beside.erase(own);
    WriteGate gate = rehearses ? WriteGate().rehearsal() : WriteGate();
    gate.protect(inputs_);
    // A level that it was not told to write is never replaced, whoever wrote it.
    if (const QString key = toQt(format_.key); key != "level")
        gate.keepRecord({folder_ + "/.jumpwright-levels-" + key, key});
    const Failure failure = gate.place(folder_, {file});
    return failure ? failure : exported.gate.place(folderOfFile(path), beside);
}

} // namespace jw::inline formats
