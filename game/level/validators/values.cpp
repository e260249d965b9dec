// Whatever the property tables can tell: ranges, text that is no value, and names that we do not know.
#include "game/level/properties/values.h"

#include "game/level/limits.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/versions.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

/// Looks at one owner of properties: an object, one of its parts, or the settings.
template <class Owner> class ValueCheck {
public:
    using Mend = std::function<void(Owner&)>;
    using Reach = std::function<Fix(const char* label, Mend mend)>;

    ValueCheck(const Check& check, const Owner& owner, int line, Reach fix)
        : check_(check), owner_(owner), line_(line), fix_(std::move(fix)) {}

    void run() const {
        const Owner& defaults = defaultsOf(owner_);
        for (const Property<Owner>& property : propertiesOf(owner_)) {
            const bool bounded = property.range.max != Bounds::infinity;
            if (bounded && !property.same(owner_, defaults))
                checkRange(property);
        }
        for (const ForeignAttribute& attribute : foreignOf(owner_).attributes) {
            if (!attribute.badValue)
                reportUnknown(attribute);
            else if (isStillUnread(owner_, attribute))
                reportBad(attribute);
        }
    }

private:
    void checkRange(const Property<Owner>& property) const {
        const Value value = property.get(owner_);
        const Range range = property.range;
        const auto outside = [&](double number) -> Problem& {
            Problem& problem = check_.error(
                "out-of-range", JW_TEXT("\"%1\" has %2=\"%3\", which must be from %4 to %5"),
                {std::string(property.key), formatNumber(number), formatRounded(range.min), formatRounded(range.max)});
            problem.line = line_;
            return problem;
        };
        if (const auto* number = std::get_if<double>(&value); number && !range.contains(*number)) {
            const Value nearest =
                std::isnan(*number) ? property.get(defaultsOf(owner_)) : std::clamp(*number, range.min, range.max);
            outside(*number).fix = fix_(JW_TEXT("Use the nearest allowed value"),
                                        [&property, nearest](Owner& owner) { setProperty(owner, property, nearest); });
        } else if (const auto* points = std::get_if<Points>(&value)) {
            const auto stray =
                std::ranges::find_if(*points, [range](Vec2 p) { return !range.contains(p.x) || !range.contains(p.y); });
            if (stray != points->end())
                outside(range.contains(stray->x) ? stray->y : stray->x);
        }
    }

    void reportBad(const ForeignAttribute& attribute) const {
        const Property<Owner>& property = *findProperty(owner_, attribute.key);
        Problem& problem = check_.error("bad-value", "");
        problem.message = whyNotAValue(property, attribute.text);
        problem.line = attribute.line.number;
        std::string pointed = attribute.text;
        std::ranges::replace(pointed, ',', '.');
        const std::optional<Value> meant = parseValue(property, pointed);
        const Value value = meant.value_or(property.get(defaultsOf(owner_)));
        problem.fix = fix_(meant ? JW_TEXT("Read the comma as a decimal point") : JW_TEXT("Use the default"),
                           [&property, value](Owner& owner) { setProperty(owner, property, value); });
    }

    void reportUnknown(const ForeignAttribute& attribute) const {
        // Namespaces and what is in them are other programs' business.
        if (attribute.key == "xmlns" || attribute.key.find(':') != std::string::npos)
            return;
        std::vector<std::string_view> keys;
        const auto offer = [&keys, &attribute](const auto& owner) {
            for (const PropertyInfo& property : propertiesOf(owner)) {
                if (property.key != attribute.key)
                    keys.push_back(property.key);
            }
        };
        offer(owner_);
        if constexpr (std::is_same_v<Owner, Object>) {
            if (owner_.kind() == Kind::Body && elementName(owner_) != "body")
                offer(Shape());
        }
        Problem& problem = check_.warning(
            "unknown-attribute",
            JW_TEXT(
                "\"%1\" has the unknown attribute \"%2\", which is kept but not used; the nearest known one is \"%3\""),
            {excerpt(attribute.key), std::string(nearestName(attribute.key, keys))});
        if (const Property<Owner>* later = findProperty(owner_, attribute.key); later && later->since > 1)
            problem.message = {JW_TEXT("%1=\"%2\" is kept but not used: it has a meaning only if <level> says "
                                       "version=\"%3\""),
                               {attribute.key, excerpt(attribute.text), std::to_string(later->since)}};
        problem.line = attribute.line.number;
        problem.fix = fix_(JW_TEXT("Remove the attribute"),
                           [attribute](Owner& owner) { std::erase(editForeign(owner).attributes, attribute); });
    }

    const Check& check_;
    const Owner& owner_;
    int line_;
    Reach fix_;
};

void reportForeignNode(const Check& check, const ForeignNode& node, const std::vector<std::string_view>& known) {
    if (node.element.empty() || node.element.find(':') != std::string::npos)
        return;
    const std::string nearest(nearestName(node.element, known));
    Problem& problem = check.warning(node.element == "#text" ? "stray-text" : "unknown-element", "");
    problem.line = node.line.number;
    if (node.element == "#text")
        problem.message = {JW_TEXT("the text \"%1\" stands outside any attribute; it is kept but not used"),
                           {excerpt(node.xml)}};
    else if (const int since = versionOfElement(node.element); since > 1 && std::ranges::count(known, node.element) > 0)
        problem.message = {JW_TEXT("<%1> is kept but not used: it has a meaning only if <level> says version=\"%2\""),
                           {node.element, std::to_string(since)}};
    else if (objectForElement(node.element))
        problem.message = {
            JW_TEXT("<%1> is kept but not used here: objects stand directly in <level>, and name their parent"),
            {node.element}};
    else
        problem.message = {JW_TEXT("the unknown element <%1> is kept but not used; the nearest known one is <%2>"),
                           {excerpt(node.element), nearest}};
}

bool holdsItsType(const CustomProperty& property) {
    switch (property.type) {
    case CustomType::Number: return parseNumber(property.value).has_value();
    case CustomType::Bool: return parseFlag(property.value).has_value();
    case CustomType::Colour: return parseColour(property.value).has_value();
    default: return true;
    }
}

/// Checks an owner with its custom properties and unknown children. `fix` makes a Fix of a change to that owner.
template <class Owner>
void checkOwner(const Check& check, const Owner& owner, int line, const typename ValueCheck<Owner>::Reach& fix) {
    ValueCheck<Owner>(check, owner, line, fix).run();
    if (!foreignOf(owner).children.empty()) {
        std::vector<std::string_view> known{"property"};
        if constexpr (std::is_same_v<Owner, Object>) {
            visitParts(owner, [&known]<class Part>(const std::vector<Part>&) {
                for (const Part& part : blankParts<Part>())
                    known.push_back(partElement(part));
            });
        }
        for (const ForeignNode& node : foreignOf(owner).children)
            reportForeignNode(check, node, known);
    }
    if constexpr (requires { owner.extras; }) {
        for (std::size_t i = 0; i < owner.extras->properties.size(); ++i) {
            const CustomProperty& property = owner.extras->properties[i];
            checkOwner<CustomProperty>(check, property, line, [&fix, i](const char* label, const auto& mend) {
                return fix(label, [i, mend](Owner& changed) { mend(changed.extras.edit().properties.at(i)); });
            });
            if (!property.value.empty() && !holdsItsType(property)) {
                check
                    .error(
                        "bad-value",
                        JW_TEXT("the custom property \"%2\" of \"%1\" has value=\"%3\", which is not of its type, %4"),
                        {excerpt(property.name), excerpt(property.value),
                         formatValue(findProperty(property, "type")->get(property))})
                    .line = line;
            }
        }
    }
}

template <class Part> int lineOfPart(const Check& check, const Part& part) {
    if constexpr (requires { part.line; })
        return check.object.line > 0 && part.line.number > 0 ? part.line.number : check.object.line;
    return check.object.line;
}

} // namespace

void checkValues(const Check& check) {
    if (const auto* verbatim = check.object.as<Verbatim>()) {
        std::vector<std::string_view> known(objectElements().begin(), objectElements().end());
        known.emplace_back("property");
        reportForeignNode(check, verbatim->node, known);
        return;
    }
    checkOwner<Object>(check, check.object, check.object.line,
                       [&check](const char* label, const auto& mend) { return check.change(label, mend); });
    visitParts(check.object, [&check]<class Part>(const std::vector<Part>& parts) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            checkOwner<Part>(check, parts[i], lineOfPart(check, parts[i]),
                             [&check, i](const char* label, const auto& mend) {
                                 return check.change(label, [i, mend](Object& object) {
                                     visitParts(object, [&]<class Same>(std::vector<Same>& changed) {
                                         if constexpr (std::is_same_v<Same, Part>)
                                             mend(changed[i]);
                                     });
                                 });
                             });
        }
    });
}

void checkSettings(const Check& check) {
    const Settings& settings = check.level.settings();
    checkOwner<Settings>(check, settings, settings.line.number, [&settings](const char* label, const auto& mend) {
        return Fix{label, [seen = settings, mend](EditBuilder& edit) {
                       if (edit.settings() == seen)
                           mend(edit.settings());
                   }};
    });
    const auto inOrder = [](const std::optional<double>& low, const std::optional<double>& high) {
        return !low || !high || *low < *high;
    };
    if (!inOrder(settings.left, settings.right) || !inOrder(settings.bottom, settings.top))
        check.error("bad-bounds",
                    JW_TEXT("the bounds of \"%1\" hold nothing: left must be below right, and bottom below top"));
}

} // namespace jw::inline level
