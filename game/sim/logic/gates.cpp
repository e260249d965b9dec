#include "game/sim/aspects.h"

#include <algorithm>
#include <utility>

/// Only a gate that is stirred is looked at: by a change of its inputs, or by itself while its time runs. Gates settle
/// in their order, each at most once a tick, so a signal that leads back to an earlier one waits for the next.
namespace jw::inline sim {
namespace {

/// Past this many on their way through a delay, a further pulse joins the last.
constexpr std::size_t mostPulses = 16;

GateState& gateAt(World& world, int slot) { return world.state.gates[static_cast<std::size_t>(slot)]; }
int timerPeriod(const Logic& timer) { return std::max(toTicks(timer.seconds), 2); }

void stirGate(World& world, int slot) {
    if (std::exchange(gateAt(world, slot).stirred, true))
        return;
    if (slot > world.scratch.settling) {
        world.scratch.gates.push_back(slot);
        std::ranges::push_heap(world.scratch.gates, std::greater<>());
    } else {
        world.state.stirredGates.push_back(slot);
    }
}

void setOutput(World& world, int part, bool on) {
    if (world.has(part, Flag::Pressed) == on)
        return;
    world.set(part, Flag::Pressed, on);
    world.note(on ? EventType::Trigger : EventType::Release, world.part(part).handle,
               world.part(part).object->position);
    sendWires(world, part, on);
    if (on && opensForGood(world, part))
        world.set(part, Flag::Spent);
}

bool runDelay(const Logic& delay, GateState& gate, bool timePasses) {
    std::vector<Pulse>& pulses = gate.pulses;
    if (timePasses)
        for (Pulse& pulse : pulses) {
            pulse.untilOn = std::max(pulse.untilOn - 1, 0);
            pulse.untilOff -= pulse.untilOff == endless ? 0 : 1;
        }
    const int wait = toTicks(delay.seconds);
    const bool open = !pulses.empty() && pulses.back().untilOff == endless;
    const bool timed = delay.lasts > 0;
    if (timed ? gate.rises > 0 : gate.inputsOn > 0 && !open) {
        const int end = timed ? wait + std::max(toTicks(delay.lasts), 1) : endless;
        if (pulses.size() < mostPulses)
            pulses.push_back({wait, end});
        pulses.back().untilOff = end;
    } else if (open && gate.inputsOn == 0) {
        pulses.back().untilOff = wait;
    }
    std::erase_if(pulses, [](const Pulse& pulse) { return pulse.untilOff <= 0; });
    gate.ticking =
        std::ranges::any_of(pulses, [](const Pulse& it) { return it.untilOn > 0 || it.untilOff != endless; });
    return !pulses.empty() && pulses.front().untilOn == 0;
}

/// What it was sent on an earlier visit has come out long ago.
bool catchUpDelay(World& world, int part, const Logic& delay, GateState& gate) {
    gate.pulses.clear();
    gate.ticking = false;
    if (delay.lasts > 0 && gate.rises > 0)
        setOutput(world, part, true);
    else if (!(delay.lasts > 0) && gate.inputsOn > 0)
        gate.pulses.push_back({0, endless});
    return !gate.pulses.empty();
}

/// Its clock runs through one period in which it is off, and then round and round the second.
bool runTimer(const Logic& timer, GateState& gate, bool enabled, bool timePasses) {
    const int period = timerPeriod(timer);
    if (!enabled)
        gate.clock = 0;
    else if (gate.ticking && timePasses && ++gate.clock == 2 * period)
        gate.clock = period;
    gate.ticking = enabled;
    const int lasts = timer.lasts > 0 ? std::clamp(toTicks(timer.lasts), 1, period - 1) : period / 2;
    return gate.clock >= period && gate.clock < period + lasts;
}

bool outputOf(World& world, int part, GateState& gate) {
    const Logic& logic = *world.part(part).object->as<Logic>();
    const int inputs = world.table.wiring.inputs[static_cast<std::size_t>(world.part(part).slot)];
    const Moment moment = world.scratch.moment;
    // What is on from the start has sent no signal to count.
    const int signals = moment == Moment::Start ? 0 : gate.rises;
    switch (logic.type) {
    case LogicType::And: return inputs > 0 && gate.inputsOn == inputs;
    case LogicType::Or: return gate.inputsOn > 0;
    case LogicType::Not: return gate.inputsOn == 0;
    case LogicType::Toggle: gate.count = (gate.count + signals) % 2; return (gate.count == 1) != logic.startsOn;
    case LogicType::Counter: gate.count = std::min(gate.count + signals, logic.count); return gate.count == logic.count;
    case LogicType::Delay:
        if (moment == Moment::CatchUp && (gate.rises > 0 || gate.inputsOn == 0))
            return catchUpDelay(world, part, logic, gate);
        return runDelay(logic, gate, moment == Moment::Play);
    case LogicType::Timer: return runTimer(logic, gate, inputs == 0 || gate.inputsOn > 0, moment == Moment::Play);
    }
    return false;
}

void forgetPast(GateState& gate) {
    gate.count = gate.clock = 0;
    gate.pulses.clear();
    gate.ticking = gate.resets = false;
}

void settleGate(World& world, int slot) {
    const int part = world.table.gates[static_cast<std::size_t>(slot)];
    GateState& gate = gateAt(world, slot);
    if (gate.resets)
        forgetPast(gate);
    const bool on = world.present(part) && outputOf(world, part, gate);
    gate.rises = 0;
    gate.stirred = false;
    if (gate.ticking)
        stirGate(world, slot);
    setOutput(world, part, on);
}

} // namespace

void signalGate(World& world, int part, bool on) {
    GateState& gate = gateAt(world, world.part(part).slot);
    gate.inputsOn += on ? 1 : -1;
    gate.rises += on ? 1 : 0;
    stirGate(world, world.part(part).slot);
}

void resetGate(World& world, int part) {
    gateAt(world, world.part(part).slot).resets = true;
    stirGate(world, world.part(part).slot);
}

void restartGate(World& world, int part) {
    gateAt(world, world.part(part).slot).rises = 0;
    resetGate(world, part);
    setOutput(world, part, false);
}

void settleGates(World& world) {
    if (world.state.stirredGates.empty())
        return;
    std::vector<int>& heap = world.scratch.gates;
    heap.swap(world.state.stirredGates);
    std::ranges::make_heap(heap, std::greater<>());
    while (!heap.empty()) {
        std::ranges::pop_heap(heap, std::greater<>());
        world.scratch.settling = heap.back();
        heap.pop_back();
        settleGate(world, world.scratch.settling);
    }
    world.scratch.settling = endless;
}

double chargeOf(const World& world, int part) {
    const Logic& logic = *world.part(part).object->as<Logic>();
    const GateState& gate = world.state.gates[static_cast<std::size_t>(world.part(part).slot)];
    if (logic.type == LogicType::Counter)
        return static_cast<double>(gate.count) / logic.count;
    if (logic.type == LogicType::Timer)
        return static_cast<double>(gate.clock % timerPeriod(logic)) / timerPeriod(logic);
    if (gate.pulses.empty())
        return 0;
    return 1 - static_cast<double>(gate.pulses.front().untilOn) / std::max(toTicks(logic.seconds), 1);
}

} // namespace jw::inline sim
