#pragma once

#include "game/play/game_host.h"

namespace jw::inline web {

/// The browser's language, keyboard and font.
class PageWords : public Words {
public:
    std::string say(const Message& message) const override;
    std::string decimalPoint() const override;
    std::string keyCap(const KeyCode& key) const override;
    double width(std::string_view text, double height, bool bold) const override;
};

/// The browser's local storage, in this game's own part of it.
class PageStorage : public Storage {
public:
    bool has(const std::string& name) const override { return read(name).has_value(); }
    std::optional<std::string> read(const std::string& name) const override;
    bool write(const std::string& name, const std::string& text) override;
    bool rename(const std::string& from, const std::string& to) override;
};

} // namespace jw::inline web
