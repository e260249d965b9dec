#pragma once

#include "game/level/properties/property_rows.h"

namespace jw::inline level::rows {

template <> std::span<const Choice> choicesOf<PathMode>();
template <> std::span<const Choice> choicesOf<Easing>();

/// The rows of the path of a kinematic body, an enemy or a snake.
template <auto ThePath> void addPathRows(Table<Object>& table) {
    table.section(JW_TEXT("Path"), [](const Object& object) { return object.path() != nullptr; });
    table
        .row<ThePath, &Path::travel, &Vec2::x>("travel-x", JW_TEXT("Travel X"),
                                               JW_TEXT("From the start to the far end, to the right."))
        .in(Unit::Metres, place);
    table
        .row<ThePath, &Path::travel, &Vec2::y>("travel-y", JW_TEXT("Travel Y"),
                                               JW_TEXT("From the start to the far end, upwards."))
        .in(Unit::Metres, place);
    table
        .row<ThePath, &Path::via>("via", JW_TEXT("Waypoints"),
                                  JW_TEXT("Points on the way to the far end, measured from the start."))
        .in(Unit::Metres, place);
    table.row<ThePath, &Path::speed>("speed", JW_TEXT("Speed"), JW_TEXT("How fast it moves along its path."))
        .in(Unit::MetresPerSecond, {0, 100});
    table.row<ThePath, &Path::wait>("wait", JW_TEXT("Wait"), JW_TEXT("How long it rests before it leaves each end."))
        .in(Unit::Seconds, delay);
    table.row<ThePath, &Path::mode>("mode", JW_TEXT("Mode"), JW_TEXT("What it does at the far end."));
    table.row<ThePath, &Path::easing>("easing", JW_TEXT("Easing"), JW_TEXT("Whether it starts and stops gently."));
    table
        .row<ThePath, &Path::phase>("phase", JW_TEXT("Phase"),
                                    JW_TEXT("The share of a whole cycle that has passed when the level starts."))
        .in(Unit::None, share);
    table.row<ThePath, &Path::paused>("paused", JW_TEXT("Paused"),
                                      JW_TEXT("It stands still until a trigger starts it."));
}

} // namespace jw::inline level::rows
