#pragma once

#include "game/draw/picture_source.h"
#include "game/level/edits/edit_builder.h"

#include <QSize>

/// What objects wear: sprites that ride on them, and materials.
namespace jw::inline operations {

bool canWearSprite(const Object& object);
/// Fits a sprite of that many pixels to the wearer, in place of its skin if it has just one. Gives the sprite.
Handle dressWithSprite(EditBuilder& edit, Handle wearer, const Sprite& sprite, QSize pixels);
/// Bodies among them take the material, or none for an empty id. A material takes the place of a body's sprites.
void dressWithMaterial(EditBuilder& edit, std::span<const Handle> handles, const std::string& material);
/// Gives a sprite other frames. If they have another size, one that stands alone keeps its pixels to the metre, and one
/// that is worn is fitted again.
void setSpriteFrames(EditBuilder& edit, Handle handle, const Sprite& picked, PictureSource& pictures);
/// Stretches the skins of those objects as the edit so far has changed their sizes. Skins that repeat across a body, or
/// are among the objects themselves, stay as they are. `owners` are in ascending order.
void fitSkins(EditBuilder& edit, std::span<const Handle> owners);

} // namespace jw::inline operations
