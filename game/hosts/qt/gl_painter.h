#pragma once

#include "game/draw/mesh.h"
#include "game/hosts/qt/gl_textures.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>

class QOpenGLFramebufferObject;

namespace jw::inline qt {

class ImageStore;

/// Whether a context can be made and used. Without one, Qt's OpenGL windows crash.
bool openGlWorks();

/// Paints a draw list with OpenGL 2, in as few batches as its textures allow. The same context must be current
/// whenever it is made, used or destroyed.
class GlPainter {
public:
    explicit GlPainter(ImageStore& images);
    ~GlPainter();

    /// Into the context's own framebuffer. `samples` above 1 is multisampling.
    void paint(const DrawList& list, int samples = 0);
    /// How many draw calls the last picture took.
    std::size_t batchCount() const { return batches_.size(); }

private:
    struct Vertex {
        PixelPoint at;
        float u;
        float v;
        Colour colour; ///< Premultiplied.
    };
    struct Batch {
        GLuint texture; ///< 0 for plain colours.
        bool smooth;
        bool blended;
        std::size_t first;
    };
    void addItem(const DrawList& list, const DrawItem& item);
    void addText(const DrawText& text, std::span<const PixelPoint> corners);
    void addPicture(const GlTextures::Slot& slot, std::span<const PixelPoint> corners, Colour tint, bool smooth);
    /// `fringed` says that the mesh has points that are not wholly covered.
    void addSolid(Colour colour, bool fringed);
    void useTexture(GLuint texture, bool smooth, bool blended = true);
    void drawBatches(QSize size);

    ImageStore& images_;
    QOpenGLFunctions& gl_;
    GlTextures textures_;
    QOpenGLShaderProgram plain_;
    QOpenGLShaderProgram textured_;
    QOpenGLBuffer buffer_;
    std::unique_ptr<QOpenGLFramebufferObject> multisampled_;
    int samples_ = 0;
    Mesh mesh_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace jw::inline qt
