#pragma once

#include "game/hosts/qt/gl_textures.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>

class QOpenGLFramebufferObject;

namespace jw::inline qt {

class ImageStore;

/// Whether a context can be made and used. Without one, Qt's OpenGL windows crash.
bool openGlWorks();

/// Paints a draw list with OpenGL 2. The same context must be current
/// whenever it is made, used or destroyed.
class GlPainter : private Textures {
public:
    explicit GlPainter(ImageStore& images);
    ~GlPainter() override;

    /// Into the context's own framebuffer. `samples` above 1 is multisampling.
    void paint(const DrawList& list, int samples = 0);
    /// How many draw calls the last picture took.
    std::size_t batchCount() const { return triangles_.batches().size(); }

private:
    TextureSlot pictureSlot(PictureId picture, Vec2 pixels, bool repeats) override;
    TextureSlot textSlot(const DrawText& text, Vec2 pixels) override;
    void drawBatches(QSize size);

    ImageStore& images_;
    QOpenGLFunctions& gl_;
    GlTextures textures_;
    QOpenGLShaderProgram plain_;
    QOpenGLShaderProgram textured_;
    QOpenGLBuffer buffer_;
    std::unique_ptr<QOpenGLFramebufferObject> multisampled_;
    int samples_ = 0;
    TriangleBatches triangles_;
};

} // namespace jw::inline qt
