#include "game/level/properties/property_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <LogicType... Types> bool isLogic(const Object& object) {
    return ((object.as<Logic>()->type == Types) || ...);
}
bool takesTime(const Wire& wire) {
    return wire.action == WireAction::Show || wire.action == WireAction::Hide || wire.action == WireAction::Look;
}

} // namespace

template <> std::span<const Choice> choicesOf<WireAction>() {
    static constexpr std::array choices{Choice{"start", JW_TEXT("Start")},
                                        Choice{"pause", JW_TEXT("Pause")},
                                        Choice{"reverse", JW_TEXT("Reverse")},
                                        Choice{"motor-on", JW_TEXT("Switch the motor on")},
                                        Choice{"motor-off", JW_TEXT("Switch the motor off")},
                                        Choice{"motor-toggle", JW_TEXT("Toggle the motor")},
                                        Choice{"break", JW_TEXT("Break")},
                                        Choice{"remove", JW_TEXT("Remove")},
                                        Choice{"signal", JW_TEXT("Signal"), 2},
                                        Choice{"reset", JW_TEXT("Reset"), 2},
                                        Choice{"show", JW_TEXT("Show"), 2},
                                        Choice{"hide", JW_TEXT("Hide"), 2},
                                        Choice{"switch-on", JW_TEXT("Switch on"), 2},
                                        Choice{"switch-off", JW_TEXT("Switch off"), 2},
                                        Choice{"spawn", JW_TEXT("Spawn"), 2},
                                        Choice{"teleport", JW_TEXT("Teleport the player"), 2},
                                        Choice{"play", JW_TEXT("Play its sound"), 2},
                                        Choice{"look", JW_TEXT("Move the camera"), 2}};
    return choices;
}

template <> std::span<const Choice> choicesOf<LogicType>() {
    static constexpr std::array choices{Choice{"and", JW_TEXT("And")},         Choice{"or", JW_TEXT("Or")},
                                        Choice{"not", JW_TEXT("Not")},         Choice{"toggle", JW_TEXT("Toggle")},
                                        Choice{"counter", JW_TEXT("Counter")}, Choice{"delay", JW_TEXT("Delay")},
                                        Choice{"timer", JW_TEXT("Timer")}};
    return choices;
}

void addRows(Table<Wire>& table) {
    table.section(JW_TEXT("Wire"));
    table.row<&Wire::target>("target", JW_TEXT("Target"), JW_TEXT("The object that it acts on."))
        .naming(kindsWith(Trait::WireTarget));
    table.row<&Wire::action>("action", JW_TEXT("Action"), JW_TEXT("What it does to the target.")).always();
    table.row<&Wire::seconds>("seconds", JW_TEXT("Time"), JW_TEXT("How long the fade takes, or the camera stays."))
        .in(Unit::Seconds, delay)
        .when(takesTime)
        .since(2);
}

} // namespace rows

using namespace rows;

void Logic::describe(ObjectRows& table) {
    table.section(JW_TEXT("Logic gate"));
    table.row<&Logic::type>("type", JW_TEXT("Type"), JW_TEXT("How it follows from the wires that signal to it."))
        .always();
    table.row<&Logic::startsOn>("starts-on", JW_TEXT("Starts on"), JW_TEXT("A toggle is on until its first signal."))
        .when(isLogic<LogicType::Toggle>);
    table.row<&Logic::count>("count", JW_TEXT("Count"), JW_TEXT("How many signals turn a counter on."))
        .in(Unit::None, {1, 1e6})
        .when(isLogic<LogicType::Counter>);
    table
        .row<&Logic::seconds>("seconds", JW_TEXT("Time"),
                              JW_TEXT("How long a delay waits, or how often a timer goes on."))
        .in(Unit::Seconds, delay)
        .when(isLogic<LogicType::Delay, LogicType::Timer>);
    table
        .row<&Logic::lasts>(
            "lasts", JW_TEXT("Stays on for"),
            JW_TEXT("At 0, a delay stays on for as long as its signal did, and a timer for half its time."))
        .in(Unit::Seconds, delay)
        .when(isLogic<LogicType::Delay, LogicType::Timer>);
    table.row<&Logic::hold>("hold", JW_TEXT("Only while on"),
                            JW_TEXT("Takes back what its wires did when it goes off, where that can be done."));
}

} // namespace jw::inline level
