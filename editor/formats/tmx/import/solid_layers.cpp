#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/records.h"
#include "game/hosts/qt/words.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

struct CellCounts {
    std::int64_t plain = 0;    ///< Tiles that stand for no zone or object.
    std::int64_t declared = 0; ///< Those of them that say that they are solid, by a shape or a property.
};

CellCounts countsOfOne(const TileInfo& info) {
    const std::string_view role = roleOfTile(info);
    if (role.empty())
        return {1, statedSolidity(info.fields).value_or(!info.collision.empty()) ? 1 : 0};
    return isGroundRole(role) ? CellCounts{1, 1} : CellCounts{};
}

CellCounts countCells(const Map& map, const MapLayer& layer) {
    CellCounts counts;
    for (const auto& [number, cells] : layer.uses) {
        const CellCounts one = countsOfOne(map.infoOf(*map.tileFor(number)));
        counts.plain += one.plain * cells;
        counts.declared += one.declared * cells;
    }
    return counts;
}

/// Whether its name or its parallax leave it free to be ground.
bool mayBeGround(const MapLayer& layer) {
    return layer.kind != LayerKind::Image && layer.parallax == Vec2{1, 1} && !namesScenery(layer.name) &&
           (roleNamed(layer.name).empty() || namesGround(layer.name)) && statedSolidity(layer.fields) != false;
}

bool holdsBodies(const Map& map, const MapLayer& layer) {
    return std::ranges::any_of(layer.objects,
                               [&](const MapObject& object) { return isGroundRole(roleOf(map, layer, object)); });
}

bool saysItIsGround(const Map& map, const MapLayer& layer) {
    if (const std::optional<bool> stated = statedSolidity(layer.fields))
        return *stated;
    if (!mayBeGround(layer))
        return false;
    if (layer.kind == LayerKind::Tiles)
        return namesGround(layer.name) || countCells(map, layer).declared > 0;
    const auto isPoint = [](const MapObject& object) { return object.figure.form == Form::Point; };
    return namesGround(layer.name) && !holdsBodies(map, layer) && !std::ranges::all_of(layer.objects, isPoint);
}

/// For a map that says nothing: its fullest tile layer, or else the layer with the most plain shapes.
const MapLayer* likeliestGround(const Map& map) {
    const MapLayer* best = nullptr;
    std::pair<std::int64_t, std::int64_t> most;
    for (const MapLayer& layer : map.layers) {
        const auto isShape = [](const MapObject& o) { return !o.tile && !o.text && o.figure.form != Form::Point; };
        const std::pair<std::int64_t, std::int64_t> count{countCells(map, layer).plain,
                                                          std::ranges::count_if(layer.objects, isShape)};
        if (mayBeGround(layer) && count > most) {
            most = count;
            best = &layer;
        }
    }
    return best;
}

} // namespace

bool takesWholeCells(const Map& map, const MapLayer& layer) {
    const CellCounts counts = countCells(map, layer);
    const bool calledSolid = namesGround(layer.name) || statedSolidity(layer.fields) == true;
    return counts.declared == 0 || (calledSolid && 2 * counts.declared < counts.plain);
}

QStringList layerNames(const Map& map) {
    QStringList names;
    for (const MapLayer& layer : map.layers)
        if (layer.kind != LayerKind::Image)
            names.append(toQt(layer.name));
    names.removeDuplicates();
    return names;
}

QStringList defaultSolidLayers(const Map& map) {
    QStringList names;
    const bool own = isOwnExport(map);
    bool hasGround = own;
    for (const MapLayer& layer : map.layers) {
        if (own && layer.fields.contains(field::layer))
            continue;
        if (saysItIsGround(map, layer))
            names.append(toQt(layer.name));
        hasGround = hasGround || holdsBodies(map, layer);
    }
    if (const MapLayer* guess = names.isEmpty() && !hasGround ? likeliestGround(map) : nullptr)
        names.append(toQt(guess->name));
    names.removeDuplicates();
    return names;
}

} // namespace jw::inline formats::tmx
