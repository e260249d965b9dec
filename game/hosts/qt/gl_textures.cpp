#include "game/hosts/qt/gl_textures.h"

#include <algorithm>
#include <utility>

namespace jw::inline qt {
namespace {

constexpr int texturePageSide = 2048;
constexpr int largestOnPage = 512;
constexpr int whiteCornerSide = 4;

/// With its edge pixels repeated once all round, so that filtering never reaches a neighbour.
QImage withBorder(const QImage& image) {
    QImage result = image.copy(image.rect().adjusted(-1, -1, 1, 1));
    const int width = result.width();
    const int height = result.height();
    const auto row = [&](int y) { return reinterpret_cast<quint32*>(result.scanLine(y)); };
    for (int y = 1; y + 1 < height; ++y) {
        row(y)[0] = row(y)[1];
        row(y)[width - 1] = row(y)[width - 2];
    }
    std::copy_n(row(1), width, row(0));
    std::copy_n(row(height - 2), width, row(height - 1));
    return result;
}

} // namespace

GlTextures::GlTextures(QOpenGLFunctions& gl) : gl_(gl) { gl_.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_); }

GlTextures::~GlTextures() { clear(); }

void GlTextures::clear() {
    gl_.glDeleteTextures(static_cast<GLsizei>(textures_.size()), textures_.constData());
    textures_.clear();
    pages_.clear();
    images_.clear();
    named_.clear();
    bytes_ = 0;
}

void GlTextures::tidy(int generation) {
    // What a single picture needs is always allowed, or each would start afresh.
    if (fresh_)
        allowance_ = 2 * bytes_ + (qsizetype{48} << 20);
    fresh_ = std::exchange(generation_, generation) != generation || bytes_ > allowance_ || bytes_ == 0;
    if (fresh_)
        clear();
}

TextureSlot GlTextures::slotOf(const QImage& image, bool repeats) {
    TextureSlot& slot = images_[{image.cacheKey(), repeats}];
    if (slot.texture == 0)
        slot = add(image, repeats);
    return slot;
}

TextureSlot GlTextures::slotOf(const QString& key, const std::function<QImage()>& make) {
    TextureSlot& slot = named_[key];
    if (slot.texture == 0)
        slot = add(make(), false);
    return slot;
}

GLuint GlTextures::create(const QImage& image, bool repeats) {
    GLuint texture = 0;
    gl_.glGenTextures(1, &texture);
    gl_.glBindTexture(GL_TEXTURE_2D, texture);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.glTexParameteri(GL_TEXTURE_2D, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.constBits());
    textures_ << texture;
    bytes_ += image.sizeInBytes();
    return texture;
}

TextureSlot GlTextures::add(const QImage& image, bool repeats) {
    constexpr QImage::Format format = QImage::Format_RGBA8888_Premultiplied;
    if (repeats || std::max(image.width(), image.height()) > largestOnPage) {
        const QImage fitting =
            image.scaled(image.size().boundedTo({largest_, largest_}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return {create(fitting.convertToFormat(format), repeats)};
    }
    const QImage padded = withBorder(image.convertToFormat(format));
    if (cursor_.x() + padded.width() > texturePageSide) {
        cursor_ = {0, cursor_.y() + shelfHeight_};
        shelfHeight_ = 0;
    }
    if (pages_.isEmpty() || cursor_.y() + padded.height() > texturePageSide) {
        QImage page(texturePageSide, texturePageSide, format);
        page.fill(Qt::white);
        pages_ << create(page, false);
        cursor_ = {whiteCornerSide, 0};
        shelfHeight_ = whiteCornerSide;
    }
    gl_.glBindTexture(GL_TEXTURE_2D, pages_.last());
    gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, cursor_.x(), cursor_.y(), padded.width(), padded.height(), GL_RGBA,
                        GL_UNSIGNED_BYTE, padded.constBits());
    const auto share = [](int pixels) { return static_cast<float>(pixels) / texturePageSide; };
    const QPoint start = cursor_ + QPoint(1, 1);
    cursor_.rx() += padded.width();
    shelfHeight_ = std::max(shelfHeight_, padded.height());
    return {pages_.last(),
            share(start.x()),
            share(start.y()),
            share(start.x() + image.width()),
            share(start.y() + image.height()),
            true};
}

} // namespace jw::inline qt
