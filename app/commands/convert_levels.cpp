#include "app/commands/convert_levels.h"

#include "editor/formats/writing/exporting.h"
#include "editor/formats/writing/level_outputs.h"
#include "game/hosts/qt/words.h"

namespace jw::inline commands {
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
    const LevelOutputs outputs(game.source, asked.format, asked.out);
    const ExportJob whole{.level = {},
                          .levelFolder = toQt(game.source.folder),
                          .path = {},
                          .options = asked.options,
                          .game = game.source};
    if (asked.format.key != "level" && reportOutsideArt(whole, asked.in))
        return ExitCode::Failed;
    for (const std::string& level : game.source.levels) {
        const QString in = pathAsGiven(level, asked.in);
        const Result<LoadedLevel> loaded = loadLevelOf(game, level);
        if (!loaded) {
            printProblem(loaded.problem(), in);
            return ExitCode::Unusable;
        }
        ExportJob job = outputs.placed(level, exportJobFor(*loaded, {}, asked.options));
        job.images = &images;
        const std::variant<Exported, ExitCode> exported = exportOrReport(asked.format, job, in);
        if (const auto* status = std::get_if<ExitCode>(&exported))
            return *status;
        if (const Failure failure = outputs.write(job.path, std::get<Exported>(exported))) {
            printProblem(*failure, job.path);
            return ExitCode::Unusable;
        }
    }
    return ExitCode::Fine;
}

} // namespace jw::inline commands
