#include "game/draw/looks/looks.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"

namespace jw::inline draw {
namespace {

/// As small as it can be, since a chip has little room.
std::string chipSeconds(double seconds) { return formatNumber(std::round(seconds * 100) / 100); }

std::string chipFigure(const Logic& logic, double charge) {
    switch (logic.type) {
    case LogicType::And:
    case LogicType::Or:
    case LogicType::Not:
    case LogicType::Toggle: break;
    case LogicType::Counter:
        return std::to_string(std::lround(charge * logic.count)) + "/" + std::to_string(logic.count);
    case LogicType::Delay:
        return chipSeconds(logic.seconds) + (logic.lasts > 0 ? "–" + chipSeconds(logic.seconds + logic.lasts) : "") +
               " s";
    case LogicType::Timer: return chipSeconds(logic.seconds) + " s";
    }
    return {};
}

} // namespace

void drawLook(const Brush& brush, const Logic& logic, const LookState& state) {
    // The words of the file, as on the face of a real chip.
    constexpr std::array names{"AND", "OR", "NOT", "TOGGLE", "COUNTER", "DELAY", "TIMER"};
    static const Vec2 whole = objectBounds(Level(), Object::of(Kind::Logic)).size();
    const Vec2 size = whole - Vec2{0.16, 0};
    const Brush chip{brush.list, {brush.frame.position}, brush.opacity};
    const Colour accent = state.on ? palette::lit : palette::signal;
    if (state.on)
        chip.art(Art::Glow, {}, whole * 1.9, accent);
    chip.rounded({}, {whole.x, 0.16}, 0.04, accent);
    chip.rounded({}, size, 0.13, accent);
    chip.rounded({}, size - Vec2{0.09, 0.09}, 0.09, state.on ? rgb(0x1d5236) : palette::ink);
    if (const double width = (size.x - 0.24) * state.charge; width > 0)
        chip.box({(width - size.x) / 2 + 0.12, 0.09 - size.y / 2}, {width, 0.06}, palette::lit);

    const auto write = [&](std::string text, Vec2 centre, Vec2 room, Colour colour) {
        chip.list.text(std::move(text), Bounds::around(chip.frame.position + centre, room),
                       {0.26, faded(colour, chip.opacity), true});
    };
    const auto type = static_cast<std::size_t>(logic.type);
    std::string figure = chipFigure(logic, state.on ? 1 : state.charge);
    write(names[type], {0, 0.22}, {size.x - 0.12, 0.36}, palette::white);
    chip.art(static_cast<Art>(static_cast<std::size_t>(Art::LogicAnd) + type), {figure.empty() ? 0 : -0.42, -0.15},
             Vec2{1, 1} * (figure.empty() ? 0.46 : 0.32), accent);
    write(std::move(figure), {0.18, -0.15}, {0.86, 0.36}, accent);
}

void drawLook(const Brush& brush, const Speaker&, const LookState&) {
    brush.disc({}, 0.3, palette::white);
    brush.disc({}, 0.265, rgb(traitsOf(Kind::Speaker).colour));
    brush.art(Art::Speaker, {}, {0.36, 0.36});
}

} // namespace jw::inline draw
