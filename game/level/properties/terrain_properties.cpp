#include "game/level/properties/surface_rows.h"

namespace jw::inline level {
namespace rows {

template <> std::span<const Choice> choicesOf<Acts>() {
    static constexpr std::array choices{Choice{"solid", JW_TEXT("Solid")}, Choice{"hazard", JW_TEXT("Hazard")},
                                        Choice{"ladder", JW_TEXT("Ladder")}, Choice{"none", JW_TEXT("Decoration")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<TileGrid>() {
    static constexpr std::array choices{Choice{"cells", JW_TEXT("On the cells")},
                                        Choice{"dual", JW_TEXT("On their corners")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<CellShape>() {
    static constexpr std::array choices{Choice{"full", JW_TEXT("Full cell")}, Choice{"slope", JW_TEXT("Slope")},
                                        Choice{"low", JW_TEXT("Low half of a slope")},
                                        Choice{"high", JW_TEXT("High half of a slope")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<Quarter>() {
    static constexpr std::array choices{Choice{"whole", JW_TEXT("Whole")}, Choice{"nw", JW_TEXT("Top left")},
                                        Choice{"ne", JW_TEXT("Top right")}, Choice{"sw", JW_TEXT("Bottom left")},
                                        Choice{"se", JW_TEXT("Bottom right")}};
    return choices;
}

void addRows(Table<TileRule>& table) {
    table.section(JW_TEXT("Rule"));
    table
        .row<&TileRule::mask>("mask", JW_TEXT("Neighbours"), JW_TEXT("Those that are of the material, a bit for each."))
        .in(Unit::None, {0, 255})
        .always();
    table.row<&TileRule::shape>("shape", JW_TEXT("Shape"), JW_TEXT("Of the cell that it is for."));
    table.row<&TileRule::falls>("falls", JW_TEXT("Mirrored slope"),
                                JW_TEXT("It is for a slope that is thick on the left."));
    table.row<&TileRule::ceiling>("ceiling", JW_TEXT("Ceiling"), JW_TEXT("It is for a slope that is upside down."));
    table.row<&TileRule::serves>("serves", JW_TEXT("Serves"), JW_TEXT("The part of the cell that it is for."));
    table.row<&TileRule::tile>("tile", JW_TEXT("Tile"), JW_TEXT("Counted from 0 in its tileset."))
        .in(Unit::None, {0, 1e9})
        .always();
    table.row<&TileRule::takes>("takes", JW_TEXT("Takes"), JW_TEXT("The part of the tile that shows there."));
    table.row<&TileRule::flipX>("flip-x", JW_TEXT("Flip horizontally"), JW_TEXT("Mirrors left and right."));
    table.row<&TileRule::flipY>("flip-y", JW_TEXT("Flip vertically"), JW_TEXT("Mirrors top and bottom."));
    table
        .row<&TileRule::weight>("weight", JW_TEXT("Weight"),
                                JW_TEXT("Among the rules for one case, more is chosen more often."))
        .in(Unit::None, strength);
}

} // namespace rows

using namespace rows;

void Material::describe(ObjectRows& table) {
    table.section(JW_TEXT("Surface"));
    addSurfaceRows<&Material::surface>(table);
    table.section(JW_TEXT("Look"));
    table.row<&Material::colour>("colour", JW_TEXT("Colour"),
                                 JW_TEXT("Of the default look. A clear one keeps its own."));
    table
        .row<&Material::tileset>("tileset", JW_TEXT("Tileset"),
                                 JW_TEXT("Its art. Without one it has the default look."))
        .naming(kindSet(Kind::Tileset));
    table.row<&Material::grid>("grid", JW_TEXT("Pictures lie"), JW_TEXT("A dual grid has them half a cell off."))
        .internal();
    table.row<&Material::seed>("seed", JW_TEXT("Seed"), JW_TEXT("Another number chooses other variants."))
        .in(Unit::None, {0, 1e9});
}

void Terrain::describe(ObjectRows& table) {
    table.section(JW_TEXT("Terrain"));
    table
        .row<&Terrain::materials>("materials", JW_TEXT("Materials"), JW_TEXT("A cell is a place in this list, from 1."))
        .naming(kindSet(Kind::Material))
        .internal();
    table.row<&Terrain::tilesets>("tilesets", JW_TEXT("Tilesets"), JW_TEXT("What gives pictures to its pinned tiles."))
        .naming(kindSet(Kind::Tileset))
        .internal();
    addCellSizeRows<&Terrain::cell>(table);
    addStartsHiddenRow<Terrain>(table);
}

} // namespace jw::inline level
