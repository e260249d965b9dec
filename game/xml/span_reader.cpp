#include "game/xml/span_reader.h"

#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "game/xml/entities.h"
#include "game/xml/level_xml.h"

#include <tinyxml2.h>

#include <algorithm>

namespace jw::inline xml {
namespace {

using tinyxml2::XMLAttribute;
using tinyxml2::XMLElement;
using tinyxml2::XMLNode;

/// Spells a node that we do not know as it stood, but for its quotes and the white space between its tags.
void appendForeign(std::string& out, const XMLNode& node) {
    if (const XMLElement* element = node.ToElement()) {
        out.append("<").append(element->Name());
        for (const XMLAttribute* attribute = element->FirstAttribute(); attribute; attribute = attribute->Next()) {
            out.append(" ").append(attribute->Name()).append("=\"");
            appendXmlEscaped(out, unescapeXml(attribute->Value()));
            out += '"';
        }
        out += node.NoChildren() ? "/>" : ">";
        for (const XMLNode* child = node.FirstChild(); child; child = child->NextSibling())
            appendForeign(out, *child);
        if (!node.NoChildren())
            out.append("</").append(element->Name()).append(">");
    } else if (node.ToComment()) {
        out.append("<!--").append(node.Value()).append("-->");
    } else if (node.ToUnknown()) {
        out.append("<!").append(node.Value()).append(">");
    } else if (node.ToText() && node.ToText()->CData()) {
        out.append("<![CDATA[").append(node.Value()).append("]]>");
    } else {
        appendContent(out, node.Value());
    }
}

/// A new object as that element spells it; null if no object is spelled so.
std::shared_ptr<Object> blankObjectFor(std::string_view element) {
    const std::span<const std::string_view> elements = objectElements();
    static const std::vector<Object> blanks = [elements] {
        std::vector<Object> all;
        all.reserve(elements.size());
        for (const std::string_view name : elements)
            all.push_back(*objectForElement(name));
        return all;
    }();
    const auto index = static_cast<std::size_t>(std::ranges::find(elements, element) - elements.begin());
    return index < blanks.size() ? std::make_shared<Object>(blanks[index]) : nullptr;
}

class SpanReader {
public:
    explicit SpanReader(int version = 1) : version_(version) {}

    Result<RootTag> readRoot(const SourceSpan& span) {
        std::string tag(span.text);
        if (!tag.ends_with("/>"))
            tag.insert(tag.size() - 1, "/");
        if (const Failure failure = parse(tag, span.line))
            return *failure;
        const XMLElement& root = *document_.RootElement();
        if (std::string_view{root.Name()} != "level")
            return Problem{.code = "not-a-level",
                           .message = {JW_TEXT("the root element is <%1>, not <level>"), {excerpt(root.Name())}},
                           .line = lineOf(root)};
        if (const XMLAttribute* version = root.FindAttribute("version")) {
            if (const Failure failure = takeVersion(*version))
                return *failure;
        }
        Settings settings;
        settings.line = {lineOf(root)};
        for (const XMLAttribute* attribute = root.FirstAttribute(); attribute; attribute = attribute->Next()) {
            if (std::string_view{attribute->Name()} != "version")
                takeOrKeep(settings, *attribute);
        }
        return RootTag{std::move(settings), version_};
    }

    Result<Batch> readContent(const SourceSpan& span) {
        if (const Failure failure = parse(std::string("<level>").append(span.text).append("</level>"), span.line))
            return *failure;
        Batch batch;
        for (const XMLNode* node = document_.RootElement()->FirstChild(); node; node = node->NextSibling())
            readTopLevel(batch, *node);
        return batch;
    }

private:
    Failure parse(const std::string& text, int firstLine) {
        linesBefore_ = firstLine - 1;
        if (document_.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS)
            return text.find('&') == std::string::npos ? Failure() : checkEntities(document_, linesBefore_);
        const char* why = JW_TEXT("this is not well-formed XML");
        if (document_.ErrorID() == tinyxml2::XML_ERROR_PARSING_ATTRIBUTE)
            why = JW_TEXT("an attribute is given twice, or is not written as name=\"value\"");
        else if (document_.ErrorID() == tinyxml2::XML_ERROR_PARSING_DECLARATION)
            why = JW_TEXT("a <?...?> instruction can stand only outside the root element");
        return Problem{.code = "bad-xml", .message = {why}, .line = linesBefore_ + document_.ErrorLineNum()};
    }

    Failure takeVersion(const XMLAttribute& attribute) {
        const std::optional<double> version = parseNumber(attribute.Value());
        for (version_ = 1; version_ <= formatVersion; ++version_) {
            if (version == version_)
                return std::nullopt;
        }
        const bool newer = version > formatVersion;
        const char* why =
            newer ? JW_TEXT("version=\"%1\" is newer than this program reads, which is %2; update Jumpwright")
                  : JW_TEXT("version=\"%1\" is no version of the format, which is at %2");
        return Problem{.code = newer ? "newer-version" : "bad-value",
                       .message = {why, {excerpt(attribute.Value()), std::to_string(formatVersion)}},
                       .line = lineOf(attribute)};
    }

    template <class Node> int lineOf(const Node& node) const { return linesBefore_ + node.GetLineNum(); }

    ForeignNode foreignNode(const XMLNode& node, std::size_t place) const {
        ForeignNode foreign{.place = place, .line = {lineOf(node)}};
        if (node.ToText() && !node.ToText()->CData())
            appendContent(foreign.xml, trimmed(node.Value()));
        else
            appendForeign(foreign.xml, node);
        foreign.element = node.ToElement() ? node.Value() : node.ToText() ? "#text" : "";
        return foreign;
    }

    template <class Owner> void keep(Owner& owner, const XMLAttribute& attribute, bool badValue) const {
        editForeign(owner).attributes.push_back(
            {attribute.Name(), unescapeXml(attribute.Value()), badValue, {lineOf(attribute)}});
    }

    /// False if the owner has no such property.
    template <class Owner> bool take(Owner& owner, std::string_view key, const XMLAttribute& attribute) const {
        const Property<Owner>* property = findProperty(owner, key, version_);
        if (!property)
            return false;
        const std::string_view text = attribute.Value();
        const bool plain = std::ranges::none_of(text, [](char c) { return c == '&' || c == '\n' || c == '\t'; });
        const std::optional<Value> value =
            plain ? parseValue(*property, text) : parseValue(*property, unescapeXml(text));
        if (value && versionOf(*property, *value) <= version_)
            property->set(owner, *value);
        else
            keep(owner, attribute, true);
        return true;
    }

    template <class Owner> void takeOrKeep(Owner& owner, const XMLAttribute& attribute) const {
        if (!take(owner, attribute.Name(), attribute))
            keep(owner, attribute, false);
    }

    bool isInVersion(const XMLElement& element) const { return versionOfElement(element.Name()) <= version_; }

    template <class Part> bool takePart(std::vector<Part>& parts, const XMLElement& element) const {
        static const std::vector<Part> blanks = blankParts<Part>();
        const auto blank =
            std::ranges::find_if(blanks, [&element](const Part& part) { return partElement(part) == element.Name(); });
        if (blank == blanks.end() || !isInVersion(element))
            return false;
        Part& part = parts.emplace_back(*blank);
        if constexpr (requires { part.line; })
            part.line = {lineOf(element)};
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next())
            takeOrKeep(part, *attribute);
        readChildren(part, element);
        return true;
    }

    template <class Owner> bool takeChild(Owner& owner, const XMLElement& element) const {
        bool taken = false;
        if constexpr (requires { owner.extras; }) {
            if (std::string_view(element.Name()) == "property")
                return takePart(owner.extras.edit().properties, element);
        }
        if constexpr (std::is_same_v<Owner, Object>)
            visitParts(owner, [&](auto& parts) { taken = takePart(parts, element); });
        return taken;
    }

    template <class Owner> void readChildren(Owner& owner, const XMLElement& element) const {
        std::size_t known = 0;
        for (const XMLNode* child = element.FirstChild(); child; child = child->NextSibling()) {
            if (child->ToElement() && takeChild(owner, *child->ToElement()))
                ++known;
            else
                editForeign(owner).children.push_back(foreignNode(*child, known));
        }
    }

    void readObject(Object& object, const XMLElement& element) const {
        auto* body = object.as<Body>();
        Shape* shape = body && !body->shapes.empty() ? body->shapes.data() : nullptr;
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
            // A short spelling is its own type, and has its shape's attributes too.
            const std::string_view key = attribute->Name();
            const bool misplaced = shape && key == "type";
            if (misplaced || !(take(object, key, *attribute) || (shape && take(*shape, key, *attribute))))
                keep(object, *attribute, false);
        }
        readChildren(object, element);
    }

    void readTopLevel(Batch& batch, const XMLNode& node) const {
        const XMLElement* element = node.ToElement();
        std::shared_ptr<Object> object = element && isInVersion(*element) ? blankObjectFor(element->Name()) : nullptr;
        if (object)
            readObject(*object, *element);
        else if (element && takePart(batch.properties, *element))
            return;
        else
            object = std::make_shared<Object>(Object::make({}, {}, Verbatim{foreignNode(node, 0)}));
        object->line = lineOf(node);
        batch.objects.push_back(std::move(object));
    }

    tinyxml2::XMLDocument document_{false}; ///< It leaves entities as they are.
    int linesBefore_ = 0;
    int version_;
};

} // namespace

Result<RootTag> readRootTag(const SourceSpan& tag) { return SpanReader().readRoot(tag); }

Result<Batch> readBatch(const SourceSpan& span, int version) { return SpanReader(version).readContent(span); }

} // namespace jw::inline xml
