#pragma once

#include "game/draw/draw_list.h"
#include "game/level/objects/object.h"

/// The colours of the default look.
namespace jw::inline draw::palette {

inline constexpr Colour ink = rgb(0x2a2440);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour earth = rgb(0x9c6b4a);
inline constexpr Colour wood = rgb(0xe0a458);
inline constexpr Colour steel = rgb(0x6f8fc4);
inline constexpr Colour ice = rgb(0xb5e6f7);
inline constexpr Colour sandstone = rgb(0xdcb98a);
inline constexpr Colour rubber = rgb(0xe8608a);
inline constexpr Colour belt = rgb(0x454a63);
inline constexpr Colour gold = rgb(0xffcb3d);
inline constexpr Colour danger = rgb(0xe8504f);
inline constexpr Colour leaf = rgb(0x6cc551);
inline constexpr Colour violet = rgb(0x9a62d9);
inline constexpr Colour hero = rgb(0xff7a45);
inline constexpr Colour signal = rgb(0xf5a623);
inline constexpr Colour lit = rgb(0x7dff8a);
inline constexpr Colour air = rgb(0xcdf1ff);

inline Colour darker(Colour colour, double share) { return mixed(colour, {ink.r, ink.g, ink.b, colour.a}, share); }
inline Colour lighter(Colour colour, double share) { return mixed(colour, {255, 250, 235, colour.a}, share); }

/// What a shape seems to be made of.
enum class Finish : std::uint8_t {
    Gate,
    Earth,
    Painted,
    Wood,
    Steel,
    Ice,
    Crumbling,
    Rubber,
    Belt,
    Springboard,
    Ledge
};
Finish finishOf(const Body& body, const Shape& shape);
Colour colourOf(const Body& body, const Shape& shape);
Colour colourOf(KeyColour key);
Colour colourOf(Ability ability);
/// The one colour that stands for an object from afar.
Colour colourOf(const Object& object);

} // namespace jw::inline draw::palette
