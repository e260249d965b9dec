#include "editor/formats/tmx/ground.h"
#include "editor/formats/tmx/level_builder.h"
#include "editor/formats/tmx/roles.h"
#include "game/level/geometry.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::tmx {
namespace {

/// Collision shapes are drawn by hand: a vertex within this share of a tile from its edge is meant to lie on it.
constexpr double edgeSnap = 0.02;

/// What one tile number, with its flips, does in a layer. Pixels are from the cell's top left.
struct CellKind {
    TileUse tile;
    std::string_view role;
    bool solid = false;
    bool fillsCell = false;
    std::size_t material = 0;
    Bounds picture;
    Outlines outlines;
    Outlines lines;

    bool isArea() const { return role == "hazard" || role == "ladder"; }
    bool isObject() const { return !role.empty() && !isArea(); }
};

class TileLayerImport {
public:
    TileLayerImport(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid)
        : builder_(builder), map_(builder.map), layer_(layer), parent_(parent), solid_(solid),
          wholeCells_(solid && takesWholeCells(map_, layer)) {
        takeMaterial(layerMaterial_, layer.fields);
        if (const std::string_view role = roleNamed(layer.name);
            !solid && !namesScenery(layer.name) && (role == "pickup" || role == "hazard" || role == "ladder"))
            layerRole_ = role;
    }

    void run() {
        std::vector<CellRun> shown;
        for (const CellRun& run : layer_.cells) {
            const CellKind& kind = kindOf(run.gid);
            const TileSource& source = map_.sourceOf(kind.tile);
            if (!isInReach(run))
                return;
            if (!source.hasPicture(kind.tile.id) || kind.isObject())
                continue;
            shown.push_back(run);
            shown.back().gid += static_cast<std::uint32_t>(shownId(kind.tile) - kind.tile.id);
            if (kind.isArea())
                addArea(run, kind);
            else if (kind.solid)
                addGround(run, kind);
        }
        addPicture(shown);
        for (const CellRun& run : layer_.cells)
            if (const CellKind& kind = kindOf(run.gid); kind.isObject())
                addObjects(run, kind);
        addBodies();
        addZones();
    }

private:
    Vec2 cornerOf(int column, int row) const {
        return layer_.offset + Vec2{column * map_.tileSize.x, row * map_.tileSize.y};
    }

    /// The first frame of an animation, if a number of the same tileset can stand for it.
    int shownId(const TileUse& tile) const {
        const int id = map_.sourceOf(tile).shownFor(tile.id);
        const auto shown = map_.tileFor(map_.tilesets[tile.tileset].firstGid + static_cast<std::uint32_t>(id));
        return shown && shown->tileset == tile.tileset && shown->id == id ? id : tile.id;
    }

    bool isInReach(const CellRun& run) {
        const Bounds world = Bounds::around({}, Vec2{2, 2} * limits::coordinate);
        if (!world.contains(builder_.scale.toWorld(cornerOf(run.column, run.row))) ||
            !world.contains(builder_.scale.toWorld(cornerOf(run.column + run.count, run.row + 1))))
            builder_.fail(layer_.line, "too-large",
                          {JW_TEXT("The layer \"%1\" reaches farther than a level can. Use more pixels per metre."),
                           {layer_.name}});
        return !builder_.failure;
    }

    const CellKind& kindOf(std::uint32_t cell) {
        auto found = kinds_.find(cell);
        if (found == kinds_.end()) {
            const TileUse tile = *map_.tileFor(cell);
            if (!map_.sourceOf(tile).hasPicture(tile.id) || builder_.failure) {
                noteMissingTile(builder_, layer_.line, tile);
                return missing_ = {.tile = tile};
            }
            builder_.spend(layer_.line, 16);
            found = kinds_.emplace(cell, describe(tile)).first;
        }
        return found->second;
    }

    CellKind describe(const TileUse& tile) {
        const TileSource& source = map_.sourceOf(tile);
        const TileInfo& info = source.info(tile.id);
        if (info.firstFrame)
            noteAnimation(builder_, layer_.line, tile);
        CellKind kind{.tile = tile, .role = namesScenery(layer_.name) ? std::string_view() : roleOfTile(info)};
        const bool namedSolid = kind.role == "box" || kind.role == "body" || kind.role == "platform";
        if (kind.role.empty() || namedSolid)
            kind.role = layerRole_;
        kind.solid =
            solid_ && statedSolidity(info.fields).value_or(wholeCells_ || namedSolid || !info.collision.empty());

        const Vec2 natural = source.sizeOf(tile.id);
        const Vec2 size = tile.flipDiagonal ? Vec2{natural.y, natural.x} : natural;
        const Vec2 corner{source.sheet.offset.x, map_.tileSize.y - size.y - source.sheet.offset.y};
        kind.picture = {corner, corner + size};
        const auto snapped = [](double value, double side) {
            return std::abs(value) < edgeSnap * side ? 0 : std::abs(value - side) < edgeSnap * side ? side : value;
        };
        for (const Figure& figure : info.collision) {
            Points points = pixelOutline(figure);
            for (Vec2& p : points) {
                p = {std::clamp(snapped(p.x, natural.x), -4 * natural.x, 5 * natural.x),
                     std::clamp(snapped(p.y, natural.y), -4 * natural.y, 5 * natural.y)};
                if (tile.flipDiagonal)
                    std::swap(p.x, p.y);
                p = corner + Vec2{tile.flipX ? size.x - p.x : p.x, tile.flipY ? size.y - p.y : p.y};
            }
            builder_.spend(layer_.line, points.size());
            (isClosed(figure) ? kind.outlines : kind.lines).push_back(std::move(points));
        }
        if (info.collision.empty())
            kind.outlines.push_back(rectangleCorners({kind.picture.centre()}, size));
        kind.fillsCell = kind.lines.empty() && kind.outlines.size() == 1 &&
                         boundsOf(kind.outlines[0]) == Bounds{{}, map_.tileSize} &&
                         std::abs(signedArea(kind.outlines[0])) == map_.tileSize.x * map_.tileSize.y;
        if (kind.solid)
            kind.material = materialIndex(info);
        return kind;
    }

    std::size_t materialIndex(const TileInfo& info) {
        Shape material = layerMaterial_;
        takeMaterial(material, info.fields);
        builder_.spend(layer_.line, grounds_.size() / 16);
        const auto found = std::ranges::find(grounds_, material, &Ground::material);
        if (found != grounds_.end())
            return static_cast<std::size_t>(found - grounds_.begin());
        grounds_.push_back({material});
        return grounds_.size() - 1;
    }

    Points inWorld(const Points& pixels, Vec2 corner) {
        Points points;
        if (builder_.spend(layer_.line, pixels.size()))
            for (const Vec2 pixel : pixels)
                points.push_back(builder_.scale.toWorld(corner + pixel));
        return points;
    }

    void addGround(const CellRun& run, const CellKind& kind) {
        Ground& ground = grounds_[kind.material];
        const int end = run.column + run.count;
        for (int column = run.column; column < end && !builder_.failure;) {
            const int count = kind.fillsCell ? std::min(end, GroundMerger::blockEnd(column)) - column : 1;
            const Vec2 size{count * map_.tileSize.x, map_.tileSize.y};
            const Vec2 corner = cornerOf(column, run.row);
            for (const Points& outline : kind.fillsCell ? Outlines{rectangleCorners({size / 2}, size)} : kind.outlines)
                if (Points points = inWorld(outline, corner); points.size() > 2)
                    ground.merger.add(column, run.row, std::move(points));
            for (const Points& line : kind.lines)
                ground.lines.push_back(inWorld(line, corner));
            column += count;
        }
    }

    /// Areas join those beside and above them, so that a ladder or a pool is one zone.
    void addArea(const CellRun& run, const CellKind& kind) {
        Bounds box;
        for (const Outlines* list : {&kind.outlines, &kind.lines})
            for (const Points& points : *list)
                box.add(boundsOf(points));
        box = {box.min + cornerOf(run.column, run.row), box.max + cornerOf(run.column + run.count - 1, run.row)};
        if (!builder_.spend(layer_.line, 8))
            return;
        if (Area* last = areas_.empty() ? nullptr : &areas_.back();
            last && last->role == kind.role && last->box.max.x == box.min.x && last->box.min.y == box.min.y &&
            last->box.max.y == box.max.y)
            last->box.max.x = box.max.x;
        else
            areas_.push_back({kind.role, box});
    }

    void addZones() {
        std::vector<Area> joined;
        std::map<std::tuple<std::string_view, double, double, double>, std::size_t> bottoms;
        for (const Area& area : areas_) {
            const auto above = bottoms.find({area.role, area.box.min.x, area.box.max.x, area.box.min.y});
            const std::size_t index = above == bottoms.end() ? joined.size() : above->second;
            if (index == joined.size())
                joined.push_back(area);
            joined[index].box.add(area.box);
            bottoms[{area.role, area.box.min.x, area.box.max.x, area.box.max.y}] = index;
        }
        if (joined.empty())
            return;
        // The tiles are their picture, and only a hidden group keeps a zone's own look from covering it.
        Object group = Object::make(stem() + "-zones", {}, Group{.hidden = true});
        group.name = layer_.name;
        group.parent = parent_;
        const std::string groupId = builder_.add(std::move(group));
        for (const Area& area : joined) {
            Object zone = *objectForElement(area.role);
            zone.id = stem() + '-' + std::string(area.role);
            zone.parent = groupId;
            zone.position = builder_.scale.toWorld(area.box.centre());
            const Vec2 size = builder_.scale.sizeToWorld(area.box.size());
            *zone.size() = {std::max(size.x, 0.05), std::max(size.y, 0.05)};
            builder_.add(std::move(zone));
        }
    }

    void addObjects(const CellRun& run, const CellKind& kind) {
        MapObject object{.line = layer_.line, .type = std::string(kind.role), .tile = kind.tile};
        object.figure.size = map_.sourceOf(kind.tile).sizeOf(kind.tile.id);
        object.fields = map_.infoOf(kind.tile).fields;
        Vec2 corner = kind.picture.min;
        if (kind.tile.flipDiagonal) {
            object.figure.rotation = 90;
            object.tile = {kind.tile.tileset, kind.tile.id, kind.tile.flipY, !kind.tile.flipX, false};
            corner.x = kind.picture.max.x;
        }
        for (int i = 0; i < run.count && builder_.spend(layer_.line, 1 + 4 * object.fields.size()); ++i) {
            object.figure.position = cornerOf(run.column + i, run.row) + corner;
            importObject(builder_, layer_, object, parent_, false, {});
        }
    }

    void addPicture(const std::vector<CellRun>& cells) {
        if (cells.empty())
            return;
        Tiles tiles;
        tiles.pixelsPerMetre = builder_.scale.pixelsPerMetre;
        tiles.cell = map_.tileSize / tiles.pixelsPerMetre;
        tiles.tint = layer_.tint;
        tiles.opacity = layer_.opacity;
        tiles.rows = rowsFor(builder_, cells, tiles);
        Object object = Object::make(stem() + "-tiles", builder_.scale.toWorld(layer_.offset), std::move(tiles));
        object.name = layer_.name;
        object.parent = parent_;
        object.line = layer_.line;
        builder_.add(std::move(object));
    }

    void addBody(Shape shape, ShapeType type, const Points& outline) {
        const Points points = welded(outline, type == ShapeType::Polygon);
        if (type == ShapeType::Polygon ? decompose(points).empty() : points.size() < 2)
            return;
        const Bounds box = boundsOf(points);
        const Vec2 centre = tidied(box.centre());
        const bool isBox = type == ShapeType::Polygon &&
                           std::ranges::all_of(points,
                                               [&](Vec2 p) {
                                                   return (p.x == box.min.x || p.x == box.max.x) &&
                                                          (p.y == box.min.y || p.y == box.max.y);
                                               }) &&
                           points.size() == 4;
        if (isBox) {
            shape.size = tidied(box.size());
        } else {
            shape.type = type;
            for (const Vec2 point : points)
                shape.points.push_back(tidied(point - centre));
        }
        Body body;
        body.hidden = true;
        body.shapes.push_back(std::move(shape));
        Object object = Object::make(stem() + "-ground", centre, std::move(body));
        object.parent = parent_;
        object.line = layer_.line;
        builder_.add(std::move(object));
    }

    void addBodies() {
        for (Ground& ground : grounds_) {
            if (builder_.failure)
                return;
            for (const Points& outline : std::move(ground.merger).merged())
                addBody(ground.material, ShapeType::Polygon, outline);
            for (const Points& line : ground.lines)
                addBody(ground.material, ShapeType::Chain, line);
        }
    }

    std::string stem() const { return parent_.empty() ? "map" : parent_; }

    struct Ground {
        Shape material;
        GroundMerger merger{};
        Outlines lines{};
    };
    struct Area {
        std::string_view role;
        Bounds box;
    };
    LevelBuilder& builder_;
    const Map& map_;
    const MapLayer& layer_;
    const std::string& parent_;
    bool solid_;
    bool wholeCells_;
    std::string_view layerRole_;
    Shape layerMaterial_;
    std::unordered_map<std::uint32_t, CellKind> kinds_;
    CellKind missing_;
    std::vector<Ground> grounds_;
    std::vector<Area> areas_;
};

} // namespace

void importTileLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid) {
    TileLayerImport(builder, layer, parent, solid).run();
}

} // namespace jw::tmx
