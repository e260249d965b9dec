#pragma once

#include "game/sim/sim_state.h"

#include <tuple>

/// The one declaration of play state. The hash, the size of a snapshot and the search's notion of a new state all walk
/// it, and a member of sim_state.h that has no row here does not compile.
namespace jw::inline sim {

/// When a difference in a field makes a new state for the search.
enum class Novelty : std::uint8_t {
    Always,  ///< Any difference does; in a struct or a list, as its own fields say. Choose this when in doubt.
    Rounded, ///< One of a whole `cell` does.
    Judged,  ///< The search weighs it by what it knows of the level: see DecisionState.
    Never,   ///< It passes within a few ticks, or follows from the rest, or has no bearing on the way to the goal.
};

template <class Owner, class Value, Novelty Kind> struct StateField {
    static constexpr Novelty novelty = Kind;
    Value Owner::*member;
    double cell;
};

template <Novelty Kind, class Owner, class Value>
constexpr StateField<Owner, Value, Kind> stateField(Value Owner::*member, double cell = 0) {
    return {member, cell};
}

/// `rows` has one for each member of the struct.
template <class State> struct StateFields;

template <> struct StateFields<Footing> {
    static constexpr std::tuple rows{
        stateField<Novelty::Judged>(&Footing::fixture),
        stateField<Novelty::Never>(&Footing::point),
        stateField<Novelty::Never>(&Footing::height),
        stateField<Novelty::Never>(&Footing::slope),
    };
};

template <> struct StateFields<HeroState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Judged>(&HeroState::position),
        stateField<Novelty::Judged>(&HeroState::velocity),
        stateField<Novelty::Never>(&HeroState::carry),
        stateField<Novelty::Never>(&HeroState::drift),
        stateField<Novelty::Never>(&HeroState::load),
        stateField<Novelty::Always>(&HeroState::footing),
        stateField<Novelty::Never>(&HeroState::state),
        stateField<Novelty::Never>(&HeroState::stateTicks),
        stateField<Novelty::Never>(&HeroState::coyoteTicks),
        stateField<Novelty::Never>(&HeroState::bufferTicks),
        stateField<Novelty::Never>(&HeroState::sustainTicks),
        stateField<Novelty::Never>(&HeroState::dropTicks),
        stateField<Novelty::Judged>(&HeroState::wallTicks),
        stateField<Novelty::Never>(&HeroState::kickTicks),
        stateField<Novelty::Never>(&HeroState::reloadTicks),
        stateField<Novelty::Always>(&HeroState::deadTicks),
        stateField<Novelty::Always>(&HeroState::airJumps),
        stateField<Novelty::Never>(&HeroState::wallSide),
        stateField<Novelty::Never>(&HeroState::blockedSide),
        stateField<Novelty::Never>(&HeroState::wedgedTicks),
        stateField<Novelty::Never>(&HeroState::rising),
        stateField<Novelty::Never>(&HeroState::cut),
        stateField<Novelty::Judged>(&HeroState::climbing),
        stateField<Novelty::Never>(&HeroState::facesLeft),
        stateField<Novelty::Never>(&HeroState::burdened),
        stateField<Novelty::Rounded>(&HeroState::dashTicks, 4),
        stateField<Novelty::Rounded>(&HeroState::restTicks, 12),
        stateField<Novelty::Rounded>(&HeroState::mercyTicks, 30),
        stateField<Novelty::Always>(&HeroState::dashed),
    };
};

template <> struct StateFields<ShotState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Never>(&ShotState::position),
        stateField<Novelty::Never>(&ShotState::velocity),
        stateField<Novelty::Never>(&ShotState::ticksLeft),
        stateField<Novelty::Never>(&ShotState::serial),
    };
};

template <> struct StateFields<MoverState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Judged>(&MoverState::position),    stateField<Novelty::Judged>(&MoverState::velocity),
        stateField<Novelty::Judged>(&MoverState::clock),       stateField<Novelty::Judged>(&MoverState::age),
        stateField<Novelty::Never>(&MoverState::dormantSince), stateField<Novelty::Judged>(&MoverState::running),
        stateField<Novelty::Judged>(&MoverState::backwards),
    };
};

template <> struct StateFields<CrumbleState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Always>(&CrumbleState::part),
        stateField<Novelty::Rounded>(&CrumbleState::ticks, 40),
    };
};

template <> struct StateFields<WalkerState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Rounded>(&WalkerState::position, 1.5), stateField<Novelty::Never>(&WalkerState::velocity),
        stateField<Novelty::Never>(&WalkerState::fallSpeed),       stateField<Novelty::Never>(&WalkerState::ground),
        stateField<Novelty::Always>(&WalkerState::facesLeft),      stateField<Novelty::Always>(&WalkerState::running),
    };
};

template <> struct StateFields<TurretState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Never>(&TurretState::angle),
        stateField<Novelty::Rounded>(&TurretState::clock, 20),
        stateField<Novelty::Always>(&TurretState::running),
    };
};

template <> struct StateFields<TurretShotState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Rounded>(&TurretShotState::position, 2),
        stateField<Novelty::Never>(&TurretShotState::velocity),
        stateField<Novelty::Never>(&TurretShotState::ticksLeft),
        stateField<Novelty::Never>(&TurretShotState::serial),
        stateField<Novelty::Never>(&TurretShotState::turret),
    };
};

template <> struct StateFields<Pulse> {
    static constexpr std::tuple rows{
        stateField<Novelty::Rounded>(&Pulse::untilOn, 20),
        stateField<Novelty::Rounded>(&Pulse::untilOff, 20),
    };
};

template <> struct StateFields<GateState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Always>(&GateState::inputsOn), stateField<Novelty::Never>(&GateState::rises),
        stateField<Novelty::Always>(&GateState::count),    stateField<Novelty::Rounded>(&GateState::clock, 20),
        stateField<Novelty::Always>(&GateState::pulses),   stateField<Novelty::Never>(&GateState::resets),
        stateField<Novelty::Never>(&GateState::ticking),   stateField<Novelty::Never>(&GateState::stirred),
    };
};

template <> struct StateFields<FadeState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Never>(&FadeState::from),  stateField<Novelty::Never>(&FadeState::began),
        stateField<Novelty::Never>(&FadeState::ticks), stateField<Novelty::Never>(&FadeState::serial),
        stateField<Novelty::Never>(&FadeState::shows),
    };
};

template <> struct StateFields<SpawnerState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Always>(&SpawnerState::next),
        stateField<Novelty::Always>(&SpawnerState::begun),
    };
};

template <> struct StateFields<Abilities> {
    static constexpr std::tuple rows{
        stateField<Novelty::Always>(&Abilities::bits),
    };
};

template <> struct StateFields<SimState> {
    static constexpr std::tuple rows{
        stateField<Novelty::Judged>(&SimState::tick),
        stateField<Novelty::Always>(&SimState::wonTick),
        stateField<Novelty::Always>(&SimState::deaths),
        stateField<Novelty::Judged>(&SimState::pickups),
        stateField<Novelty::Never>(&SimState::shotsFired),
        stateField<Novelty::Never>(&SimState::checkpoint),
        stateField<Novelty::Always>(&SimState::goal),
        stateField<Novelty::Never>(&SimState::held),
        stateField<Novelty::Always>(&SimState::dragging),
        stateField<Novelty::Always>(&SimState::mouse),
        stateField<Novelty::Always>(&SimState::hero),
        stateField<Novelty::Always>(&SimState::shots),
        stateField<Novelty::Always>(&SimState::movers),
        stateField<Novelty::Never>(&SimState::activeMovers),
        stateField<Novelty::Always>(&SimState::crumbles),
        stateField<Novelty::Judged>(&SimState::flags), // Each by its own noveltyOf(Flag).
        stateField<Novelty::Never>(&SimState::trails),
        stateField<Novelty::Always>(&SimState::door),
        stateField<Novelty::Always>(&SimState::wounds),
        stateField<Novelty::Always>(&SimState::abilities),
        stateField<Novelty::Always>(&SimState::keys),
        stateField<Novelty::Never>(&SimState::joints),
        stateField<Novelty::Always>(&SimState::unarmed),
        stateField<Novelty::Always>(&SimState::walkers),
        stateField<Novelty::Always>(&SimState::turrets),
        stateField<Novelty::Always>(&SimState::turretShots),
        stateField<Novelty::Never>(&SimState::turretShotsFired),
        stateField<Novelty::Always>(&SimState::gates),
        stateField<Novelty::Never>(&SimState::stirredGates),
        stateField<Novelty::Never>(&SimState::holders),
        stateField<Novelty::Always>(&SimState::waitingBodies),
        stateField<Novelty::Always>(&SimState::spawners),
        stateField<Novelty::Never>(&SimState::fades),
        stateField<Novelty::Never>(&SimState::fadesBegun),
        stateField<Novelty::Never>(&SimState::look),
        stateField<Novelty::Never>(&SimState::lookTicks),
        stateField<Novelty::Never>(&SimState::savedRoom),
        stateField<Novelty::Never>(&SimState::savedDigest),
    };
};

constexpr Novelty noveltyOf(Flag flag) {
    switch (flag) {
    case Flag::MotorOn:
    case Flag::Pulled:
    case Flag::Off: return Novelty::Always;
    case Flag::Gone:
    case Flag::Spent:
    case Flag::Pressed: return Novelty::Judged;
    case Flag::Crumbled:
    case Flag::Loaded:
    case Flag::Dormant:
    case Flag::Count: return Novelty::Never;
    }
    return Novelty::Always;
}

template <class T>
concept DeclaredState = requires {
    StateFields<T>::rows;
};

struct AnyMember {
    template <class T> operator T() const; // NOLINT(google-explicit-constructor): it stands for any initialiser.
};

/// Of an aggregate: the most initialisers that it takes.
template <class State, class... Members> constexpr std::size_t memberCount() {
    if constexpr (requires { State{Members{}..., AnyMember{}}; })
        return memberCount<State, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

/// Whether the rows name each member of the struct once.
template <class State, class... Rows> constexpr bool namesEachMember(const std::tuple<Rows...>& rows) {
    const auto same = [](auto a, auto b) {
        if constexpr (std::is_same_v<decltype(a), decltype(b)>)
            return a == b;
        else
            return false;
    };
    const auto count = [&](auto member) {
        return std::apply([&](const auto&... row) { return (int{same(member, row.member)} + ...); }, rows);
    };
    return sizeof...(Rows) == memberCount<State>() &&
           std::apply([&](const auto&... row) { return ((count(row.member) == 1) && ...); }, rows);
}

/// Calls `visit(row, member)` for each.
template <class State, class Visit> void forEachField(State& state, const Visit& visit) {
    using Plain = std::remove_const_t<State>;
    static_assert(namesEachMember<Plain>(StateFields<Plain>::rows), "Give each member one row in StateFields.");
    std::apply([&](const auto&... row) { (visit(row, state.*row.member), ...); }, StateFields<Plain>::rows);
}

} // namespace jw::inline sim
