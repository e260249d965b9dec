#include "editor/panels/tiled/tiled_preview.h"

#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/roles.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/ground.h"

#include <QFileInfo>
#include <QPainter>

namespace jw::inline panels {
namespace {

/// Without the backdrops that repeat far past the map.
Bounds previewBounds(const Level& level) {
    Bounds bounds;
    for (const Handle handle : level.handles())
        if (const auto* sprite = level[handle].as<Sprite>(); !sprite || sprite->repeat == Vec2{})
            bounds.add(objectBounds(level, level[handle]));
    return bounds;
}

void markOutline(QPainter& painter, const Viewport& view, const Points& outline, bool closed, QRgb rgb) {
    QPolygonF polygon;
    for (const Vec2 point : outline)
        polygon.append({view.toScreen(point).x, view.toScreen(point).y});
    QColor colour(rgb);
    painter.setPen(QPen(colour, 1.5 * std::max(1.0, view.size.y / 600)));
    colour.setAlpha(110);
    painter.setBrush(colour);
    if (closed)
        painter.drawPolygon(polygon);
    else
        painter.drawPolyline(polygon);
}

/// Without lines, which would part the pieces of one stretch of ground.
void markCells(QPainter& painter, const Viewport& view, const Ground& ground, TiledPreview& preview) {
    const auto onScreen = [&](Vec2 point) { return QPointF(view.toScreen(point).x, view.toScreen(point).y); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    ground.forEachPiece([&](const GroundPiece& piece) {
        const Acts acts = ground.surfaceOf(piece).acts;
        ++(acts == Acts::Solid ? preview.outlines : preview.zones);
        QColor colour(acts == Acts::Solid ? previewGround : acts == Acts::Hazard ? previewHazard : previewOther);
        colour.setAlpha(150);
        if (piece.outline.empty())
            return painter.fillRect(QRectF(onScreen(piece.bounds.min), onScreen(piece.bounds.max)).normalized(),
                                    colour);
        QPolygonF polygon;
        std::ranges::transform(piece.outline, std::back_inserter(polygon), onScreen);
        painter.setBrush(colour);
        painter.drawPolygon(polygon);
    });
    painter.restore();
}

void markObjects(const Level& level, const Viewport& view, TiledPreview& preview) {
    QPainter painter(&preview.picture);
    // Dimmed, so that the marks stand out from art of any colour.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(preview.picture.rect(), QColor(0x50, 0x58, 0x66));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.fillRect(preview.picture.rect(), QColor(0x20, 0x24, 0x2c, 90));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (isGround(object)) {
            markCells(painter, view, Ground(level, object), preview);
        } else if (const auto* body = object.as<Body>(); body && body->enabled) {
            const bool ground = body->type == BodyType::Static;
            preview.outlines += ground ? 1 : 0;
            for (const Shape& shape : body->shapes)
                markOutline(painter, view, transformed(shapeOutline(shape), object.pose()),
                            shape.type != ShapeType::Chain, ground ? previewGround : previewOther);
        } else if (object.as<Zone>() || object.as<Enemy>() || object.as<Player>()) {
            const auto* zone = object.as<Zone>();
            const bool deadly = object.as<Enemy>() || (zone && zone->type == ZoneType::Hazard);
            preview.zones += zone ? 1 : 0;
            markOutline(painter, view, rectangleCorners(object.pose(), *object.size()), true,
                        deadly ? previewHazard
                        : zone ? previewOther
                               : previewPlayer);
        }
    }
}

Result<tmx::Map> readTiledFile(const QString& path) {
    const Result<QByteArray> text = readTextFile(path);
    Result<tmx::Map> map = text ? tmx::readMap(path, viewOf(*text)) : text.problem();
    const Failure failure = map ? tmx::chooseRoles(*map, {}) : std::nullopt;
    return failure ? *failure : std::move(map);
}

} // namespace

TiledPreview previewTiledMap(const QString& path, std::shared_ptr<const tmx::Map> map, const ImportOptions& options,
                             QSize pictureSize) {
    TiledPreview preview;
    if (!map) {
        Result<tmx::Map> read = readTiledFile(path);
        if (!read) {
            preview.failure = read.problem();
            return preview;
        }
        map = std::make_shared<tmx::Map>(std::move(*read));
    }
    preview.layers = tmx::layerNames(*map);
    preview.options = {options.pixelsPerMetre ? *options.pixelsPerMetre : tmx::defaultPixelsPerMetre(*map),
                       options.solidLayers ? *options.solidLayers : tmx::defaultSolidLayers(*map)};
    const Result<Imported> imported = tmx::importMap(*map, preview.options);
    preview.map = std::move(map);
    if (!imported) {
        preview.failure = imported.problem();
        return preview;
    }
    const Level& level = imported->level;
    const Bounds bounds = previewBounds(level);
    const Viewport view = Viewport::fitting(bounds, {1.0 * pictureSize.width(), 1.0 * pictureSize.height()}, 12);
    ImageStore images;
    preview.picture =
        renderLevel(level, QFileInfo(path).absolutePath(), images, view, {.asPlayed = true, .sky = false});
    markObjects(level, view, preview);
    preview.notes = imported->notes;
    preview.size = bounds.empty() ? Vec2{} : bounds.size();
    preview.hasPlayer = level.player() != Handle::None;
    return preview;
}

} // namespace jw::inline panels
