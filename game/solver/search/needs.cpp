#include "game/solver/search/needs.h"

#include "game/base/digest.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

const Remedy onlyTime{.possible = true};

/// Either will do. Waiting is best.
void addChoice(Remedy& remedy, const Remedy& other) {
    if (!other.possible || (remedy.possible && remedy.zones.empty()))
        return;
    if (!remedy.possible || other.zones.empty()) {
        remedy = other;
        return;
    }
    remedy.zones.insert(remedy.zones.end(), other.zones.begin(), other.zones.end());
    remedy.steps = std::min(remedy.steps, other.steps);
}

/// Works back from a zone or logic gate to the zones that the player must go to.
class WireTracer {
public:
    WireTracer(const LevelFacts& facts, const Milestones& milestones) : facts_(facts), milestones_(milestones) {}

    /// What makes a wire with one of those actions act on the target, or take back the `opposite`.
    Remedy toAct(Handle target, std::initializer_list<WireAction> actions, std::optional<WireAction> opposite) {
        Remedy remedy;
        for (const LevelFacts::Feed& feed : facts_.feedsOf(target)) {
            if (std::ranges::find(actions, feed.action) != actions.end())
                addChoice(remedy, toTurn(feed.sender, true));
            else if (feed.action == opposite && isOn(feed.sender))
                addChoice(remedy, toTurn(feed.sender, false));
        }
        return remedy;
    }

    /// Going to any of the switches that `test` is true of, and that are still there to be had.
    template <class Test> Remedy toFetch(const Test& test) {
        Remedy remedy;
        for (const LevelFacts::Switch& each : facts_.switches)
            if (test(facts_.zone(each.handle)))
                addChoice(remedy, toTurn(each.handle, true));
        return remedy;
    }

private:
    bool isOn(Handle sender) const { return isAmong(milestones_.on, sender); }

    /// One that is that way already has to get there anew.
    Remedy toTurn(Handle sender, bool on) {
        if (const Zone* zone = facts_.level[sender].as<Zone>()) {
            const bool lasts = zone->once || zone->type == ZoneType::Pickup || zone->type == ZoneType::Key;
            const bool spent = lasts && isAmong(milestones_.switched, sender);
            if (facts_.objective.avoids(sender) || (lasts && (spent || !on)))
                return {};
            return on || zone->type == ZoneType::Lever ? Remedy{true, {sender}, 1} : onlyTime;
        }
        // Gates may feed each other in a loop, or along very many ways.
        if (--looksLeft_ < 0 || std::ranges::find(tracing_, sender) != tracing_.end())
            return {};
        tracing_.push_back(sender);
        Remedy remedy = toTurnGate(sender, *facts_.level[sender].as<Logic>(), on);
        tracing_.pop_back();
        return remedy;
    }

    Remedy toTurnGate(Handle gate, const Logic& logic, bool on) {
        const auto charge = std::ranges::find(milestones_.charges, gate, &Milestones::Charge::gate);
        const bool charging = charge != milestones_.charges.end();
        switch (logic.type) {
        case LogicType::And: return on ? allInputs(gate, true) : anyInput(gate, false);
        case LogicType::Or: return on ? anyInput(gate, true) : allInputs(gate, false);
        case LogicType::Not: return on ? allInputs(gate, false) : anyInput(gate, true);
        case LogicType::Toggle: return anyInput(gate, true);
        case LogicType::Counter: {
            Remedy remedy = on ? anyInput(gate, true) : toAct(gate, {WireAction::Reset}, {});
            remedy.steps += on && !remedy.zones.empty() ? logic.count - 1 - (charging ? charge->count : 0) : 0;
            return remedy;
        }
        case LogicType::Delay: return (on ? charging : logic.lasts > 0) ? onlyTime : anyInput(gate, on);
        case LogicType::Timer: break;
        }
        const Handles inputs = inputsOf(gate);
        const bool runs = inputs.empty() || std::ranges::any_of(inputs, [this](Handle input) { return isOn(input); });
        return runs || !on ? onlyTime : anyInput(gate, true);
    }

    Handles inputsOf(Handle gate) const {
        Handles inputs;
        for (const LevelFacts::Feed& feed : facts_.feedsOf(gate))
            if (feed.action == WireAction::Signal)
                inputs.push_back(feed.sender);
        return inputs;
    }

    /// Those that are the other way now come first.
    Remedy anyInput(Handle gate, bool on) {
        Remedy remedy;
        for (const bool anew : {false, true})
            for (const Handle input : remedy.possible ? Handles{} : inputsOf(gate))
                if ((isOn(input) == on) == anew)
                    addChoice(remedy, toTurn(input, on));
        return remedy;
    }

    Remedy allInputs(Handle gate, bool on) {
        Remedy remedy = onlyTime;
        for (const Handle input : inputsOf(gate)) {
            const Remedy part = isOn(input) == on ? onlyTime : toTurn(input, on);
            if (!part.possible)
                return {};
            remedy.zones.insert(remedy.zones.end(), part.zones.begin(), part.zones.end());
            remedy.steps += part.steps;
        }
        return remedy;
    }

    const LevelFacts& facts_;
    const Milestones& milestones_;
    Handles tracing_;
    int looksLeft_ = 200;
};

} // namespace

Remedy remedyFor(const Need& need, const LevelFacts& facts, const Milestones& milestones) {
    WireTracer tracer(facts, milestones);
    if (need.kind == Need::Kind::Ability)
        return tracer.toFetch(
            [&](const Zone& zone) { return zone.type == ZoneType::Pickup && zone.gives == need.ability; });
    if (need.kind == Need::Kind::Present)
        return tracer.toAct(need.object, {WireAction::SwitchOn, WireAction::Spawn}, WireAction::SwitchOff);

    Remedy remedy = tracer.toAct(need.object, {WireAction::Remove, WireAction::SwitchOff}, WireAction::SwitchOn);
    if (facts.waits(need.object))
        addChoice(remedy, tracer.toAct(need.object, {WireAction::Start}, {}));
    const Body* body = facts.level[need.object].as<Body>();
    if (body && body->key != KeyColour::None && !facts.objective.avoids(need.object)) {
        const auto fits = [&](const Zone& zone) { return zone.type == ZoneType::Key && zone.colour == body->key; };
        addChoice(remedy, milestones.keys[static_cast<std::size_t>(body->key)] > 0 ? onlyTime : tracer.toFetch(fits));
    }
    return remedy;
}

Barriers::Barriers(const LevelFacts& facts, const Milestones& milestones) : abilities(milestones.abilities) {
    std::vector<Need> needs;
    for (const Handle gate : facts.gates)
        if (!isAmong(milestones.gone, gate) && !isAmong(milestones.started, gate))
            needs.push_back({Need::Kind::Cleared, gate});
    for (const Handle object : milestones.gone)
        needs.push_back({Need::Kind::Present, object});
    for (const Ability ability : allAbilities)
        if (facts.gainable.has(ability) && !abilities.has(ability))
            needs.push_back({.kind = Need::Kind::Ability, .ability = ability});
    std::ranges::sort(needs);
    for (const Need& need : needs) {
        const Remedy remedy = remedyFor(need, facts, milestones);
        if (!remedy.possible || !remedy.zones.empty())
            unmet.push_back(need);
        if (!remedy.possible)
            barred.push_back(need);
    }
}

Barriers Barriers::barring(const Need& need) const {
    Barriers more = *this;
    more.barred.insert(std::ranges::lower_bound(more.barred, need), need);
    return more;
}

std::uint64_t Barriers::key() const {
    Digest digest;
    for (const std::vector<Need>* needs : {&unmet, &barred}) {
        digest.add(needs->size());
        for (const Need& need : *needs)
            digest.add(need.kind, need.object, need.ability);
    }
    return digest.add(abilities.bits).value();
}

} // namespace jw::inline solver
