#pragma once

#include "game/level/edits/edit_builder.h"

/// Bringing sheets and materials into a level. Their paths must be relative to its folder.
namespace jw::inline sheets {

/// The level's tileset that cuts the same image in the same way, or else a new one, named after `stem`. Of several, it
/// takes the one with the id `preferred`.
Handle addTileset(EditBuilder& edit, Tileset tileset, const std::string& stem, const std::string& preferred = {});
/// Gives a material the tileset, grid and rules of `art`. With Handle::None it is a new one, named after `stem`.
Handle dressMaterial(EditBuilder& edit, Handle material, const Material& art, const std::string& stem);
/// Adds the materials of another level, with their tilesets, but for those that this one has. Gives all of them.
Handles addMaterialsOf(EditBuilder& edit, const Level& other);

/// Its rules, but for those of the right side whose mirror image it has, which then stands in for them.
std::vector<TileRule> withoutRightSide(const Material& material);

} // namespace jw::inline sheets
