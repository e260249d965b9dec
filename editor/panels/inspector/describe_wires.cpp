#include "editor/document/document.h"
#include "editor/operations/wiring.h"
#include "editor/panels/inspector/describe.h"
#include "editor/panels/inspector/object_picker.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/wires.h"

namespace jw::inline panels {
namespace {

/// Offers only the actions that can act on the target, and the one that it has.
void fitActionField(Field& field, const Level& level, WireRef wire) {
    const Wire& shown = *wire.in(level);
    const Property<Wire>* row = findProperty(shown, "action");
    const auto actionNamed = [row](const Value& key) {
        Wire sample;
        row->set(sample, key);
        return sample.action;
    };
    if (const Object* target = level.find(shown.target))
        std::erase_if(field.options, [&](const FieldOption& option) {
            return actionNamed(option.key) != shown.action && !canActOn(actionNamed(option.key), *target);
        });
    field.write = [wire, actionNamed, plain = field.write](EditBuilder& edit, const Value& key) {
        if (!wire.in(edit.level()))
            return;
        setWireAction(edit, wire, actionNamed(key));
        plain(edit, key);
    };
}

void fitTargetField(Field& field, WireRef wire) {
    field.remove = [wire](EditBuilder& edit) {
        if (wire.in(edit.level()))
            removeWire(edit, wire);
    };
    field.write = [wire, plain = field.write](EditBuilder& edit, const Value& value) {
        const auto& id = std::get<std::string>(value);
        if (wire.in(edit.level()) && !id.empty() && edit.level().find(id))
            setWireTarget(edit, wire, edit.level().handleOf(id));
        plain(edit, value);
    };
}

} // namespace

void describeWires(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    const Handle sender = inspected.handles->front();
    const std::vector<Wire>* wires = level[sender].wires();
    if (!wires || inspected.handles->size() > 1 || (!canSendWire(level[sender]) && wires->empty()))
        return;

    FieldSection section{.key = JW_TEXT("Wires"), .addLabel = translated(JW_TEXT("Add a wire"))};
    for (std::size_t index = 0; index < std::min<std::size_t>(wires->size(), mostListedFields); ++index) {
        const WireRef wire{sender, index};
        const QString prefix = QString("wire.%1.").arg(index);
        SharedRows<Wire> shared;
        shared.add((*wires)[index]);
        FieldSections own;
        addTableFields<Wire>(own, shared, prefix, [wire](EditBuilder& edit, const auto& change) {
            if (wire.in(edit.level()))
                change((*edit.change(wire.sender).wires())[wire.index]);
        });
        fitTargetField(*findField(own, prefix + "target"), wire);
        fitActionField(*findField(own, prefix + "action"), level, wire);
        for (Field& field : own.front().fields)
            section.fields.push_back(std::move(field));
    }
    section.add = [&document = inspected.document, sender](QWidget& button) {
        pickObject(button, document, kindsWith(Trait::WireTarget), {}, [&document, sender](const std::string& id) {
            const Level& now = document.level();
            if (!now.find(id) || !now.contains(sender) || !now[sender].wires())
                return;
            document.edit(translated(JW_TEXT("Add a wire")), [&](EditBuilder& edit) {
                const std::vector<Wire>& had = *now[sender].wires();
                if (const auto twin = std::ranges::find(had, id, &Wire::target); twin != had.end())
                    addWireAction(edit, {sender, static_cast<std::size_t>(twin - had.begin())}, twin->action);
                else
                    addWire(edit, sender, now.handleOf(id));
            });
        });
    };
    const auto hitbox = std::ranges::find(sections, std::string_view("Hitbox"), &FieldSection::key);
    sections.insert(hitbox, std::move(section));
}

} // namespace jw::inline panels
