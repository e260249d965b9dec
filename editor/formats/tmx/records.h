#pragma once

#include "editor/formats/tmx/figures.h"
#include "game/level/properties/property.h"

/// A level's objects as Tiled's, and back. What Tiled can show and edit becomes its geometry and properties. An object
/// that has more, or more digits than Tiled keeps, also carries its own XML; on the way back, whatever differs from
/// what that XML would show was edited in Tiled, and wins.
namespace jw::inline formats::tmx {

/// The names of the properties that hold the map together.
namespace field {
inline constexpr std::string_view exact = "jumpwright"; ///< The XML of an object, or of the level's settings.
inline constexpr std::string_view pixelsPerMetre = "pixels-per-metre";
inline constexpr std::string_view objects = "jumpwright-objects"; ///< On the map: the last number that the export gave.
inline constexpr std::string_view layer = "jumpwright-layer";     ///< On a layer: the id of ours that it shows.
inline constexpr std::string_view tiles = "jumpwright-tiles";     ///< On a tile layer, likewise.
inline constexpr std::string_view tileset = "jumpwright-tileset"; ///< On a tileset, likewise.
inline constexpr std::string_view body = "jumpwright-body";       ///< On a shape: the object that it is part of.
inline constexpr std::string_view shape = "jumpwright-shape";     ///< On a shape: which of them it was.
/// On a sprite: the picture of the tile that it was given.
inline constexpr std::string_view tile = "jumpwright-tile";
/// On the map: the level's version, unless that is 1.
inline constexpr std::string_view version = "jumpwright-version";
inline constexpr std::string_view cell = "jumpwright-cell";         ///< On a tile: the cell of terrain that it shows.
inline constexpr std::string_view material = "jumpwright-material"; ///< On such a tile: the id of its material.
} // namespace field

struct Record {
    MapObject main;
    std::vector<MapObject> shapes; ///< Of a body that is not one centred shape.
};

Record toRecord(const Object& object, const Scale& scale);
/// Fails if its XML is damaged, or if its class is none of ours.
Result<Object> fromRecord(const Record& record, const Scale& scale);
/// Whether our export wrote it.
bool isRecord(const MapObject& object);

void putVersion(Fields& fields, int version);
int versionIn(const Fields& fields);
/// In a map of that version, a property with the name of a later attribute is the designer's own.
void renameLaterFields(MapObject& object, int version);

Fields toFields(const Settings& settings);
Result<Settings> settingsFrom(const Fields& fields);

/// Whether an object's name or geometry stands for that property.
bool isFigureKey(std::string_view key);
/// Nothing unless it is of the property's type and in its range.
std::optional<Value> fittingValue(const PropertyInfo& property, std::string_view text);
/// Without the characters that would not survive a save by Tiled.
std::string shownText(std::string_view text);
/// Any text in a form that does, and back.
std::string escaped(std::string_view text);
std::string unescaped(std::string_view text);

} // namespace jw::inline formats::tmx
