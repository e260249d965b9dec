#include "game/hosts/qt/words.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "packaging/describe/describe.h"

#include <QXmlStreamWriter>

namespace jw {
namespace {

class SchemaWriter {
public:
    SchemaWriter() : xml_(&text_) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    QString write() {
        xml_.writeStartDocument();
        open("schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
        document("Jumpwright levels, as the editor writes them. The editor also keeps names that are not listed here, "
                 "and \"jumpwright check\" finds what a schema cannot.");
        writeRoot();
        for (const std::string_view element : objectElements())
            writeObject(element);
        writePart(CustomProperty());
        xml_.writeEndDocument();
        return text_;
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    void open(const QString& name, Attributes attributes = {}) {
        xml_.writeStartElement("xs:" + name);
        for (const auto& [key, value] : attributes)
            xml_.writeAttribute(key, value);
    }
    void close(int count = 1) {
        for (; count > 0; --count)
            xml_.writeEndElement();
    }
    void leaf(const QString& name, Attributes attributes) {
        open(name, attributes);
        close();
    }
    void document(const QString& words) {
        open("annotation");
        xml_.writeTextElement("xs:documentation", words);
        close();
    }
    void openChildren() { open("choice", {{"minOccurs", "0"}, {"maxOccurs", "unbounded"}}); }
    void refer(std::string_view element) { leaf("element", {{"ref", toQt(element)}}); }

    static QString patternFor(ValueType type) {
        const QString number = R"([+\-]?(\d+\.?\d*|\.\d+)([eE][+\-]?\d+)?)";
        switch (type) {
        case ValueType::Flag: return "[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|0|1";
        case ValueType::Colour: return "#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?";
        case ValueType::Points: return QString("(%1,%1( %1,%1)*)?").arg(number);
        case ValueType::Cells: return R"((\d+[slu]?[dhv]*(\*\d+)?( \d+[slu]?[dhv]*(\*\d+)?)*)?)";
        case ValueType::Number: return number;
        default: return {};
        }
    }

    void writeType(const PropertyInfo& property) {
        const bool whole = property.type == ValueType::Integer || property.type == ValueType::Bits;
        const bool numeric = whole || property.type == ValueType::Number;
        const QString pattern = patternFor(property.type);
        open("simpleType");
        open("restriction", {{"base", whole                                           ? "xs:integer"
                                      : numeric                                       ? "xs:double"
                                      : pattern.isEmpty() && property.choices.empty() ? "xs:string"
                                                                                      : "xs:token"}});
        for (const auto& [facet, limit] :
             {std::pair{"minInclusive", property.range.min}, {"maxInclusive", property.range.max}})
            if (numeric && std::isfinite(limit))
                leaf(facet, {{"value", whole ? QString::number(limit, 'f', 0) : toQt(formatNumber(limit))}});
        if (!pattern.isEmpty())
            leaf("pattern", {{"value", pattern}});
        for (const Choice& choice : property.choices)
            leaf("enumeration", {{"value", toQt(choice.key)}});
        close(2);
    }

    template <class Owner> void writeAttribute(const Property<Owner>& property) {
        open("attribute", {{"name", toQt(property.key)}});
        document(property.tooltip);
        writeType(property);
        close();
    }

    template <class Owner> void writeAttributes(const Owner& owner) {
        for (const Property<Owner>& property : propertiesOf(owner))
            writeAttribute(property);
    }

    void writeRoot() {
        open("element", {{"name", "level"}});
        open("complexType");
        openChildren();
        for (const std::string_view element : objectElements())
            refer(element);
        refer("property");
        close();
        open("attribute", {{"name", "version"}});
        writeType({.type = ValueType::Integer, .range = {1, formatVersion}});
        close();
        writeAttributes(Settings());
        close(2);
    }

    template <class Part> void writePart(const Part& part) {
        open("element", {{"name", toQt(partElement(part))}});
        open("complexType");
        if constexpr (requires { part.extras; }) {
            openChildren();
            refer("property");
            close();
        }
        writeAttributes(part);
        close(2);
    }

    void writeObject(std::string_view element) {
        const Object object = *objectForElement(element);
        const bool isShortSpelling = object.as<Body>() && !object.as<Body>()->shapes.empty();
        open("element", {{"name", toQt(element)}});
        open("complexType");
        openChildren();
        refer("property");
        visitParts(object, [&]<class Part>(const std::vector<Part>&) {
            for (const Part& part : blankParts<Part>())
                writePart(part);
        });
        close();
        for (const Property<Object>& property : propertiesOf(object))
            if (!isShortSpelling || property.key != "type")
                writeAttribute(property);
        for (const Property<Shape>& property : propertiesOf(Shape()))
            if (isShortSpelling && !findProperty(object, property.key))
                writeAttribute(property);
        close(2);
    }

    QString text_;
    QXmlStreamWriter xml_;
};

} // namespace

QString levelSchema() { return SchemaWriter().write(); }

} // namespace jw
