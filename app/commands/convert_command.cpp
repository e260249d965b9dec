#include "app/commands/convert_command.h"

#include "game/level/values.h"
#include "game/view/words.h"

namespace jw {
namespace {

std::string writableKeys() {
    std::string keys;
    for (const Format& format : formats()) {
        if (format.write)
            keys.append(keys.empty() ? "" : ", ").append(format.key);
    }
    return keys;
}

ExitCode convertLevel(const LoadedLevel& loaded, const QString& in, const QString& out, const Format& format,
                      const ExportOptions& options) {
    const Problems problems = allProblems(loaded);
    for (const Problem& problem : problems)
        printProblem(problem, in);
    // Our own format holds a level with errors whole, so that it can be mended. No other does.
    if (hasErrors(problems) && format.key != "level")
        return ExitCode::Failed;
    const Result<Exported> exported = format.write({loaded.level, loaded.folder, out, options});
    if (!exported) {
        printProblem(exported.problem(), in);
        return ExitCode::Failed;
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
    if (parser.isSet("pixels-per-metre")) {
        options.pixelsPerMetre = parseNumber(parser.value("pixels-per-metre").toStdString());
        if (!(options.pixelsPerMetre >= 0.01 && options.pixelsPerMetre <= 100'000))
            return usageError(translated(JW_TEXT("--pixels-per-metre takes a number from 0.01 to 100000")));
    }
    if (parser.isSet("solid-layer"))
        options.solidLayers = parser.values("solid-layer");
    const std::optional<LoadedLevel> loaded = loadOrReport(in, options);
    return loaded ? convertLevel(*loaded, in, out, *format, {options.pixelsPerMetre}) : ExitCode::Unusable;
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
                         translated(JW_TEXT("A layer of a Tiled map that is ground; may be given again.")), "NAME"}},
            .minArguments = 2,
            .maxArguments = 2,
            .needs = Needs::Painting,
            .run = runConvert};
}

} // namespace jw
