#pragma once

#include <cstddef>

/// Past these, input is refused. docs/limits.md states them for users.
namespace jw::inline level::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
inline constexpr std::size_t objects = 1'500'000;
inline constexpr std::size_t elements = 3'000'000; ///< Objects with their shapes, properties and other parts.
inline constexpr std::size_t outlineVertices = 10'000;
inline constexpr std::size_t attributes = 200;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t tileCells = 64'000'000;
inline constexpr std::size_t groundPieces = 3'000'000; ///< Of one terrain or solid tile layer, before merging rows.
inline constexpr std::size_t tileOutlineVertices = 256;
inline constexpr std::size_t levels = 2'000;          ///< Of one project.
inline constexpr std::size_t logicGates = 10'000;     ///< Of one level.
inline constexpr std::size_t spawnedObjects = 10'000; ///< All the copies that one level can have about at once.
inline constexpr std::size_t soundBytes = std::size_t{64} << 20;
inline constexpr int imageSide = 16'384;
inline constexpr int scriptTicks = 5'184'000; ///< A day.
inline constexpr double leastGroundCell = 0.05;
inline constexpr double coordinate = 100'000;

} // namespace jw::inline level::limits
