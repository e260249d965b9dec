#pragma once

#include "game/play/keys.h"

class QSettings;

/// The player's own choices, kept in the settings.
namespace jw::inline qt {

/// Keys that were saved by what they type are found in the user's layout.
KeyBindings savedKeys(const QSettings& settings);
void saveKeys(QSettings& settings, const KeyBindings& bindings);
void resetKeys(QSettings& settings);

/// As the user has set it in a game's options.
bool wantsLessMotion();

/// Samples a pixel in the OpenGL view; 0 is no multisampling.
int multisampling(const QSettings& settings);
void setMultisampling(QSettings& settings, int samples);

} // namespace jw::inline qt
