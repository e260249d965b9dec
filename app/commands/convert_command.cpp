#include "app/commands/convert_command.h"

#include "app/commands/picture_problems.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"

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

ExitCode convertLevel(const LoadedLevel& loaded, const QString& in, const QString& out, const Format& format,
                      const ExportOptions& options) {
    const bool toLevel = format.key == "level";
    ImageStore images;
    ExportJob job = exportJobFor(loaded, out, options);
    job.images = &images;
    if (!toLevel && reportOutsideArt(job, in))
        return ExitCode::Failed;
    const Problems problems = toLevel ? allProblems(loaded) : problemsWithPictures(loaded, images);
    for (const Problem& problem : problems)
        printProblem(problem, in);
    // Our own format holds a level with errors whole, so that it can be mended. No other does.
    if (hasErrors(problems) && !toLevel)
        return ExitCode::Failed;
    const Result<Exported> exported = makeExport(format, job);
    if (!exported) {
        printProblem(exported.problem(), in);
        return exported.problem().code == "bad-option" ? ExitCode::Unusable : ExitCode::Failed;
    }
    for (const Problem& loss : exported->losses)
        printProblem(loss, in);
    if (const Failure failure = writeExport(format, out, *exported)) {
        printProblem(*failure, out);
        return ExitCode::Unusable;
    }
    return hasErrors(problems) ? ExitCode::Failed : ExitCode::Fine;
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
    if (parser.isSet("solid-layer"))
        options.solidLayers = parser.values("solid-layer");
    const std::optional<LoadedLevel> loaded = loadOrReport(in, options);
    if (!loaded)
        return ExitCode::Unusable;
    return convertLevel(*loaded, in, out, *format, exportOptions);
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .arguments = "IN OUT",
            .summary =
                translated(JW_TEXT("Imports, exports, or rewrites a level canonically, by the extension of OUT.")),
            .options = {{"to", translated({JW_TEXT("The format to write: %1."), {writableKeys()}}), "FORMAT"},
                        {"pixels-per-metre", translated(JW_TEXT("The scale, where a format uses pixels.")), "N"},
                        {"solid-layer",
                         translated(JW_TEXT("A layer of a Tiled map that is ground; may be given again.")), "NAME"},
                        assetsFromOption()},
            .minArguments = 2,
            .maxArguments = 2,
            .needs = Needs::Painting,
            .run = runConvert};
}

} // namespace jw::inline commands
