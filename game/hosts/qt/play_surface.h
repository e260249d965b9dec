#pragma once

#include "game/draw/draw_list.h"

#include <QImage>

#include <functional>

class QPaintDeviceWindow;

namespace jw::inline qt {

class ImageStore;

/// A window that paints the draw list that its owner composes, with OpenGL or with QPainter.
class PlaySurface {
public:
    using Compose = std::function<const DrawList&()>;
    /// The caller owns it, as the window().
    static PlaySurface* create(bool openGl, ImageStore& images, Compose compose);

    virtual ~PlaySurface() = default;
    virtual QPaintDeviceWindow* window() = 0;
    virtual void setSamples(int samples) = 0;
    virtual QImage grab() = 0;
};

} // namespace jw::inline qt
