#include "tests/game/replay/busy_level.h"

#include "tests/support/newest_level.h"

namespace jw::test {

Level busyLevel() {
    return newestLevelFrom(R"(
        <player id="hero" x="0" y="0.4" dashes="true" hit-points="2" mercy-time="0.3"/>
        <box id="floor" y="-0.5" width="18"/>
        <box id="thin" x="-2" y="1.6" width="1.5" height="0.2" crumble="0.2" regrow="1"/>
        <platform id="lift" x="5" y="1.2" width="1.5" height="0.2" travel-y="2" paused="true"/>
        <platform id="far" x="14" y="0.4" width="1" height="1" travel-y="2"/>
        <crate id="a" x="2.2" y="0.5" width="0.6" height="0.6"/>
        <crate id="b" x="2.3" y="1.4" width="0.6" height="0.6"/>
        <crate id="plank" x="-4.5" y="0.7" width="2.4" height="0.15"/>
        <joint id="pivot" type="revolute" b="plank" ax="-4.5" ay="0.7"/>
        <crate id="lamp" x="1" y="4" width="0.4" height="0.4"/>
        <joint id="cord" type="distance" b="lamp" ax="0" ay="5"/>
        <trigger id="switch" x="1.2" y="1" width="0.4" height="2" by="player">
          <wire target="lift" action="start"/><wire target="cord" action="break"/>
        </trigger>
        <enemy id="guard" x="4" y="0.3" travel-x="2"/>
        <snake id="adder" x="-7" y="2.5" travel-x="3" segments="4"/>
        <pickup id="coin" x="-1" y="0.6" width="0.4" height="0.4"/>
        <hazard id="spikes" x="-2.8" y="0.1" width="0.4" height="0.2"/>
        <checkpoint id="flag" x="-1.5" y="0.5" width="0.4"/>
        <walker id="bug" x="7" y="2"/>
        <turret id="gun" x="-6" y="5" aims="true" range="6"/>
        <key id="key" x="3" y="1.5"/>
        <gate id="gate" x="6.5" y="2.5" width="0.3"/>
        <lever id="lever" x="0" y="0.5"><wire target="wait" action="signal"/></lever>
        <logic id="wait" type="delay" seconds="0.3" lasts="1"><wire target="bridge" action="switch-on"/></logic>
        <box id="bridge" x="0" y="2" height="0.2" enabled="false"/>
        <logic id="clock" type="timer" seconds="1.5"><wire target="litter" action="spawn"/></logic>
        <group id="litter" spawns="2"/>
        <crate id="can" parent="litter" x="3" y="4" width="0.3" height="0.3"/>
        <joint id="tether" type="rope" b="can" ax="4" ay="5"/>)",
                           R"(left="-8" right="8" on-death="reset")");
}

Recording randomPlay(Random& random, int ticks, bool drags) {
    Recording recording;
    while (recording.ticks() < ticks) {
        Input input{random.pick(std::array<Buttons, 3>{Button::Left, Button::Right, {}})};
        input.buttons.set(Button::Jump, random.chance(0.35));
        input.buttons.set(Button::Fire, random.chance(0.3));
        input.buttons.set(Button::Up, random.chance(0.2));
        input.buttons.set(Button::Dash, random.chance(0.2));
        if (drags && random.chance(0.15))
            input.drag = Vec2{-4, 0.7};
        for (int left = random.integer(2, 30); left > 0 && recording.ticks() < ticks; --left) {
            recording.inputs.push_back(input);
            if (input.drag)
                *input.drag += Vec2{random.real(-0.1, 0.1), random.real(0, 0.1)};
        }
    }
    return recording;
}

std::vector<std::uint64_t> hashesOf(const Level& level, const Recording& recording) {
    Simulation simulation = std::move(*Simulation::create(level, {recording.start}));
    std::vector<std::uint64_t> hashes{simulation.hash()};
    for (const Input& input : recording.inputs) {
        simulation.tick(input);
        hashes.push_back(simulation.hash());
    }
    return hashes;
}

} // namespace jw::test
