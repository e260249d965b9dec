#include "game/play/view/status.h"

#include "game/session/visit.h"

namespace jw::inline play {
namespace {

/// What to press, as a sentence names it.
std::string promptFor(Control control, const PlayInput& input, const Words& words) {
    const KeyCodes& keys = input.bindings().keysOf(control);
    if (input.device() == Device::Keyboard)
        return keys.empty() ? words.say({controlLabel(control)}) : words.keyCap(keys.front());
    const bool pad = input.device() == Device::Pad;
    switch (control) {
    case Control::Jump: return words.say({pad ? JW_TEXT("the bottom button") : JW_TEXT("the jump button")});
    case Control::Fire: return words.say({pad ? JW_TEXT("the left button") : JW_TEXT("the new button")});
    case Control::Dash: return words.say({pad ? JW_TEXT("the top button") : JW_TEXT("the new button")});
    default: return words.say({JW_TEXT("Up")});
    }
}

std::string abilityLine(Ability ability, const PlayInput& input, const Words& words) {
    const auto line = [&](const char* text, Control control) {
        return words.say({text, {promptFor(control, input, words)}});
    };
    switch (ability) {
    case Ability::AirJump: return line(JW_TEXT("Air jump: press %1 again in the air"), Control::Jump);
    case Ability::WallJump: return line(JW_TEXT("Wall jump: press %1 against a wall"), Control::Jump);
    case Ability::Dash: return line(JW_TEXT("Dash: press %1"), Control::Dash);
    case Ability::Shot: return line(JW_TEXT("Shot: press %1"), Control::Fire);
    case Ability::None: break;
    }
    return {};
}

const Zone* zoneShown(const Level& level, Handle handle) {
    return level.contains(handle) ? level[handle].as<Zone>() : nullptr;
}

/// That far over the zone.
Vec2 placeOver(const Level& level, const Frame& frame, Handle zone, double gap) {
    const Pose* moved = frame.poseOf(zone);
    return (moved ? moved->position : level[zone].position) + Vec2{0, level[zone].as<Zone>()->size.y / 2 + gap};
}

} // namespace

Score scoreOf(const Visit& visit, const Frame& frame) {
    const double ticks = 1.0 * visit.entry.memory.ticks + frame.playTicks - visit.firstTick;
    return {ticks * secondsPerTick, frame.pickups, frame.pickupsInLevel, frame.deaths, visit.whole || frame.visit > 0};
}

Status statusOf(const Level& level, const Frame& frame, Ability gained, const PlayInput& input, const Words& words) {
    Status status;
    if (frame.player && level.player() != Handle::None) {
        status.hitPoints = frame.player->hitPoints;
        status.mostHitPoints = level[level.player()].as<Player>()->hitPoints;
    }
    status.keys = frame.inventory.keys;
    status.gained = gained;
    status.gainedLine = abilityLine(gained, input, words);
    if (const Zone* sign = zoneShown(level, frame.sign); sign && !sign->text.empty())
        status.sign = Bubble{sign->text, placeOver(level, frame, frame.sign, 0.2)};
    if (zoneShown(level, frame.lever))
        status.lever = Bubble{words.say({JW_TEXT("Pull: %1"), {promptFor(Control::Up, input, words)}}),
                              placeOver(level, frame, frame.lever, 0.2)};
    return status;
}

} // namespace jw::inline play
