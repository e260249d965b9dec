#include "game/hosts/qt/key_letters.h"

#include <QChar>

#include <windows.h>

namespace jw::inline qt {

KeyLetters lettersOfKeys() {
    KeyLetters letters{};
    for (UINT scanCode = 0; scanCode < letters.size(); ++scanCode) {
        for (const bool shifted : {false, true}) {
            std::array<BYTE, 256> held{};
            held[VK_SHIFT] = shifted ? 0x80 : 0;
            std::array<wchar_t, 4> typed{};
            constexpr UINT leavesDeadKeysAlone = 4;
            if (ToUnicode(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), scanCode, held.data(), typed.data(), typed.size(),
                          leavesDeadKeysAlone) != 0)
                letters[scanCode][shifted] = QChar::toUpper(char32_t{typed[0]});
        }
    }
    return letters;
}

} // namespace jw::inline qt
