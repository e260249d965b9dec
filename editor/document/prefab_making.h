#pragma once

#include "game/level/problem.h"

#include <QString>

namespace jw::inline document {

/// The objects with what belongs to them, such as the joints between them, as a prefab about `origin`.
Level prefabFrom(const Level& level, std::span<const Handle> handles, Vec2 origin);
/// The objects that prefabFrom() took, for an instance to replace. Nothing if that would cut a tie to other objects.
std::optional<Handles> originalsOf(const Level& prefab, const Level& level);
/// Writes a prefab whose paths are relative to `folder`. Refuses one that would contain itself, and to replace the file
/// of the level that it is for.
Failure writePrefab(Level prefab, const QString& folder, const QString& path, const QString& levelPath);

} // namespace jw::inline document
