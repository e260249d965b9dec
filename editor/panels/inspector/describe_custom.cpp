#include "editor/document/document.h"
#include "editor/operations/custom_properties.h"
#include "editor/panels/inspector/custom_property_dialog.h"
#include "editor/panels/inspector/describe.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QWidget>

#include <algorithm>
#include <span>

namespace jw::inline panels {
namespace {

QStringList customNames(const CustomList& list) {
    QStringList names;
    for (const CustomProperty& property : list)
        names << toQt(property.name);
    return names;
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
