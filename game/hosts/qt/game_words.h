#pragma once

#include "game/hosts/qt/keyboard.h"
#include "game/play/words.h"

namespace jw::inline qt {

/// The game's words, by Qt's translations, locale and fonts.
class GameWords : public Words {
public:
    /// Until then, keys are named as in the US.
    void readKeyboard() { keyboard_ = KeyboardLayout::current(); }

    std::string say(const Message& message) const override;
    std::string decimalPoint() const override;
    std::string keyCap(const KeyCode& key) const override;
    double width(std::string_view text, double height, bool bold) const override;

private:
    KeyboardLayout keyboard_;
};

} // namespace jw::inline qt
