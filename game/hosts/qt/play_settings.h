#pragma once

#include "game/level/input_script.h"

#include <QList>
#include <QString>

#include <array>

class QSettings;

/// The player's own choices, kept in the settings.
namespace jw::inline qt {

/// What a key can do in the game: hold one of the player's buttons, or work the game itself.
enum class Control : std::uint8_t { Left, Right, Up, Down, Jump, Fire, Pause, Rewind, Confirm, StepBack, StepForward };
inline constexpr std::array allControls{Control::Left,    Control::Right,    Control::Up,         Control::Down,
                                        Control::Jump,    Control::Fire,     Control::Pause,      Control::Rewind,
                                        Control::Confirm, Control::StepBack, Control::StepForward};
/// The button that it holds, if any.
Buttons buttonOf(Control control);
/// Translated.
QString controlLabel(Control control);

/// Its Qt::Key values.
QList<int> keysOf(const QSettings& settings, Control control);
/// The first of them, for a hint; empty if it has none.
QString keyName(const QSettings& settings, Control control);
/// A key has one control only, so it is taken from any other.
void bindKeys(QSettings& settings, Control control, const QList<int>& keys);
void resetKeys(QSettings& settings);

/// Samples a pixel in the OpenGL view; 0 is no multisampling.
int multisampling(const QSettings& settings);
void setMultisampling(QSettings& settings, int samples);

} // namespace jw::inline qt
