#include "app/commands/convert_levels.h"

#include "editor/formats/writing/exporting.h"
#include "editor/formats/writing/level_outputs.h"
#include "game/hosts/qt/words.h"

namespace jw::inline commands {
namespace {

ExitCode reportRefusal(const Problem& problem, const QString& in) {
    printProblem(problem, in);
    if (problem.code == outsideProjectCode)
        printMessage(translated(JW_TEXT("To allow a folder, give --assets-from DIR.")));
    return problem.code == "bad-option" ? ExitCode::Unusable : ExitCode::Failed;
}

ExitCode writeLevels(const LoadedGame& game, const Conversion& asked, ImageStore& images, bool rehearses) {
    const LevelOutputs outputs(game.source, asked.format, asked.out);
    for (const std::string& level : game.source.levels) {
        const QString in = pathAsGiven(level, asked.in);
        const Result<LoadedLevel> loaded = loadLevelOf(game, level);
        if (!loaded) {
            printProblem(loaded.problem(), in);
            return ExitCode::Unusable;
        }
        ExportJob job = outputs.placed(level, exportJobFor(*loaded, {}, asked.options));
        job.images = &images;
        Result<Exported> exported = makeExport(asked.format, job);
        if (!exported)
            return reportRefusal(exported.problem(), in);
        for (const Problem& loss : rehearses ? Problems() : exported->losses)
            printProblem(loss, in);
        if (const Failure failure = outputs.write(job.path, std::move(*exported), rehearses)) {
            printProblem(*failure, job.path);
            return ExitCode::Unusable;
        }
    }
    return ExitCode::Fine;
}

} // namespace

std::variant<Exported, ExitCode> exportOrReport(const Format& format, const ExportJob& job, const QString& in) {
    Result<Exported> exported = makeExport(format, job);
    if (!exported)
        return reportRefusal(exported.problem(), in);
    for (const Problem& loss : exported->losses)
        printProblem(loss, in);
    return std::move(*exported);
}

ExitCode convertEachLevel(const LoadedGame& game, const Conversion& asked, ImageStore& images) {
    const ExportJob whole{.level = {},
                          .levelFolder = toQt(game.source.folder),
                          .path = {},
                          .options = asked.options,
                          .game = game.source};
    if (asked.format.key != "level" && reportOutsideArt(whole, asked.in))
        return ExitCode::Failed;
    // Each is made twice, since the names of its copies of art depend on what the levels before it have written.
    const ExitCode rehearsed = writeLevels(game, asked, images, true);
    return rehearsed == ExitCode::Fine ? writeLevels(game, asked, images, false) : rehearsed;
}

} // namespace jw::inline commands
