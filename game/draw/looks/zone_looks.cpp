#include "game/base/geometry.h"
#include "game/draw/looks/looks.h"
#include "game/draw/looks/tokens.h"

namespace jw::inline draw {
namespace {

void drawGoalFlag(const Brush& brush, const Zone& zone, const ZoneState& state) {
    const double height = zone.size.y;
    const double k = std::min({height / 1.7, zone.size.x, 1.5});
    const double pole = -0.3 * k;
    const int wanted = zone.pickups - state.pickups;
    const Colour cloth = wanted > 0 && !state.editing ? rgb(0x9aa0b4) : Colour{};
    if (state.active)
        brush.art(Art::Glow, {0, height / 4}, Vec2{3, 3} * k, palette::gold);
    // The cloth is one picture repeated in strips, each sheared along a wave.
    constexpr int strips = 4;
    const auto top = [&](int i) {
        const double wave = std::sin(brush.seconds * 5 - i * 1.25) * 0.022 * i;
        return brush.frame.toWorld(Vec2{pole + i * 0.2 * k, height / 2 - (0.17 - wave) * k});
    };
    const Vec2 down = rotated({0, -0.56 * k}, brush.frame.angle);
    for (int i = 0; i < strips; ++i) {
        const bool turned = i % 2 != 0;
        const Placement strip{turned ? top(i) + down : top(i), (top(i + 1) - top(i)) * 1.04, turned ? -down : down};
        brush.list.picture(pictureOf(Art::FlagCloth), strip, faded(cloth, brush.opacity), true);
    }
    brush.box({pole, -0.05 * k}, {0.1 * k, height - 0.1 * k}, rgb(0x4b506e));
    brush.box({pole - 0.008 * k, -0.05 * k}, {0.045 * k, height - 0.1 * k}, rgb(0xe9eef7));
    brush.art(Art::Ball, {pole, height / 2 - 0.09 * k}, Vec2{0.2, 0.2} * k, palette::gold);
    brush.rounded({pole, 0.07 * k - height / 2}, Vec2{0.42, 0.14} * k, 0.05 * k, rgb(0x4b506e));
    if (wanted > 0) {
        const Vec2 badge = Vec2{0.22 * k, std::max(-0.1 * k, 0.3 * k - height / 2)};
        brush.rounded(badge, Vec2{0.8, 0.38} * k, 0.19 * k, faded(palette::ink, 0.8));
        brush.art(Art::Coin, badge - Vec2{0.21 * k, 0}, Vec2{0.28, 0.28} * k);
        brush.list.text(std::to_string(wanted),
                        Bounds::around(brush.frame.toWorld(badge + Vec2{0.15 * k, 0}), Vec2{0.42, 0.36} * k),
                        {0.26 * k, palette::white, true});
    }
}

void drawLava(const Brush& brush, Vec2 size) {
    brush.box({0, -0.2}, {size.x, size.y - 0.4}, rgb(0xe8482f));
    for (const int layer : {0, 1}) {
        Points wave;
        const auto crest = [&](double x) {
            const double phase = (x + brush.frame.position.x) * 3 + brush.seconds * (2 - 3.5 * layer);
            return Vec2{x, size.y / 2 - 0.05 - 0.16 * layer + 0.05 * std::sin(phase)};
        };
        brush.steps(&Vec2::x, size.x, std::max(0.2, 4 * brush.pixel()), [&](double x, double each) {
            if (wave.empty())
                wave.push_back(crest(x - each / 2));
            wave.push_back(crest(x + each / 2));
        });
        if (wave.empty())
            return;
        wave.push_back({wave.back().x, size.y / 2 - 0.45});
        wave.push_back({wave.front().x, size.y / 2 - 0.45});
        brush.polygon(wave, layer == 0 ? rgb(0xffc24a) : rgb(0xf7742f));
    }
}

void drawSpikes(const Brush& brush, Vec2 size) {
    if (size.y > 1.05) {
        drawLava(brush, size);
        return;
    }
    const double width = std::max(std::clamp(size.y * 0.8, 0.2, 0.5), 3 * brush.pixel());
    brush.steps(&Vec2::x, size.x, width, [&](double x, double each) { brush.art(Art::Spike, {x, 0}, {each, size.y}); });
}

void drawLantern(const Brush& brush, Vec2 size, bool lit) {
    const double height = std::min(size.y, 2 * size.x);
    const Vec2 centre{0, (height - size.y) / 2};
    if (lit) {
        const double glow = height * 1.3;
        brush.art(Art::Glow, centre + Vec2{0, height * 0.27}, {glow, glow}, rgb(0xffd66b, 220));
    }
    brush.art(lit ? Art::LanternLit : Art::Lantern, centre, {height / 2, height});
}

void drawPickup(const Brush& brush, const Zone& zone) {
    const double side = std::min(zone.size.x, zone.size.y) * (std::min(zone.size.x, zone.size.y) > 0.7 ? 0.7 : 0.95);
    const double phase = brush.seconds > 0 ? brush.seconds * 3 - brush.frame.position.x * 0.7 : 0;
    const Vec2 bob{0, 0.07 * side * std::sin(phase)};
    if (zone.type == ZoneType::Key || zone.gives != Ability::None) {
        const double large = std::min(zone.size.x, zone.size.y);
        const Colour colour =
            zone.type == ZoneType::Key ? palette::colourOf(zone.colour) : palette::colourOf(zone.gives);
        brush.art(Art::Glow, bob, Vec2{2, 2} * large, faded(palette::lighter(colour, 0.5), 0.7));
        if (zone.type == ZoneType::Key)
            drawKey(brush.at({bob, 8 * std::sin(phase * 0.7)}), zone.colour, 1.2 * large);
        else
            drawAbility(brush.at({bob}), zone.gives, large);
        return;
    }
    if (!zone.wires.empty())
        brush.art(Art::Glow, bob, Vec2{2.6, 2.6} * side, rgb(0xfff0b0, 220));
    brush.art(Art::Coin, bob, {side * std::max(0.2, std::sqrt(std::abs(std::cos(phase * 0.8)))), side});
    if (!zone.wires.empty())
        brush.art(Art::Sparkle, bob + Vec2{0.4, 0.4} * side, Vec2{0.6, 0.6} * side);
}

void drawPlate(const Brush& brush, Vec2 size, bool pressed) {
    const double height = std::min(size.y, 0.24);
    const double foot = -size.y / 2;
    const double rise = height * (pressed ? 0.55 : 1);
    const Colour colour = pressed ? palette::leaf : palette::danger;
    brush.rounded({0, foot + rise / 2}, {size.x * 0.8, rise}, 0.07, palette::darker(colour, 0.45));
    brush.rounded({0, foot + rise / 2}, {size.x * 0.8 - 0.06, rise - 0.06}, 0.05, colour);
    brush.rounded({0, foot + height * 0.18}, {size.x, height * 0.36}, 0.03, palette::belt);
}

void drawLadder(const Brush& brush, Vec2 size) {
    const double half = std::min(size.x, 0.8) / 2 - 0.05;
    const Colour dark = palette::darker(palette::wood, 0.5);
    brush.steps(&Vec2::y, size.y, std::max(0.33, 3 * brush.pixel()), [&](double y, double) {
        brush.box({0, y}, {2 * half, 0.1}, dark);
        brush.box({0, y + 0.008}, {2 * half, 0.05}, palette::wood);
    });
    for (const double x : {-half, half}) {
        brush.box({x, 0}, {0.11, size.y}, dark);
        brush.box({x, 0}, {0.06, size.y - 0.04}, palette::darker(palette::wood, 0.1));
    }
}

void drawWind(const Brush& brush, const Zone& zone) {
    const Vec2 size = zone.size;
    brush.box({}, size, faded(palette::air, 0.16));
    const double strength = length(zone.wind);
    if (!(strength > 0) || !brush.shows(0.2))
        return;
    const Vec2 way = zone.wind / strength;
    const double angle = toDegrees(std::atan2(way.y, way.x));
    const Bounds inside = Bounds::around({}, size).grown(-0.1);
    brush.steps(&Vec2::y, size.y, 1.1, [&](double y, double tall) {
        brush.steps(&Vec2::x, size.x, 0.9, [&](double x, double wide) {
            const double luck = scatter(cellOf(x * 9), cellOf(y * 9));
            const double life = std::fmod(brush.seconds * 1.3 + luck * 0.8 + 0.1, 1.0);
            const Vec2 aside = Vec2{-way.y * wide, way.x * tall} * (scatter(cellOf(y * 9), cellOf(x * 9)) - 0.5) * 0.6;
            const Vec2 at = Vec2{x, y} + aside + way * ((life - 0.5) * 1.5);
            if (inside.contains(at))
                brush.art(Art::Gust, at, {0.7, 0.26}, faded(palette::white, std::round(std::sin(life * pi) * 7) / 8),
                          angle);
        });
    });
}

void drawLever(const Brush& brush, Vec2 size, bool pulled) {
    const double side = std::min(size.x, size.y);
    const Brush handle = brush.at({{0, 0.15 * side - size.y / 2}, pulled ? -32.0 : 32.0});
    handle.box({0, 0.35 * side}, Vec2{0.13, 0.7} * side, palette::ink);
    handle.box({0, 0.35 * side}, Vec2{0.06, 0.7} * side, rgb(0xc9d2e3));
    handle.art(Art::Ball, {0, 0.7 * side}, Vec2{0.3, 0.3} * side, pulled ? palette::leaf : palette::danger);
    brush.art(Art::LeverBase, {0, 0.19 * side - size.y / 2}, Vec2{0.86, 0.38} * side);
}

/// A zone that players do not see.
void drawIconArea(const Brush& brush, Vec2 size, Art icon, Colour colour) {
    const double side = std::min({0.5, size.x * 0.8, size.y * 0.8});
    brush.area({}, size, colour);
    brush.art(icon, {}, {side, side}, colour);
}

/// Only a frame, since it lies over a whole room.
void drawCameraZone(const Brush& brush, const Zone& zone) {
    const Colour colour = rgb(0x1fb5c9);
    const Vec2 half = zone.size / 2;
    const double side = std::min({0.7, half.x, half.y});
    brush.list.dashes(rectangleCorners(brush.frame, zone.size), true, faded(colour, brush.opacity), 1.5);
    for (const double x : {-1.0, 1.0})
        for (const double y : {-1.0, 1.0})
            brush.line(std::array{Vec2{x * (half.x - side), y * half.y}, Vec2{x * half.x, y * half.y},
                                  Vec2{x * half.x, y * (half.y - side)}},
                       false, 3.5 * brush.pixel(), colour);
    const Vec2 badge{side / 2 - half.x, half.y - side / 2};
    brush.box(badge, {side, side}, colour);
    brush.art(Art::IconCamera, badge, Vec2{0.75, 0.75} * side);
    if (zone.camera == CameraMode::Lock)
        brush.art(Art::AbilityShot, {}, {side, side}, colour);
}

} // namespace

void drawZone(const Brush& brush, const Zone& zone, const ZoneState& state) {
    switch (zone.type) {
    case ZoneType::Goal: drawGoalFlag(brush, zone, state); break;
    case ZoneType::Hazard: drawSpikes(brush, zone.size); break;
    case ZoneType::Checkpoint: drawLantern(brush, zone.size, state.active); break;
    case ZoneType::Key:
    case ZoneType::Pickup: drawPickup(brush, zone); break;
    case ZoneType::Plate: drawPlate(brush, zone.size, state.active); break;
    case ZoneType::Ladder: drawLadder(brush, zone.size); break;
    case ZoneType::Wind: drawWind(brush, zone); break;
    case ZoneType::Door:
        if (zone.seamless)
            drawIconArea(brush, zone.size, Art::IconDoor, palette::violet);
        else
            brush.art(Art::Door, {}, zone.size);
        break;
    case ZoneType::Lever: drawLever(brush, zone.size, state.active); break;
    case ZoneType::Sign: {
        const double side = std::min(zone.size.x, zone.size.y);
        brush.art(Art::Sign, {0, (side - zone.size.y) / 2}, {side, side});
        break;
    }
    case ZoneType::Camera: drawCameraZone(brush, zone); break;
    case ZoneType::Trigger:
        drawIconArea(brush, zone.size, Art::IconBolt, state.active ? palette::lit : palette::signal);
        break;
    }
}

} // namespace jw::inline draw
