#include "editor/panels/inspector/describe.h"

#include "editor/document/document.h"
#include "editor/operations/body_operations.h"
#include "editor/operations/dressing.h"
#include "editor/panels/inspector/section_order.h"
#include "editor/tools/picker.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/feel_presets.h"

#include <map>

namespace jw::inline panels {
namespace {

/// Keeps only the rows that the other kind has too, with the same meaning.
void keepRowsInCommon(SharedRows<Object>& shared, const SharedRows<Object>& other) {
    std::vector<SharedRows<Object>::Row> kept;
    for (const auto& row : shared.rows) {
        const Property<Object>& mine = *row.property;
        for (const auto& theirs : other.rows) {
            const Property<Object>& p = *theirs.property;
            if (p.key == mine.key && p.type == mine.type && p.unit == mine.unit && p.targets == mine.targets &&
                p.choices.data() == mine.choices.data())
                kept.push_back({&mine, row.mixed || theirs.mixed || p.get(*other.first) != mine.get(*shared.first)});
        }
    }
    shared.rows = std::move(kept);
}

/// A typed position or angle takes along what a drag would: riders, joints and an instance's members.
void moveFollowersToo(Field* field, const Inspected& inspected, Transform (*transformTo)(const Object&, double)) {
    if (!field)
        return;
    field->write = [handles = inspected.handles, transformTo, plain = field->write](EditBuilder& edit, const Value& v) {
        const Level& level = edit.level();
        for (const Handle handle : *handles)
            if (level.contains(handle) && level.isReferredTo(level[handle].id))
                transformObjects(edit, {&handle, 1}, transformTo(level[handle], std::get<double>(v)));
        plain(edit, v);
    };
    if (field->reset)
        field->reset = [write = field->write](EditBuilder& edit) { write(edit, 0.0); };
}

/// A typed size stretches the skin, as a drag would.
void resizeSkinsToo(FieldSections& sections, const Inspected& inspected) {
    for (const char* id :
         {"width", "height", "radius", "shape.width", "shape.height", "shape.radius", "shape.points"}) {
        Field* field = findField(sections, id);
        if (!field || !field->write)
            continue;
        field->write = [handles = inspected.handles, plain = field->write](EditBuilder& edit, const Value& value) {
            plain(edit, value);
            fitSkins(edit, *handles);
        };
        if (field->reset)
            field->reset = [handles = inspected.handles, plain = field->reset](EditBuilder& edit) {
                plain(edit);
                fitSkins(edit, *handles);
            };
    }
}

void describeFeel(FieldSections& sections, const Inspected& inspected, const Player& player) {
    Field field{.id = "feel",
                .label = translated(JW_TEXT("Feel")),
                .tooltip = translated(JW_TEXT("Sets how the player runs, jumps and falls, all at once.")),
                .type = ValueType::Choice};
    for (const FeelPreset& preset : feelPresets())
        field.options.push_back({std::string(preset.key), translated(preset.label)});
    const FeelPreset* current = feelOf(player);
    field.value = current ? std::string(current->key) : std::string();
    field.write = [editEach = inspected.objectEditor()](EditBuilder& edit, const Value& value) {
        for (const FeelPreset& preset : feelPresets())
            if (preset.key == std::get<std::string>(value))
                editEach(edit, [&](Object& object) { *object.as<Player>() = withFeel(*object.as<Player>(), preset); });
    };
    sections.front().fields.push_back(std::move(field));
}

void describeBodies(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    findField(sections, "type")->write = [handles = inspected.handles](EditBuilder& edit, const Value& value) {
        Object sample = Object::of(Kind::Body);
        findProperty(sample, "type")->set(sample, value);
        Handles alive = *handles;
        std::erase_if(alive, [&](Handle handle) { return !edit.level().contains(handle); });
        setBodyType(edit, alive, sample.as<Body>()->type);
    };
    if (!findField(sections, "mass"))
        return;
    double mass = 0;
    for (const Handle handle : *inspected.handles)
        mass += massOf(*level[handle].as<Body>()).mass;
    sectionOf(sections, "Body")
        .fields.push_back(
            {.id = "total-mass",
             .label = translated(inspected.handles->size() == 1 ? JW_TEXT("Mass") : JW_TEXT("Total mass")),
             .tooltip = translated(JW_TEXT("From the shapes' areas and densities, unless it is overridden.")),
             .value =
                 (shownNumber(QString::number(mass, 'g', 4).toDouble()) + ' ' + translated(unitSymbol(Unit::Kilograms)))
                     .toStdString()});
}

void describeObjects(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    std::map<Kind, SharedRows<Object>> byKind;
    for (const Handle handle : *inspected.handles)
        byKind[level[handle].kind()].add(level[handle]);
    SharedRows<Object>& shared = byKind.begin()->second;
    for (auto other = std::next(byKind.begin()); other != byKind.end(); ++other)
        keepRowsInCommon(shared, other->second);
    const Object& first = *shared.first;
    // Degrees on one joint are metres on another.
    if (const Joint* joint = first.as<Joint>(); joint && byKind.size() == 1)
        std::erase_if(shared.rows, [&](const auto& row) {
            const Unit unit = row.property->unit;
            return std::ranges::any_of(*inspected.handles,
                                       [&](Handle h) { return unitFor(unit, level[h]) != unitFor(unit, first); });
        });

    addTableFields(sections, shared, {}, inspected.objectEditor());
    for (FieldSection& section : sections)
        for (Field& field : section.fields)
            field.unit = unitFor(field.unit, first);
    moveFollowersToo(findField(sections, "x"), inspected, [](const Object& o, double x) {
        return Transform{.offset = {x - o.position.x, 0}};
    });
    moveFollowersToo(findField(sections, "y"), inspected, [](const Object& o, double y) {
        return Transform{.offset = {0, y - o.position.y}};
    });
    moveFollowersToo(findField(sections, "angle"), inspected, [](const Object& o, double angle) {
        return Transform{.pivot = o.position, .angle = angle - o.angle};
    });
    if (byKind.size() == 1) {
        if (const Player* player = first.as<Player>())
            describeFeel(sections, inspected, *player);
        if (first.kind() == Kind::Body) {
            describeBodies(sections, inspected);
            describeShapes(sections, inspected);
        }
        describeWires(sections, inspected);
        describeDoors(sections, inspected);
    }
    resizeSkinsToo(sections, inspected);
}

/// Whether it says where an object or one of its shapes is, or how large.
bool placesObject(const Field& field) {
    static const QStringList keys{"x",        "y",         "angle",      "width",      "height",
                                  "radius",   "points",    "ax",         "ay",         "bx",
                                  "by",       "pulley-ax", "pulley-ay",  "pulley-bx",  "pulley-by",
                                  "origin-x", "origin-y",  "cell-width", "cell-height"};
    return keys.contains(field.id.startsWith("shape.") ? field.id.section('.', 1) : field.id);
}

/// Has such fields pass over what is locked, as a drag does.
void spareLocked(FieldSections& sections, const Inspected& inspected) {
    const Scene& scene = Picker::of(inspected.document).scene();
    Handles unlocked = *inspected.handles;
    if (std::erase_if(unlocked, [&](Handle handle) { return scene.isLocked(handle); }) == 0)
        return;
    FieldSections ofUnlocked;
    if (!unlocked.empty())
        describeObjects(ofUnlocked, {inspected.document, std::make_shared<const Handles>(std::move(unlocked))});
    for (FieldSection& section : sections) {
        for (Field& field : section.fields) {
            if (!placesObject(field))
                continue;
            if (const Field* other = findField(ofUnlocked, field.id)) {
                field.write = other->write;
                field.reset = other->reset;
            } else {
                field.refusal = translated(JW_TEXT("It is in a locked layer or group."));
                field.reset = nullptr;
            }
        }
    }
}

/// The id of the field that shows a key of Extras::overrides.
QString fieldOfOverride(const std::string& key, const Inspected& inspected) {
    const QString text = toQt(key);
    if (text.startsWith("property."))
        return "custom." + text.section('.', 1);
    if (!text.startsWith("part."))
        return text;
    if (inspected.document.level()[inspected.handles->front()].wires())
        return "wire." + text.section('.', 1);
    const bool shown = inspected.shape < 0 || inspected.shape == text.section('.', 1, 1).toInt();
    return shown ? "shape." + text.section('.', 2) : QString();
}

} // namespace

OwnerEditor<Object> Inspected::objectEditor() const {
    return [all = handles](EditBuilder& edit, const std::function<void(Object&)>& change) {
        for (const Handle handle : *all)
            if (edit.peek(handle))
                change(edit.change(handle));
    };
}

FieldSections describe(const Inspected& inspected) {
    FieldSections sections;
    if (inspected.handles->empty()) {
        SharedRows<Settings> shared;
        shared.add(inspected.document.level().settings());
        addTableFields<Settings>(sections, shared, {},
                                 [](EditBuilder& edit, const auto& change) { change(edit.settings()); });
    } else {
        describeObjects(sections, inspected);
        spareLocked(sections, inspected);
    }
    describeCustomProperties(sections, inspected);
    if (inspected.handles->size() == 1) {
        for (const std::string& key : inspected.document.level()[inspected.handles->front()].extras->overrides)
            if (Field* field = findField(sections, fieldOfOverride(key, inspected)))
                field->overridden = true;
        describeInheritance(sections, inspected);
    }
    putCommonFirst(sections);
    return sections;
}

} // namespace jw::inline panels
