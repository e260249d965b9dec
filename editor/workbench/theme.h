#pragma once

#include <QColor>

namespace jw::inline workbench {

enum class Theme : std::uint8_t { System, Light, Dark };

/// From "light" or "dark", as the setting "theme" has them; anything else follows the system.
Theme themeNamed(const QString& name);
/// Sets the application's style and palette.
void applyTheme(Theme theme);

/// These can be read on either palette.
inline constexpr QColor errorColour{0xe5, 0x48, 0x4d};
inline constexpr QColor warningColour{0xd6, 0x8a, 0x00};
inline constexpr QColor successColour{0x2f, 0xa3, 0x66};

/// `share` of the way from one colour to the other.
QColor blended(const QColor& from, const QColor& to, double share);

} // namespace jw::inline workbench
