#include "app/commands/convert_command.h"

#include "app/commands/convert_levels.h"
#include "app/commands/game_problems.h"
#include "app/commands/picture_problems.h"
#include "editor/formats/again/import_record.h"
#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/door_problems.h"

#include <QDir>

namespace jw::inline commands {
namespace {

std::string writableKeys() {
    std::string keys;
    for (const Format& format : allFormats()) {
        if (format.write)
            keys.append(keys.empty() ? "" : ", ").append(format.key);
    }
    return keys;
}

ExitCode exportAndWrite(const LoadedGame& game, const ExportJob& job, const Conversion& asked) {
    std::variant<Exported, ExitCode> exported = exportOrReport(asked.format, job, asked.in);
    if (const auto* status = std::get_if<ExitCode>(&exported))
        return *status;
    if (asked.format.key == "project")
        QDir().mkpath(folderOfFile(asked.out));
    Failure failure = game.opened && asked.format.key == (game.source.whole ? "project" : "level")
                          ? addImportRecords(std::get<Exported>(exported), *game.opened, asked.out)
                          : Failure();
    if (!failure)
        failure = writeExport(asked.format, asked.out, std::get<Exported>(exported));
    if (failure)
        printProblem(*failure, asked.out);
    return failure ? ExitCode::Unusable : ExitCode::Fine;
}

/// A project is written whole, even one that cannot be started.
Result<ExportJob> jobOfConversion(const LoadedGame& game, const Conversion& asked) {
    if (!game.source.whole && !asked.format.writesGame)
        return exportJobFor(*game.opened, asked.out, asked.options);
    if (game.opened || asked.format.key != "project")
        return exportJobFor(game, asked.out, asked.options);
    return ExportJob{.level = {},
                     .levelFolder = toQt(game.source.folder),
                     .path = asked.out,
                     .options = asked.options,
                     .inputs = {toQt(game.source.path)},
                     .game = game.source};
}

Problems problemsOfConversion(const LoadedGame& game, const Conversion& asked, ImageStore& images) {
    if (game.source.whole || asked.format.writesGame)
        return gameProblems(game, asked.in, images);
    const LoadedLevel& loaded = *game.opened;
    Problems problems = asked.format.key == "level" ? allProblems(loaded) : problemsWithPictures(loaded, images);
    // One level is written the same, whatever is behind its doors.
    for (Problem& problem : DoorCheck(game.source).of(loaded.level, game.source.start))
        problems.emplace_back(std::move(problem)).severity = Severity::Warning;
    return problems;
}

ExitCode convertGame(const LoadedGame& game, const Conversion& asked) {
    const bool isOurs = asked.format.key == "level" || asked.format.key == "project";
    const bool levelByLevel = game.source.whole && !asked.format.writesGame && !asked.format.writeProject;
    ImageStore images;
    Result<ExportJob> job = jobOfConversion(game, asked);
    if (job && !isOurs && !levelByLevel && reportOutsideArt(*job, asked.in))
        return ExitCode::Failed;
    const Problems problems = problemsOfConversion(game, asked, images);
    for (const Problem& problem : problems)
        printProblem(problem, asked.in);
    // Our own formats hold what has errors whole, so that it can be mended. No other does.
    if (!job || (hasErrors(problems) && !isOurs))
        return ExitCode::Failed;
    job->images = &images;
    return std::max(levelByLevel ? convertEachLevel(game, asked, images) : exportAndWrite(game, *job, asked),
                    hasErrors(problems) ? ExitCode::Failed : ExitCode::Fine);
}

ExitCode runConvert(const QCommandLineParser& parser) {
    const QString in = parser.positionalArguments().at(0);
    const QString out = parser.positionalArguments().at(1);
    const Format* format =
        parser.isSet("to") ? formatByKey(parser.value("to").toLower().toStdString()) : formatForOutput(out);
    if (!format || !format->write) {
        const QString asked = parser.isSet("to") ? parser.value("to") : out;
        return usageError(translated(
            {JW_TEXT("\"%1\" names no format; give --to one of: %2"), {asked.toStdString(), writableKeys()}}));
    }
    ImportOptions options;
    if (!readScaleOption(parser, options.pixelsPerMetre))
        return ExitCode::Unusable;
    ExportOptions exportOptions{options.pixelsPerMetre};
    if (!readAssetsOption(parser, exportOptions))
        return ExitCode::Unusable;
    exportOptions.system = parser.value("system").toLower();
    if (parser.isSet("system") && (format->key != "desktop" || !desktopSystems().contains(exportOptions.system)))
        return usageError(translated(JW_TEXT("--system takes windows or linux, and goes with --to desktop")));
    if (parser.isSet("solid-layer"))
        options.solidLayers = parser.values("solid-layer");
    for (const QString& choice : parser.values("role"))
        if (const Failure failure = addRoleChoice(options.roles, choice.toStdString()))
            return usageError(translated(failure->message));
    const Result<LoadedGame> game = loadGame(in, options);
    if (!game) {
        printProblem(game.problem(), in);
        return ExitCode::Unusable;
    }
    return convertGame(*game, {in, out, *format, exportOptions});
}

} // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .arguments = "IN OUT",
        .summary = translated(
            JW_TEXT("Imports, exports, or rewrites a level or a project canonically, by the extension of OUT.")),
        .options = {{"to", translated({JW_TEXT("The format to write: %1."), {writableKeys()}}), "FORMAT"},
                    {"system",
                     translated(JW_TEXT("What a desktop game runs on: windows or linux. Default: this system.")),
                     "SYSTEM"},
                    {"pixels-per-metre", translated(JW_TEXT("The scale, where a format uses pixels.")), "N"},
                    {"solid-layer",
                     translated(JW_TEXT("A layer of an imported map that is ground; may be given again.")), "NAME"},
                    {"role",
                     translated(JW_TEXT(
                         "What a class, name or layer of an imported map is, as in door=goal; may be given again.")),
                     "WORD=ROLE"},
                    assetsFromOption()},
        .minArguments = 2,
        .maxArguments = 2,
        .needs = Needs::Painting,
        .run = runConvert};
}

} // namespace jw::inline commands
