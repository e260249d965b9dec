#pragma once

#include "game/level/level.h"

namespace jw::inline level {

/// A level as a project lists it.
struct ListedLevel {
    std::string path;        ///< Relative to the project.
    std::optional<double> x; ///< Where its origin lies on the world map, in metres. Unset, the map finds it a place.
    std::optional<double> y;
    Foreign foreign;
    SourceLine line{};
    bool operator==(const ListedLevel&) const = default;
};

/// A whole game, as its .jwp file has it.
struct Project {
    std::string name;
    std::string id;     ///< Keeps its saved games apart from other games', whatever it is called.
    std::string start;  ///< A level's path. Empty for the first.
    std::string icon;   ///< An image: a file.
    std::string ending; ///< What the last screen says.
    std::vector<ListedLevel> levels;
    /// What the levels share: a player with its skin, materials, tilesets, entity types, sounds and looks. It also has
    /// the stored runs of the whole game, and what the reader could not place.
    Level shared;

    bool operator==(const Project&) const = default;
};

} // namespace jw::inline level
