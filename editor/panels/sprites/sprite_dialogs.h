#pragma once

#include "game/hosts/qt/fwd.h"
#include "game/level/objects/pictures.h"

#include <QString>

#include <optional>

class QWidget;

namespace jw::inline panels {

/// Asks for an image or an atlas; empty if the designer cancels.
QString askForImage(QWidget* parent, const QString& title, const QString& folder);
/// Shows the regions of the sprite's atlas and asks for one. `folder` is what its path is relative to.
std::optional<std::string> askForRegion(QWidget* parent, ImageStore& images, const QString& folder,
                                        const Sprite& sprite);
/// Asks for the picture of each of the player's states. A state without one is left out.
std::optional<std::vector<Sprite>> askForAnimations(QWidget* parent, ImageStore& images, const QString& folder,
                                                    const std::vector<Sprite>& current);

} // namespace jw::inline panels
