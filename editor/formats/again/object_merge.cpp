#include "editor/formats/again/object_merge.h"

#include "game/level/objects/parts.h"
#include "game/level/tiles/cell_grid.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>
#include <set>

namespace jw::inline formats {
namespace {

template <class Owner> bool mergeAttributes(Owner& ours, const Owner& base, const Owner& theirs) {
    bool agreed = true;
    for (const Property<Owner>& row : propertiesOf(ours)) {
        if (row.same(base, theirs) || row.same(ours, theirs))
            continue;
        if (row.same(ours, base))
            setProperty(ours, row, row.get(theirs));
        else
            agreed = false;
    }
    return agreed;
}

template <class Owner> bool mergeCustomProperties(Owner& ours, const Owner& base, const Owner& theirs) {
    const auto named = [](const Owner& owner, const std::string& name) {
        const std::vector<CustomProperty>& all = owner.extras->properties;
        const auto found = std::ranges::find(all, name, &CustomProperty::name);
        return found == all.end() ? std::nullopt : std::optional(*found);
    };
    std::set<std::string> names;
    for (const Owner* owner : {&base, &theirs})
        for (const CustomProperty& property : owner->extras->properties)
            names.insert(property.name);
    bool agreed = true;
    for (const std::string& name : names) {
        const std::optional<CustomProperty> wanted = named(theirs, name);
        if (named(base, name) == wanted || named(ours, name) == wanted)
            continue;
        if (named(ours, name) != named(base, name)) {
            agreed = false;
            continue;
        }
        std::vector<CustomProperty>& all = ours.extras.edit().properties;
        const auto place = std::ranges::find(all, name, &CustomProperty::name);
        if (!wanted)
            all.erase(place);
        else if (place == all.end())
            all.push_back(*wanted);
        else
            *place = *wanted;
    }
    return agreed;
}

template <class Part> bool mergeParts(std::vector<Part>& ours, const Object& baseOwner, const Object& theirOwner) {
    const auto partsIn = [](const Object& object) {
        std::vector<Part> found;
        visitParts(object, [&found](const auto& parts) {
            if constexpr (std::is_same_v<decltype(parts), const std::vector<Part>&>)
                found = parts;
        });
        return found;
    };
    const std::vector<Part> base = partsIn(baseOwner);
    const std::vector<Part> theirs = partsIn(theirOwner);
    if (ours == base)
        ours = theirs;
    if (base == theirs || ours == theirs)
        return true;
    // Parts have no ids, so only lists of one build can be compared.
    const auto element = [](const Part& part) { return partElement(part); };
    if (!std::ranges::equal(ours, base, {}, element, element) ||
        !std::ranges::equal(theirs, base, {}, element, element))
        return false;
    bool agreed = true;
    for (std::size_t i = 0; i < ours.size(); ++i)
        agreed = mergeAttributes(ours[i], base[i], theirs[i]) && agreed;
    return agreed;
}

bool mergeCells(TileRows& ours, const TileRows& base, const TileRows& theirs, bool pinned, std::int64_t& cells) {
    const std::array grids{CellGrid(ours, pinned), CellGrid(base, pinned), CellGrid(theirs, pinned)};
    // Between two of these columns, a row is of one cell in all three.
    std::map<int, std::vector<int>> borders;
    for (const CellGrid& grid : grids)
        grid.forEachSpanIn(grid.bounds(), [&borders](const CellSpan& span) {
            std::vector<int>& columns = borders[span.row];
            columns.insert(columns.end(), {span.column, span.column + span.count});
        });
    bool agreed = true;
    std::vector<CellSpan> stroke;
    for (auto& [row, columns] : borders) {
        std::ranges::sort(columns);
        columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
        for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
            const CellPlace place{columns[i], row};
            const Cell old = grids[1].at(place);
            const Cell wanted = grids[2].at(place);
            if (old == wanted || grids[0].at(place) == wanted)
                continue;
            if (grids[0].at(place) == old)
                cells += stroke.emplace_back(CellSpan{columns[i], row, columns[i + 1] - columns[i], wanted}).count;
            else
                agreed = false;
        }
    }
    paintCells(ours, stroke, pinned);
    return agreed;
}

template <class Number> void renumberCells(TileRows& rows, bool pinned, const Number& numberFor) {
    for (TileRow& row : rows) {
        if (row.pinned != pinned)
            continue;
        std::vector<TileRun> runs = row.cells.runs();
        for (TileRun& run : runs)
            run.tile = run.tile == 0 ? 0 : numberFor(run.tile);
        row.cells = std::move(runs);
    }
}

/// A cell of a material that the list lacks is erased.
void listMaterialsAs(Terrain& terrain, const std::vector<std::string>& list) {
    renumberCells(terrain.rows, false, [&](int number) {
        const auto found = number > 0 && number <= std::ssize(terrain.materials)
                               ? std::ranges::find(list, terrain.materials[static_cast<std::size_t>(number - 1)])
                               : list.end();
        return found == list.end() ? 0 : static_cast<int>(found - list.begin()) + 1;
    });
    terrain.materials = list;
}

std::vector<std::string>& tilesetsOfLayer(Object& layer) {
    return layer.as<Tiles>() ? layer.as<Tiles>()->tilesets : layer.as<Terrain>()->tilesets;
}

void addNewIds(std::vector<std::string>& ours, const std::vector<std::string>& theirs,
               const std::vector<std::string>& except) {
    for (const std::string& id : theirs)
        if (std::ranges::count(ours, id) == 0 && std::ranges::count(except, id) == 0)
            ours.push_back(id);
}

/// The cells of all three are numbered by one list of materials and tilesets, which loses none that ours may use.
bool mergeCellLayer(Object& ours, Object base, Object theirs, std::int64_t& cells) {
    if (Terrain* terrain = ours.as<Terrain>()) {
        addNewIds(terrain->materials, theirs.as<Terrain>()->materials, base.as<Terrain>()->materials);
        for (Object* other : {&base, &theirs})
            listMaterialsAs(*other->as<Terrain>(), terrain->materials);
    }
    addNewIds(tilesetsOfLayer(ours), tilesetsOfLayer(theirs), {});
    tilesetsOfLayer(base) = tilesetsOfLayer(theirs);
    bool agreed = mergeAttributes(ours, base, theirs);
    for (const bool pinned : {false, true})
        agreed = mergeCells(*rowsOf(ours), *rowsOf(base), *rowsOf(theirs), pinned, cells) && agreed;
    return agreed;
}

bool isOfOneSort(const Object& a, const Object& b) {
    return a.kind() == b.kind() && (!a.as<Zone>() || a.as<Zone>()->type == b.as<Zone>()->type);
}

} // namespace

bool mergeSettings(Settings& ours, const Settings& base, const Settings& theirs) {
    const bool agreed = mergeAttributes(ours, base, theirs);
    return mergeCustomProperties(ours, base, theirs) && agreed;
}

bool mergeObject(Object& ours, const Object& base, const Object& theirs, std::int64_t& cells) {
    const bool untouched = ours == base;
    bool agreed = isOfOneSort(ours, base) && isOfOneSort(base, theirs);
    if (agreed) {
        agreed = rowsOf(ours) ? mergeCellLayer(ours, base, theirs, cells) : mergeAttributes(ours, base, theirs);
        if (!rowsOf(ours))
            visitParts(ours, [&](auto& parts) { agreed = mergeParts(parts, base, theirs) && agreed; });
        agreed = mergeCustomProperties(ours, base, theirs) && agreed;
    }
    if (untouched) {
        const std::pair place{ours.rank, ours.line};
        ours = theirs;
        std::tie(ours.rank, ours.line) = place;
    }
    return agreed || ours == theirs;
}

void renumberTiles(Object& layer, const Level& level, const std::map<std::string, int>& firsts) {
    std::map<int, std::int64_t> shifts;
    for (const std::string& id : tilesetsOfLayer(layer)) {
        const Object* object = level.find(id);
        if (const Tileset* tileset = object ? object->as<Tileset>() : nullptr)
            shifts[tileset->first] = firsts.contains(id) ? std::int64_t{firsts.at(id)} - tileset->first : 0;
    }
    renumberCells(*rowsOf(layer), layer.as<Terrain>() != nullptr, [&shifts](int number) {
        const auto after = shifts.upper_bound(number);
        const std::int64_t shifted = number + (after == shifts.begin() ? 0 : std::prev(after)->second);
        return static_cast<int>(std::clamp<std::int64_t>(shifted, 0, std::numeric_limits<int>::max()));
    });
}

} // namespace jw::inline formats
