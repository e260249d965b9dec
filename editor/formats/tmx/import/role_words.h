#pragma once

#include "editor/formats/tmx/tiled_map.h"

/// What the words of a map made for another game are guessed to mean.
namespace jw::inline formats::tmx {

/// The key of the role that a class or name such as "KillZone" or "Player spawn" stands for; empty for none.
std::string_view roleNamed(std::string_view name);
/// Whether that role is only a door's, which ends a level that has no better end.
bool namesMereDoor(std::string_view name);
/// Whether what has that role is something to stand on.
bool isGroundRole(std::string_view role);

bool namesScenery(std::string_view layerName);
/// What a property such as "solid" or "collides" says, if there is one.
std::optional<bool> statedSolidity(const Fields& fields);

/// The key of ours that a property stands for: "one-way" for "oneWay", "one_way" and "floating".
std::string keyFor(std::string_view propertyName);

} // namespace jw::inline formats::tmx
