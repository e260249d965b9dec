#pragma once

#include "game/level/level.h"

/// Those that are measured on the desktop and in the browser.
namespace jw::bench {

/// 200 stacks of five, and a player far from them.
inline Level awakeCrates() {
    Level level;
    level.add(makeBox("floor", BodyType::Static, {0, -0.5}, {700, 1}));
    for (int column = 0; column < 200; ++column)
        for (int row = 0; row < 5; ++row) {
            Object crate =
                makeBox("c" + std::to_string(level.size()), BodyType::Dynamic, {column * 1.5, 0.52 + row * 1.02});
            crate.as<Body>()->canSleep = false;
            level.add(std::move(crate));
        }
    level.add(Object::make("hero", {-100, 1}, Player{}));
    return level;
}

/// A player amid a field of sprites; with `near`, only those that its camera shows. Its images are 0.png to 7.png.
inline Level spriteField(bool near) {
    Level level;
    level.add(Object::make("hero", {}, Player{}));
    for (int i = 0; i < 100'000; ++i) {
        const int row = i / 500;
        const Vec2 at{i % 500 - 250.0, row - 100.0};
        if (!near || (std::abs(at.x) <= 11 && at.y >= -5 && at.y <= 8))
            level.add(Object::make("s" + std::to_string(i), at, Sprite{.image = std::to_string(i % 8) + ".png"}));
    }
    return level;
}

} // namespace jw::bench
