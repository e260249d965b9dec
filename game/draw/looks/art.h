#pragma once

#include <cstdint>
#include <string_view>

namespace jw::inline draw {

/// The pictures of the default look. Each is a file of resources/art; the icons are in the order of EntityIcon.
enum class Art : std::uint8_t {
    Missing,
    HeroBody,
    HeroEyes,
    HeroFoot,
    HeroScarf,
    Crate,
    Coin,
    Key,
    Spike,
    FlagCloth,
    Lantern,
    LanternLit,
    Glow,
    Enemy,
    EnemyArmour,
    SnakeHead,
    Ball,
    Shot,
    GrassEdge,
    Tuft,
    Flower,
    Pebbles,
    Stone,
    Rivet,
    Chevron,
    Spring,
    Cracks,
    Gust,
    Cloud,
    Tree,
    Pine,
    Moon,
    Sparkle,
    Crystal,
    Cog,
    Clock,
    IconPin,
    IconStar,
    IconFlag,
    IconHeart,
    IconKey,
    IconDoor,
    IconBolt,
    IconSkull,
    IconSpeech,
    IconCamera,
    Count
};

/// Its file, without the extension.
std::string_view artName(Art art);

} // namespace jw::inline draw
