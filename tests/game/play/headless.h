#pragma once

#include "game/play/game_loop.h"

namespace jw::test {

/// English, on a French keyboard.
class PlainWords : public Words {
public:
    std::string say(const Message& message) const override { return message.english(); }
    std::string decimalPoint() const override { return ","; }
    std::string keyCap(const KeyCode& key) const override { return key == "KeyW" ? "Z" : key.substr(key.size() - 1); }
    double width(std::string_view text, double height, bool) const override {
        return static_cast<double>(text.size()) * height / 2;
    }
};

class NoPictures : public PictureSource {
public:
    int frameCount(const Sprite&) override { return 1; }
    Picture frame(const Sprite&, int) override { return {}; }
};

/// Draws a picture, and gives its texts parted by "|".
inline std::string textsDrawnBy(Playable& game, Vec2 size = {1280, 720}) {
    NoPictures pictures;
    const DrawList& list = game.draw(size, 1, pictures);
    std::string texts;
    for (const DrawItem& item : list.items()) {
        if (item.type == DrawItem::Type::Text)
            texts.append(texts.empty() ? "" : "|").append(list.textOf(item).text);
    }
    return texts;
}

inline void playTicks(GameLoop& loop, int ticks) {
    for (; ticks > 0; --ticks)
        loop.advance(secondsPerTick);
}

inline void tapKey(GameLoop& loop, const KeyCode& key) {
    loop.pressKey(key);
    loop.input().release(key);
}

} // namespace jw::test
