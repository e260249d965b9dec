#pragma once

#include "game/hosts/qt/fwd.h"
#include "game/level/objects/pictures.h"

#include <QString>

#include <optional>

class QWidget;

namespace jw::inline panels {

/// Whether the sprite names one picture, which a grid can cut, and not the ready frames of a region or a tag.
bool showsSheet(ImageStore& images, const QString& folder, const Sprite& sprite);
/// Shows the sprite's sheet and asks which frames play, and how fast. Gives the sprite with those. If the sheet cannot
/// be read, it says so.
std::optional<Sprite> askForFrames(QWidget* parent, ImageStore& images, const QString& folder, const Sprite& sprite);

} // namespace jw::inline panels
