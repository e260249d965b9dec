#include "editor/panels/importing/import_preview.h"

#include "editor/formats/ldtk/ldtk_format.h"
#include "editor/formats/tmx/import/map_import.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/ground.h"

#include <QPainter>

#include <set>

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
void markCells(QPainter& painter, const Viewport& view, const Ground& ground, ImportPreview& preview) {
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

void markObjects(QImage& picture, const Level& level, const Viewport& view, bool starts, ImportPreview& preview) {
    QPainter painter(&picture);
    // Dimmed, so that the marks stand out from art of any colour.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(picture.rect(), QColor(0x50, 0x58, 0x66));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.fillRect(picture.rect(), QColor(0x20, 0x24, 0x2c, 90));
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
        } else if (object.is(Trait::Simulated) && object.size() && (starts || !object.as<Player>())) {
            const auto* zone = object.as<Zone>();
            const bool deadly = zone ? zone->type == ZoneType::Hazard : !object.as<Player>();
            const bool goal = isZoneOf(&object, ZoneType::Goal);
            preview.zones += zone ? 1 : 0;
            markOutline(painter, view, rectangleCorners(object.pose(), *object.size()), true,
                        deadly ? previewHazard
                        : goal ? previewGoal
                        : zone ? previewOther
                               : previewPlayer);
        }
    }
}

/// Each where the world map has it.
void paintPreviewRooms(ImportPreview& preview, const ImportedGame& game, const QString& folder, ImageStore& images) {
    std::vector<Bounds> rooms;
    Bounds all;
    const auto originOf = [&game](std::size_t i) {
        return Vec2{game.project.levels[i].x.value_or(0), game.project.levels[i].y.value_or(0)};
    };
    for (std::size_t i = 0; i < game.levels.size(); ++i)
        if (const Bounds& own = rooms.emplace_back(previewBounds(game.levels[i])); !own.empty())
            all.add(Bounds{own.min + originOf(i), own.max + originOf(i)});
    preview.size = all.empty() ? Vec2{} : all.size();
    const Viewport view = Viewport::fitting(all, {1.0 * preview.picture.width(), 1.0 * preview.picture.height()}, 8);
    QPainter painter(&preview.picture);
    painter.setPen(QColor(255, 255, 255, 110));
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        if (rooms[i].empty() || !std::isfinite(all.size().x + all.size().y))
            continue;
        const Vec2 pixels = rooms[i].size() * view.scale;
        const Viewport own{rooms[i].centre(), view.scale, {std::ceil(pixels.x) + 1, std::ceil(pixels.y) + 1}};
        QImage picture = renderLevel(game.levels[i], folder, images, own, {.asPlayed = true, .sky = false});
        markObjects(picture, game.levels[i], own, game.project.levels[i].path == game.project.start, preview);
        const Vec2 corner = view.toScreen(own.centre + originOf(i)) - own.size / 2;
        const QRect place(QPointF(corner.x, corner.y).toPoint(), picture.size());
        painter.drawImage(place, picture);
        if (rooms.size() > 1)
            painter.drawRect(place.adjusted(0, 0, -1, -1));
    }
}

std::vector<PreviewedLabel> previewedLabels(const tmx::MapWorld& world, ImageStore& images) {
    constexpr int pictureSide = 48;
    std::set<std::string> solid;
    for (const tmx::MapRoom& room : world.rooms)
        for (const QString& name : tmx::defaultSolidLayers(room.map))
            solid.insert(tmx::Label{tmx::LabelSort::Layer, name.toStdString()}.key());
    std::vector<PreviewedLabel> labels;
    for (tmx::Label& label : tmx::labelsOf(world)) {
        if (label.sort == tmx::LabelSort::Layer && (label.role.empty() || label.role == "ground"))
            label.role = solid.contains(label.key()) ? "ground" : "";
        QImage picture;
        if (const Result<QImage> frame =
                label.picture ? images.frameImage(folderOfFile(world.path), *label.picture, label.picture->frame)
                              : QImage();
            frame && !frame->isNull())
            picture = frame->scaled(pictureSide, pictureSide, Qt::KeepAspectRatio,
                                    frame->width() > pictureSide ? Qt::SmoothTransformation : Qt::FastTransformation);
        labels.push_back({std::move(label), picture});
    }
    return labels;
}

Result<tmx::MapWorld> readAsWorld(const ImportFile& file) {
    const Result<QByteArray> text = readTextFile(file.path);
    if (!text)
        return text.problem();
    if (file.isWorld())
        return file.format == "ldtk" ? readLdtk(file.path, viewOf(*text)) : tmx::readWorld(file.path, viewOf(*text));
    Result<tmx::Map> map = tmx::readMap(file.path, viewOf(*text));
    if (!map)
        return map.problem();
    tmx::MapWorld world{file.path};
    world.rooms.push_back({std::move(*map)});
    return world;
}

} // namespace

ImportPreview previewImport(const ImportFile& file, std::shared_ptr<const tmx::MapWorld> world,
                            const ImportOptions& options, QSize pictureSize) {
    if (!world) {
        Result<tmx::MapWorld> read = readAsWorld(file);
        if (!read)
            return {.failure = read.problem()};
        world = std::make_shared<tmx::MapWorld>(std::move(*read));
    }
    tmx::MapWorld chosen = *world;
    if (Failure failure = tmx::chooseRoles(chosen, options))
        return {.failure = std::move(failure)};
    ImageStore images;
    ImportPreview preview{std::move(world), previewedLabels(chosen, images),
                          options.pixelsPerMetre.value_or(tmx::defaultPixelsPerMetre(tmx::startOf(chosen).map))};
    Result<Imported> imported =
        file.isWorld() ? tmx::importWorld(chosen, options) : tmx::importMap(chosen.rooms.front().map, options);
    if (!imported) {
        preview.failure = imported.problem();
        return preview;
    }
    preview.notes = imported->notes;
    preview.picture = QImage(pictureSize, QImage::Format_ARGB32_Premultiplied);
    preview.picture.fill(QColor(0x20, 0x24, 0x2c));
    if (!imported->game)
        imported->game = ImportedGame{{.levels = {ListedLevel()}}, {imported->level}};
    paintPreviewRooms(preview, *imported->game, folderOfFile(file.path), images);
    return preview;
}

} // namespace jw::inline panels
