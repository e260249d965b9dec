#include "editor/formats/export/claims.h"

#include "game/hosts/qt/words.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

constexpr const char* objectLeftOut = JW_TEXT("%1 (%2) is left out.");
constexpr const char* objectLoses = JW_TEXT("%1: this is left out: %2.");
constexpr const char* settingsLeftOut = JW_TEXT("Of the level's settings, this is left out: %1.");
constexpr const char* sameLossForMore = JW_TEXT("%1: the same goes for %2 more objects.");
/// More objects with the same loss are told as one.
constexpr std::size_t mostToldApart = 10;

constexpr std::string_view keysOfEveryObject[] = {"id", "name", "parent", "x", "y", "angle", "source", "overrides"};

std::string claimedName(const Object& object) {
    return object.as<Joint>() ? formatValue(findProperty(object, "type")->get(object))
                              : std::string(elementName(object));
}

} // namespace

/// Labels under their sections, as the inspector shows them: "Path (Travel X, Wait), Surface (Grip)".
class Claims::LeftOut {
public:
    bool empty() const { return sections_.empty(); }

    void add(const char* section, const QString& label = {}) {
        const QString title = translated(section);
        auto found = std::ranges::find(sections_, title, &Section::first);
        if (found == sections_.end())
            found = sections_.insert(found, {title, {}});
        if (!label.isEmpty() && !found->second.contains(label))
            found->second << label;
    }

    std::string text() const {
        QStringList parts;
        for (const auto& [title, labels] : sections_)
            parts << (labels.empty() ? title : title + " (" + labels.join(", ") + ')');
        return parts.join(", ").toStdString();
    }

private:
    using Section = std::pair<QString, QStringList>;
    std::vector<Section> sections_;
};

Claims::Claims(std::initializer_list<std::span<const Claim>> lists) {
    const auto take = [](Carried& carried, const Claim& claim) {
        carried.only = claim.only ? claim.only : carried.only;
        for (const std::string_view word : words(claim.keys)) {
            const std::size_t values = word.find('=') + 1; // 0 if it has none.
            for (const QString& value : toQt(word.substr(values)).split(','))
                carried.keys.insert(std::string(word.substr(0, values)) + value.toStdString());
        }
    };
    for (const std::span<const Claim> list : lists)
        for (const Claim& claim : list)
            for (const std::string_view element : words(claim.elements))
                take(elements_[element], claim);
}

const Claims::Carried* Claims::find(std::string_view element) const {
    const auto found = elements_.find(element);
    return found == elements_.end() ? nullptr : &found->second;
}

bool Claims::cover(const Object& object) const { return find(claimedName(object)) != nullptr; }

bool Claims::cover(Kind kind) const {
    return std::ranges::any_of(objectElements(), [&](std::string_view element) {
        const Object blank = *objectForElement(element);
        return blank.kind() == kind && cover(blank);
    });
}

template <class Owner> void Claims::addUnclaimed(const Owner& owner, const Carried& carried, LeftOut& leftOut) const {
    const Owner& defaults = defaultsOf(owner);
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if (property.same(owner, defaults) || !property.appliesTo(owner))
            continue;
        if constexpr (std::is_same_v<Owner, Object>) {
            if (std::ranges::count(keysOfEveryObject, property.key) > 0 ||
                (owner.template as<Joint>() && property.key == "type"))
                continue;
        }
        if (property.type != ValueType::Choice) {
            if (!carried.keys.contains(property.key))
                leftOut.add(property.section, translated(property.label));
        } else if (const std::string value = formatValue(property.get(owner));
                   !carried.keys.contains(std::string(property.key) + '=' + value)) {
            const Choice& choice = *std::ranges::find(property.choices, std::string_view{value}, &Choice::key);
            leftOut.add(property.section, translated(property.label) + ": " + translated(choice.label));
        }
    }
    if constexpr (requires { owner.extras; }) {
        for (const CustomProperty& custom : owner.extras->properties)
            if (!carried.keys.contains("property"))
                leftOut.add(propertiesOf(custom).front().section);
    }
}

std::optional<Message> Claims::lossOf(const Object& object) const {
    const Carried* carried = find(claimedName(object));
    if (!carried)
        return Message{objectLeftOut, {translated(kindLabel(object)).toStdString()}};
    if (carried->only)
        return Message{carried->only};
    LeftOut leftOut;
    addUnclaimed(object, *carried, leftOut);
    visitParts(object, [&](const auto& parts) {
        for (const auto& part : parts) {
            if (const Carried* ofPart = find(partElement(part)))
                addUnclaimed(part, *ofPart, leftOut);
            else
                leftOut.add(propertiesOf(part).front().section);
        }
    });
    return leftOut.empty() ? std::nullopt : std::optional(Message{objectLoses, {leftOut.text()}});
}

void Claims::loseTheRest(const Level& level, ExportBundle& bundle) const {
    LeftOut ofLevel;
    addUnclaimed(level.settings(), find("level") ? *find("level") : Carried(), ofLevel);
    if (!ofLevel.empty())
        bundle.lose(Handle::None, settingsLeftOut, {ofLevel.text()});

    std::map<std::pair<const char*, std::vector<std::string>>, Handles> losers;
    for (const Handle handle : level.handles()) {
        // What has no properties, such as a comment, is no part of the game.
        if (std::optional<Message> loss = propertiesOf(level[handle]).empty() ? std::nullopt : lossOf(level[handle]))
            losers[{loss->text, std::move(loss->arguments)}].push_back(handle);
    }
    for (const auto& [loss, handles] : losers) {
        const bool asOne = handles.size() > mostToldApart;
        for (const Handle handle : std::span(handles).first(asOne ? 1 : handles.size()))
            bundle.lose(handle, loss.first, loss.second);
        if (asOne)
            bundle.lose(handles.front(), sameLossForMore, {std::to_string(handles.size() - 1)});
    }
}

} // namespace jw::inline formats
