#include "game/draw/looks/tokens.h"

#include "game/level/objects/extent.h"

namespace jw::inline draw {
namespace {

void drawKeyEmblem(const Brush& brush, KeyColour colour, Vec2 centre, double side) {
    constexpr std::array<Art, keyColourCount> emblems{Art::IconKey,     Art::EmblemGold, Art::EmblemRed,
                                                      Art::EmblemGreen, Art::EmblemBlue, Art::EmblemSilver,
                                                      Art::IconStar};
    brush.art(emblems[static_cast<std::size_t>(colour)], centre, {side, side}, palette::ink);
}

} // namespace

void drawKey(const Brush& brush, KeyColour colour, double side) {
    brush.art(Art::KeyBlank, {}, {side, side}, palette::colourOf(colour));
    drawKeyEmblem(brush, colour, {-0.222 * side, 0}, 0.3 * side);
}

void drawKeyBadge(const Brush& brush, KeyColour colour, double side) {
    brush.disc({}, side / 2, palette::ink);
    brush.disc({}, side * 0.43, palette::colourOf(colour));
    drawKeyEmblem(brush, colour, {}, 0.56 * side);
}

void drawAbility(const Brush& brush, Ability ability, double side) {
    constexpr std::array emblems{Art::IconStar, Art::AbilityAirJump, Art::AbilityWallJump, Art::AbilityDash,
                                 Art::AbilityShot};
    brush.art(Art::Orb, {}, {side, side}, palette::colourOf(ability));
    brush.art(emblems[static_cast<std::size_t>(ability)], {}, Vec2{0.56, 0.56} * side);
}

void drawLock(const Brush& brush, const Body& body) {
    if (body.key == KeyColour::None || body.shapes.empty())
        return;
    const Bounds bounds = shapeBounds(body.shapes.front(), brush.frame);
    const Vec2 size = bounds.size();
    const double side = std::min(std::clamp(std::min(size.x, size.y), 0.7, 1.0), std::max(size.x, size.y));
    const Brush upright{brush.list, {bounds.centre()}, brush.opacity};
    upright.art(Art::Padlock, {}, {side, side}, palette::colourOf(body.key));
    drawKeyEmblem(upright, body.key, {0, -0.16 * side}, 0.36 * side);
}

} // namespace jw::inline draw
