#include "game/level/properties/property_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <ZoneType... Types> bool isZone(const Object& object) { return ((object.as<Zone>()->type == Types) || ...); }
bool isSwitch(const Object& object) { return isZone<ZoneType::Trigger, ZoneType::Plate>(object); }
bool isSwitchOrLever(const Object& object) { return isSwitch(object) || isZone<ZoneType::Lever>(object); }
bool feelsImpacts(const Object& object) { return isSwitch(object) && object.as<Zone>()->by == Tripper::Impact; }

} // namespace

template <> std::span<const Choice> choicesOf<Tripper>() {
    static constexpr std::array choices{Choice{"player", JW_TEXT("The player")},
                                        Choice{"crate", JW_TEXT("A crate")},
                                        Choice{"player-or-crate", JW_TEXT("The player or a crate")},
                                        Choice{"platform", JW_TEXT("A platform")},
                                        Choice{"shot", JW_TEXT("A shot")},
                                        Choice{"impact", JW_TEXT("An impact")},
                                        Choice{"anything", JW_TEXT("Anything")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<Ability>() {
    static constexpr std::array choices{Choice{"none", JW_TEXT("Nothing")}, Choice{"air-jump", JW_TEXT("Air jump")},
                                        Choice{"wall-jump", JW_TEXT("Wall jump")}, Choice{"dash", JW_TEXT("Dash")},
                                        Choice{"shot", JW_TEXT("Shot")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<KeyColour>() {
    static constexpr std::array choices{Choice{"none", JW_TEXT("None")},    Choice{"gold", JW_TEXT("Gold")},
                                        Choice{"red", JW_TEXT("Red")},      Choice{"green", JW_TEXT("Green")},
                                        Choice{"blue", JW_TEXT("Blue")},    Choice{"silver", JW_TEXT("Silver")},
                                        Choice{"purple", JW_TEXT("Purple")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<CameraMode>() {
    static constexpr std::array choices{Choice{"room", JW_TEXT("Stay inside it")},
                                        Choice{"lock", JW_TEXT("Stay on its centre")},
                                        Choice{"follow", JW_TEXT("Follow the player")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<Expectation>() {
    static constexpr std::array choices{Choice{"won", JW_TEXT("A win")}, Choice{"death", JW_TEXT("A death")},
                                        Choice{"alive", JW_TEXT("Staying alive")}};
    return choices;
}

void addRows(Table<Drag>& table) {
    table.section(JW_TEXT("Mouse drag"));
    table.row<&Drag::tick>("tick", JW_TEXT("Tick"), JW_TEXT("How many ticks have passed before it starts."))
        .in(Unit::None, {0, 1e7})
        .always();
    table
        .row<&Drag::points>("points", JW_TEXT("Points"),
                            JW_TEXT("Where the mouse is, tick by tick. It takes the body under the first point."))
        .in(Unit::Metres, place);
}

} // namespace rows

using namespace rows;

const Choice& choiceOf(Ability ability) { return choicesOf<Ability>()[static_cast<std::size_t>(ability)]; }

const Choice& choiceOf(KeyColour colour) { return choicesOf<KeyColour>()[static_cast<std::size_t>(colour)]; }

Ability abilityNamed(std::string_view key) {
    return static_cast<Ability>(choiceIndex(choicesOf<Ability>(), std::string(key)));
}

void Zone::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Zone::size>(table);
    table.section(JW_TEXT("Goal"), isZone<ZoneType::Goal>);
    table.row<&Zone::pickups>("pickups", JW_TEXT("Pickups needed"), JW_TEXT("How many pickups open the goal."))
        .in(Unit::None, {0, 1e6});
    table.row<&Zone::next>("next", JW_TEXT("Next level"), JW_TEXT("The level that follows a win.")).as(ValueType::File);
    table.section(JW_TEXT("Pickup"), isZone<ZoneType::Pickup>);
    table.row<&Zone::gives>("gives", JW_TEXT("Gives"), JW_TEXT("An ability, kept for the rest of the game.")).since(2);
    table.section(JW_TEXT("Key"), isZone<ZoneType::Key>);
    table.row<&Zone::colour>("colour", JW_TEXT("Colour"), JW_TEXT("It opens the locked gates of this colour."))
        .among(choicesOf<KeyColour>().subspan(1))
        .since(2);
    table.section(JW_TEXT("Door"), isZone<ZoneType::Door>);
    table.row<&Zone::to>("to", JW_TEXT("Leads to"), JW_TEXT("The level behind it. Without one it leads to this level."))
        .as(ValueType::File)
        .since(2);
    table
        .row<&Zone::at>("at", JW_TEXT("Arrives at"),
                        JW_TEXT("The id of a door in that level. Without one the player arrives at the start."))
        .since(2);
    table
        .row<&Zone::seamless>("seamless", JW_TEXT("Open edge"),
                              JW_TEXT("It is unseen, and the player keeps its speed and its place along it."))
        .since(2);
    table.section(JW_TEXT("Sign"), isZone<ZoneType::Sign>);
    table.row<&Zone::text>("text", JW_TEXT("Text"), JW_TEXT("What the player reads while standing at it."))
        .as(ValueType::LongText)
        .since(2);
    table.section(JW_TEXT("Camera"), isZone<ZoneType::Camera>);
    table
        .row<&Zone::camera>("camera", JW_TEXT("The camera"),
                            JW_TEXT("What the camera does while the player is in the zone."))
        .since(2);
    table
        .row<&Zone::viewHeight>("view-height", JW_TEXT("View height"),
                                JW_TEXT("How much of the level the game shows here. 0 is the level's own."))
        .in(Unit::Metres, {0, 10'000})
        .since(2);
    table.section(JW_TEXT("Trigger"), isSwitch);
    table.row<&Zone::by>("by", JW_TEXT("Tripped by"), JW_TEXT("What sets it off."));
    table.row<&Zone::count>("count", JW_TEXT("Count"), JW_TEXT("How many must be in it at once."))
        .in(Unit::None, {1, 1e6});
    table
        .row<&Zone::threshold>("threshold", JW_TEXT("Impact speed"),
                               JW_TEXT("The least speed of a collision inside it."))
        .in(Unit::MetresPerSecond, {0, 240})
        .when(feelsImpacts);
    table.row<&Zone::once>("once", JW_TEXT("Only once"), JW_TEXT("It fires only the first time."))
        .when(isSwitchOrLever);
    table.row<&Zone::hold>("hold", JW_TEXT("Only while held"),
                           JW_TEXT("Takes back what its wires did when it is released, where that can be done."));
    table.section(JW_TEXT("In play"));
    table
        .row<&Zone::enabled>("enabled", JW_TEXT("Enabled"),
                             JW_TEXT("A zone that is not enabled is absent until a wire switches it on."))
        .since(2);
    table.section(JW_TEXT("Wind"), isZone<ZoneType::Wind>);
    table
        .row<&Zone::wind, &Vec2::x>("wind-x", JW_TEXT("Wind X"),
                                    JW_TEXT("Acceleration to the right, in the zone's frame."))
        .in(Unit::MetresPerSecondSquared, {-1000, 1000});
    table.row<&Zone::wind, &Vec2::y>("wind-y", JW_TEXT("Wind Y"), JW_TEXT("Acceleration upwards, in the zone's frame."))
        .in(Unit::MetresPerSecondSquared, {-1000, 1000});
    table.section(JW_TEXT("Hitbox"));
    table.row<&Zone::on>("on", JW_TEXT("Rides on"), JW_TEXT("The body that carries it.")).naming(kindSet(Kind::Body));
    table
        .row<&Zone::hitboxOffset, &Vec2::x>("hitbox-x", JW_TEXT("Hitbox X"),
                                            JW_TEXT("From the zone's centre to that of the part that acts."))
        .in(Unit::Metres, place);
    table
        .row<&Zone::hitboxOffset, &Vec2::y>("hitbox-y", JW_TEXT("Hitbox Y"),
                                            JW_TEXT("From the zone's centre to that of the part that acts."))
        .in(Unit::Metres, place);
    table.row<&Zone::hitboxWidth>("hitbox-width", JW_TEXT("Hitbox width"), JW_TEXT("Unset, it is the zone's own."))
        .in(Unit::Metres, extent);
    table.row<&Zone::hitboxHeight>("hitbox-height", JW_TEXT("Hitbox height"), JW_TEXT("Unset, it is the zone's own."))
        .in(Unit::Metres, extent);
}

void Run::describe(ObjectRows& table) {
    table.section(JW_TEXT("Stored run"));
    table.row<&Run::input>("input", JW_TEXT("Input script"), JW_TEXT("The buttons, tick by tick."))
        .as(ValueType::LongText);
    table.row<&Run::expect>("expect", JW_TEXT("Expects"), JW_TEXT("The outcome that makes the run pass.")).always();
    table
        .row<&Run::collect>(
            "collect", JW_TEXT("Must collect"),
            JW_TEXT("The pickups that the run must take. One of another level is named as in cellar.jwl#gem."))
        .naming(kindSet(Kind::Zone));
    table.row<&Run::within>("within", JW_TEXT("Within"), JW_TEXT("The most time that the outcome may take."))
        .in(Unit::Seconds, {0, 86'400});
    table.row<&Run::startX>("start-x", JW_TEXT("Start X"), JW_TEXT("Unset, the run starts where the player stands."))
        .in(Unit::Metres, place);
    table.row<&Run::startY>("start-y", JW_TEXT("Start Y"), JW_TEXT("Unset, the run starts where the player stands."))
        .in(Unit::Metres, place);
    table
        .row<&Run::abilities>("abilities", JW_TEXT("Abilities"),
                              JW_TEXT("Those that it starts with: air-jump, wall-jump, dash or shot."))
        .since(2);
    table.row<&Run::trailStep>("trail-step", JW_TEXT("Trail step"), JW_TEXT("Ticks between the points of the trail."))
        .in(Unit::None, {1, 1e7})
        .internal();
    table
        .row<&Run::trail>("trail", JW_TEXT("Trail"),
                          JW_TEXT("Where the player went when the run was kept, to find where it now goes wrong."))
        .internal();
}

} // namespace jw::inline level
