#include "game/solver/search/milestones.h"

#include "game/base/digest.h"
#include "game/sim/sim_state.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

void setMember(Handles& sorted, Handle handle, bool member) {
    const auto at = std::ranges::lower_bound(sorted, handle);
    const bool present = at != sorted.end() && *at == handle;
    if (member && !present)
        sorted.insert(at, handle);
    else if (!member && present)
        sorted.erase(at);
}

template <class Test> Handles thoseThat(const Handles& handles, const Test& test) {
    Handles chosen;
    std::ranges::copy_if(handles, std::back_inserter(chosen), test);
    return chosen;
}

MilestonesPtr sharedIfChanged(const MilestonesPtr& before, Milestones after) {
    return after == *before ? before : std::make_shared<const Milestones>(std::move(after));
}

bool hasStarted(Handle mover, const Milestones& milestones, const LevelFacts& facts, const Simulation& simulation) {
    const std::optional<BodyMotion> motion = simulation.motion(mover);
    const auto starts = [&](const LevelFacts::Feed& feed) {
        return feed.action == WireAction::Start &&
               (isAmong(milestones.switched, feed.sender) || isAmong(milestones.on, feed.sender));
    };
    return std::ranges::any_of(facts.feedsOf(mover), starts) || (motion && motion->velocity != Vec2{});
}

} // namespace

std::uint64_t Milestones::mechanisms() const {
    Digest digest;
    digest.add(switched, toggles, gone, started, on, abilities.bits, checkpoint);
    for (const Charge& charge : charges)
        digest.add(charge.gate, charge.count);
    for (const int count : keys)
        digest.add(count);
    return digest.value();
}

std::uint64_t Milestones::key() const { return Digest{mechanisms()}.add(taken, fetched, pickups).value(); }

std::size_t Milestones::bytes() const {
    std::size_t total = sizeof(Milestones) + 48 + charges.size() * sizeof(Charge);
    for (const Handles* list : {&switched, &taken, &fetched, &gone, &started, &on})
        total += list->empty() ? 0 : (list->size() + 6) * sizeof(Handle);
    return total;
}

MilestonesPtr milestonesOf(const LevelFacts& facts, const Simulation& simulation) {
    Milestones now{.pickups = std::min(simulation.pickups(), facts.pickupsNeeded)};
    for (const LevelFacts::Switch& each : facts.switches)
        if (isUsed(simulation, each.handle))
            now.switched.push_back(each.handle);
    if (now.pickups < facts.pickupsNeeded)
        now.taken = thoseThat(facts.pickups, [&](Handle pickup) { return isUsed(simulation, pickup); });
    std::ranges::sort(now.taken);
    return withReadings(std::make_shared<const Milestones>(std::move(now)), facts, simulation);
}

MilestonesPtr withEvents(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation) {
    std::optional<Milestones> after;
    const auto edit = [&]() -> Milestones& { return after ? *after : after.emplace(*before); };
    for (const Event& event : simulation.events()) {
        if (event.type == EventType::Respawn && facts.level.settings().onDeath == OnDeath::Reset)
            return milestonesOf(facts, simulation);
        if (event.type == EventType::Pickup && before->pickups < facts.pickupsNeeded) {
            setMember(edit().taken, event.object, true);
            edit().pickups = std::min(simulation.pickups(), facts.pickupsNeeded);
            if (edit().pickups == facts.pickupsNeeded)
                edit().taken.clear();
        }
        const bool trips = event.type == EventType::Pickup || event.type == EventType::Key ||
                           event.type == EventType::Trigger || event.type == EventType::Checkpoint;
        const LevelFacts::Switch* tripped =
            trips || event.type == EventType::Release ? facts.switchOf(event.object) : nullptr;
        if (!tripped)
            continue;
        const Zone& zone = facts.zone(event.object);
        if (trips || (tripped->needsCrate && zone.hold) || zone.type == ZoneType::Lever)
            setMember(edit().switched, event.object, trips);
        if (trips && tripped->toggles)
            edit().toggles ^= Digest().add(event.object).value();
    }
    return after ? sharedIfChanged(before, std::move(*after)) : before;
}

MilestonesPtr withReadings(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation) {
    Milestones now{before->switched, before->taken, before->pickups, before->toggles};
    now.fetched = thoseThat(facts.objective.via, [&](Handle zone) { return isUsed(simulation, zone); });
    now.gone = thoseThat(facts.switchables, [&](Handle object) { return simulation.isGone(object); });
    now.on = thoseThat(facts.signals, [&](Handle sender) {
        return facts.level[sender].as<Zone>() ? isUsed(simulation, sender) : simulation.isPressed(sender);
    });
    now.started = thoseThat(facts.waiting, [&](Handle mover) { return hasStarted(mover, now, facts, simulation); });
    if (!facts.clocks.empty())
        for (const ObjectShare& charge : simulation.frame().charges) {
            const Logic& logic = *facts.level[charge.handle].as<Logic>();
            const auto count = static_cast<int>(std::round(charge.share * logic.count));
            now.charges.push_back({charge.handle, logic.type == LogicType::Counter ? count : 0});
        }
    const Inventory inventory = simulation.inventory();
    now.abilities = inventory.abilities;
    now.keys = inventory.keys;
    now.checkpoint = facts.objective.mayDie ? simulation.state().checkpoint : -1;
    return sharedIfChanged(before, std::move(now));
}

} // namespace jw::inline solver
