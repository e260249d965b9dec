#include "app/commands/render_command.h"

#include "app/commands/picture_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QBuffer>
#include <QFileInfo>

namespace jw::inline commands {
namespace {

ExitCode runRender(const QCommandLineParser& parser) {
    constexpr double longestByDefault = 4096;
    constexpr double longestAsked = 16'000;
    const QString in = parser.positionalArguments().at(0);
    const QString out = parser.positionalArguments().at(1);
    if (QFileInfo(out).suffix().compare("png", Qt::CaseInsensitive) != 0)
        return usageError(translated(JW_TEXT("the picture's name must end in .png")));
    std::optional<double> scale;
    ExportOptions options;
    if (!readScaleOption(parser, scale) || !readAssetsOption(parser, options))
        return ExitCode::Unusable;
    const std::optional<LoadedLevel> loaded = loadOrReport(in);
    if (!loaded)
        return ExitCode::Unusable;
    if (reportOutsideArt(exportJobFor(*loaded, out, options), in))
        return ExitCode::Failed;
    ImageStore images;
    const Problems problems = problemsWithPictures(*loaded, images);
    for (const Problem& problem : problems)
        printProblem(problem, in);

    const Viewport view = wholeLevelView(loaded->level, scale.value_or(64), scale ? 1e12 : longestByDefault);
    if (std::max(view.size.x, view.size.y) > longestAsked || view.size.x * view.size.y > 64e6)
        return usageError(
            translated({JW_TEXT("the picture would be %1 by %2 pixels; give a smaller --pixels-per-metre"),
                        {formatNumber(view.size.x), formatNumber(view.size.y)}}));
    const QImage picture = renderLevel(loaded->level, loaded->folder, images, view,
                                       {.asPlayed = !parser.isSet("all"), .sky = !parser.isSet("no-sky")});
    QBuffer png;
    picture.save(&png, "PNG");
    WriteGate gate;
    gate.protect(loaded->inputs);
    gate.protectFilesOf(loaded->level, loaded->folder);
    if (const Failure failure = gate.write(out, png.data())) {
        printProblem(*failure, out);
        return ExitCode::Unusable;
    }
    return hasErrors(problems) ? ExitCode::Failed : ExitCode::Fine;
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .arguments = "FILE OUT.png",
            .summary = translated(JW_TEXT("Draws the whole level.")),
            .options = {{"pixels-per-metre",
                         translated(JW_TEXT("The scale; by default 64, or less for a large level.")), "N"},
                        {"all", translated(JW_TEXT("Also draws markers, notes, triggers and hidden bodies."))},
                        {"no-sky", translated(JW_TEXT("Leaves the background clear."))},
                        assetsFromOption()},
            .minArguments = 2,
            .maxArguments = 2,
            .needs = Needs::Painting,
            .run = runRender};
}

} // namespace jw::inline commands
