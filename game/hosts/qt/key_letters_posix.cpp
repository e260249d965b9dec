#include "game/hosts/qt/key_letters.h"

#include <QGuiApplication>

#ifdef Q_OS_LINUX
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>
#endif

namespace jw::inline qt {

KeyLetters lettersOfKeys() {
    KeyLetters letters{};
#ifdef Q_OS_LINUX
    // Under Wayland, Xwayland has the same layout.
    if (const QString platform = QGuiApplication::platformName(); platform != "xcb" && !platform.startsWith("wayland"))
        return letters;
    const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> server(xcb_connect(nullptr, nullptr),
                                                                              &xcb_disconnect);
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> mapping(
        xcb_get_keyboard_mapping_reply(
            server.get(), xcb_get_keyboard_mapping(server.get(), scanCodeOffset, std::tuple_size_v<KeyLetters>),
            nullptr),
        [](void* reply) { std::free(reply); });
    if (!mapping || mapping->keysyms_per_keycode < 2)
        return letters;
    for (std::size_t scanCode = 0; scanCode < letters.size(); ++scanCode) {
        const xcb_keysym_t* symbols =
            xcb_get_keyboard_mapping_keysyms(mapping.get()) + scanCode * mapping->keysyms_per_keycode;
        const auto typed = [symbols](int level) {
            // A dead key types nothing, and has its accent on it.
            constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸";
            const std::size_t dead = symbols[level] - XKB_KEY_dead_grave;
            return dead < accents.size() ? accents[dead]
                                         : QChar::toUpper(char32_t{xkb_keysym_to_utf32(symbols[level])});
        };
        letters[scanCode] = {typed(0), typed(1)};
    }
#endif
    return letters;
}

} // namespace jw::inline qt
