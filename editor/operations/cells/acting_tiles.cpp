#include "editor/operations/cells/acting_tiles.h"

#include "editor/operations/cells/ready_materials.h"
#include "game/level/tiles/tilesets.h"

#include <map>

namespace jw::inline operations {
namespace {

/// Hazard, Ladder, or for any other tile None.
Acts actsAllOver(const Tileset* tileset, int index) {
    for (const TileImage& tile : tileset ? std::span(tileset->tiles) : std::span<const TileImage>())
        if (tile.index == index && tile.outline.empty() && tile.surface.acts != Acts::Solid)
            return tile.surface.acts;
    return Acts::None;
}

/// Asks once for each number.
class ActsByNumber {
public:
    explicit ActsByNumber(std::function<Acts(int)> find) : find_(std::move(find)) {}
    Acts operator[](int number) {
        const auto [entry, isNew] = known_.try_emplace(number);
        return isNew ? entry->second = find_(number) : entry->second;
    }

private:
    std::function<Acts(int)> find_;
    std::map<int, Acts> known_{{0, Acts::None}};
};

template <class Data> const Data* dataCalled(const Level& level, const std::string& id) {
    const Object* object = level.find(id);
    return object ? object->as<Data>() : nullptr;
}

CellRect rectOfSpan(const CellSpan& span) { return {span.column, span.row, span.column + span.count, span.row + 1}; }

} // namespace

CellStamp groundUnderTiles(const Level& level, const Terrain& terrain, const CellStamp& stamp) {
    CellStamp under;
    under.materials = readyMaterials();
    ActsByNumber laid([&](int number) {
        // The brush has the tileset as it was when the tile was chosen.
        const auto [source, index] = tileOfStamp(stamp, number);
        return actsAllOver(source ? dataCalled<Tileset>(level, source->id) : nullptr, index);
    });
    ActsByNumber pinned([&](int number) {
        const TileRef tile = tileNumbered(level, terrain.tilesets, number);
        return actsAllOver(tile.tileset, tile.index);
    });
    ActsByNumber painted([&](int number) {
        const auto place = static_cast<std::size_t>(number - 1);
        const auto* material =
            place < terrain.materials.size() ? dataCalled<Material>(level, terrain.materials[place]) : nullptr;
        return material ? material->surface.acts : Acts::None;
    });
    const CellGrid oldTiles(terrain.rows, true);
    const CellGrid oldGround(terrain.rows);
    for (const CellSpan& span : stamp.tiles) {
        if (const Acts acts = laid[span.cell.tile]; acts != Acts::None) {
            const auto actsSo = [acts](const ObjectPtr& it) { return it->as<Material>()->surface.acts == acts; };
            const auto place = std::ranges::find_if(under.materials, actsSo) - under.materials.begin();
            under.ground.push_back({span.column, span.row, span.count, {static_cast<int>(place) + 1}});
            continue;
        }
        oldTiles.forEachSpanIn(rectOfSpan(span), [&](const CellSpan& tiles) {
            if (const Acts acts = pinned[tiles.cell.tile]; acts != Acts::None)
                oldGround.forEachSpanIn(rectOfSpan(tiles), [&](const CellSpan& ground) {
                    if (painted[ground.cell.tile] == acts)
                        under.ground.push_back({ground.column, ground.row, ground.count, {}});
                });
        });
    }
    return under;
}

} // namespace jw::inline operations
