#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "game/level/stretches.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

#include <algorithm>
#include <numeric>

namespace jw::inline xml {
namespace {

class LevelWriter {
public:
    explicit LevelWriter(int version, bool statesDefaults = false)
        : version_(version), statesDefaults_(statesDefaults) {}

    /// All that stands before the first object.
    std::string head(const Settings& settings) {
        startRoot(settings, "level", version_);
        writeRows(settings, propertiesOf(settings));
        writeKept(settings);
        enterRoot(settings);
        return std::move(out_);
    }

    std::string head(const Project& project) {
        const Settings& settings = project.shared.settings();
        startRoot(settings, "project", projectVersion);
        for (const auto& [key, text] : {std::pair{"name", &project.name},
                                        {"id", &project.id},
                                        {"start", &project.start},
                                        {"icon", &project.icon},
                                        {"ending", &project.ending}}) {
            if (!text->empty())
                writeAttribute(key, *text);
        }
        for (const ForeignAttribute& kept : foreignOf(settings).attributes)
            writeAttribute(kept.key, kept.text);
        enterRoot(settings);
        for (const ListedLevel& level : project.levels)
            writeListed(level);
        return std::move(out_);
    }

    std::string objects(const Level& level, std::span<const Handle> handles) {
        depth_ = 1;
        for (const Handle handle : handles)
            writeObject(level[handle]);
        return std::move(out_);
    }

    std::string tail(const Settings& settings, std::string_view root) {
        out_.assign("</").append(root).append(">\n");
        for (const ForeignNode& node : settings.epilogue)
            writeForeign(node);
        return std::move(out_);
    }

private:
    std::string& startLine() { return out_.append(2 * depth_, ' '); }

    void startRoot(const Settings& settings, std::string_view root, int version) {
        out_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        for (const ForeignNode& node : settings.prologue)
            writeForeign(node);
        out_.append("<").append(root).append(" version=\"").append(std::to_string(version)) += '"';
    }

    void enterRoot(const Settings& settings) {
        out_ += ">\n";
        depth_ = 1;
        for (const CustomProperty& property : settings.extras->properties)
            writePart(property);
    }

    void writeListed(const ListedLevel& level) {
        const auto isInFront = [](const ForeignNode& node) { return node.place == placeInFront; };
        const auto writeNodes = [&](bool inFront) {
            for (const ForeignNode& node : level.foreign.children) {
                if (isInFront(node) == inFront)
                    writeForeign(node);
            }
        };
        writeNodes(true);
        startLine() += "<level";
        writeAttribute("path", level.path);
        if (level.x)
            writeAttribute("x", *level.x);
        if (level.y)
            writeAttribute("y", *level.y);
        for (const ForeignAttribute& kept : level.foreign.attributes) {
            if (!kept.badValue || !(kept.key == "x" ? level.x : level.y))
                writeAttribute(kept.key, kept.text);
        }
        if (std::ranges::all_of(level.foreign.children, isInFront)) {
            out_ += "/>\n";
            return;
        }
        out_ += ">\n";
        ++depth_;
        writeNodes(false);
        --depth_;
        startLine() += "</level>\n";
    }

    template <class Owner> bool isStated(const Owner& owner, std::string_view key) const {
        if constexpr (std::is_same_v<Owner, Object>)
            return statesDefaults_ && std::ranges::count(owner.extras->inheritance.stated, key) > 0;
        return false;
    }

    /// An element of the user's own steps aside, as "was-NAME", in a version in which it would be read as ours.
    void writeForeign(const ForeignNode& node, bool isOurName = false) {
        if (!isOurName || versionOfElement(node.element) > version_) {
            startLine().append(node.xml) += '\n';
            return;
        }
        std::string xml = node.xml;
        if (!xml.ends_with("/>"))
            xml.insert(xml.rfind("</") + 2, aside);
        startLine().append(xml.insert(1, aside)) += '\n';
    }

    template <class Part> void writeForeignChild(const ForeignNode& node) {
        const auto isNamedSo = [&node](const Part& part) { return partElement(part) == node.element; };
        writeForeign(node, !std::is_same_v<Part, CustomProperty> && std::ranges::any_of(blankParts<Part>(), isNamedSo));
    }

    void writeAttribute(std::string_view key, const Value& value) {
        (out_ += ' ').append(key).append("=\"");
        if (const auto* number = std::get_if<double>(&value))
            appendNumber(out_, *number);
        else if (const auto* text = std::get_if<std::string>(&value))
            appendXmlEscaped(out_, *text);
        else
            appendXmlEscaped(out_, formatValue(value));
        out_ += '"';
    }

    template <class Owner> void writeRows(const Owner& owner, PropertyTable<Owner> rows) {
        const Owner& defaults = defaultsOf(owner);
        for (const Property<Owner>& row : rows) {
            const auto isItsText = [&row](const ForeignAttribute& kept) {
                return kept.badValue && kept.key == row.key;
            };
            if (!row.same(owner, defaults) || ((row.always || isStated(owner, row.key)) &&
                                               std::ranges::none_of(foreignOf(owner).attributes, isItsText)))
                writeAttribute(row.key, row.get(owner));
        }
    }

    /// An attribute of the user's own steps aside likewise. A short spelling has the keys of its `shape` too, and no
    /// "type".
    template <class Owner> void writeKept(const Owner& owner, const Shape* shape = nullptr) {
        const std::vector<ForeignAttribute>& all = foreignOf(owner).attributes;
        const auto isOurs = [&](std::string_view key) {
            return !(shape && key == "type") &&
                   (findProperty(owner, key, version_) || (shape && findProperty(*shape, key, version_)));
        };
        for (const ForeignAttribute& kept : all) {
            if (kept.badValue && !isStillUnread(owner, kept))
                continue;
            std::string key = kept.key;
            if (!kept.badValue && isOurs(key)) {
                while (std::ranges::find(all, key, &ForeignAttribute::key) != all.end())
                    key.insert(0, aside);
            }
            writeAttribute(key, kept.text);
        }
    }

    /// Ends the start tag, and writes the children: parts, then custom properties, with what is foreign among them.
    template <class Owner, class Part>
    void writeChildren(const Owner& owner, std::string_view element, std::span<const Part> parts) {
        std::span<const CustomProperty> properties;
        if constexpr (requires { owner.extras; })
            properties = owner.extras->properties;
        const std::vector<ForeignNode>& foreign = foreignOf(owner).children;
        if (parts.empty() && properties.empty() && foreign.empty()) {
            out_ += "/>\n";
            return;
        }
        out_ += ">\n";
        ++depth_;
        auto node = foreign.begin();
        for (std::size_t place = 0; place < parts.size() + properties.size(); ++place) {
            for (; node != foreign.end() && node->place <= place; ++node)
                writeForeignChild<Part>(*node);
            if (place < parts.size())
                writePart(parts[place]);
            else
                writePart(properties[place - parts.size()]);
        }
        for (; node != foreign.end(); ++node)
            writeForeignChild<Part>(*node);
        --depth_;
        startLine().append("</").append(element).append(">\n");
    }

    template <class Part> void writePart(const Part& part) {
        (startLine() += '<').append(partElement(part));
        writeRows(part, propertiesOf(part));
        writeKept(part);
        writeChildren(part, partElement(part), std::span<const CustomProperty>());
    }

    void writeObject(const Object& object) {
        if (const auto* verbatim = object.as<Verbatim>()) {
            writeForeign(verbatim->node, objectForElement(verbatim->node.element).has_value());
            return;
        }
        const std::string_view element = elementName(object);
        const Shape* shape =
            object.kind() == Kind::Body && element != "body" ? object.as<Body>()->shapes.data() : nullptr;
        (startLine() += '<').append(element);

        // The id comes first, then the type, which a short spelling leaves out for its shape's attributes.
        const PropertyTable<Object> rows = propertiesOf(object);
        const auto type = std::ranges::find(rows, std::string_view("type"), &Property<Object>::key);
        const auto afterType = type == rows.end() ? type : type + 1;
        writeRows(object, rows.first(1));
        if (!shape)
            writeRows<Object>(object, {type, afterType});
        writeRows<Object>(object, {rows.begin() + 1, type});
        if (shape)
            writeRows(*shape, propertiesOf(*shape));
        writeRows<Object>(object, {afterType, rows.end()});
        if (shape)
            writeKept(*shape);
        writeKept(object, shape);

        bool hasParts = false;
        visitParts(object, [&]<class Part>(const std::vector<Part>& parts) {
            hasParts = !shape;
            if (hasParts)
                writeChildren<Object, Part>(object, element, parts);
        });
        if (!hasParts)
            writeChildren(object, element, std::span<const CustomProperty>());
    }

    static constexpr std::string_view aside = "was-";
    int version_;
    bool statesDefaults_;
    std::string out_;
    std::size_t depth_ = 0;
};

/// `text` has all that stands before the objects.
std::string withObjects(std::string text, const Level& level, const LevelWriter& writer, std::string_view root) {
    std::vector<std::string> parts = mapStretches(
        level, [&](std::span<const Handle> handles) { return LevelWriter(writer).objects(level, handles); });
    parts.push_back(LevelWriter(writer).tail(level.settings(), root));
    text.reserve(std::transform_reduce(parts.begin(), parts.end(), text.size(), std::plus(), std::ranges::size));
    for (const std::string& part : parts)
        text += part;
    return text;
}

std::string levelText(const Level& level, const LevelWriter& writer) {
    return withObjects(LevelWriter(writer).head(level.settings()), level, writer, "level");
}

} // namespace

std::string writeLevel(const Level& level) { return levelText(level, LevelWriter(versionOf(level))); }

std::string writeListedLevel(const Level& level) {
    int version = versionOf(level);
    for (const Handle player : level.ofKind(Kind::Player)) {
        for (const std::string& key : level[player].extras->inheritance.stated)
            version = std::max(version, findProperty(level[player], key)->since);
    }
    return levelText(level, LevelWriter(version, true));
}

std::string writeProject(const Project& project) {
    const LevelWriter writer(formatVersion);
    return withObjects(LevelWriter(writer).head(project), project.shared, writer, "project");
}

} // namespace jw::inline xml
