#include "editor/operations/cells/cell_edits.h"

#include "editor/operations/cells/acting_tiles.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/definitions.h"
#include "game/level/limits.h"
#include "game/level/tiles/ground.h"
#include "game/project/instances.h"

#include <QLocale>

namespace jw::inline operations {
namespace {

/// Left after a tileset's first number when another has to be numbered past it.
constexpr int roomForTileNumbers = 100'000;

template <class Fits> std::string firstIdThat(const std::string& stem, const Fits& fits) {
    std::string id = stem;
    for (int number = 2; !fits(id); ++number)
        id = stem + "-" + std::to_string(number);
    return id;
}

/// The material's place in the terrain's list, from 1.
int admitMaterial(EditBuilder& edit, Terrain& terrain, Object material) {
    const Level& level = edit.level();
    material.id = materialIdIn(level, material);
    const auto place = static_cast<int>(std::ranges::find(terrain.materials, material.id) - terrain.materials.begin());
    if (place == std::ssize(terrain.materials))
        terrain.materials.push_back(material.id);
    if (!level.find(material.id)) {
        Material& art = *material.as<Material>();
        if (const Object* tileset = level.find(art.tileset); !tileset || !tileset->as<Tileset>()) {
            art.tileset.clear();
            art.rules.clear();
        }
        material.parent.clear();
        material.extras = {};
        material.line = 0;
        edit.add(std::move(material));
    }
    return place + 1;
}

CellSpans groundAsNumberedIn(EditBuilder& edit, Terrain& terrain, const CellStamp& stamp) {
    std::vector<int> places(stamp.materials.size());
    CellSpans spans;
    for (CellSpan span : stamp.ground) {
        if (span.cell.tile != 0) {
            const auto own = static_cast<std::size_t>(span.cell.tile - 1);
            if (own >= places.size() || !stamp.materials[own])
                continue;
            if (places[own] == 0)
                places[own] = admitMaterial(edit, terrain, *stamp.materials[own]);
            span.cell.tile = places[own];
        }
        spans.push_back(span);
    }
    return spans;
}

/// The tilesets of one layer, as an edit adds to them.
class TileNumbering {
public:
    TileNumbering(EditBuilder& edit, Object& layer)
        : edit_(edit), layer_(layer),
          ids_(layer.as<Terrain>() ? layer.as<Terrain>()->tilesets : layer.as<Tiles>()->tilesets) {
        for (const std::string& id : ids_)
            if (const Object* object = edit.level().find(id); object && object->as<Tileset>())
                owners_.emplace(object->as<Tileset>()->first, edit.level().handleOf(id));
    }

    /// The number of that tile in the layer; nothing if another of its tilesets has taken that number.
    std::optional<int> numberOf(Handle tileset, int index) {
        if (std::ranges::find(ids_, edit_.level()[tileset].id) == ids_.end() && !admit(tileset))
            return std::nullopt;
        const int number = edit_.peek(tileset)->as<Tileset>()->first + index;
        const auto next = owners_.upper_bound(number);
        return next != owners_.begin() && std::prev(next)->second == tileset ? std::optional(number) : std::nullopt;
    }

private:
    bool admit(Handle handle) {
        const Level& level = edit_.level();
        const Tileset& tileset = *level[handle].as<Tileset>();
        int first = tileset.first;
        const auto next = owners_.upper_bound(first);
        const int end = next == owners_.end() ? std::numeric_limits<int>::max() : next->first;
        bool clashes = owners_.contains(first);
        int highest = owners_.empty() ? 0 : owners_.rbegin()->first;
        const CellGrid tiles(*rowsOf(layer_), layer_.kind() == Kind::Terrain);
        tiles.forEachSpanMeeting(tiles.bounds(), [&](const CellSpan& span) {
            clashes = clashes || (span.cell.tile >= first && span.cell.tile < end);
            highest = std::max(highest, span.cell.tile);
        });
        if (clashes) {
            // Its numbers can change only while no layer uses them.
            const auto usesNumbers = [&](Handle user) { return rowsOf(level[user]) != nullptr; };
            if (std::ranges::any_of(level.referrers(level[handle].id), usesNumbers) || highest > farthestCell)
                return false;
            first = edit_.change(handle).as<Tileset>()->first = highest + roomForTileNumbers;
        }
        if (Tiles* plain = layer_.as<Tiles>(); plain && ids_.empty())
            plain->pixelsPerMetre = tileset.tileWidth / plain->cell.x;
        ids_.push_back(level[handle].id);
        owners_.emplace(first, handle);
        return true;
    }

    EditBuilder& edit_;
    Object& layer_;
    std::vector<std::string>& ids_;
    std::map<int, Handle> owners_; ///< By their first numbers.
};

PaintRefusal numberTilesFor(EditBuilder& edit, Object& layer, const CellStamp& stamp, CellSpans& spans) {
    TileNumbering numbering(edit, layer);
    std::map<int, int> known{{0, 0}};
    for (CellSpan& span : spans) {
        const auto [entry, isNew] = known.try_emplace(span.cell.tile);
        if (isNew) {
            const auto [source, index] = tileOfStamp(stamp, span.cell.tile);
            const Handle tileset = source ? edit.level().handleOf(source->id) : Handle::None;
            if (tileset == Handle::None || !edit.level()[tileset].as<Tileset>())
                return translated(JW_TEXT("The brush's tileset is not in this level."));
            const std::optional<int> number = numbering.numberOf(tileset, index);
            if (!number)
                return translated(JW_TEXT("Another tileset of this layer has these tiles' numbers. Use a new layer."));
            entry->second = *number;
        }
        span.cell.tile = entry->second;
    }
    return std::nullopt;
}

std::int64_t storedCells(const Object& layer) {
    std::int64_t cells = 0;
    for (const TileRow& row : *rowsOf(layer))
        cells += row.cells.summary().width;
    return cells;
}

QString pastPaintLimit(const char* text, double limit) {
    return translated(text).arg(QLocale().toString(limit, 'f', 0));
}

/// The spans have the layer's own numbers. A layer that is past a limit already may still shrink.
PaintRefusal putCells(const Level& level, Object& layer, const CellSpans& ground, const CellSpans& tiles) {
    constexpr const char* tooManyCells = JW_TEXT("A layer cannot have more than %1 cells.");
    const Bounds world = Bounds{{}, {}}.grown(limits::coordinate);
    const CellFrame frame = cellFrameOf(layer);
    std::int64_t painted = 0;
    for (const CellSpans* spans : {&ground, &tiles}) {
        for (const CellSpan& span : *spans) {
            if (span.cell.tile == 0)
                continue;
            painted += span.count;
            const Bounds at = frame.boundsOf({span.column, span.row, span.column + span.count, span.row + 1});
            if (!world.contains(at.min) || !world.contains(at.max))
                return pastPaintLimit(JW_TEXT("No cell can lie more than %1 m from the origin."), limits::coordinate);
        }
    }
    if (painted > std::int64_t{limits::tileCells})
        return pastPaintLimit(tooManyCells, limits::tileCells);
    const auto pieces = [&] { return isGround(layer) ? Ground::mostPieces(level, layer) : 0; };
    const std::int64_t mostCells = std::max<std::int64_t>(limits::tileCells, storedCells(layer));
    const std::int64_t mostPieces = std::max<std::int64_t>(limits::groundPieces, pieces());
    const bool isTerrain = layer.kind() == Kind::Terrain;
    if (isTerrain && !ground.empty())
        paintCells(*rowsOf(layer), ground);
    if (!tiles.empty())
        paintCells(*rowsOf(layer), tiles, isTerrain);
    if (storedCells(layer) > mostCells)
        return pastPaintLimit(tooManyCells, limits::tileCells);
    if (pieces() > mostPieces)
        return pastPaintLimit(JW_TEXT("A layer's ground cannot fall into more than %1 pieces."), limits::groundPieces);
    return std::nullopt;
}

} // namespace

Handles cellLayers(const Level& level) {
    Handles layers = level.ofKind(Kind::Terrain);
    std::ranges::copy(level.ofKind(Kind::Tiles), std::back_inserter(layers));
    level.sortByRank(layers);
    return layers;
}

std::string unusedId(const Level& level, const std::string& stem) {
    return firstIdThat(stem, [&](const std::string& id) { return !level.find(id); });
}

std::string materialIdIn(const Level& level, const Object& material) {
    return firstIdThat(material.id.empty() ? "material" : material.id,
                       [&](const std::string& id) { return !level.find(id) || level.find(id)->as<Material>(); });
}

void bringDefinitionsOf(EditBuilder& edit, CellStamp& stamp, const Level& source) {
    Definitions definitions(edit.level());
    const auto ownCopy = [&](const std::string& id) {
        Object definition = *source.find(id);
        definition.parent.clear();
        unlinkMember(definition);
        return definition;
    };
    for (std::vector<ObjectPtr>* list : {&stamp.tilesets, &stamp.materials}) {
        for (ObjectPtr& used : *list) {
            if (!used || !source.find(used->id))
                continue;
            Object definition = ownCopy(used->id);
            if (Material* material = definition.as<Material>())
                material->tileset = source.find(material->tileset) ? definitions.adopt(ownCopy(material->tileset)) : "";
            definition.id = definitions.adopt(definition);
            definitions.bring(edit, definition.id);
            used = std::make_shared<const Object>(std::move(definition));
        }
    }
}

Object newCellLayer(const Level& level, Kind kind) {
    Object layer = Object::of(kind);
    layer.id = unusedId(level, std::string(elementName(layer)));
    return layer;
}

PaintRefusal layStamp(EditBuilder& edit, Handle layer, const CellStamp& stamp) {
    Object& object = edit.change(layer);
    Terrain* terrain = object.as<Terrain>();
    if (!terrain && std::ranges::any_of(stamp.ground, [](const CellSpan& span) { return span.cell.tile != 0; }))
        return translated(JW_TEXT("A tile layer takes tiles. Choose some, or paint this material on a terrain."));
    CellSpans tiles = stamp.tiles;
    if (PaintRefusal refusal = numberTilesFor(edit, object, stamp, tiles))
        return refusal;
    const CellSpans ground =
        !terrain ? CellSpans{}
                 : groundAsNumberedIn(edit, *terrain,
                                      stamp.ground.empty() ? groundUnderTiles(edit.level(), *terrain, stamp) : stamp);
    return putCells(edit.level(), object, ground, tiles);
}

PaintRefusal moveCells(EditBuilder& edit, Handle layer, const CellSpans& area, CellPlace by, bool keep) {
    Object& object = edit.change(layer);
    const CellStamp lifted = stampOfLayer(edit.level(), object, area);
    CellStamp laid = keep ? CellStamp{} : erasingStamp(area, true);
    std::ranges::copy(shiftedSpans(lifted.ground, by), std::back_inserter(laid.ground));
    std::ranges::copy(shiftedSpans(lifted.tiles, by), std::back_inserter(laid.tiles));
    return putCells(edit.level(), object, laid.ground, laid.tiles);
}

} // namespace jw::inline operations
