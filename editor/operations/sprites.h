#pragma once

#include "game/draw/picture_source.h"
#include "game/level/edits/edit_builder.h"

#include <QMap>
#include <QSize>
#include <QStringList>

class QImage;

/// What the sprite actions do to a level, without their dialogs.
namespace jw::inline operations {

/// A new sprite of that many pixels at a point, or fitted to a carrier. A body of a very different shape is filled
/// with copies; anything but a body gets it standing on its foot.
Object fittedSprite(Sprite sprite, QSize pixels, Vec2 at, const Object* carrier);
/// The sprites that ride on an object.
Handles spritesOn(const Level& level, const Object& carrier);
/// The region whose name suggests the state, such as "hero_run" for walking; empty if none does.
QString regionForState(const QStringList& regions, SpriteState state);

/// A sprite that stands alone keeps its pixels to the metre; one that is worn keeps its fit.
void setAtlasRegion(EditBuilder& edit, Handle handle, const std::string& region, PictureSource& pictures);
/// Makes these the sprites that the player shows by its state. The level must have a player.
void setPlayerAnimations(EditBuilder& edit, std::vector<Sprite> sprites, PictureSource& pictures);

/// Gives the body that the sprite rides on the outline of its picture, or makes a body to carry it. Returns that body,
/// or Handle::None if the picture has nothing opaque.
Handle traceSprite(EditBuilder& edit, Handle sprite, const QImage& picture);

/// The stored paths of images that are not files, each once, in the order of the level.
std::vector<std::string> missingImages(const Level& level, const QString& folder);
/// Where missing images are, by their stored paths, if the one stored as `missing` is now the file `found`.
QMap<std::string, QString> movedImages(const Level& level, const QString& folder, const std::string& missing,
                                       const QString& found);
void relinkImages(EditBuilder& edit, const QString& folder, const QMap<std::string, QString>& moves);

} // namespace jw::inline operations
