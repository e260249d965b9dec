#include "game/hosts/qt/play_surface.h"

#include "game/hosts/qt/gl_painter.h"
#include "game/hosts/qt/raster_painter.h"

#include <QOpenGLWindow>
#include <QPainter>
#include <QRasterWindow>

namespace jw::inline qt {
namespace {

void paintWhole(const DrawList& list, RasterPainter& painter, QImage& image) {
    if (image.size() != QSize(list.width(), list.height()))
        image = QImage(list.width(), list.height(), QImage::Format_RGB32);
    image.setDevicePixelRatio(list.pixelRatio());
    painter.paint(list, image);
}

class RasterSurface : public QRasterWindow, public PlaySurface {
public:
    RasterSurface(ImageStore& images, Compose compose) : painter_(images), compose_(std::move(compose)) {}

    QPaintDeviceWindow* window() override { return this; }
    void setSamples(int) override {}
    QImage grab() override {
        paintWhole(compose_(), painter_, image_);
        return image_;
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).drawImage(QPoint(), grab()); }

private:
    RasterPainter painter_;
    Compose compose_;
    QImage image_;
};

class GlSurface : public QOpenGLWindow, public PlaySurface {
public:
    GlSurface(ImageStore& images, Compose compose) : images_(images), compose_(std::move(compose)) {}
    ~GlSurface() override {
        makeCurrent();
        painter_.reset();
    }

    QPaintDeviceWindow* window() override { return this; }
    void setSamples(int samples) override { samples_ = samples; }
    QImage grab() override {
        if (!painter_ || !isExposed()) {
            RasterPainter painter(images_);
            QImage image;
            paintWhole(compose_(), painter, image);
            return image;
        }
        makeCurrent();
        paintGL();
        return grabFramebuffer();
    }

protected:
    void initializeGL() override { painter_ = std::make_unique<GlPainter>(images_); }
    void paintGL() override { painter_->paint(compose_(), samples_); }

private:
    ImageStore& images_;
    Compose compose_;
    std::unique_ptr<GlPainter> painter_;
    int samples_ = 0;
};

} // namespace

PlaySurface* PlaySurface::create(bool openGl, ImageStore& images, Compose compose) {
    if (openGl)
        return new GlSurface(images, std::move(compose));
    return new RasterSurface(images, std::move(compose));
}

} // namespace jw::inline qt
