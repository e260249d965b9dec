#include "editor/document/document.h"
#include "editor/panels/inspector/custom_property_dialog.h"
#include "editor/panels/inspector/describe.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QWidget>

#include <algorithm>
#include <span>

namespace jw::inline panels {
namespace {

using CustomList = std::vector<CustomProperty>;

/// The entity type that gives a marker or a region its fields.
const Object* entityTypeFor(const Level& level, const Object& object) {
    const Marker* marker = object.as<Marker>();
    const Region* region = object.as<Region>();
    const Object* type = marker ? level.find(marker->type) : region ? level.find(region->type) : nullptr;
    return type && type->kind() == Kind::EntityType ? type : nullptr;
}

const CustomProperty* customNamed(const CustomList& list, const std::string& name) {
    const auto found = std::ranges::find(list, name, &CustomProperty::name);
    return found == list.end() ? nullptr : &*found;
}

/// One owner's own properties, and those that it has from its type.
struct CustomOwner {
    const CustomList* own;
    const CustomList* inherited = nullptr;

    const CustomProperty* fromType(const std::string& name) const {
        return inherited ? customNamed(*inherited, name) : nullptr;
    }
    const CustomProperty* find(const std::string& name) const {
        const CustomProperty* mine = customNamed(*own, name);
        return mine ? mine : fromType(name);
    }
};

CustomOwner customOwnerOf(const Level& level, const Object& object) {
    const Object* type = entityTypeFor(level, object);
    return {&object.extras->properties, type ? &type->extras->properties : nullptr};
}

/// Gives each owner that property, or with nothing takes it away. What equals its type's default is not stored.
void putCustomProperty(EditBuilder& edit, const Handles& handles, const std::string& name,
                       const std::optional<CustomProperty>& wanted) {
    const auto put = [&](SharedValue<Extras>& extras, const CustomProperty* inherited) {
        CustomList& list = extras.edit().properties;
        const auto own = std::ranges::find(list, name, &CustomProperty::name);
        if (!wanted || (inherited && inherited->value == wanted->value)) {
            std::erase_if(list, [&](const CustomProperty& p) { return p.name == name; });
        } else if (own == list.end()) {
            list.push_back({name, wanted->type, wanted->value, wanted->choices, {}});
        } else {
            *own = {name, wanted->type, wanted->value, wanted->choices, own->foreign};
        }
    };
    if (handles.empty())
        put(edit.settings().extras, nullptr);
    for (const Handle handle : handles)
        if (edit.level().contains(handle))
            put(edit.change(handle).extras, customOwnerOf(edit.level(), edit.level()[handle]).fromType(name));
}

QStringList customNames(const CustomList& list) {
    QStringList names;
    for (const CustomProperty& property : list)
        names << toQt(property.name);
    return names;
}

bool suitsCustomType(const Level& level, const CustomProperty& declared, const std::string& text) {
    switch (declared.type) {
    case CustomType::String: break;
    case CustomType::Number: return parseNumber(text).has_value();
    case CustomType::Bool: return parseFlag(text).has_value();
    case CustomType::Colour: return parseColour(text).has_value();
    case CustomType::Choice: return toQt(declared.choices).split('|').contains(toQt(text));
    case CustomType::Object: return level.find(text) != nullptr;
    }
    return true;
}

/// Gives the property of that name the name and type of `like`, and its value too unless its own still suits.
void redefineCustom(const Level& level, SharedValue<Extras>& extras, const std::string& name,
                    const CustomProperty& like) {
    for (CustomProperty& own : extras.edit().properties) {
        if (own.name != name)
            continue;
        const bool keepsValue =
            (own.type == like.type && own.choices == like.choices) || suitsCustomType(level, like, own.value);
        own = {like.name, like.type, keepsValue ? own.value : like.value, like.choices, own.foreign};
    }
}

/// Those objects, and the markers and regions of the entity types among them that have their own value for a field.
Handles withOverriders(const Level& level, const Handles& handles, const std::string& name) {
    Handles owners = handles;
    for (const Handle handle : handles)
        for (const Handle user : level.referrers(level[handle].id))
            if (entityTypeFor(level, level[user]) == &level[handle] &&
                customNamed(level[user].extras->properties, name))
                owners.push_back(user);
    return owners;
}

void askToRedefine(QWidget& window, Document& document, Handles handles, const CustomProperty& present) {
    const Level& level = document.level();
    const auto gone = [&level](Handle handle) { return !level.contains(handle); };
    const bool ofLevel = handles.empty();
    std::erase_if(handles, gone);
    handles = withOverriders(level, handles, present.name);
    QStringList taken = ofLevel ? customNames(level.settings().extras->properties) : QStringList();
    for (const Handle handle : handles) {
        const CustomOwner owner = customOwnerOf(level, level[handle]);
        taken << customNames(*owner.own) << (owner.inherited ? customNames(*owner.inherited) : QStringList());
    }
    const QString label = translated(JW_TEXT("Change the name or type"));
    const std::optional<CustomProperty> like = askCustomProperty(&window, label, taken, present);
    if (!like)
        return;
    std::erase_if(handles, gone);
    document.edit(label, [&](EditBuilder& edit) {
        if (ofLevel)
            redefineCustom(level, edit.settings().extras, present.name, *like);
        for (const Handle handle : handles)
            redefineCustom(level, edit.change(handle).extras, present.name, *like);
    });
}

Field customField(const CustomProperty& declared, const std::string& text) {
    Field field{.id = "custom." + toQt(declared.name), .label = toQt(declared.name), .value = text};
    const auto typed = [&field](ValueType type, const auto& value) {
        // A value that is none of its type stays text, so that it can be seen and mended.
        if (value) {
            field.type = type;
            field.value = *value;
        }
    };
    switch (declared.type) {
    case CustomType::String: break;
    case CustomType::Number: typed(ValueType::Number, parseNumber(text)); break;
    case CustomType::Bool: typed(ValueType::Flag, parseFlag(text)); break;
    case CustomType::Colour: typed(ValueType::Colour, parseColour(text)); break;
    case CustomType::Object:
        field.type = ValueType::Reference;
        field.targets = anyKind;
        break;
    case CustomType::Choice:
        field.type = ValueType::Choice;
        for (const QString& option : toQt(declared.choices).split('|', Qt::SkipEmptyParts))
            field.options.push_back({option.toStdString(), option});
        break;
    }
    return field;
}

} // namespace

void describeShapeData(FieldSections& sections, Document& document, const Shape& shape,
                       const OwnerEditor<Shape>& editShape) {
    const CustomList& list = shape.extras->properties;
    const QStringList names = customNames(list);
    FieldSection& section = sectionOf(sections, JW_TEXT("Custom properties of the shape"));
    for (const CustomProperty& property : std::span(list).first(std::min<std::size_t>(list.size(), mostListedFields))) {
        Field field = customField(property, property.value);
        field.id.prepend("shape.");
        field.tooltip = translated(JW_TEXT("Data for your own game."));
        field.write = [editShape, name = property.name](EditBuilder& edit, const Value& value) {
            editShape(edit, [&](Shape& changed) {
                for (CustomProperty& own : changed.extras.edit().properties)
                    if (own.name == name)
                        own.value = formatValue(value);
            });
        };
        field.remove = [editShape, name = property.name](EditBuilder& edit) {
            editShape(edit, [&](Shape& changed) {
                std::erase_if(changed.extras.edit().properties, [&](const auto& own) { return own.name == name; });
            });
        };
        field.redefine = [&document, editShape, names, property](QWidget& window) {
            const QString label = translated(JW_TEXT("Change the name or type"));
            if (const std::optional<CustomProperty> like = askCustomProperty(&window, label, names, property))
                document.edit(label, [&](EditBuilder& edit) {
                    editShape(edit, [&](Shape& changed) {
                        redefineCustom(edit.level(), changed.extras, property.name, *like);
                    });
                });
        };
        section.fields.push_back(std::move(field));
    }
    section.addLabel = translated(JW_TEXT("Add a custom property to the shape"));
    section.add = [&document, editShape, names, label = section.addLabel](QWidget& button) {
        if (const std::optional<CustomProperty> made = askCustomProperty(button.window(), label, names))
            document.edit(label, [&](EditBuilder& edit) {
                editShape(edit, [&](Shape& changed) { changed.extras.edit().properties.push_back(*made); });
            });
    };
}

void describeCustomProperties(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    const std::shared_ptr<const Handles> handles = inspected.handles;
    const CustomOwner first = handles->empty() ? CustomOwner{&level.settings().extras->properties}
                                               : customOwnerOf(level, level[handles->front()]);
    const bool definesFields = !handles->empty() && level[handles->front()].kind() == Kind::EntityType;
    FieldSection& section = sectionOf(sections, definesFields ? JW_TEXT("Fields") : JW_TEXT("Custom properties"));

    std::vector<const CustomProperty*> declared;
    QStringList names;
    for (const CustomList* list : {first.inherited, first.own}) {
        for (std::size_t i = 0; list && i < list->size() && names.size() < mostListedFields; ++i) {
            if (const QString name = toQt((*list)[i].name); !names.contains(name)) {
                names << name;
                declared.push_back(&(*list)[i]);
            }
        }
    }
    for (const CustomProperty* property : declared) {
        const std::string& name = property->name;
        const std::string& text = first.find(name)->value;
        Field field = customField(*property, text);
        bool overridden = false;
        const bool shared = std::ranges::all_of(*handles, [&](Handle handle) {
            const CustomOwner owner = customOwnerOf(level, level[handle]);
            const CustomProperty* theirs = owner.find(name);
            field.mixed |= theirs && theirs->value != text;
            overridden |= customNamed(*owner.own, name) != nullptr;
            return theirs != nullptr;
        });
        if (!shared)
            continue;
        field.write = [handles, like = *property](EditBuilder& edit, const Value& value) {
            CustomProperty wanted = like;
            wanted.value = formatValue(value);
            putCustomProperty(edit, *handles, like.name, wanted);
        };
        const auto takeAway = [handles, name](EditBuilder& edit) { putCustomProperty(edit, *handles, name, {}); };
        const bool inherited = first.fromType(name) != nullptr;
        field.tooltip =
            translated(inherited ? JW_TEXT("A field of its entity type.") : JW_TEXT("Data for your own game."));
        if (!inherited) {
            field.remove = takeAway;
            field.redefine = [&document = inspected.document, handles, present = *property](QWidget& window) {
                askToRedefine(window, document, *handles, present);
            };
        } else if (overridden) {
            field.reset = takeAway;
        }
        section.fields.push_back(std::move(field));
    }

    section.addLabel = translated(definesFields ? JW_TEXT("Add a field") : JW_TEXT("Add a custom property"));
    section.add = [&document = inspected.document, handles, names, label = section.addLabel](QWidget& button) {
        if (const std::optional<CustomProperty> made = askCustomProperty(button.window(), label, names))
            document.edit(label, [&](EditBuilder& edit) { putCustomProperty(edit, *handles, made->name, made); });
    };
}

} // namespace jw::inline panels
