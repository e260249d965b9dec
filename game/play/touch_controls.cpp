#include "game/play/touch_controls.h"

#include "game/draw/looks/palette.h"
#include "game/play/view/overlay.h"

namespace jw::inline play {
namespace {

constexpr Vec2 crossCentre{122, 126};
constexpr double crossArm = 68;
constexpr double crossReach = 140;
constexpr double pauseRadius = 26;

void drawTouchSign(DrawList& list, Button button, Vec2 centre, Colour colour) {
    const auto arrow = [&](double angle, Vec2 offset, double side) {
        const Pose pose{centre + offset, angle};
        list.polygon(std::array{pose.toWorld(Vec2{side, 0}), pose.toWorld(Vec2{-0.7, 1} * side),
                                pose.toWorld(Vec2{-0.7, -1} * side)},
                     colour);
    };
    switch (button) {
    case Button::Left: arrow(180, {}, 14); break;
    case Button::Right: arrow(0, {}, 14); break;
    case Button::Up: arrow(90, {}, 12); break;
    case Button::Down: arrow(-90, {}, 12); break;
    case Button::Jump:
        arrow(90, {0, 6}, 18);
        list.roundedRectangle({centre - Vec2{0, 17}}, {36, 7}, 3, colour);
        break;
    case Button::Fire:
        list.disc(centre, 7, colour);
        list.ring(centre, 16, colour, 3);
        break;
    case Button::Dash:
        arrow(0, {-9, 0}, 11);
        arrow(0, {10, 0}, 11);
        break;
    }
}

} // namespace

Buttons buttonsInUse(const Level& level, Abilities abilities) {
    Buttons buttons = Button::Left | Button::Right;
    buttons = buttons | Button::Up | Button::Down | Button::Jump;
    if (level.player() != Handle::None) {
        const Player& player = *level[level.player()].as<Player>();
        buttons.set(Button::Fire, player.shoots || abilities.has(Ability::Shot));
        buttons.set(Button::Dash, player.dashes || abilities.has(Ability::Dash));
    }
    return buttons;
}

void TouchControls::layOut(Vec2 size, Buttons offered) {
    space_ = overlaySpace(size);
    const double right = space_.visible().max.x;
    const bool narrow = right < 560;
    keys_ = {{Button::Left, crossCentre - Vec2{crossArm, 0}, 40, true},
             {Button::Right, crossCentre + Vec2{crossArm, 0}, 40, true},
             {Button::Up, crossCentre + Vec2{0, crossArm}, 31, true},
             {Button::Down, crossCentre - Vec2{0, crossArm}, 31, true},
             {Button::Jump, {right - 74, 88}, 52, false},
             {Button::Fire, narrow ? Vec2{right - 158, 172} : Vec2{right - 184, 72}, 38, false},
             {Button::Dash, {right - 64, 198}, 38, false}};
    std::erase_if(keys_, [offered](const Key& key) { return !offered.has(key.button); });
}

Vec2 TouchControls::pausePlace() const { return space_.visible().max - Vec2{40, 38}; }

bool TouchControls::isOnPause(Vec2 screen) const {
    return distance(space_.toWorld(screen), pausePlace()) < pauseRadius * 1.6;
}

Buttons TouchControls::crossAt(Vec2 place) const {
    const Vec2 offset = place - crossCentre;
    const Vec2 reach{std::abs(offset.x), std::abs(offset.y)};
    Buttons buttons;
    buttons.set(offset.x < 0 ? Button::Left : Button::Right, reach.x > 16 && reach.x > reach.y * 0.5);
    // Further, so that a thumb that strays while running does not drop the player through a ledge.
    buttons.set(offset.y < 0 ? Button::Down : Button::Up, reach.y > 36 && reach.y > reach.x * 0.8);
    return buttons;
}

Buttons TouchControls::actionAt(Vec2 place) const {
    Buttons nearest;
    double least = 30;
    for (const Key& key : keys_) {
        if (const double gap = distance(place, key.centre) - key.radius; !key.onCross && gap < least) {
            nearest = key.button;
            least = gap;
        }
    }
    return nearest;
}

bool TouchControls::press(int id, Vec2 screen) {
    const Vec2 place = space_.toWorld(screen);
    const bool onAction = actionAt(place) != Buttons{};
    if (!onAction && (keys_.empty() || distance(place, crossCentre) > crossReach))
        return false;
    fingers_[id] = {place, !onAction};
    return true;
}

void TouchControls::move(int id, Vec2 screen) {
    if (const auto finger = fingers_.find(id); finger != fingers_.end())
        finger->second.place = space_.toWorld(screen);
}

Buttons TouchControls::held() const {
    Buttons buttons;
    for (const auto& [id, finger] : fingers_)
        buttons = buttons | (finger.onCross ? crossAt(finger.place) : actionAt(finger.place));
    return buttons;
}

std::optional<Vec2> TouchControls::placeOf(Button button) const {
    const auto key = std::ranges::find(keys_, button, &Key::button);
    return key == keys_.end() ? std::nullopt : std::optional(space_.toScreen(key->centre));
}

void TouchControls::draw(DrawList& list) const {
    const ScreenLayer overlay(list);
    const auto face = [&list](Vec2 centre, double radius, bool down) {
        list.disc(centre, radius, down ? faded(palette::gold, 0.8) : faded(palette::ink, 0.45));
        list.ring(centre, radius, faded(palette::white, 0.55), 1.5);
    };
    const Colour sign = faded(palette::white, 0.9);
    const Buttons down = held();
    for (const Key& key : keys_) {
        face(key.centre, key.radius, down.has(key.button));
        drawTouchSign(list, key.button, key.centre, down.has(key.button) ? palette::ink : sign);
    }
    face(pausePlace(), pauseRadius, false);
    for (const double side : {-6.0, 6.0})
        overlay.box(Bounds::around(pausePlace() + Vec2{side, 0}, {7, 22}), 2, sign);
}

} // namespace jw::inline play
