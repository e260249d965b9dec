#pragma once

#include "game/level/edits/edit_builder.h"

#include <map>

namespace jw::inline level {

/// Finds a level's own for the tilesets, materials, entity types and layers that come from elsewhere, with a paste or a
/// prefab. An id says nothing across levels, so they go by content. Their paths must be relative to the level's folder.
class Definitions {
public:
    /// The level must outlive it.
    explicit Definitions(const Level& level);

    /// The id of one with the same content; empty if there is none.
    std::string find(const Object& definition) const;
    /// The same, or else a free id, under which the definition waits for bring().
    std::string adopt(Object definition);
    /// Has the definition wait to take the place of the level's one with that id.
    void redefine(const std::string& id, Object definition);
    /// Puts what waits under that id into the level, with the tileset that it names. Handle::None if nothing does.
    Handle bring(EditBuilder& edit, const std::string& id);

private:
    struct Known {
        ObjectPtr object;
        bool waits = false;
    };
    const Level& level_;
    std::map<std::string, Known> known_;
};

/// The level's handles with its tilesets first, which is the order to adopt them in, since a material names one.
Handles tilesetsFirst(const Level& level);

} // namespace jw::inline level
