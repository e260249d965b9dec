#pragma once

namespace jw {

class MainWindow;

/// The Preferences dialog, with the pages for the look, the language and the shortcuts.
void addPreferences(MainWindow& window);

} // namespace jw
