#include "editor/formats/svg/svg_format.h"

#include "editor/formats/export/export_bundle.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/painting.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTextLayout>
#include <QXmlStreamWriter>

#include <bit>
#include <map>
#include <utility>

namespace jw::inline formats::svg {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

QString number(double value) { return QString::number(value, 'g', 7); }

QString matrix(const QTransform& t) {
    return "matrix(" +
           QStringList{number(t.m11()), number(t.m12()), number(t.m21()),
                       number(t.m22()), number(t.dx()),  number(t.dy())}
               .join(' ') +
           ')';
}

QString pointList(std::span<const PixelPoint> points) {
    QStringList pairs;
    for (const PixelPoint point : points)
        pairs << number(point.x) + ',' + number(point.y);
    return pairs.join(' ');
}

/// Without the characters that XML cannot hold.
QString xmlText(std::string_view text) {
    static const QRegularExpression forbidden("[\\x{0}-\\x{8}\\x{b}\\x{c}\\x{e}-\\x{1f}\\x{fffe}\\x{ffff}]");
    return toQt(text).remove(forbidden);
}

/// A third painter of the draw list.
class SvgPainter {
public:
    SvgPainter(QByteArray& bytes, ImageStore& images) : xml_(&bytes), images_(images) {}

    void paint(const DrawList& list, std::string_view title) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(0);
        xml_.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", number(list.width())},
                     {"height", number(list.height())},
                     {"viewBox", "0 0 " + number(list.width()) + ' ' + number(list.height())},
                     {"fill-rule", "evenodd"}});
        xml_.writeTextElement("title", xmlText(title));
        for (const DrawItem& item : list.items())
            paintItem(list, item);
        xml_.writeEndDocument();
    }

private:
    void open(const char* name, Attributes attributes) {
        xml_.writeStartElement(name);
        for (const auto& attribute : attributes)
            xml_.writeAttribute(attribute.first, attribute.second);
    }

    void element(const char* name, Attributes attributes, const QString& paint = {}, Colour colour = {}) {
        open(name, attributes);
        if (!paint.isEmpty())
            xml_.writeAttribute(paint, toQt(colour).name());
        if (colour.a != 255)
            xml_.writeAttribute("opacity", QString::number(colour.a / 255.0, 'g', 3));
        xml_.writeEndElement();
    }

    void paintItem(const DrawList& list, const DrawItem& item) {
        if (item.type == DrawItem::Type::Blocks) {
            for (const Block& block : list.blocksOf(item))
                element("rect",
                        {{"x", number(block.left)},
                         {"y", number(block.top)},
                         {"width", number(block.right - block.left)},
                         {"height", number(block.bottom - block.top)},
                         {"shape-rendering", "crispEdges"}},
                        "fill", block.colour);
            return;
        }
        const std::span<const PixelPoint> points = list.pointsOf(item);
        if (item.type == DrawItem::Type::Polygon)
            element("polygon", {{"points", pointList(points)}}, "fill", item.colour);
        else if (item.type == DrawItem::Type::Line)
            element(isLoop(points) ? "polygon" : "polyline",
                    {{"points", pointList(points)},
                     {"fill", "none"},
                     {"stroke-width", number(item.width)},
                     {"stroke-linejoin", "round"}},
                    "stroke", item.colour);
        else if (item.type == DrawItem::Type::Text)
            paintWords(list.textOf(item), {toQt(points[0]), toQt(points[1])});
        else
            paintPicture(item, points);
    }

    void paintPicture(const DrawItem& item, std::span<const PixelPoint> points) {
        const QImage& image =
            images_.pixels(item.picture, isArt(item.picture) ? sidesOf(points) * 1.5 : QSizeF(1e9, 1e9));
        const QString link = '#' + define(image, {item.colour.r, item.colour.g, item.colour.b}, item.smooth);
        const QString placement = matrix(placementOf(points, image.size()));
        if (item.type == DrawItem::Type::Picture) {
            element("use", {{"xlink:href", link}, {"transform", placement}}, {}, item.colour);
            return;
        }
        const QString id = 'p' + QString::number(patterns_++);
        open("pattern", {{"id", id},
                         {"patternUnits", "userSpaceOnUse"},
                         {"width", number(image.width())},
                         {"height", number(image.height())},
                         {"patternTransform", placement}});
        element("use", {{"xlink:href", link}});
        xml_.writeEndElement();
        element("polygon", {{"points", pointList(points.subspan(3))}, {"fill", "url(#" + id + ')'}}, {}, item.colour);
    }

    /// The id of the tinted image, which is written when first used.
    QString define(const QImage& image, Colour tint, bool smooth) {
        QString& id = ids_[{image.cacheKey(), std::bit_cast<quint32>(tint), smooth}];
        if (id.isEmpty()) {
            id = 'i' + QString::number(ids_.size());
            QBuffer png;
            tinted(image, tint).save(&png, "PNG");
            open("defs", {});
            element("image", {{"id", id},
                              {"width", number(image.width())},
                              {"height", number(image.height())},
                              {"image-rendering", smooth ? "auto" : "optimizeSpeed"},
                              {"xlink:href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64())}});
            xml_.writeEndElement();
        }
        return id;
    }

    void paintWords(const DrawText& text, const QRectF& box) {
        const QFont font = fittedFont(text, box.size());
        const QString words = xmlText(text.text).replace('\n', QChar::LineSeparator);
        QTextLayout layout(words, font);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(box.width());
            lines << words.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
        const double step = font.pixelSize() * 1.17;
        double y = box.center().y() - step * (static_cast<double>(lines.size()) / 2 - 0.8);
        for (const QString& line : lines) {
            open("text", {{"x", number(text.style.centred ? box.center().x() : box.left())},
                          {"y", number(std::exchange(y, y + step))},
                          {"text-anchor", text.style.centred ? "middle" : "start"},
                          {"font-family", "sans-serif"},
                          {"font-size", number(font.pixelSize())},
                          {"font-weight", text.style.bold ? "bold" : "normal"},
                          {"fill", toQt(text.style.colour).name()}});
            xml_.writeCharacters(line);
            xml_.writeEndElement();
        }
    }

    QXmlStreamWriter xml_;
    ImageStore& images_;
    std::map<std::tuple<qint64, quint32, bool>, QString> ids_;
    int patterns_ = 0;
};

Result<Exported> writePicture(const ExportJob& job) {
    constexpr double longestSide = 32'000;
    ExportBundle bundle(job);
    const double asked = job.options.pixelsPerMetre.value_or(defaultPixelsPerMetre);
    const Viewport view = wholeLevelView(job.level, asked, longestSide);
    bundle.lose(Handle::None, JW_TEXT("An SVG file is only a picture: it has no physics, rules or properties."));
    if (view.scale < asked)
        bundle.lose(Handle::None, JW_TEXT("The level is so large that the picture has only %1 pixels a metre."),
                    {formatRounded(view.scale)});
    const Scene scene(job.level);
    PictureSource& pictures = bundle.imageStore().pictures(job.levelFolder);
    for (const Handle handle : job.level.handles()) {
        const Object& object = job.level[handle];
        if (isPlaced(object.kind()) && (scene.isHidden(handle) || !scene.entry(handle).shownInPlay))
            bundle.lose(handle, JW_TEXT("“%1” is not in the picture, since players do not see it."));
        else if (object.as<Sprite>() && pictures.frame(*object.as<Sprite>(), 0).missing())
            bundle.lose(handle, JW_TEXT("“%1” shows a placeholder, since its image cannot be read."));
    }
    DrawList list;
    list.begin(view);
    drawScene(list, job.level, scene, pictures, {.asPlayed = true});
    QByteArray bytes;
    SvgPainter(bytes, bundle.imageStore()).paint(list, job.level.settings().name);
    bundle.addFile(bundle.mainFileName(), bytes);
    return bundle.finish();
}

} // namespace
} // namespace jw::inline formats::svg

namespace jw::inline formats {

Format svgFormat() {
    return {.key = "svg",
            .label = JW_TEXT("SVG picture"),
            .extensions = {"svg"},
            .write = svg::writePicture,
            .usesPixels = true};
}

} // namespace jw::inline formats
