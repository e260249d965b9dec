#include "editor/operations/wiring.h"

#include "game/level/edits/references.h"
#include "game/level/objects/wires.h"
#include "game/level/properties/property.h"

#include <algorithm>
#include <utility>

namespace jw::inline operations {
namespace {

std::span<const Choice> wireChoices() { return findProperty(Wire{}, "action")->choices; }

/// Each gives the member of that name, or null.
template <class AnObject> auto* startsHiddenOf(AnObject& object) {
    auto* sprite = object.template as<Sprite>();
    auto* tiles = object.template as<Tiles>();
    auto* terrain = object.template as<Terrain>();
    return sprite ? &sprite->startsHidden : tiles ? &tiles->startsHidden : terrain ? &terrain->startsHidden : nullptr;
}

template <class AnObject> auto* enabledOf(AnObject& object) {
    auto* body = object.template as<Body>();
    auto* zone = object.template as<Zone>();
    return body ? &body->enabled : zone ? &zone->enabled : nullptr;
}

template <class AnObject> auto* spawnsOf(AnObject& object) {
    auto* group = object.template as<Group>();
    auto* instance = object.template as<Instance>();
    return group ? &group->spawns : instance ? &instance->spawns : nullptr;
}

Handles picturesIn(const Level& level, Handle target) {
    Handles pictures = withDescendants(level, {&target, 1});
    std::erase_if(pictures, [&](Handle handle) { return !startsHiddenOf(level[handle]); });
    return pictures;
}

std::ptrdiff_t wiresInto(const Level& level, const Object& target) {
    Handles senders = level.referrers(target.id);
    std::ranges::sort(senders);
    senders.erase(std::unique(senders.begin(), senders.end()), senders.end());
    std::ptrdiff_t count = 0;
    for (const Handle sender : senders)
        if (const auto* wires = level[sender].wires())
            count += std::ranges::count(*wires, target.id, &Wire::target);
    return count;
}

WireAction expectedOfJoint(const Object& target, const Joint& joint) {
    const bool driven = canActOn(WireAction::MotorOn, target) && (joint.motor || joint.motorSpeed != 0);
    return !driven ? WireAction::Break : joint.motor ? WireAction::MotorToggle : WireAction::MotorOn;
}

/// What is in the player's way goes, and what the player wants comes.
WireAction expectedOfZone(const Object& target, const Zone& zone) {
    const bool hinders = isZoneOf(&target, ZoneType::Hazard) || isZoneOf(&target, ZoneType::Wind);
    return zone.enabled && hinders ? WireAction::SwitchOff : WireAction::SwitchOn;
}

WireAction expectedAction(const Level& level, const Object& sender, Handle handle) {
    const Object& target = level[handle];
    const Body* body = target.as<Body>();
    if (&target == &sender && canActOn(WireAction::Reset, target))
        return WireAction::Reset;
    if (const Joint* joint = target.as<Joint>())
        return expectedOfJoint(target, *joint);
    if (const Zone* zone = target.as<Zone>())
        return expectedOfZone(target, *zone);
    if (body && !body->enabled)
        return WireAction::SwitchOn;
    if (target.as<Turret>() || (target.path() && (target.path()->moves() || !body || body->spin != 0)))
        return WireAction::Start;
    // Gates and levers go off again, and only a switch can be taken back.
    if (body)
        return sender.as<Logic>() || isZoneOf(&sender, ZoneType::Lever) ? WireAction::SwitchOff : WireAction::Remove;
    if (const int* spawns = spawnsOf(target); spawns && (*spawns > 0 || picturesIn(level, handle).empty()))
        return WireAction::Spawn;
    if (canActOn(WireAction::Show, target)) {
        const auto hidden = [&](Handle picture) { return *startsHiddenOf(level[picture]); };
        return std::ranges::any_of(picturesIn(level, handle), hidden) ? WireAction::Show : WireAction::Hide;
    }
    for (const WireAction action : {WireAction::Signal, WireAction::Play, WireAction::Teleport, WireAction::Reverse})
        if (canActOn(action, target))
            return action;
    return WireAction::Remove;
}

void setWaiting(EditBuilder& edit, Handle target, WireAction action, bool waits) {
    const Level& level = edit.level();
    if (!canActOn(action, level[target]))
        return;
    if (action == WireAction::Start && level[target].path()) {
        edit.change(target).path()->paused = waits;
    } else if (action == WireAction::Start && level[target].as<Turret>()) {
        edit.change(target).as<Turret>()->paused = waits;
    } else if (action == WireAction::SwitchOn) {
        *enabledOf(edit.change(target)) = !waits;
    } else if (action == WireAction::Spawn) {
        int& spawns = *spawnsOf(edit.change(target));
        spawns = waits ? std::max(spawns, 1) : 0;
    } else if (action == WireAction::Show) {
        const Handles pictures = picturesIn(level, target);
        // Where the designer has chosen which of them start hidden, that stands.
        if (waits && std::ranges::any_of(pictures, [&](Handle each) { return *startsHiddenOf(level[each]); }))
            return;
        for (const Handle picture : pictures)
            *startsHiddenOf(edit.change(picture)) = waits;
    }
}

Wire& changeWire(EditBuilder& edit, WireRef wire) { return edit.change(wire.sender).wires()->at(wire.index); }

void stopWaitingFor(EditBuilder& edit, const Wire& wire) {
    const Level& level = edit.level();
    if (const Object* target = level.find(wire.target); target && wiresInto(level, *target) == 1)
        setWaiting(edit, level.handleOf(wire.target), wire.action, false);
}

void giveAction(Wire& wire, WireAction action) {
    wire.action = action;
    if (!findProperty(wire, "seconds")->appliesTo(wire))
        wire.seconds = 0;
}

} // namespace

const Wire* WireRef::in(const Level& level) const {
    const std::vector<Wire>* wires = level.contains(sender) ? level[sender].wires() : nullptr;
    return wires && index < wires->size() ? &(*wires)[index] : nullptr;
}

std::vector<WireAction> actionsOn(const Object& target) {
    std::vector<WireAction> actions;
    for (std::size_t i = 0; i < wireChoices().size(); ++i)
        if (canActOn(static_cast<WireAction>(i), target))
            actions.push_back(static_cast<WireAction>(i));
    return actions;
}

bool canTakeWire(const Object& target, const Object& sender) {
    return target.id != sender.id && target.is(Trait::WireTarget);
}

const char* wireLabel(WireAction action) { return wireChoices()[static_cast<std::size_t>(action)].label; }

void addWire(EditBuilder& edit, Handle sender, Handle target) {
    const Level& level = edit.level();
    if (std::ranges::count(*edit.peek(sender)->wires(), level[target].id, &Wire::target) > 0)
        return;
    const WireAction action = expectedAction(level, level[sender], target);
    edit.change(sender).wires()->push_back({level[target].id, action, {}});
    setWaiting(edit, target, action, true);
}

void addWireAction(EditBuilder& edit, WireRef wire, WireAction action) {
    edit.change(wire.sender).wires()->push_back({wire.in(edit.level())->target, action, {}});
}

void setWireAction(EditBuilder& edit, WireRef wire, WireAction action) {
    const Level& level = edit.level();
    const Wire& old = *wire.in(level);
    if (old.action == action)
        return;
    giveAction(changeWire(edit, wire), action);
    // With other wires into it, the designer has a plan for how it starts.
    if (const Object* target = level.find(old.target); target && wiresInto(level, *target) == 1) {
        stopWaitingFor(edit, old);
        setWaiting(edit, level.handleOf(old.target), action, true);
    }
}

void setWireTarget(EditBuilder& edit, WireRef wire, Handle target) {
    const Level& level = edit.level();
    const Wire& old = *wire.in(level);
    if (old.target == level[target].id)
        return;
    stopWaitingFor(edit, old);
    const WireAction action =
        canActOn(old.action, level[target]) ? old.action : expectedAction(level, level[wire.sender], target);
    Wire& changed = changeWire(edit, wire);
    changed.target = level[target].id;
    giveAction(changed, action);
    setWaiting(edit, target, action, true);
}

void removeWire(EditBuilder& edit, WireRef wire) {
    stopWaitingFor(edit, *wire.in(edit.level()));
    std::vector<Wire>& wires = *edit.change(wire.sender).wires();
    wires.erase(wires.begin() + static_cast<std::ptrdiff_t>(wire.index));
}

Handle insertGate(EditBuilder& edit, WireRef wire, Object gate) {
    const Level& level = edit.level();
    Wire onward = std::exchange(changeWire(edit, wire), {gate.id, WireAction::Signal, {}});
    // As a wire from the gate would be, so that a door shuts again when the gate goes off.
    if (const Object* target = level.find(onward.target);
        target && target->as<Body>() && onward.action == WireAction::Remove)
        onward.action = WireAction::SwitchOff;
    gate.wires()->push_back(std::move(onward));
    return edit.add(std::move(gate));
}

} // namespace jw::inline operations
