#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "tests/support/testing.h"

namespace jw {

class ReferencePageTest : public QObject {
    Q_OBJECT

    static std::string valuesOf(const PropertyInfo& property) {
        std::string text;
        for (const Choice& choice : property.choices)
            text.append(text.empty() ? "`" : ", `").append(choice.key).append("`");
        switch (property.type) {
        case ValueType::Number:
        case ValueType::Integer:
        case ValueType::Bits:
            return (property.type == ValueType::Number ? "" : "whole, ") + formatRounded(property.range.min) + " to " +
                   formatRounded(property.range.max) + (*unitSymbol(property.unit) ? " " : "") +
                   unitSymbol(property.unit);
        case ValueType::Choice: return text;
        case ValueType::Flag: return "flag";
        case ValueType::Reference: return "id";
        case ValueType::References: return "ids";
        case ValueType::Words: return "words";
        case ValueType::File: return "path";
        case ValueType::Colour: return "colour";
        case ValueType::Points: return "points";
        case ValueType::Cells: return "cells";
        default: return "text";
        }
    }

    /// Objects have one section for the rows that all of them share, and one each for the rest.
    template <class Owner>
    static std::string section(const std::string& title, const Owner& owner, bool common = false) {
        std::string text = "\n## " + title + "\n\n| Attribute | Values | Default | Meaning |\n|---|---|---|---|\n";
        for (const Property<Owner>& property : propertiesOf(owner)) {
            if (std::is_same_v<Owner, Object> && isCommon(property.key) != common)
                continue;
            const std::string fallback = formatValue(property.get(defaultsOf(owner)));
            text += "| `" + std::string(property.key) + "` | " + valuesOf(property) + " | " +
                    (fallback.empty() ? "" : '`' + fallback + '`') + " | " + property.tooltip +
                    (property.since > 1 ? " Needs version " + std::to_string(property.since) + '.' : "") + " |\n";
        }
        return text;
    }

    static bool isCommon(std::string_view key) {
        return findProperty(Object::of(Kind::Layer), key) && findProperty(Object::of(Kind::Run), key);
    }

    static std::string page() {
        std::string text = "# Attribute reference\n\nEvery attribute of the [level format](format.md). This page is "
                           "made from the program's property tables.\n";
        text += section("`level`", Settings());
        text += section("Every object", Object::of(Kind::Run), true);
        for (std::size_t kind = 0; kind < static_cast<std::size_t>(Kind::Verbatim); ++kind) {
            const Object object = Object::of(static_cast<Kind>(kind));
            std::string title;
            for (const std::string_view element : objectElements()) {
                if (objectForElement(element)->kind() == object.kind())
                    title.append(title.empty() ? "`" : ", `").append(element).append("`");
            }
            text += section(title, object);
            visitParts(object, [&]<class Part>(const std::vector<Part>&) {
                std::string parts;
                for (const Part& part : blankParts<Part>())
                    parts.append(parts.empty() ? "`" : ", `").append(partElement(part)).append("`");
                text += section(parts + ": children of the above", Part());
            });
        }
        return text + section("`property`: a child of the level, any object or a shape", CustomProperty());
    }

private slots:
    /// Run it with JW_UPDATE=1 in the environment to write the page anew.
    void matchesTheTables() {
        const QString path = test::sourcePath("docs/attributes.md");
        if (qEnvironmentVariableIsSet("JW_UPDATE"))
            test::putFile(path, QByteArray::fromStdString(page()));
        QCOMPARE(QString::fromUtf8(test::contentsOf(path)).split('\n'), QString::fromStdString(page()).split('\n'));
    }
};
JW_TEST(ReferencePageTest)

} // namespace jw

#include "reference_page_test.moc"
