#pragma once

#include <QtGlobal>

#include <array>

namespace jw::inline qt {

/// What a key event adds to a PC keyboard's scan code: X11 and Wayland count from 8.
#ifdef Q_OS_LINUX
inline constexpr quint32 scanCodeOffset = 8;
#else
inline constexpr quint32 scanCodeOffset = 0;
#endif

/// By scan code, what each key types without Shift and with it, in capitals; 0 where that is not known.
using KeyLetters = std::array<std::array<char32_t, 2>, 100>;

/// Asks the system, since Qt does not tell the layout. Of several, X11 gives the first and Windows the active one.
KeyLetters lettersOfKeys();

} // namespace jw::inline qt
