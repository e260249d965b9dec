#include "editor/formats/tmx/import/cell_kinds.h"
#include "editor/formats/tmx/import/ground.h"
#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace jw::inline formats::tmx {
namespace {

/// Visits each run with its kind. Runs of whole solid cells that touch come as one, whatever their pictures.
template <class Visit>
void forEachStretch(const LevelBuilder& builder, const MapLayer& layer, CellKinds& kinds, const Visit& visit) {
    CellRun whole{.count = 0};
    const CellKind* wholeKind = nullptr;
    for (const CellRun& run : layer.cells) {
        if (builder.failure)
            return;
        const CellKind& kind = kinds.of(run.gid);
        if (!kind.isGround() || !kind.fillsCell) {
            visit(run, kind);
        } else if (wholeKind && wholeKind->material == kind.material && whole.row == run.row &&
                   whole.column + whole.count == run.column) {
            whole.count += run.count;
        } else {
            if (wholeKind)
                visit(whole, *wholeKind);
            whole = run;
            wholeKind = &kind;
        }
    }
    if (wholeKind)
        visit(whole, *wholeKind);
}

class TileLayerImport {
public:
    TileLayerImport(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid)
        : builder_(builder), map_(builder.map), layer_(layer), parent_(parent), kinds_(builder, layer, solid) {}

    void run() {
        std::vector<CellRun> shown;
        for (const CellRun& run : layer_.cells) {
            if (!isInReach(run))
                return;
            if (const CellKind& kind = kinds_.of(run.gid); kind.hasPicture && !kind.isObject()) {
                shown.push_back(run);
                shown.back().gid += static_cast<std::uint32_t>(shownId(kind.tile) - kind.tile.id);
            }
        }
        addPicture(shown);
        for (const Shape& material : kinds_.materials())
            grounds_.push_back({material});
        forEachStretch(builder_, layer_, kinds_, [this](const CellRun& run, const CellKind& kind) {
            if (kind.isObject())
                addObjects(run, kind);
            else if (kind.isArea())
                addArea(run, kind);
            else if (kind.isGround())
                addGround(run, kind);
        });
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

    Points inWorld(const Points& pixels, Vec2 corner) const {
        Points points;
        points.reserve(pixels.size());
        for (const Vec2 pixel : pixels)
            points.push_back(builder_.scale.toWorld(corner + pixel));
        return points;
    }

    void addGround(const CellRun& run, const CellKind& kind) {
        Ground& ground = grounds_[kind.material];
        const int end = run.column + run.count;
        for (int column = run.column; column < end;) {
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
        for (int i = 0; i < run.count && !builder_.failure; ++i) {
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
        if (points.size() < 2 || builder_.failure)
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
    CellKinds kinds_;
    std::vector<Ground> grounds_;
    std::vector<Area> areas_;
};

} // namespace

void measureTileLayer(LevelBuilder& builder, const MapLayer& layer, bool solid) {
    CellKinds kinds(builder, layer, solid);
    forEachStretch(builder, layer, kinds, [&](const CellRun& run, const CellKind& kind) {
        const auto cells = static_cast<std::size_t>(run.count);
        if (kind.isObject()) {
            // Each has a sprite too.
            builder.expectObjects(layer.line, 2 * cells);
            builder.spend(layer.line, cells * 4 * builder.map.infoOf(kind.tile).fields.size());
        } else if (kind.isArea()) {
            builder.expectObjects(layer.line, 1);
            builder.spend(layer.line, kind.corners + 4);
        } else if (kind.isGround()) {
            // How many pieces are left of them is only known after merging, which is too slow for a refusal.
            const std::size_t strips = 1 + cells / GroundMerger::blockSide;
            builder.expectObjects(layer.line,
                                  cells * kind.lines.size() + (kind.fillsCell ? strips : cells * kind.outlines.size()));
            builder.spend(layer.line, kind.fillsCell ? 4 * strips : cells * kind.corners);
        }
    });
}

void importTileLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid) {
    TileLayerImport(builder, layer, parent, solid).run();
}

} // namespace jw::inline formats::tmx
