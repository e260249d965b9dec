#include "editor/formats/export/flat_pictures.h"

#include "editor/formats/export/part_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/ground.h"

#include <algorithm>
#include <map>

namespace jw::inline formats {
namespace {

constexpr const char* tilesAsImages = JW_TEXT("%1: its tiles are painted into images, and cannot be edited as tiles.");
constexpr const char* tilesTooLarge = JW_TEXT("%1: the tile layer is too large to paint into images, and is left out.");
constexpr const char* groundTooLarge = JW_TEXT("%1: it is too large to paint into images, and shows as plain bodies.");
constexpr const char* patternStill = JW_TEXT("%1: a repeating picture shows only its first frame.");
constexpr const char* patternUnreadable = JW_TEXT("%1: the image \"%2\" cannot be read, so it is left out.");
constexpr const char* hiddenPicture = JW_TEXT("%1: it is hidden, so it is left out.");
constexpr double maxPatternSide = 4096;

/// The pages that a layer's cells reach. A tall or wide tile reaches up and to the right.
struct LayerPages {
    LayerPages(const Level& level, const Object& layer)
        : frame(cellFrameOf(layer)), scale(naturalScale(level, layer)), grid(frame.origin, frame.cell, scale) {}

    /// From the first column and row to the ends of the last. False once there are too many pages.
    bool cover(const Bounds& cells) {
        return grid.cover({frame.corner(cells.min.x, cells.max.y) - Vec2{100, 100} / scale,
                           frame.corner(cells.max.x, cells.min.y) + Vec2{512, 512} / scale});
    }

    CellFrame frame;
    double scale;
    PageGrid grid;
};

/// Nothing if there are too many.
std::optional<PageGrid> pagesOfTiles(const Level& level, const Object& layer) {
    LayerPages pages(level, layer);
    for (const TileRow& row : *rowsOf(layer)) {
        Vec2 start{1.0 * row.column, 1.0 * row.row};
        for (const TileRun& run : row.cells) {
            if (run.tile != 0 && !pages.cover({start, start + Vec2{1.0 * run.count, 1}}))
                return std::nullopt;
            start.x += run.count;
        }
    }
    return std::move(pages.grid);
}

std::optional<PageGrid> pagesOrLoss(const ExportJob& job, Handle handle, ExportBundle& bundle) {
    std::optional<PageGrid> grid = pagesOfTiles(job.level, job.level[handle]);
    if (!grid)
        bundle.lose(handle, isGround(job.level[handle]) ? groundTooLarge : tilesTooLarge);
    return grid;
}

bool isSmooth(const Object& layer) { return layer.as<Tiles>() && layer.as<Tiles>()->smooth; }

std::vector<FlatPicture> paintedPages(const ExportJob& job, Handle handle, ExportBundle& bundle) {
    const Object& object = job.level[handle];
    const std::optional<PageGrid> grid = pagesOrLoss(job, handle, bundle);
    if (!grid)
        return {};
    bundle.lose(handle, tilesAsImages);
    PartPainter painter(aloneWithItsArt(job.level, object), job.levelFolder, bundle.imageStore());
    std::vector<FlatPicture> pictures;
    for (const auto& place : grid->pages()) {
        const Viewport viewport = grid->viewOf(place);
        const QImage page = painter.paint(viewport);
        if (auto picture = trimmedPicture({&page, 1}, viewport, toQt(displayName(object)), bundle)) {
            picture->source = handle;
            picture->smooth = isSmooth(object);
            pictures.push_back(std::move(*picture));
        }
    }
    return pictures;
}

/// Paints it upright, in its own frame, with its tint and flips.
std::optional<FlatPicture> paintedPattern(const ExportJob& job, Handle handle, ExportBundle& bundle) {
    const Object& object = job.level[handle];
    const Sprite& sprite = *object.as<Sprite>();
    const Result<QImage> copy = bundle.imageStore().frameImage(job.levelFolder, sprite, 0);
    if (!copy) {
        bundle.lose(handle, patternUnreadable, {sprite.image});
        return std::nullopt;
    }
    Level alone;
    Object upright = withoutParent(object);
    upright.position = {};
    upright.angle = 0;
    upright.as<Sprite>()->state = SpriteState::Any;
    upright.as<Sprite>()->startsHidden = false;
    Bounds bounds = objectBounds(alone, upright);
    const Object* carrier = job.level.find(sprite.on);
    if (sprite.fill && carrier && carrier->as<Body>()) {
        Object body = withoutParent(*carrier);
        const Pose pose = object.pose().toLocal(carrier->pose());
        body.position = pose.position;
        body.angle = pose.angle;
        body.as<Body>()->hidden = true;
        bounds = objectBounds(alone, body);
        alone.add(std::move(body));
    } else {
        upright.as<Sprite>()->on.clear();
    }
    alone.add(std::move(upright));
    const Vec2 size = bounds.size();
    if (!(size.x > 0 && size.y > 0))
        return std::nullopt;
    const double natural = std::max(copy->width() / (sprite.repeat.x > 0 ? sprite.repeat.x : sprite.size.x),
                                    copy->height() / (sprite.repeat.y > 0 ? sprite.repeat.y : sprite.size.y));
    const double scale = std::min(natural, maxPatternSide / std::max(size.x, size.y));
    const Vec2 pixels{std::max(1.0, std::round(size.x * scale)), std::max(1.0, std::round(size.y * scale))};
    const QImage image =
        PartPainter(alone, job.levelFolder, bundle.imageStore()).paint({bounds.centre(), scale, pixels});
    return FlatPicture{.frames = {bundle.addImage(toQt(displayName(object)), image)},
                       .centre = object.pose().toWorld(Pose{bounds.centre()}),
                       .size = pixels / scale};
}

std::optional<FlatPicture> plainSprite(const Object& object, Handle handle, ExportBundle& bundle, bool animated) {
    const Sprite& sprite = *object.as<Sprite>();
    FlatPicture picture{.centre = spriteCentre(object, sprite),
                        .size = sprite.size,
                        .tint = faded(sprite.tint, sprite.opacity),
                        .fps = sprite.fps,
                        .flipX = sprite.flipX,
                        .flipY = sprite.flipY};
    if (animated) {
        ExportedFrames frames = bundle.spriteFrames(handle);
        picture.frames = std::move(frames.images);
        picture.fps = frames.fps;
    } else if (const std::optional<ExportedImage> first = bundle.spritePicture(handle)) {
        picture.frames = {*first};
    }
    return picture.frames.empty() ? std::nullopt : std::optional(picture);
}

} // namespace

std::optional<FlatPicture> trimmedPicture(std::span<const QImage> frames, const Viewport& view, const QString& name,
                                          ExportBundle& bundle) {
    QRect part;
    for (const QImage& frame : frames)
        part |= paintedPart(frame);
    if (part.isEmpty())
        return {};
    const QPointF middle = QRectF(part).center();
    FlatPicture picture{.centre = {view.toWorld({middle.x(), middle.y()})},
                        .size = Vec2{1.0 * part.width(), 1.0 * part.height()} / view.scale};
    for (const QImage& frame : frames)
        picture.frames.push_back(bundle.addImage(name, frame.copy(part)));
    return picture;
}

bool fitsInPages(const Level& level, const Object& layer) {
    Bounds cells;
    for (const TileRow& row : *rowsOf(layer)) {
        cells.add(Vec2{1.0 * row.column, 1.0 * row.row});
        cells.add(Vec2{row.column + static_cast<double>(row.cells.summary().width), row.row + 1.0});
    }
    // Only where the rectangle round it is too large does each cell count.
    return cells.empty() || LayerPages(level, layer).cover(cells) || pagesOfTiles(level, layer).has_value();
}

std::optional<FlatTileMap> tileMapOf(const ExportJob& job, Handle handle, ExportBundle& bundle) {
    const std::optional<PageGrid> grid = pagesOrLoss(job, handle, bundle);
    if (!grid)
        return {};
    PartPainter painter(aloneWithItsArt(job.level, job.level[handle]), job.levelFolder, bundle.imageStore());
    return grid->paint(painter, toQt(displayName(job.level[handle])), bundle);
}

std::vector<FlatPicture> flatPictures(const ExportJob& job, const Scene& scene, ExportBundle& bundle,
                                      PictureKinds kinds) {
    const bool animated = kinds == PictureKinds::FramesAndTileMaps;
    Handles handles = job.level.ofKind(Kind::Sprite);
    for (const Kind kind : {Kind::Tiles, Kind::Terrain})
        std::ranges::copy(job.level.ofKind(kind), std::back_inserter(handles));
    scene.sortForDrawing(handles);

    std::vector<FlatPicture> pictures;
    for (const Handle handle : handles) {
        const Object& object = job.level[handle];
        const Sprite* sprite = object.as<Sprite>();
        if (scene.isHidden(handle)) {
            bundle.lose(handle, hiddenPicture);
        } else if (!sprite && !animated) {
            std::ranges::move(paintedPages(job, handle, bundle), std::back_inserter(pictures));
        } else if (!sprite) {
            if (std::optional<FlatTileMap> map = tileMapOf(job, handle, bundle); map && !map->cells.empty())
                pictures.push_back({.source = handle,
                                    .smooth = isSmooth(object),
                                    .tiles = std::make_shared<FlatTileMap>(std::move(*map))});
        } else {
            const bool repeats = sprite->fill || sprite->repeat != Vec2{};
            if (repeats && animated && sprite->fps > 0)
                bundle.lose(handle, patternStill);
            auto picture =
                repeats ? paintedPattern(job, handle, bundle) : plainSprite(object, handle, bundle, animated);
            if (!picture)
                continue;
            picture->source = handle;
            picture->carrier = job.level.handleOf(sprite->on);
            picture->state = sprite->state;
            picture->smooth = sprite->smooth;
            pictures.push_back(std::move(*picture));
        }
    }
    return pictures;
}

std::vector<int> drawingDepths(const Level& level, const Scene& scene) {
    using Step = std::pair<std::uint32_t, float>;
    const auto stepOf = [&](Handle handle) { return Step{scene.contextOf(handle).layer, scene.entry(handle).order}; };
    const Step ground{Scene::Context{}.layer, 0};
    std::map<Step, int> steps{{ground, 0}};
    for (const Handle handle : level.handles())
        steps.emplace(stepOf(handle), 0);
    int depth = -static_cast<int>(std::distance(steps.begin(), steps.find(ground)));
    for (auto& step : steps)
        step.second = depth++;
    std::vector<int> depths(level.handleLimit());
    for (const Handle handle : level.handles())
        depths[indexOf(handle)] = steps[stepOf(handle)];
    return depths;
}

Colour plainColour(const Level& level, const Scene& scene, Handle handle) {
    const Body& body = *level[handle].as<Body>();
    if (body.hidden || scene.isHidden(handle) || scene.carriesSprites(level[handle]))
        return {0, 0, 0, 0};
    if (body.colour.a != 0)
        return body.colour;
    return rgb(body.type == BodyType::Static ? 0x7d6650 : body.type == BodyType::Kinematic ? 0x5f84b0 : 0xd9a05b);
}

} // namespace jw::inline formats
