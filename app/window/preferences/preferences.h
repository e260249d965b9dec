#pragma once

namespace jw::inline window {

class MainWindow;

/// The Preferences dialog, with the pages for the look, the language and the shortcuts.
void addPreferences(MainWindow& window);

} // namespace jw::inline window
