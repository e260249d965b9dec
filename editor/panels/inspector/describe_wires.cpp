#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/panels/inspector/describe.h"
#include "editor/panels/inspector/object_picker.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/wires.h"

namespace jw::inline panels {

void describeWires(FieldSections& sections, const Inspected& inspected) {
    const Object& first = inspected.document.level()[inspected.handles->front()];
    const Zone* zone = first.as<Zone>();
    if (!zone || inspected.handles->size() > 1 || (!canSendWire(first) && zone->wires.empty()))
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
            if (const Handle target = document.level().handleOf(id); target != Handle::None)
                document.edit(translated(JW_TEXT("Add a wire")), [&](EditBuilder& edit) {
                    const Wire wire = prepareWire(edit, target);
                    editWires(edit, [&](std::vector<Wire>& wires) { wires.push_back(wire); });
                });
        });
    };
    const auto hitbox = std::ranges::find(sections, std::string_view("Hitbox"), &FieldSection::key);
    sections.insert(hitbox, std::move(section));
}

} // namespace jw::inline panels
