#include "editor/formats/tmx/import/level_builder.h"
#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/baked_ground.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// The level refuses a solid layer of smaller cells, and a smaller zone.
constexpr double leastSolidCell = 0.05;

/// Visits each of a layer's numbers that has a picture, with its meaning and the count of its cells.
template <class Visit>
void forEachUse(LevelBuilder& builder, const MapLayer& layer, const LayerRules& rules, const Visit& visit) {
    for (const auto& [number, cells] : layer.uses) {
        const TileUse tile = *builder.map.tileFor(number);
        const TileSource& source = builder.map.sourceOf(tile);
        if (!source.hasPicture(tile.id))
            noteMissingTile(builder, layer.line, tile);
        else if (builder.spend(layer.line, 4 + source.info(tile.id).corners()))
            visit(number, tile, meaningOf(builder.map, source, tile.id, rules), cells);
    }
}

class TileLayerImport {
public:
    TileLayerImport(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid)
        : builder_(builder), map_(builder.map), layer_(layer), parent_(parent), cell_(map_.cellOf(layer)),
          rules_(rulesOf(layer, map_, solid)) {}

    void run() {
        if (!isInReach())
            return;
        std::vector<std::uint32_t> shown;
        std::unordered_map<std::uint32_t, TileMeaning> apart;
        bool acts = rules_.solid;
        forEachUse(builder_, layer_, rules_,
                   [&](std::uint32_t number, const TileUse& tile, TileMeaning meaning, std::int64_t) {
                       noteOverlap(tile);
                       acts = acts || meaning.isArea();
                       if (!meaning.isObject())
                           shown.push_back(number);
                       if (meaning.isObject() || !meaning.bodyShapes.empty())
                           apart.emplace(number, std::move(meaning));
                   });
        addTiles(shown, acts);
        for (auto run = layer_.cells.begin(); !apart.empty() && run != layer_.cells.end(); ++run) {
            if (const auto found = apart.find(run->gid); found != apart.end() && found->second.isObject())
                addObjects(*run, found->second.role);
            else if (found != apart.end())
                addBodies(*run, found->second.bodyShapes);
        }
    }

private:
    Vec2 cornerOf(int column, int row) const { return layer_.offset + Vec2{column * cell_.x, row * cell_.y}; }

    TilePlace placeOf(const TileUse& tile) const {
        const TileSource& source = map_.sourceOf(tile);
        return placeOfTile(source.sheet, source.sizeOf(tile.id), cell_);
    }

    /// In pixels from its cell's top left.
    Bounds pictureOf(const TileUse& tile) const {
        const TilePlace place = placeOf(tile);
        const auto turned = [&tile](Vec2 v) { return tile.flipDiagonal ? Vec2{v.y, v.x} : v; };
        const Vec2 corner{place.offset.x, cell_.y - turned(place.box).y - place.offset.y};
        return {corner + turned(place.inset), corner + turned(place.box - place.inset)};
    }

    bool isInReach() {
        const CellRect& cells = layer_.bounds;
        const Bounds world = Bounds::around({}, Vec2{2, 2} * limits::coordinate);
        if (!cells.empty() && (!world.contains(builder_.scale.toWorld(cornerOf(cells.left, cells.top))) ||
                               !world.contains(builder_.scale.toWorld(cornerOf(cells.right, cells.bottom)))))
            builder_.fail(layer_.line, "too-large",
                          {JW_TEXT("The layer \"%1\" reaches farther than a level can. Use more pixels per metre."),
                           {layer_.name}});
        return !builder_.failure;
    }

    void noteOverlap(const TileUse& tile) {
        const Bounds cell{{}, cell_};
        if (const Bounds picture = pictureOf(tile);
            map_.renderOrder != "right-down" && !(cell.contains(picture.min) && cell.contains(picture.max)))
            builder_.note(layer_.line,
                          {JW_TEXT("Tiles that overlap are drawn right and down, not in the map's order \"%1\"."),
                           {excerpt(map_.renderOrder)}});
    }

    void noteBodies() {
        builder_.note(layer_.line, {JW_TEXT("Some of the collision of \"%1\" cannot be kept in a tileset. It is made "
                                            "of bodies, which stay when their tiles are erased."),
                                    {layer_.name}});
    }

    void addTiles(const std::vector<std::uint32_t>& numbers, bool acts) {
        if (numbers.empty())
            return;
        Tiles tiles;
        tiles.pixelsPerMetre = builder_.scale.pixelsPerMetre;
        tiles.cell = cell_ / tiles.pixelsPerMetre;
        tiles.tint = layer_.tint;
        tiles.opacity = layer_.opacity;
        tiles.rows = rowsFor(layer_, builder_.tilesets.cellsFor(numbers, acts ? &rules_ : nullptr, tiles.tilesets));
        const bool tooFine = acts && std::min(tiles.cell.x, tiles.cell.y) < leastSolidCell;
        tiles.solid = acts && !tooFine;
        Object object = Object::make(stem() + "-tiles", builder_.scale.toWorld(layer_.offset), std::move(tiles));
        object.name = layer_.name;
        object.parent = parent_;
        object.line = layer_.line;
        if (acts && Ground::mostPieces(builder_.level, object) > std::int64_t{limits::groundPieces})
            builder_.fail(layer_.line, "too-large",
                          {JW_TEXT("The ground of the layer \"%1\" falls into more than %2 pieces."),
                           {layer_.name, std::to_string(limits::groundPieces)}});
        const std::string id = builder_.add(std::move(object));
        if (tooFine && !builder_.failure)
            addBaked(bakedGround(builder_.level, *builder_.level.find(id)));
    }

    void addBaked(std::vector<Object> pieces) {
        noteBodies();
        // The tiles are their picture, and only a hidden group keeps a zone's own look from covering it.
        Object group = Object::make(stem() + "-ground", {}, Group{.hidden = true});
        group.name = layer_.name;
        group.parent = parent_;
        const std::string groupId = builder_.add(std::move(group));
        for (Object& piece : pieces) {
            piece.parent = groupId;
            if (Zone* zone = piece.as<Zone>())
                zone->size = {std::max(zone->size.x, leastSolidCell), std::max(zone->size.y, leastSolidCell)};
            builder_.add(std::move(piece));
        }
    }

    void addObjects(const CellRun& run, std::string_view role) {
        const TileUse tile = *map_.tileFor(run.gid);
        MapObject object{.line = layer_.line, .type = map_.infoOf(tile).type, .tile = tile};
        object.figure.size = placeOf(tile).box - placeOf(tile).inset * 2;
        object.fields = map_.infoOf(tile).fields;
        Vec2 corner = pictureOf(tile).min;
        if (tile.flipDiagonal) {
            object.figure.rotation = 90;
            object.tile = {tile.tileset, tile.id, tile.flipY, !tile.flipX, false};
            corner.x = pictureOf(tile).max.x;
        }
        for (int i = 0; i < run.count && !builder_.failure; ++i) {
            object.figure.position = cornerOf(run.column + i, run.row) + corner;
            object.key =
                stem() + '-' + std::string(role) + '-' + std::to_string(run.column + i) + '-' + std::to_string(run.row);
            importCellObject(builder_, layer_, object, parent_, role);
        }
    }

    void addBodies(const CellRun& run, const std::vector<Shape>& shapes) {
        const TileUse tile = *map_.tileFor(run.gid);
        const Bounds picture = pictureOf(tile);
        const TilePlace place = placeOf(tile);
        Body body{.hidden = true};
        for (Shape shape : shapes) {
            for (Vec2& point : shape.points) {
                point = place.inBox(point) - place.inset;
                const Vec2 p = (tile.flipDiagonal ? Vec2{point.y, point.x} : point) - picture.size() / 2;
                point = builder_.scale.offsetToWorld({tile.flipX ? -p.x : p.x, tile.flipY ? -p.y : p.y});
            }
            const bool closed = shape.type == ShapeType::Polygon;
            shape.points = welded(shape.points, closed);
            if (shape.points.size() > (closed ? 2U : 1U))
                body.shapes.push_back(std::move(shape));
        }
        for (int i = 0; i < run.count && !body.shapes.empty() && !builder_.failure; ++i) {
            const Vec2 centre = builder_.scale.toWorld(cornerOf(run.column + i, run.row) + picture.centre());
            Object object = Object::make(stem() + "-ground", centre, body);
            object.parent = parent_;
            object.line = layer_.line;
            builder_.add(std::move(object));
        }
        noteBodies();
    }

    std::string stem() const { return parent_.empty() ? "map" : parent_; }

    LevelBuilder& builder_;
    const Map& map_;
    const MapLayer& layer_;
    const std::string& parent_;
    Vec2 cell_;
    LayerRules rules_;
};

} // namespace

void measureTileLayer(LevelBuilder& builder, const MapLayer& layer, bool solid) {
    forEachUse(builder, layer, rulesOf(layer, builder.map, solid),
               [&](std::uint32_t, const TileUse& tile, const TileMeaning& meaning, std::int64_t count) {
                   const auto cells = static_cast<std::size_t>(count);
                   if (meaning.isObject()) {
                       // Each has a sprite too.
                       builder.expectObjects(layer.line, 2 * cells);
                       builder.spend(layer.line, cells * 4 * builder.map.infoOf(tile).fields.size());
                   }
                   builder.expectObjects(layer.line, cells * meaning.bodyShapes.size());
                   for (const Shape& shape : meaning.bodyShapes)
                       builder.spend(layer.line, cells * shape.points.size());
               });
}

void importTileLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid) {
    TileLayerImport(builder, layer, parent, solid).run();
}

} // namespace jw::inline formats::tmx
