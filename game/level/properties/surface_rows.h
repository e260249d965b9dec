#pragma once

#include "game/level/properties/property_rows.h"

namespace jw::inline level::rows {

template <> std::span<const Choice> choicesOf<Acts>();

/// The rows that a shape, a material and a tile have in common. `Of` is Shape or Surface, and `Way` leads to it.
template <class Of, auto... Way, class Owner> void addContactRows(Table<Owner>& table) {
    table
        .template row<Way..., &Of::friction>("friction", JW_TEXT("Friction"),
                                             JW_TEXT("How much other bodies cling to it. For the player, see Grip."))
        .in(Unit::None, {0, 1000});
    table
        .template row<Way..., &Of::restitution>("restitution", JW_TEXT("Restitution"),
                                                JW_TEXT("0 does not bounce; 1 bounces back at full speed."))
        .in(Unit::None, {0, 10});
}

template <class Of, auto... Way, class Owner> void addFootingRows(Table<Owner>& table) {
    table.template row<Way..., &Of::oneWay>("one-way", JW_TEXT("One-way"),
                                            JW_TEXT("Holds from above only. The player drops through it with Down."));
    table
        .template row<Way..., &Of::grip>(
            "grip", JW_TEXT("Grip"),
            JW_TEXT("The share of the player's acceleration and braking that works on it. Ice has little."))
        .in(Unit::None, share);
    table
        .template row<Way..., &Of::conveyor>("conveyor", JW_TEXT("Conveyor"),
                                             JW_TEXT("Carries what stands on it to the right, or below 0 to the left."))
        .in(Unit::MetresPerSecond, {-50, 50});
    table
        .template row<Way..., &Of::springboard>("springboard", JW_TEXT("Springboard"),
                                                JW_TEXT("How high it throws what lands on it."))
        .in(Unit::Metres, {0, 100});
}

template <auto Way, class Owner> void addSurfaceRows(Table<Owner>& table) {
    table.template row<Way, &Surface::acts>("acts", JW_TEXT("Acts as"), JW_TEXT("What it does in play."));
    addFootingRows<Surface, Way>(table);
    addContactRows<Surface, Way>(table);
}

/// "cell-width" and "cell-height".
template <auto Size> void addCellSizeRows(Table<Object>& table) {
    table.row<Size, &Vec2::x>("cell-width", JW_TEXT("Cell width"), JW_TEXT("Of the grid."))
        .in(Unit::Metres, {0.001, 1000});
    table.row<Size, &Vec2::y>("cell-height", JW_TEXT("Cell height"), JW_TEXT("Of the grid."))
        .in(Unit::Metres, {0.001, 1000});
}

template <class Picture> void addStartsHiddenRow(Table<Object>& table) {
    table
        .row<&Picture::startsHidden>("starts-hidden", JW_TEXT("Starts hidden"),
                                     JW_TEXT("In play it is not drawn until a wire shows it."))
        .since(2);
}

} // namespace jw::inline level::rows
