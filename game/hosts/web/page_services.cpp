#include "game/hosts/web/page_services.h"

#include "game/hosts/web/bridge.h"

#include <algorithm>

namespace jw::inline web {

// Those that give a text put it in for takeText(); the ones that return false have put none.
JW_IMPORT(translate) void hostTranslate(const HostText& english);
JW_IMPORT(decimalPoint) void hostDecimalPoint();
JW_IMPORT(typedBy) bool hostTypedBy(const HostText& key);
JW_IMPORT(textWidth) double hostTextWidth(const HostText& text, double height, bool bold);
JW_IMPORT(readStored) bool hostReadStored(const HostText& name);
JW_IMPORT(writeStored) bool hostWriteStored(const HostText& name, const HostText& text);
JW_IMPORT(removeStored) void hostRemoveStored(const HostText& name);

namespace {

struct NamedCap {
    std::string_view code;
    const char* cap;
};
/// The keys that type nothing, where their codes will not do for names.
constexpr std::array<NamedCap, 17> namedCaps{{{"ArrowLeft", JW_TEXT("Left")},
                                              {"ArrowRight", JW_TEXT("Right")},
                                              {"ArrowUp", JW_TEXT("Up")},
                                              {"ArrowDown", JW_TEXT("Down")},
                                              {"Space", JW_TEXT("Space")},
                                              {"Enter", JW_TEXT("Enter")},
                                              {"Escape", JW_TEXT("Esc")},
                                              {"Backspace", JW_TEXT("Backspace")},
                                              {"ShiftLeft", JW_TEXT("Shift")},
                                              {"ShiftRight", JW_TEXT("Shift")},
                                              {"ControlLeft", JW_TEXT("Ctrl")},
                                              {"ControlRight", JW_TEXT("Ctrl")},
                                              {"Add", "+"},
                                              {"Subtract", "-"},
                                              {"Multiply", "*"},
                                              {"Divide", "/"},
                                              {"Decimal", "."}}};

} // namespace

std::string PageWords::say(const Message& message) const {
    hostTranslate(std::string_view(message.text));
    return message.filled(takeText());
}

std::string PageWords::decimalPoint() const {
    hostDecimalPoint();
    return takeText();
}

std::string PageWords::keyCap(const KeyCode& key) const {
    if (constexpr std::string_view numpad = "Numpad"; key.starts_with(numpad))
        return say({JW_TEXT("Num %1"), {keyCap(key.substr(numpad.size()))}});
    if (const auto named = std::ranges::find(namedCaps, key, &NamedCap::code); named != namedCaps.end())
        return say({named->cap});
    return hostTypedBy(key) ? takeText() : key;
}

double PageWords::width(std::string_view text, double height, bool bold) const {
    return hostTextWidth(text, height, bold);
}

std::optional<std::string> PageStorage::read(const std::string& name) const {
    return hostReadStored(name) ? std::optional(takeText()) : std::nullopt;
}

bool PageStorage::write(const std::string& name, const std::string& text) { return hostWriteStored(name, text); }

bool PageStorage::rename(const std::string& from, const std::string& to) {
    const std::optional<std::string> text = read(from);
    if (!text || !write(to, *text))
        return false;
    hostRemoveStored(from);
    return true;
}

} // namespace jw::inline web
