#include "game/xml/span_reader.h"

#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "game/xml/entities.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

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
    explicit SpanReader(RootElement root, int version = 1) : root_(root), version_(version) {}

    Result<RootTag> readRoot(const SourceSpan& span) {
        if (const Failure failure = parseRoot(span))
            return *failure;
        const XMLElement& root = *document_.RootElement();
        Settings settings;
        settings.line = {lineOf(root)};
        for (const XMLAttribute* attribute = root.FirstAttribute(); attribute; attribute = attribute->Next()) {
            if (std::string_view{attribute->Name()} != "version")
                takeOrKeep(settings, *attribute);
        }
        return RootTag{std::move(settings), version_};
    }

    Result<Project> readProjectRoot(const SourceSpan& span) {
        if (const Failure failure = parseRoot(span))
            return *failure;
        const XMLElement& root = *document_.RootElement();
        Project project;
        project.shared.editSettings().line = {lineOf(root)};
        for (const XMLAttribute* attribute = root.FirstAttribute(); attribute; attribute = attribute->Next()) {
            const std::string_view key = attribute->Name();
            if (key == "name" || key == "ending")
                (key == "name" ? project.name : project.ending) = unescapeXml(attribute->Value());
            else if (key == "id")
                project.id = trimmed(unescapeXml(attribute->Value()));
            else if (key == "start" || key == "icon")
                (key == "start" ? project.start : project.icon) = pathIn(*attribute);
            else if (key != "version")
                keep(project.shared.editSettings(), *attribute, false);
        }
        return project;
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
    Failure parseRoot(const SourceSpan& span) {
        std::string tag(span.text);
        if (!tag.ends_with("/>"))
            tag.insert(tag.size() - 1, "/");
        if (Failure failure = parse(tag, span.line))
            return failure;
        const XMLElement& root = *document_.RootElement();
        const bool isLevel = root_ == RootElement::Level;
        if (std::string_view{root.Name()} != (isLevel ? "level" : "project"))
            return Problem{.code = isLevel ? "not-a-level" : "not-a-project",
                           .message = {isLevel ? JW_TEXT("the root element is <%1>, not <level>")
                                               : JW_TEXT("the root element is <%1>, not <project>"),
                                       {excerpt(root.Name())}},
                           .line = lineOf(root)};
        const XMLAttribute* version = root.FindAttribute("version");
        return version ? takeVersion(*version, isLevel ? formatVersion : projectVersion) : Failure();
    }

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

    Failure takeVersion(const XMLAttribute& attribute, int newest) {
        const std::optional<double> version = parseNumber(attribute.Value());
        for (version_ = 1; version_ <= newest; ++version_) {
            if (version == version_)
                return std::nullopt;
        }
        const bool newer = version > newest;
        const char* why =
            newer ? JW_TEXT("version=\"%1\" is newer than this program reads, which is %2; update Jumpwright")
                  : JW_TEXT("version=\"%1\" is no version of the format, which is at %2");
        return Problem{.code = newer ? "newer-version" : "bad-value",
                       .message = {why, {excerpt(attribute.Value()), std::to_string(newest)}},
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

    ForeignAttribute foreignAttribute(const XMLAttribute& attribute, bool badValue) const {
        return {attribute.Name(), unescapeXml(attribute.Value()), badValue, {lineOf(attribute)}};
    }

    template <class Owner> void keep(Owner& owner, const XMLAttribute& attribute, bool badValue) const {
        editForeign(owner).attributes.push_back(foreignAttribute(attribute, badValue));
    }

    static std::string pathIn(const XMLAttribute& attribute) {
        return std::get<std::string>(*parseValue({.type = ValueType::File}, unescapeXml(attribute.Value())));
    }

    ListedLevel readListedLevel(const XMLElement& element) const {
        ListedLevel level;
        level.line = {lineOf(element)};
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
            const std::string_view key = attribute->Name();
            const bool isPlace = key == "x" || key == "y";
            const std::optional<double> number = isPlace ? parseNumber(attribute->Value()) : std::nullopt;
            if (key == "path")
                level.path = pathIn(*attribute);
            else if (number && std::abs(*number) <= worldMapReach)
                (key == "x" ? level.x : level.y) = number;
            else
                level.foreign.attributes.push_back(foreignAttribute(*attribute, isPlace));
        }
        for (const XMLNode* child = element.FirstChild(); child; child = child->NextSibling())
            level.foreign.children.push_back(foreignNode(*child, 0));
        return level;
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
        if (object.kind() == Kind::Player)
            noteStatedDefaults(object, element);
        readChildren(object, element);
    }

    void noteStatedDefaults(Object& player, const XMLElement& element) const {
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
            if (const auto* row = findProperty(player, attribute->Name(), version_);
                row && row->same(player, defaultsOf(player)))
                player.extras.edit().inheritance.stated.emplace_back(row->key);
        }
    }

    void readTopLevel(Batch& batch, const XMLNode& node) const {
        const XMLElement* element = node.ToElement();
        if (root_ == RootElement::Project && element && std::string_view{element->Name()} == "level") {
            batch.levels.push_back(readListedLevel(*element));
            batch.objectsBefore.push_back(batch.objects.size());
            return;
        }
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
    RootElement root_;
    int version_;
};

} // namespace

Result<RootTag> readRootTag(const SourceSpan& tag) { return SpanReader(RootElement::Level).readRoot(tag); }

Result<Project> readProjectTag(const SourceSpan& tag) { return SpanReader(RootElement::Project).readProjectRoot(tag); }

Result<Batch> readBatch(const SourceSpan& span, int version, RootElement root) {
    return SpanReader(root, version).readContent(span);
}

} // namespace jw::inline xml
