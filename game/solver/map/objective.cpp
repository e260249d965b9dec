#include "game/solver/map/objective.h"

#include "game/level/objects/spawns.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

Handles inOrder(Handles handles) {
    std::ranges::sort(handles);
    handles.erase(std::unique(handles.begin(), handles.end()), handles.end());
    return handles;
}

Handles sortedHandlesOf(const Level& level, const std::vector<std::string>& ids) {
    Handles handles;
    for (const std::string& id : ids)
        if (const Handle handle = level.handleOf(id); handle != Handle::None)
            handles.push_back(handle);
    return inOrder(std::move(handles));
}

/// A group or an instance is touched where any of its members is.
Handles withMembers(const Level& level, Handles handles) {
    for (std::size_t i = 0; i < handles.size() && handles.size() <= 2 * level.size(); ++i) {
        const Handles members = level.children(level[handles[i]].id);
        handles.insert(handles.end(), members.begin(), members.end());
    }
    return inOrder(std::move(handles));
}

bool hasReached(const Simulation& simulation, Handle target) {
    const Zone* zone = simulation.level()[target].as<Zone>();
    if (zone && (zone->type == ZoneType::Goal || zone->type == ZoneType::Door))
        return simulation.goal() == target || simulation.door() == target;
    return zone && zone->type == ZoneType::Lever ? simulation.isPressed(target) : simulation.touches(target);
}

} // namespace

Objective::Objective(const Level& level, const RouteAim& aim)
    : anyGoal(aim.target != RouteTarget::Object), anyDoor(anyGoal && aim.target != RouteTarget::Goal),
      mayDie(aim.mayDie), targets(anyGoal ? Handles{} : sortedHandlesOf(level, {aim.object})),
      via(sortedHandlesOf(level, aim.via)), avoided(withMembers(level, sortedHandlesOf(level, aim.without))) {
    if (aim.target != RouteTarget::WayOn)
        return;
    waysBack = sortedHandlesOf(level, aim.waysBack);
    const Handle wayIn = level.handleOf(aim.arrival.door);
    const auto leadsOn = [&](Handle zone) {
        return isZoneOf(&level[zone], ZoneType::Goal) ||
               (isZoneOf(&level[zone], ZoneType::Door) && zone != wayIn && !leadsBack(zone));
    };
    if (wayIn != Handle::None && std::ranges::any_of(level.ofKind(Kind::Zone), leadsOn))
        waysBack.insert(std::ranges::lower_bound(waysBack, wayIn), wayIn);
}

bool Objective::leadsBack(Handle door) const { return std::ranges::binary_search(waysBack, door); }

bool Objective::avoids(Handle object) const { return std::ranges::binary_search(avoided, object); }

Standing Objective::after(const Simulation& simulation) const {
    const std::span<const Event> events = simulation.events();
    if ((!mayDie && std::ranges::find(events, EventType::Death, &Event::type) != events.end()) ||
        std::ranges::any_of(avoided, [&](Handle object) { return simulation.touches(object); }))
        return Standing::Lost;
    const bool won = simulation.won();
    const bool left = simulation.door() != Handle::None;
    const bool there = (anyGoal && won) || (anyDoor && left && !leadsBack(simulation.door())) ||
                       std::ranges::any_of(targets, [&](Handle target) { return hasReached(simulation, target); });
    if (there && std::ranges::all_of(via, [&](Handle zone) { return isUsed(simulation, zone); }))
        return Standing::Arrived;
    return won || left ? Standing::Lost : Standing::Going;
}

bool isUsed(const Simulation& simulation, Handle handle) {
    const Level& level = simulation.level();
    const Object& object = level[handle];
    const Zone& zone = *object.as<Zone>();
    if (zone.type != ZoneType::Pickup && zone.type != ZoneType::Key)
        return simulation.isPressed(handle);
    if (!simulation.isGone(handle))
        return false;
    // One that is switched off or not yet spawned is gone too.
    const bool mayBeAbsent = !zone.enabled || level.isReferredTo(object.id) || !zone.on.empty() ||
                             spawningGroupOf(level, handle) != Handle::None;
    return !mayBeAbsent || std::ranges::binary_search(simulation.departure().done, object.id);
}

bool worksSomething(const Zone& zone) {
    return std::ranges::any_of(zone.wires, [](const Wire& wire) {
        return wire.action != WireAction::Show && wire.action != WireAction::Hide && wire.action != WireAction::Play &&
               wire.action != WireAction::Look;
    });
}

} // namespace jw::inline solver
