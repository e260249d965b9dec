#include "editor/formats/tmx/read/element.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/xml/tags.h"

#include <QBuffer>
#include <QFileInfo>
#include <QXmlStreamReader>

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// About a gigabyte as a tree.
constexpr std::size_t maxElements = 6'000'000;

Problem tooManyElements(int line) {
    return {.code = "too-large",
            .message = {JW_TEXT("The file holds more than %1 elements."), {std::to_string(maxElements)}},
            .line = line};
}

/// Qt's reader would take seconds to reach these limits.
Failure checkTagLimits(std::string_view text) {
    std::size_t elements = 0;
    std::size_t objects = 0;
    bool inCells = false;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        if (text.substr(at).starts_with("<!") || text.substr(at).starts_with("<?"))
            continue;
        const Tag tag = tagAt(text.substr(at));
        const auto line = [&] { return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')); };
        if (tag.attributes > limits::attributes)
            return Problem{
                .code = "too-large",
                .message = {JW_TEXT("An element has more than %1 attributes."), {std::to_string(limits::attributes)}},
                .line = line()};
        inCells = tag.name == "data" ? tag.type == Tag::Type::Start : inCells;
        if (tag.isElement() && !(inCells && tag.name == "tile") && ++elements > maxElements)
            return tooManyElements(line());
        if (tag.isElement() && tag.name == "object" && ++objects > limits::objects)
            return tooManyObjects(line());
    }
    return {};
}

/// The text is UTF-8 by now, whatever its declaration says, and Qt's reader would go by that.
std::size_t declarationLength(std::string_view text) {
    const std::string_view start = trimmed(text);
    const Tag tag = start.starts_with("<?") ? tagAt(start) : Tag();
    return tag.ends && tag.name == "xml" ? static_cast<std::size_t>(tag.text.end() - text.begin()) : 0;
}

std::string utf8Of(QStringView text) { return text.toUtf8().toStdString(); }

void appendCell(Element& data, QStringView gid) {
    if (!data.text.empty())
        data.text += ',';
    data.text += gid.isEmpty() ? "0" : utf8Of(gid);
}

} // namespace

Problem tooManyObjects(int line) {
    return {.code = "too-large",
            .message = {JW_TEXT("The map has more than %1 objects."), {std::to_string(limits::objects)}},
            .line = line};
}

void Element::set(std::string_view key, std::string_view value) {
    for (const std::string_view part : {key, value}) {
        const std::size_t start = attributes_.size();
        attributes_ += part;
        std::replace(attributes_.begin() + static_cast<std::ptrdiff_t>(start), attributes_.end(), '\0', ' ');
        attributes_ += '\0';
    }
}

std::optional<std::string_view> Element::find(std::string_view key) const {
    for (std::size_t at = 0; at < attributes_.size();) {
        const std::string_view candidate(attributes_.c_str() + at);
        const std::string_view value(attributes_.c_str() + at + candidate.size() + 1);
        if (candidate == key)
            return value;
        at += candidate.size() + value.size() + 2;
    }
    return {};
}

const Element* Element::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Result<Element> elementsFromXml(std::string_view utf8) {
    if (Failure failure = checkTagLimits(utf8))
        return *failure;
    // From a device the reader takes a piece at a time; of a string it would make several copies.
    const std::size_t skipped = declarationLength(utf8);
    const auto skippedLines = static_cast<int>(std::ranges::count(utf8.substr(0, skipped), '\n'));
    QByteArray bytes = QByteArray::fromRawData(utf8.data() + skipped, static_cast<qsizetype>(utf8.size() - skipped));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    xml.setNamespaceProcessing(false);
    const auto line = [&] { return skippedLines + static_cast<int>(xml.lineNumber()); };
    Element root;
    std::vector<Element*> open;
    std::size_t count = 0;
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        const bool inCells = !open.empty() && (open.back()->name == "data" || open.back()->name == "chunk");
        if (token == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty()) {
            return Problem{.code = "malformed-xml",
                           .message = {JW_TEXT("The file declares entities, which Tiled's files never do.")},
                           .line = line()};
        } else if (token == QXmlStreamReader::StartElement && inCells && xml.name() == u"tile") {
            appendCell(*open.back(), xml.attributes().value(QLatin1String("gid")));
            xml.skipCurrentElement();
        } else if (token == QXmlStreamReader::StartElement) {
            if (++count > maxElements)
                return tooManyElements(line());
            if (open.size() >= limits::nesting)
                return Problem{
                    .code = "too-deep",
                    .message = {JW_TEXT("Elements are nested more than %1 deep."), {std::to_string(limits::nesting)}},
                    .line = line()};
            Element& element = open.empty() ? root : open.back()->children.emplace_back();
            element.name = utf8Of(xml.qualifiedName());
            element.line = line();
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                element.set(utf8Of(attribute.qualifiedName()), utf8Of(attribute.value()));
            open.push_back(&element);
        } else if (token == QXmlStreamReader::EndElement) {
            open.back()->children.shrink_to_fit();
            open.pop_back();
        } else if (token == QXmlStreamReader::Characters && !open.empty() &&
                   (!xml.isWhitespace() || open.back()->name == "property")) {
            open.back()->text += utf8Of(xml.text());
        }
    }
    if (xml.hasError())
        return Problem{.code = "malformed-xml",
                       .message = {JW_TEXT("This is not well-formed XML: %1"), {xml.errorString().toStdString()}},
                       .line = line()};
    return root;
}

Result<Element> elementsFrom(const QString& path, std::string_view utf8) {
    const std::string_view text = trimmed(utf8);
    const bool namedJson =
        QStringList{"tmj", "tsj", "tj", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    return text.starts_with('{') || (namedJson && !text.starts_with('<')) ? elementsFromJson(utf8)
                                                                          : elementsFromXml(utf8);
}

} // namespace jw::inline formats::tmx
