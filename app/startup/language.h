#pragma once

namespace jw::inline startup {

/// Loads our translations and Qt's own, for the language chosen in Preferences or else the system's.
void installTranslators();

} // namespace jw::inline startup
