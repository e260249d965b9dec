#include "editor/sheets/dressing.h"

#include "game/level/edits/definitions.h"
#include "game/level/tiles/neighbours.h"
#include "game/level/validators/sheet_size.h"

#include <algorithm>
#include <bit>

namespace jw::inline sheets {
namespace {

std::string freeIdAfter(const Level& level, std::string stem, std::string_view ending) {
    // Ids stand in lists that are parted by spaces.
    std::ranges::replace_if(
        stem, [](unsigned char c) { return c <= ' '; }, '-');
    stem += ending;
    std::string id = stem;
    for (int number = 2; id.empty() || level.find(id); ++number)
        id = stem + '-' + std::to_string(number);
    return id;
}

} // namespace

Handle addTileset(EditBuilder& edit, Tileset tileset, const std::string& stem, const std::string& preferred) {
    const Level& level = edit.level();
    const auto cutOf = [](const Tileset& of) {
        return std::tie(of.image, of.tileWidth, of.tileHeight, of.columns, of.margin, of.spacing);
    };
    Handles candidates = level.ofKind(Kind::Tileset);
    std::stable_partition(candidates.begin(), candidates.end(), [&](Handle it) { return level[it].id == preferred; });
    for (const Handle handle : candidates)
        if (cutOf(*level[handle].as<Tileset>()) == cutOf(tileset))
            return handle;
    tileset.first = firstFreeTile(level);
    return edit.add(Object::make(freeIdAfter(level, stem, "-tiles"), {}, std::move(tileset)));
}

Handle dressMaterial(EditBuilder& edit, Handle material, const Material& art, const std::string& stem) {
    if (material == Handle::None)
        material = edit.add(Object::make(freeIdAfter(edit.level(), stem, ""), {}, Material{}));
    Material& dressed = *edit.change(material).as<Material>();
    dressed.tileset = art.tileset;
    dressed.grid = art.grid;
    dressed.rules = art.rules;
    return material;
}

std::vector<TileRule> withoutRightSide(const Material& material) {
    const unsigned west = material.grid == TileGrid::Dual ? 0b0101 : 0b11100000;
    const auto weightOfWest = [west](int mask) { return std::popcount(static_cast<unsigned>(mask) & west); };
    std::vector<TileRule> rules = material.rules;
    std::erase_if(rules, [&](const TileRule& rule) {
        const int mirrored = mirroredMask(material.grid, rule.mask);
        const auto isMirrorImage = [&](const TileRule& it) { return it.mask == mirrored && it.shape == rule.shape; };
        return rule.shape == CellShape::Full && weightOfWest(rule.mask) > weightOfWest(mirrored) &&
               std::ranges::any_of(material.rules, isMirrorImage);
    });
    return rules;
}

Handles addMaterialsOf(EditBuilder& edit, const Level& other) {
    const Level& level = edit.level();
    Definitions definitions(level);
    Level numbered = level;
    const auto bring = [&](Object definition) {
        definition.parent.clear();
        const std::string id = definitions.adopt(std::move(definition));
        const Handle added = definitions.bring(edit, id);
        if (added != Handle::None)
            numbered.add(*edit.peek(added));
        return std::pair(id, added == Handle::None ? level.handleOf(id) : added);
    };
    // Where a tileset's numbers begin is no part of its content.
    const auto renumbered = [&](Object tileset) {
        for (const Handle handle : numbered.ofKind(Kind::Tileset)) {
            tileset.as<Tileset>()->first = numbered[handle].as<Tileset>()->first;
            if (!definitions.find(tileset).empty())
                return tileset;
        }
        tileset.as<Tileset>()->first = firstFreeTile(numbered);
        return tileset;
    };
    Handles materials;
    for (const Handle handle : other.ofKind(Kind::Material)) {
        Object material = other[handle];
        std::string& tileset = material.as<Material>()->tileset;
        const Object* named = other.find(tileset);
        tileset = named && named->as<Tileset>() ? bring(renumbered(*named)).first : std::string();
        if (const Handle brought = bring(std::move(material)).second; brought != Handle::None)
            materials.push_back(brought);
    }
    return materials;
}

} // namespace jw::inline sheets
