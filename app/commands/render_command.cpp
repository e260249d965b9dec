#include "app/commands/render_command.h"

#include "app/commands/game_problems.h"
#include "app/commands/picture_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"
#include "game/project/world_layout.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace jw::inline commands {
namespace {

/// Each level that can be read, with where its origin lies and what is seen of it there.
struct ShownLevels {
    std::vector<LoadedLevel> levels;
    Points origins;
    std::vector<Bounds> extents;
    Bounds all;
};

ShownLevels worldOf(const LoadedGame& game) {
    ShownLevels world;
    Project placed;
    for (const ListedLevel& listed : game.source.project->levels) {
        Result<LoadedLevel> loaded = loadLevelOf(game, game.source.pathFrom(game.source.path, listed.path));
        if (!loaded)
            continue;
        placed.levels.push_back(listed);
        world.extents.push_back(wholeLevelView(loaded->level, 64, 1e12).visible());
        world.levels.push_back(std::move(*loaded));
    }
    world.origins = worldLayout(placed, world.extents);
    for (std::size_t i = 0; i < world.levels.size(); ++i) {
        world.extents[i] = {world.extents[i].min + world.origins[i], world.extents[i].max + world.origins[i]};
        world.all.add(world.extents[i]);
    }
    return world;
}

Viewport wholeWorldView(const ShownLevels& world, double pixelsPerMetre, double longestSide) {
    const Vec2 size = world.all.size();
    const double scale = std::min(pixelsPerMetre, longestSide / std::max(size.x, size.y));
    return {world.all.centre(), scale, {std::ceil(size.x * scale - 1e-6), std::ceil(size.y * scale - 1e-6)}};
}

QImage renderWorld(const ShownLevels& world, ImageStore& images, const Viewport& view, const DrawOptions& options) {
    QImage picture(static_cast<int>(view.size.x), static_cast<int>(view.size.y), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (std::size_t i = 0; i < world.levels.size(); ++i) {
        const LoadedLevel& loaded = world.levels[i];
        const Vec2 corner = view.toScreen({world.extents[i].min.x, world.extents[i].max.y});
        painter.drawImage(
            QPointF(corner.x, corner.y).toPoint(),
            renderLevel(loaded.level, loaded.folder, images, wholeLevelView(loaded.level, view.scale, 1e12), options));
    }
    return picture;
}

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
    const Result<LoadedGame> game = loadGame(in);
    const Result<ExportJob> job = !game                ? game.problem()
                                  : game->source.whole ? exportJobFor(*game, out, options)
                                                       : exportJobFor(*game->opened, out, options);
    if (!job) {
        printProblem(job.problem(), in);
        return ExitCode::Unusable;
    }
    if (reportOutsideArt(*job, in))
        return ExitCode::Failed;
    const bool whole = game->source.whole;
    ImageStore images;
    const Problems problems = whole ? gameProblems(*game, in, images) : problemsWithPictures(*game->opened, images);
    for (const Problem& problem : problems)
        printProblem(problem, in);

    const ShownLevels world = whole ? worldOf(*game) : ShownLevels{{*game->opened}, {}, {}, {}};
    const double longest = scale ? 1e12 : longestByDefault;
    const Viewport view = whole ? wholeWorldView(world, scale.value_or(64), longest)
                                : wholeLevelView(job->level, scale.value_or(64), longest);
    if (std::max(view.size.x, view.size.y) > longestAsked || view.size.x * view.size.y > 64e6)
        return usageError(
            translated({JW_TEXT("the picture would be %1 by %2 pixels; give a smaller --pixels-per-metre"),
                        {formatNumber(view.size.x), formatNumber(view.size.y)}}));
    const DrawOptions look{.asPlayed = !parser.isSet("all"), .sky = !parser.isSet("no-sky")};
    const QImage picture =
        whole ? renderWorld(world, images, view, look) : renderLevel(job->level, job->levelFolder, images, view, look);
    QBuffer png;
    picture.save(&png, "PNG");
    WriteGate gate;
    for (const LoadedLevel& loaded : world.levels) {
        gate.protect(loaded.inputs);
        gate.protectFilesOf(loaded.level, loaded.folder);
    }
    if (game->source.project)
        gate.protect({resolvePath(toQt(game->source.folder), game->source.project->icon)});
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
            .summary = translated(JW_TEXT("Draws the whole level, or the world map of a project.")),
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
