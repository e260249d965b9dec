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

/// A plain shape of more pixels than this is worth a batch of its own, since it then needs no texture, nor blending
/// if it is opaque. Both count where OpenGL is done in software.
constexpr float largePlainArea = 20'000;

bool isLargeMesh(const Mesh& mesh) {
    float twiceArea = 0;
    for (std::size_t i = 0; i + 2 < mesh.size(); i += 3) {
        const PixelPoint a = mesh[i].at;
        const PixelPoint b = mesh[i + 1].at;
        const PixelPoint c = mesh[i + 2].at;
        twiceArea += std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    }
    return twiceArea >= 2 * largePlainArea;
}

void buildProgram(QOpenGLShaderProgram& program, const char* fragment) {
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, glVertexSource);
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragment);
    program.bindAttributeLocation("at", 0);
    program.bindAttributeLocation("uv", 1);
    program.bindAttributeLocation("colour", 2);
    program.link();
}

Colour premultipliedBy(Colour colour, float cover) {
    const auto alpha = static_cast<std::uint8_t>(static_cast<float>(colour.a) * cover);
    return alpha == 255 ? colour : multiplied({colour.r, colour.g, colour.b}, {alpha, alpha, alpha, alpha});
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
    vertices_.clear();
    batches_.clear();
    for (const DrawItem& item : list.items())
        addItem(list, item);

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

void GlPainter::addItem(const DrawList& list, const DrawItem& item) {
    if (item.type == DrawItem::Type::Blocks) {
        for (const Block& block : list.blocksOf(item)) {
            const auto corner = [](float x, float y) { return MeshPoint{{x, y}}; };
            mesh_ = {corner(block.left, block.top),     corner(block.right, block.top),
                     corner(block.right, block.bottom), corner(block.left, block.top),
                     corner(block.right, block.bottom), corner(block.left, block.bottom)};
            addSolid(block.colour, false);
        }
        return;
    }
    const std::span<const PixelPoint> points = list.pointsOf(item);
    mesh_.clear();
    if (item.type == DrawItem::Type::Polygon) {
        addFill(mesh_, points);
        addSolid(item.colour, false);
        mesh_.clear();
        addFringe(mesh_, points);
        addSolid(item.colour, true);
    } else if (item.type == DrawItem::Type::Line) {
        const bool loop = isLoop(points);
        addStroke(mesh_, points.first(points.size() - (loop ? 1 : 0)), loop, item.width);
        addSolid(item.colour, true);
    } else if (item.type == DrawItem::Type::Text) {
        addText(list.textOf(item), points);
    } else if (item.type == DrawItem::Type::Picture) {
        addPicture(textures_.slotOf(images_.pixels(item.picture, sidesOf(points)), false), points, item.colour,
                   item.smooth);
    } else {
        useTexture(textures_.slotOf(images_.pixels(item.picture, sidesOf(points)), true).texture, item.smooth);
        addFill(mesh_, points.subspan(3));
        const QTransform toTexture = placementOf(points, {1, 1}).inverted();
        for (const MeshPoint& point : mesh_) {
            const QPointF uv = toTexture.map(toQt(point.at));
            vertices_.push_back(
                {point.at, static_cast<float>(uv.x()), static_cast<float>(uv.y()), premultipliedBy(item.colour, 1)});
        }
    }
}

void GlPainter::addText(const DrawText& text, std::span<const PixelPoint> corners) {
    const QSizeF box(std::round(corners[1].x - corners[0].x), std::round(corners[1].y - corners[0].y));
    const double shrink = std::min(1.0, 2048 / std::max({box.width(), box.height(), 1.0}));
    const QSize size = (box * shrink).toSize().expandedTo({1, 1});
    const QString key = QString::asprintf("%d %d %.0f %d %d ", size.width(), size.height(), text.style.height,
                                          text.style.bold, text.style.centred) +
                        toQt(text.text);
    const GlTextures::Slot slot = textures_.slotOf(key, [&] {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(shrink, shrink);
        DrawText white = text;
        white.style.colour = {};
        paintText(painter, {{}, box}, white);
        return image;
    });
    const PixelPoint start{std::round(corners[0].x), std::round(corners[0].y)};
    addPicture(slot,
               std::array{start, PixelPoint{start.x + static_cast<float>(box.width()), start.y},
                          PixelPoint{start.x, start.y + static_cast<float>(box.height())}},
               text.style.colour, true);
}

void GlPainter::addPicture(const GlTextures::Slot& slot, std::span<const PixelPoint> corners, Colour tint,
                           bool smooth) {
    useTexture(slot.texture, smooth);
    const std::array quad{
        corners[0], corners[1],
        PixelPoint{corners[1].x + corners[2].x - corners[0].x, corners[1].y + corners[2].y - corners[0].y}, corners[2]};
    const std::array uv{slot.area.topLeft(), slot.area.topRight(), slot.area.bottomRight(), slot.area.bottomLeft()};
    const auto add = [&](std::size_t corner, PixelPoint at, float cover) {
        vertices_.push_back(
            {at, static_cast<float>(uv[corner].x()), static_cast<float>(uv[corner].y()), premultipliedBy(tint, cover)});
    };
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3})
        add(corner, quad[corner], 1);
    if (std::abs(corners[0].x - corners[2].x) < 0.01F || std::abs(corners[0].y - corners[2].y) < 0.01F)
        return;
    mesh_.clear();
    addFringe(mesh_, quad);
    for (std::size_t i = 0; i < mesh_.size(); ++i) {
        // Each side has two triangles, whose points belong to its start or its end in this order.
        constexpr std::array<std::size_t, 6> atEnd{0, 1, 1, 0, 1, 0};
        add((i / 6 + atEnd[i % 6]) % 4, mesh_[i].at, mesh_[i].cover);
    }
}

void GlPainter::addSolid(Colour colour, bool fringed) {
    const bool blended = fringed || colour.a != 255;
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    const bool canJoin = last && (last->texture == 0 ? last->blended || !blended : textures_.isPage(last->texture));
    if (!canJoin || isLargeMesh(mesh_))
        useTexture(0, true, blended);
    const Colour whole = premultipliedBy(colour, 1);
    for (const MeshPoint& point : mesh_)
        vertices_.push_back({point.at, GlTextures::whitePoint, GlTextures::whitePoint,
                             point.cover == 1 ? whole : premultipliedBy(colour, point.cover)});
}

void GlPainter::useTexture(GLuint texture, bool smooth, bool blended) {
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    if (!last || last->texture != texture || last->smooth != smooth || last->blended != blended)
        batches_.push_back({texture, smooth, blended, vertices_.size()});
}

void GlPainter::drawBatches(QSize size) {
    gl_.glViewport(0, 0, size.width(), size.height());
    gl_.glClearColor(0, 0, 0, 1);
    gl_.glClear(GL_COLOR_BUFFER_BIT);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    buffer_.bind();
    buffer_.allocate(vertices_.data(), static_cast<int>(vertices_.size() * sizeof(Vertex)));
    for (QOpenGLShaderProgram* program : {&plain_, &textured_}) {
        program->bind();
        program->setUniformValue("size", QSizeF(size));
    }
    textured_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, at), 2, sizeof(Vertex));
    textured_.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    textured_.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), 4, sizeof(Vertex));
    for (const int attribute : {0, 1, 2})
        textured_.enableAttributeArray(attribute);
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const Batch& batch = batches_[i];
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
        const std::size_t end = i + 1 < batches_.size() ? batches_[i + 1].first : vertices_.size();
        gl_.glDrawArrays(GL_TRIANGLES, static_cast<GLint>(batch.first), static_cast<GLsizei>(end - batch.first));
    }
}

} // namespace jw::inline qt
