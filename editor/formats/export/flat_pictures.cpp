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

/// The pages that its cells reach. A tall or wide tile reaches up and to the right. Nothing if there are too many.
std::optional<PageGrid> pagesOfTiles(const Level& level, const Object& layer) {
    const CellFrame frame = cellFrameOf(layer);
    const double scale = naturalScale(level, layer);
    const double far = 512 / scale;
    const double near = 100 / scale;
    PageGrid grid(frame.origin, frame.cell, scale);
    for (const TileRow& row : *rowsOf(layer)) {
        double column = row.column;
        for (const TileRun& run : row.cells) {
            const Vec2 low = frame.corner(column, row.row + 1.0) - Vec2{near, near};
            column += run.count;
            if (run.tile != 0 && !grid.cover({low, frame.corner(column, row.row) + Vec2{far, far}}))
                return std::nullopt;
        }
    }
    return grid;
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
        const QRect part = paintedPart(page);
        if (part.isEmpty())
            continue;
        const QPointF middle = QRectF(part).center();
        pictures.push_back({.source = handle,
                            .frames = {bundle.addImage(toQt(displayName(object)), page.copy(part))},
                            .centre = {viewport.toWorld({middle.x(), middle.y()})},
                            .size = Vec2{1.0 * part.width(), 1.0 * part.height()} / viewport.scale,
                            .smooth = isSmooth(object)});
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

bool fitsInPages(const Level& level, const Object& layer) { return pagesOfTiles(level, layer).has_value(); }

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
