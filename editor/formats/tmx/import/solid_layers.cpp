#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/records.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/words.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

struct CellCounts {
    std::int64_t plain = 0;    ///< Tiles that stand for no zone or object.
    std::int64_t declared = 0; ///< Those of them that say that they are solid, by a shape or a property.
};

CellCounts countsOfOne(const Map& map, const MapLayer& layer, std::uint32_t number) {
    const bool isValue = layer.kind == LayerKind::Values;
    const TileInfo* info = isValue ? nullptr : &map.infoOf(*map.tileFor(number));
    const std::string_view role =
        isValue ? roleOfWord(map, LabelSort::Class, layer.values.at(number).name) : roleOfTile(map, *info);
    // A flag on its ledges does not tell that a layer's other tiles are air.
    if (role.empty() || (info && role == "one-way" && roleOfWord(map, LabelSort::Class, info->type).empty()))
        return {1, info && statedSolidity(info->fields).value_or(!info->collision.empty()) ? 1 : 0};
    return isGroundRole(role) ? CellCounts{1, 1} : CellCounts{};
}

CellCounts countCells(const Map& map, const MapLayer& layer) {
    CellCounts counts;
    for (const auto& [number, cells] : layer.uses) {
        const CellCounts one = countsOfOne(map, layer, number);
        counts.plain += one.plain * cells;
        counts.declared += one.declared * cells;
    }
    return counts;
}

/// Whether nothing but perhaps a name for scenery keeps it from being ground.
bool mayBeGround(const Map& map, const MapLayer& layer) {
    return layer.kind != LayerKind::Image && !layer.onlyPictures && layer.parallax == Vec2{1, 1} &&
           (roleOfLayer(map, layer).empty() || isGroundLayer(map, layer)) && statedSolidity(layer.fields) != false;
}

/// It leaves no room to play in, whatever it is called.
bool isBackWall(const Map& map, const MapLayer& layer) {
    return layer.kind == LayerKind::Tiles && fillsMap(map, layer) && !airOf(map, layer);
}

bool saysItIsGround(const Map& map, const MapLayer& layer) {
    if (isChosenAsGround(map, layer))
        return true;
    if (statedSolidity(layer.fields) == true)
        return roleOfLayer(map, layer) != "none";
    if (!mayBeGround(map, layer) || isSceneryLayer(map, layer))
        return false;
    if (layer.kind != LayerKind::Objects)
        return (isGroundLayer(map, layer) && !isBackWall(map, layer)) || countCells(map, layer).declared > 0;
    return isGroundLayer(map, layer) && std::ranges::any_of(layer.objects, canBeGround, &MapObject::figure);
}

/// Of the objects that pass the test, in pixels.
template <class Test> double widthOfObjects(const MapLayer& layer, const Test& test) {
    double width = 0;
    for (const MapObject& object : layer.objects)
        if (canBeGround(object.figure) && test(object))
            width += boundsOf(pixelOutline(object.figure)).size().x;
    return width;
}

/// For a map that says nothing. Values come before tiles, tiles before plain shapes, those before what is called
/// scenery or fills the whole map, and among equals the fullest wins.
const MapLayer* likeliestGround(const Map& map, double wide) {
    const MapLayer* best = nullptr;
    std::pair<int, double> most;
    for (const MapLayer& layer : map.layers) {
        if (!mayBeGround(map, layer))
            continue;
        const auto isPlain = [&](const MapObject& o) {
            return !o.tile && !o.text && o.type.empty() && roleOf(map, layer, o).role.empty();
        };
        const double amount = layer.kind == LayerKind::Objects ? widthOfObjects(layer, isPlain)
                                                               : static_cast<double>(countCells(map, layer).plain);
        const bool scenery = isSceneryLayer(map, layer);
        int rank = 7;
        if (layer.kind == LayerKind::Objects)
            rank = scenery ? 0 : amount >= wide ? 5 : 2;
        else if (layer.kind == LayerKind::Tiles)
            rank = fillsMap(map, layer) ? (scenery ? 1 : 3) : scenery ? 4 : 6;
        if (amount > 0 && rank > 0 && std::pair(rank, amount) > most) {
            most = {rank, amount};
            best = &layer;
        }
    }
    return best;
}

} // namespace

bool fillsMap(const Map& map, const MapLayer& layer) {
    double cells = 0;
    for (const auto& use : layer.uses)
        cells += static_cast<double>(use.second);
    const Vec2 cell = map.cellOf(layer);
    return map.size.x > 0 && cells * cell.x * cell.y >= 0.95 * map.size.x * map.size.y;
}

std::optional<TileUse> airOf(const Map& map, const MapLayer& layer) {
    if (layer.uses.size() < 2 || !fillsMap(map, layer) || statedSolidity(layer.fields) == true)
        return {};
    const auto commonest = std::ranges::max_element(layer.uses, {}, [](const auto& use) { return use.second; });
    const Vec2 cell = map.cellOf(layer);
    const bool common = static_cast<double>(commonest->second) * cell.x * cell.y >= 0.4 * map.size.x * map.size.y;
    return common && countsOfOne(map, layer, commonest->first).declared == 0 ? map.tileFor(commonest->first)
                                                                             : std::nullopt;
}

bool takesWholeCells(const Map& map, const MapLayer& layer) {
    const CellCounts counts = countCells(map, layer);
    const bool calledSolid = isGroundLayer(map, layer) || statedSolidity(layer.fields) == true;
    return counts.declared == 0 || (calledSolid && 2 * counts.declared < counts.plain);
}

QStringList layerNames(const Map& map) {
    QStringList names;
    for (const MapLayer& layer : map.layers)
        if (layer.kind != LayerKind::Image && !layer.continues)
            names.append(toQt(layer.name));
    names.removeDuplicates();
    return names;
}

QStringList defaultSolidLayers(const Map& map) {
    QStringList names;
    const bool own = isOwnExport(map);
    double bodies = 0;
    bool settled = own;
    for (const MapLayer& layer : map.layers) {
        if (own && layer.fields.contains(field::layer))
            continue;
        const bool ground = saysItIsGround(map, layer);
        if (ground)
            names.append(toQt(layer.name));
        const bool merePlatforms = layer.kind == LayerKind::Objects && roleOfLayer(map, layer) == "platform";
        settled = settled || (ground && !merePlatforms);
        bodies += widthOfObjects(layer, [&](const MapObject& object) {
            return (ground && merePlatforms) || isGroundRole(roleOf(map, layer, object).role);
        });
    }
    // A few bodies or platforms are not the ground of a whole map.
    const double wide = contentOf(map).size().x / 2;
    if (const MapLayer* guess = !settled && !(bodies > wide) ? likeliestGround(map, wide) : nullptr)
        names.append(toQt(guess->name));
    names.removeDuplicates();
    return names;
}

} // namespace jw::inline formats::tmx
