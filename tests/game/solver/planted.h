#pragma once

#include "tests/support/newest_level.h"

#include <QRegularExpression>

namespace jw::test {

/// A fault in a stretch of level that begins at x = 0 on the ground, and what its twin has in place of it.
struct Plant {
    const char* key; ///< Of the cause or the reason.
    const char* id;  ///< Of the object to blame.
    /// {a:b} is a number between the two. [a|b] is `a` with the fault and `b` in the twin.
    const char* objects;
    const char* attributes = "";
};

/// Behind a seeded run-up of steps and planks, with the player at its far left. The level ends at x = 24.
inline Level plantedLevel(const Plant& plant, std::uint64_t seed, bool twin) {
    Random random(seed);
    const int length = 5 * random.integer(1, 3);
    QString objects = QString("<player id='hero' x='%1' y='0.4'/><box id='lawn' x='%2' y='-5' width='%3' height='10'/>")
                          .arg(-length + 1)
                          .arg(-length / 2.0)
                          .arg(length);
    for (int x = -length + 3; x < -4; x += 4)
        objects += QString(random.chance(0.5) ? "<box x='%1' width='{0.6:2}' height='{0.6:2.4}'/>"
                                              : "<box x='%1' y='{1.2:1.9}' height='0.2' one-way='true'/>")
                       .arg(x);
    const auto expanded = [&](QString text) {
        text.replace(QRegularExpression(R"(\[([^|]*)\|([^\]]*)\])"), twin ? "\\2" : "\\1");
        const QRegularExpression range(R"(\{([^:]*):([^}]*)\})");
        for (auto match = range.match(text); match.hasMatch(); match = range.match(text))
            text.replace(match.capturedStart(), match.capturedLength(),
                         QString::number(random.real(match.captured(1).toDouble(), match.captured(2).toDouble())));
        return text.toStdString();
    };
    const std::string body = expanded(objects + plant.objects);
    return newestLevelFrom(body,
                           expanded(QString("left='%1' right='24' bottom='-12' ").arg(-length) + plant.attributes));
}

// A terrace, and a yard that is too far below it for any jump. The twin has a ladder back.
#define JW_TERRACE                                                                                                     \
    "<box id='terrace' x='3' y='-5' width='6' height='10'/><box id='yard' x='15' y='-7' width='18' height='2'/>"
#define JW_LADDER "[|<ladder x='6.5' y='-2.9' height='6.2'/>]"
#define JW_FLOOR "<box id='floor' x='12' y='-5' width='24' height='10'/>"
#define JW_BANKS                                                                                                       \
    "<box id='near' x='3' y='-5' width='6' height='10'/><box id='far' x='20' y='-5' width='8' height='10'/>"
#define JW_EXIT "<goal id='exit' x='{21:23}' y='0.5'/>"

inline constexpr std::array softLocks = std::to_array<Plant>({
    {"pit", "bottom",
     "<box x='3' y='-5' width='6' height='10'/><box id='bottom' x='7.5' y='{-7:-4}' width='3'/>"
     "<box x='16.5' y='-5' width='15' height='10'/>[|<hazard x='8.7' y='-4.5' width='0.4' height='5'/>]" JW_EXIT},
    {"pickup", "coin",
     JW_TERRACE JW_LADDER "<pickup id='coin' x='{1:4}' y='{0.5:2.5}'/><pickup x='{9:18}' y='-5.5'/>"
                          "<goal x='22' y='-5.5' pickups='2'/>"},
    {"key", "key",
     JW_TERRACE JW_LADDER
     "<key id='key' x='{1:4}' y='{0.5:2.5}'/><gate x='{14:19}' height='12'/><goal x='22' y='-5.5'/>"},
    {"key-spent", "closet",
     JW_FLOOR JW_EXIT "<key x='{1:3}' y='0.5'/><box x='8' y='1.7' width='4' height='0.2'/>"
                      "<gate id='closet' x='{7.5:9}' y='2.8' height='2' uses-key='[true|false]'/>"
                      "<gate x='{15:19}' y='5' height='10' uses-key='true'/>"},
    {"ability", "boots",
     JW_TERRACE JW_LADDER "<pickup id='boots' x='{1:4}' y='{0.5:2.5}' gives='air-jump'/>"
                          "<box x='21' y='-6' width='6' height='{5.6:7}'/><goal x='22' y='-2'/>"},
    {"switch", "lever",
     JW_TERRACE JW_LADDER "<lever id='lever' x='{1:4}' y='0.5'><wire target='wall' action='remove'/></lever>"
                          "<box id='wall' x='{14:19}' height='12'/><goal x='22' y='-5.5'/>"},
    {"crate", "crate",
     JW_FLOOR
     "<box x='0.5' height='3'/><crate id='crate' x='{4:9}' y='0.5' fixed-rotation='true'/>"
     "<box x='19' width='10' height='{5.2:5.9}'/><goal x='22' y='3.5'/><hazard x='{10:12}' y='2.9' height='0.3'/>",
     "on-death='[keep|reset]'"},
    {"crumbled", "bridge",
     JW_BANKS JW_EXIT "<box id='bridge' x='11' y='-0.2' width='10' height='0.4' crumble='{2:3}' regrow='[0|2]'/>"},
    {"removed", "bridge",
     JW_BANKS JW_EXIT "<box id='bridge' x='11' y='-0.2' width='10' height='0.4'/><trigger x='{1:4}' y='2.4' "
                      "[once|hold]='true'><wire target='bridge' action='switch-off'/></trigger>"},
    {"door-shut", "door",
     JW_FLOOR JW_EXIT
     "<checkpoint x='[2|12]' y='0.5' height='8'/><hazard x='{15:18}' y='0.25' height='0.5'/>"
     "<trigger x='10' y='4' height='8' once='true'><wire target='door' action='start'/></trigger>"
     "<platform id='door' x='{5:7}' y='12' height='8' travel-y='-8' speed='20' mode='once' paused='true'/>"},
    {"mover-gone", "ferry",
     JW_BANKS JW_EXIT "<plate x='5' y='0.1' height='0.2' once='true'><wire target='ferry' action='start'/></plate>"
                      "<platform id='ferry' x='7.2' y='-0.15' width='2' height='0.3' travel-x='7.6' speed='{1.5:2.5}' "
                      "mode='[once|return]' paused='true'/>"},
    {"checkpoint", "flag",
     JW_TERRACE "<pickup x='{1:4}' y='{0.5:2.5}'/><hazard x='{17:19}' y='-5.75' height='0.5'/>"
                "[<checkpoint id='flag' x='{13:15}' y='-5.5'/>|]<goal x='22' y='-5.5' pickups='1'/>",
     "on-death='reset'"},
});

#define JW_HIGH "y='[{4:6}|{0.5:2}]'"
/// Each makes a level unbeatable. The id is that of the first reason with the key.
inline constexpr std::array blockers = std::to_array<Plant>({
    {"too-far", "far",
     "<box id='near' x='3' y='-5' width='6' height='10'/>"
     "<box id='far' x='[{23:30}|{17:19}]' y='-5' width='20' height='10'/>" JW_EXIT},
    {"too-high", "ledge",
     JW_FLOOR "<box id='ledge' x='20' width='{8:14}' height='[{5:9}|{2:4}]'/><goal x='22' y='4' height='4'/>"},
    {"too-low", "roof",
     JW_FLOOR JW_EXIT "<box id='roof' x='{8:14}' y='[{10.3:10.7}|{11:12}]' width='{1:4}' height='20'/>"},
    {"hazard", "spikes", JW_FLOOR JW_EXIT "<hazard id='spikes' x='11' y='0.2' width='[{6:12}|{1:2.5}]' height='0.4'/>"},
    {"hazard", "beam", JW_FLOOR JW_EXIT "<hazard id='beam' x='{8:14}' y='[10|11.5]' width='0.3' height='20'/>"},
    {"wall", "wall", JW_FLOOR JW_EXIT "<box id='wall' x='{8:14}' height='[60|3]'/>"},
    {"key", "key", JW_FLOOR JW_EXIT "<gate x='{10:16}' y='5' height='10'/><key id='key' x='{2:7}' " JW_HIGH "/>"},
    {"no-key", "gate",
     JW_FLOOR JW_EXIT "<gate id='gate' x='{10:16}' y='5' height='10'/><key x='4' y='0.5' colour='[red|gold]'/>"},
    {"wire", "lever",
     JW_FLOOR JW_EXIT "<platform id='door' x='{10:16}' y='4' height='8' travel-y='3' mode='once' paused='true'/>"
                      "<lever id='lever' x='[19|{2:7}]' y='0.5'><wire target='door' action='start'/></lever>"},
    {"unwired", "door",
     JW_FLOOR JW_EXIT
     "<platform id='door' x='{10:16}' y='4' height='8' travel-y='3' mode='once' paused='[true|false]'/>"},
    {"inputs", "second",
     JW_FLOOR JW_EXIT "<box id='wall' x='{10:16}' y='5' height='10'/><logic id='both' type='and' y='9'>"
                      "<wire target='wall' action='remove'/></logic>"
                      "<lever x='2' y='0.5'><wire target='both' action='signal'/></lever>"
                      "<lever id='second' x='{5:8}' y='[{4:6}|0.5]'><wire target='both' action='signal'/></lever>"},
    {"pickups", "exit",
     JW_FLOOR "<pickup x='4' y='0.5'/><pickup x='{8:16}' " JW_HIGH "/><goal id='exit' x='22' y='0.5' pickups='2'/>"},
    {"ability", "boots",
     JW_FLOOR "<box x='20' width='8' height='{5.6:7}'/><goal x='22' y='4'/><pickup id='boots' gives='air-jump' "
              "x='{2:7}' " JW_HIGH "/>"},
    {"too-far", "ground",
     "<material id='rock'/><terrain id='ground' materials='rock'><row row='0' cells='1*6 [0*8 1*10|0*3 "
     "1*15]'/></terrain>" JW_EXIT},
});

#undef JW_TERRACE
#undef JW_LADDER
#undef JW_FLOOR
#undef JW_BANKS
#undef JW_EXIT
#undef JW_HIGH

} // namespace jw::test
