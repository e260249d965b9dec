#include "editor/document/document.h"
#include "editor/panels/inspector/describe.h"
#include "editor/panels/inspector/object_picker.h"
#include "game/view/words.h"

namespace jw {
namespace {

/// What a designer most likely wants done to that target.
WireAction likelyWireAction(const Object& target) {
    if (const Joint* joint = target.as<Joint>()) {
        const JointType type = joint->type;
        const bool drivable = type == JointType::Revolute || type == JointType::Prismatic || type == JointType::Wheel;
        return drivable ? WireAction::MotorOn : WireAction::Break;
    }
    return target.path() ? WireAction::Start : WireAction::Remove;
}

} // namespace

void describeWires(FieldSections& sections, const Inspected& inspected) {
    const Zone* zone = inspected.document.level()[inspected.handles->front()].as<Zone>();
    if (!zone || inspected.handles->size() > 1)
        return;
    const bool isSwitch =
        zone->type == ZoneType::Trigger || zone->type == ZoneType::Plate || zone->type == ZoneType::Pickup;
    if (!isSwitch && zone->wires.empty())
        return;
    const auto editWires = [editEach = inspected.objectEditor()](EditBuilder& edit, const auto& change) {
        editEach(edit, [&](Object& object) { change(object.as<Zone>()->wires); });
    };

    FieldSection section{.key = JW_TEXT("Wires"), .addLabel = translated(JW_TEXT("Add a wire"))};
    for (std::size_t index = 0; index < std::min<std::size_t>(zone->wires.size(), mostListedFields); ++index) {
        SharedRows<Wire> shared;
        shared.add(zone->wires[index]);
        FieldSections own;
        addTableFields<Wire>(own, shared, QString("wire.%1.").arg(index), [=](EditBuilder& edit, const auto& change) {
            editWires(edit, [&](std::vector<Wire>& wires) {
                if (index < wires.size())
                    change(wires[index]);
            });
        });
        own.front().fields.front().remove = [=](EditBuilder& edit) {
            editWires(edit, [&](std::vector<Wire>& wires) {
                if (index < wires.size())
                    wires.erase(wires.begin() + static_cast<std::ptrdiff_t>(index));
            });
        };
        for (Field& field : own.front().fields)
            section.fields.push_back(std::move(field));
    }
    section.add = [&document = inspected.document, editWires](QWidget& button) {
        const KindSet targets = findProperty(Wire{}, "target")->targets;
        pickObject(button, document, targets, {}, [&document, editWires](const std::string& id) {
            if (const Object* target = document.level().find(id))
                document.edit(translated(JW_TEXT("Add a wire")), [&](EditBuilder& edit) {
                    editWires(edit, [&](std::vector<Wire>& wires) {
                        wires.push_back({id, likelyWireAction(*target), {}});
                    });
                });
        });
    };
    const auto hitbox = std::ranges::find(sections, std::string_view("Hitbox"), &FieldSection::key);
    sections.insert(hitbox, std::move(section));
}

} // namespace jw
