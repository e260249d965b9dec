#include "tests/game/sim/seeded_level.h"

#include <sstream>

namespace jw::test {
namespace {

/// Fills in a piece's text. "@" is the prefix of its ids, "{1 2}" a number from that range, "{x 1 2}" and "{y 1 2}" the
/// same from where the piece stands, and "[a b]" one of those words.
std::string filledIn(std::string_view pattern, Random& random, Vec2 at, const std::string& prefix) {
    std::istringstream in{std::string(pattern)};
    std::ostringstream out;
    out.precision(9);
    for (char next = 0; in.get(next);) {
        if (next == '{') {
            const double from = in.peek() == 'x' ? at.x : in.peek() == 'y' ? at.y : 0;
            double low = 0;
            double high = 0;
            in.ignore(in.peek() == 'x' || in.peek() == 'y' ? 1 : 0) >> low >> high >> next;
            out << from + random.real(low, high);
        } else if (next == '[') {
            std::string words;
            std::getline(in, words, ']');
            out << random.pick(QString::fromStdString(words).split(' ')).toStdString();
        } else if (next == '@') {
            out << prefix;
        } else {
            out << next;
        }
    }
    return out.str();
}

constexpr std::array seededPieces{
    R"(<crate id='@a' x='{x -.1 .1}' y='{y .4 .4}' width='.8' height='.8'/>
       <crate id='@b' x='{x -.1 .1}' y='{y 1.22 1.3}' width='.8' height='.8'/>
       <crate id='@c' x='{x -.2 .2}' y='{y 2.12 2.2}' width='.8' height='.8'/>
       <crate id='@d' x='{x -.3 .3}' y='{y 3.2 5}' width='.8' height='.8' angle='{-90 90}'/>)",
    R"(<body id='@ball' type='dynamic' x='{x -1 1}' y='{y 3 5}' velocity-y='{-40 0}' bullet='[true false]'>
         <circle radius='{.15 .4}' restitution='{0 .7}'/></body>
       <body id='@hook' type='dynamic' x='{x -1 1}' y='{y 1.5 2}' spin='{-400 400}'>
         <polygon points='0,0 .9,0 .9,.3 .3,.3 .3,.8 0,.8'/></body>)",
    R"(<box id='@ramp' x='{x 0 0}' y='{y -.1 .2}' width='3' height='.4' angle='{-25 25}' conveyor='[0 0 2]'/>
       <box id='@tile' x='{x 2 2}' y='{y -.5 -.5}' springboard='[0 0 2]'/>
       <crate id='@load' x='{x -1 1}' y='{y 2 4}' width='.5' height='.5'/>)",
    R"(<body id='@hill' x='{x 0 0}' y='{y 0 0}'><chain points='-2,0 -1,{.1 .6} 0,{.1 .8} 1,{.1 .6} 2,0'/></body>
       <box id='@ledge' x='{x -1 1}' y='{y 1.5 2}' width='2' height='.2' one-way='true' crumble='[0 .2]' regrow='1'/>)",
    R"(<platform id='@lift' x='{x 0 0}' y='{y .1 .3}' width='2' height='.2' travel-x='{-2 2}' travel-y='{0 2}'
                 speed='{.5 3}' wait='[0 .7]' easing='[linear smooth]' phase='{0 .9}'/>)",
    R"(<platform id='@mill' x='{x 0 0}' y='{y 2.3 2.6}' width='2.5' height='.2' spin='{-120 120}'/>
       <crate id='@grist' x='{x -1 1}' y='{y 4 5}' width='.4' height='.4'/>)",
    R"(<box id='@beam' x='{x 0 0}' y='{y 4 4}' width='2' height='.3' angle='{-30 30}'/>
       <crate id='@bob' x='{x -1.5 1.5}' y='{y 1 2}' width='.5' height='.5'/>
       <joint id='@cord' type='[distance rope revolute weld wheel prismatic motor friction]' a='@beam' b='@bob'
              break-force='[0 30]'/>)",
    R"(<crate id='@kite' x='{x -1 1}' y='{y 1 2}' width='.5' height='.5' gravity-scale='-.5'/>
       <joint id='@string' type='rope' a='floor' b='@kite' ax='{x 0 0}' collide='true'/>)",
    R"(<crate id='@plank' x='{x 0 0}' y='{y .5 .5}' width='2.4' height='.15'/>
       <crate id='@cog' x='{x 0 0}' y='{y 4 4}' width='.6' height='.6'/>
       <joint id='@pivot' type='revolute' b='@plank' ax='{x 0 0}' ay='{y .5 .5}'/>
       <joint id='@axle' type='revolute' b='@cog' ax='{x 0 0}' ay='{y 4 4}'/>
       <joint id='@gear' type='gear' joint1='@pivot' joint2='@axle' ratio='{.5 2}'/>)",
    R"(<wind id='@w1' x='{x -.5 .5}' y='{y 1 1}' width='4' height='3' wind-x='{-3 3}' wind-y='{0 6}' angle='{-20 20}'/>
       <wind id='@w2' x='{x -.5 .5}' y='{y 1 1}' width='4' height='3' wind-x='{-3 3}' wind-y='{0 6}'/>
       <wind id='@w3' x='{x -.5 .5}' y='{y 1 1}' width='4' height='3' wind-x='{-3 3}' wind-y='{0 6}'/>
       <ladder id='@ladder' x='{x -1 1}' y='{y 1.5 1.5}' height='3'/>)",
    R"(<checkpoint id='@flag' x='{x -2 -2}' y='{y .5 .5}'/>
       <hazard id='@spikes' x='{x 0 1}' y='{y .1 .1}' width='.4' height='.2'/>
       <pickup id='@coin' x='{x -1 1}' y='{y 1 2}'/>)",
    R"(<enemy id='@guard' x='{x 0 0}' y='{y .3 .3}' travel-x='{1 2}'/>
       <snake id='@adder' x='{x -1 -1}' y='{y 2.5 3}' travel-x='{1 3}' segments='4'/>)",
    R"(<box id='@gate' x='{x 1.5 1.5}' y='{y .6 .6}' width='.3' height='1.2' angle='{-9 9}'/>
       <plate id='@plate' x='{x -1 0}' y='{y .1 .1}'><wire target='@gate' action='remove'/></plate>
       <trigger id='@trap' x='{x 0 0}' y='{y 30 30}'><wire target='floor' action='remove'/></trigger>)",
    R"(<walker id='@bug' x='{x -1 1}' y='{y .3 3}' speed='{.5 3}' faces-left='[true false]'/>
       <box id='@kerb' x='{x -2 -2}' y='{y .1 .1}' width='.2' height='.2'/>
       <box id='@post' x='{x 2 2}' y='{y .1 .1}' width='.2' height='.2'/>
       <turret id='@gun' x='{x 0 0}' y='{y 4 5}' angle='{-120 -60}' aims='[true false]' interval='{.4 2}' range='6'/>)",
    R"(<pickup id='@gift' x='{x -2 -1}' y='{y .5 1}' gives='[air-jump wall-jump]'/>
       <key id='@key' x='{x -1 0}' y='{y .5 1}' height='3'/>
       <gate id='@lock' x='{x 1.5 1.5}' y='{y .6 .6}' width='.3' height='1.2' uses-key='[true false]'/>)",
    R"(<lever id='@lever' x='{x -1 -1}' y='{y 1 1}' height='2'><wire target='@wait' action='signal'/></lever>
       <logic id='@wait' type='[delay timer toggle counter]' x='{x 0 0}' seconds='{.1 .6}' lasts='[0 .4]'>
         <wire target='@not' action='signal'/><wire target='@slab' action='switch-on'/></logic>
       <logic id='@not' type='not' x='{x 1 1}'><wire target='@wait' action='[signal reset]'/>
         <wire target='@slab' action='look'/></logic>
       <box id='@slab' x='{x 0 1}' y='{y .3 1.5}' height='.3' enabled='false'/>)",
    R"(<logic id='@clock' type='timer' x='{x 0 0}' seconds='{.5 2}'><wire target='@litter' action='spawn'/></logic>
       <group id='@litter' spawns='[1 3]'/>
       <crate id='@can' parent='@litter' x='{x -1 1}' y='{y 2 3}' width='.4' height='.4' spin='{-90 90}'/>
       <joint id='@tether' type='rope' b='@can' ax='{x 0 0}' ay='{y 3.5 3.5}' break-force='[0 5]'/>
       <pickup id='@prize' on='@can' x='{x 0 0}' y='{y 2 2}'/>)",
    R"(<trigger id='@pad' x='{x -1 -1}' y='{y .5 .5}' by='player' once='true'><wire target='@drop' action='teleport'/></trigger>
       <sign id='@drop' x='{x 1 1}' y='{y 2 5}'/>)",
};

} // namespace

std::string seededPiece(Random& random, Vec2 at, const std::string& prefix) {
    return filledIn(random.pick(seededPieces), random, at, prefix);
}

std::string seededYard(Random& random) {
    constexpr std::string_view frame = R"(<player id='hero' x='-5' y='.4' dashes='true' hit-points='[1 1 2]'/>
        <box id='floor' y='-.5' width='2000'/>
        <box id='west' x='-11' y='10' height='20'/><box id='east' x='51' y='10' height='20'/>
        <box id='roof' x='20' y='20.5' width='63'/>)";
    std::string text = filledIn(frame, random, {}, {});
    text += filledIn(seededPieces.front(), random, {-2.5, 0}, "heap-");
    for (int i = 0; i < 7; ++i)
        text += seededPiece(random, {1 + 5.0 * i, 0}, "p" + std::to_string(i) + '-');
    return text;
}

Recording seededPlay(Random& random, int ticks) {
    Recording recording;
    while (recording.ticks() < ticks) {
        Input input{random.chance(0.8) ? Button::Right : Button::Left};
        for (const Button button : {Button::Jump, Button::Fire, Button::Up, Button::Dash})
            input.buttons.set(button, random.chance(0.35));
        if (random.chance(0.1))
            input.drag = Vec2{-2.5, 0.4};
        for (int left = random.integer(3, 30); left > 0 && recording.ticks() < ticks; --left) {
            recording.inputs.push_back(input);
            if (input.drag)
                *input.drag += Vec2{0.0625, 0.125};
        }
    }
    return recording;
}

} // namespace jw::test
