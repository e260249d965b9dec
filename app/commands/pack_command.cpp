#include "app/commands/pack_command.h"

#include "editor/formats/atlas_packer.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/words.h"

namespace jw::inline commands {
namespace {

ExitCode runPack(const QCommandLineParser& parser) {
    const QString out = parser.positionalArguments().at(1);
    if (!isAtlasPath(out.toStdString()))
        return usageError(translated(JW_TEXT("the atlas's name must end in .atlas")));
    const int side = parser.isSet("page-size") ? parser.value("page-size").toInt() : defaultAtlasPageSide;
    if (side < 16 || side > largestAtlasPageSide)
        return usageError(translated(
            {JW_TEXT("--page-size takes a whole number from 16 to %1"), {std::to_string(largestAtlasPageSide)}}));
    const Result<int> pages = packAtlas(parser.positionalArguments().at(0), out, side);
    if (!pages)
        printProblem(pages.problem(), out);
    return pages ? ExitCode::Fine : ExitCode::Unusable;
}

} // namespace

Command packCommand() {
    return {.name = "pack",
            .arguments = "DIR OUT.atlas",
            .summary = translated(JW_TEXT("Packs a folder of images into a libGDX atlas.")),
            .options = {{"page-size", translated(JW_TEXT("The side of a page in pixels; by default 1024.")), "N"}},
            .minArguments = 2,
            .maxArguments = 2,
            .needs = Needs::Painting,
            .run = runPack};
}

} // namespace jw::inline commands
