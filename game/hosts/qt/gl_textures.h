#pragma once

#include "game/draw/triangle_batches.h"

#include <QHash>
#include <QImage>
#include <QOpenGLFunctions>

#include <functional>

namespace jw::inline qt {

/// Puts images into textures. Small ones share pages, so that a picture needs few changes of texture.
/// Its context must be current whenever it is used or destroyed.
class GlTextures {
public:
    explicit GlTextures(QOpenGLFunctions& gl);
    ~GlTextures();
    GlTextures(const GlTextures&) = delete;
    GlTextures& operator=(const GlTextures&) = delete;

    /// Between pictures: starts afresh if too much has gathered, or if the images are of another generation.
    void tidy(int generation);
    /// An image that repeats has a texture to itself.
    TextureSlot slotOf(const QImage& image, bool repeats);
    /// For an image that is made only when its key is new.
    TextureSlot slotOf(const QString& key, const std::function<QImage()>& make);

private:
    TextureSlot add(const QImage& image, bool repeats);
    GLuint create(const QImage& image, bool repeats);
    void clear();

    QOpenGLFunctions& gl_;
    GLint largest_ = 2048;
    QList<GLuint> textures_;
    QList<GLuint> pages_;
    QPoint cursor_;
    int shelfHeight_ = 0;
    qsizetype bytes_ = 0;
    qsizetype allowance_ = 0;
    int generation_ = 0;
    bool fresh_ = true;
    QHash<std::pair<qint64, bool>, TextureSlot> images_;
    QHash<QString, TextureSlot> named_;
};

} // namespace jw::inline qt
