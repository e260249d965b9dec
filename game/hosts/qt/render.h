#pragma once

#include "game/draw/draw_scene.h"

#include <QImage>

namespace jw::inline qt {

class ImageStore;

/// A thumbnail: the whole level as a player sees it, or only its start if it is too large to make out. Any thread may
/// call it. `folder` is what the level's paths are relative to. Without the sky the background is clear.
QImage renderLevel(const Level& level, const QString& folder, QSize size, bool sky = true);

/// Frames all of the level with a margin, at that scale or as much less as keeps each side within `longestSide`.
Viewport wholeLevelView(const Level& level, double pixelsPerMetre, double longestSide);

/// A chosen part of it, at the viewport's size.
QImage renderLevel(const Level& level, const QString& folder, ImageStore& images, const Viewport& viewport,
                   const DrawOptions& options);

} // namespace jw::inline qt
