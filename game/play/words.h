#pragma once

#include "game/base/message.h"
#include "game/play/keys.h"

namespace jw::inline play {

/// What only a host knows about text: the user's language and keyboard, and the font. All text is UTF-8.
class Words {
public:
    virtual ~Words() = default;

    /// In the user's language.
    virtual std::string say(const Message& message) const = 0;
    virtual std::string decimalPoint() const = 0;
    /// What is printed on the user's key at that place.
    virtual std::string keyCap(const KeyCode& key) const = 0;
    /// Of one line, as the host paints a draw list's text of that height.
    virtual double width(std::string_view text, double height, bool bold) const = 0;
};

} // namespace jw::inline play
