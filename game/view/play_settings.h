#pragma once

#include "game/level/input_script.h"

#include <QList>
#include <QString>

class QSettings;

/// The player's own choices, kept in the settings.
namespace jw {

inline constexpr std::array gameButtons{Button::Left, Button::Right, Button::Up,
                                        Button::Down, Button::Jump,  Button::Fire};
/// Translated.
QString buttonLabel(Button button);

/// The Qt::Key values that hold a button.
QList<int> keysOf(const QSettings& settings, Button button);
/// A key holds one button only, so it is taken from any other.
void bindKeys(QSettings& settings, Button button, const QList<int>& keys);
void resetKeys(QSettings& settings);

/// Samples a pixel in the OpenGL view; 0 is no multisampling.
int multisampling(const QSettings& settings);
void setMultisampling(QSettings& settings, int samples);

} // namespace jw
