#pragma once

namespace jw {

/// Loads our translations and Qt's own, for the language chosen in Preferences or else the system's.
void installTranslators();

} // namespace jw
