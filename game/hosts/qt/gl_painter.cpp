#include "game/hosts/qt/gl_painter.h"

#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/painting.h"
#include "game/hosts/qt/words.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QPainter>

namespace jw::inline qt {
namespace {

constexpr const char* glVertexSource = R"(
attribute highp vec2 at;
attribute highp vec2 uv;
attribute lowp vec4 colour;
uniform highp vec2 size;
varying highp vec2 texel;
varying lowp vec4 tint;
void main() {
    texel = uv;
    tint = colour;
    gl_Position = vec4(at.x / size.x * 2.0 - 1.0, 1.0 - at.y / size.y * 2.0, 0.0, 1.0);
})";
constexpr const char* glPlainSource = "varying lowp vec4 tint; void main() { gl_FragColor = tint; }";
constexpr const char* glTexturedSource = R"(
uniform sampler2D picture;
varying highp vec2 texel;
varying lowp vec4 tint;
void main() { gl_FragColor = texture2D(picture, texel) * tint; })";

void buildProgram(QOpenGLShaderProgram& program, const char* fragment) {
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, glVertexSource);
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragment);
    program.bindAttributeLocation("at", 0);
    program.bindAttributeLocation("uv", 1);
    program.bindAttributeLocation("colour", 2);
    program.link();
}

} // namespace

bool openGlWorks() {
    QOpenGLContext context;
    if (!context.create())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    const bool works = context.makeCurrent(&surface) && context.format().majorVersion() >= 2;
    context.doneCurrent();
    return works;
}

GlPainter::GlPainter(ImageStore& images)
    : images_(images), gl_(*QOpenGLContext::currentContext()->functions()), textures_(gl_) {
    buildProgram(plain_, glPlainSource);
    buildProgram(textured_, glTexturedSource);
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

GlPainter::~GlPainter() = default;

void GlPainter::paint(const DrawList& list, int samples) {
    textures_.tidy(images_.generation());
    triangles_.build(list, *this);

    const QSize size(list.width(), list.height());
    if (samples < 2 || !QOpenGLFramebufferObject::hasOpenGLFramebufferBlit()) {
        multisampled_.reset();
        drawBatches(size);
        return;
    }
    if (!multisampled_ || multisampled_->size() != size || samples_ != samples) {
        QOpenGLFramebufferObjectFormat format;
        format.setSamples(samples);
        multisampled_ = std::make_unique<QOpenGLFramebufferObject>(size, format);
        samples_ = samples;
    }
    multisampled_->bind();
    drawBatches(size);
    multisampled_->release();
    QOpenGLFramebufferObject::blitFramebuffer(nullptr, multisampled_.get());
}

TextureSlot GlPainter::pictureSlot(PictureId picture, Vec2 pixels, bool repeats) {
    return textures_.slotOf(images_.pixels(picture, {pixels.x, pixels.y}), repeats);
}

TextureSlot GlPainter::textSlot(const DrawText& text, Vec2 pixels) {
    const QSizeF box(pixels.x, pixels.y);
    const double shrink = std::min(1.0, 2048 / std::max({box.width(), box.height(), 1.0}));
    const QSize size = (box * shrink).toSize().expandedTo({1, 1});
    const QString key = QString::asprintf("%d %d %.0f %d %d ", size.width(), size.height(), text.style.height,
                                          text.style.bold, text.style.centred) +
                        toQt(text.text);
    return textures_.slotOf(key, [&] {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(shrink, shrink);
        DrawText white = text;
        white.style.colour = {};
        paintText(painter, {{}, box}, white);
        return image;
    });
}

void GlPainter::drawBatches(QSize size) {
    using Vertex = TriangleBatches::Vertex;
    const std::span vertices = triangles_.vertices();
    const std::span batches = triangles_.batches();
    gl_.glViewport(0, 0, size.width(), size.height());
    gl_.glClearColor(0, 0, 0, 1);
    gl_.glClear(GL_COLOR_BUFFER_BIT);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    buffer_.bind();
    buffer_.allocate(vertices.data(), static_cast<int>(vertices.size() * sizeof(Vertex)));
    for (QOpenGLShaderProgram* program : {&plain_, &textured_}) {
        program->bind();
        program->setUniformValue("size", QSizeF(size));
    }
    textured_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, at), 2, sizeof(Vertex));
    textured_.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    textured_.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), 4, sizeof(Vertex));
    for (const int attribute : {0, 1, 2})
        textured_.enableAttributeArray(attribute);
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const TriangleBatches::Batch& batch = batches[i];
        (batch.texture == 0 ? plain_ : textured_).bind();
        if (batch.blended)
            gl_.glEnable(GL_BLEND);
        else
            gl_.glDisable(GL_BLEND);
        if (batch.texture != 0) {
            gl_.glBindTexture(GL_TEXTURE_2D, batch.texture);
            for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
                gl_.glTexParameteri(GL_TEXTURE_2D, filter, batch.smooth ? GL_LINEAR : GL_NEAREST);
        }
        const std::size_t end = i + 1 < batches.size() ? batches[i + 1].first : vertices.size();
        gl_.glDrawArrays(GL_TRIANGLES, static_cast<GLint>(batch.first), static_cast<GLsizei>(end - batch.first));
    }
}

} // namespace jw::inline qt
