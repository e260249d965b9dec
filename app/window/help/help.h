#pragma once

namespace jw::inline window {

class MainWindow;

/// The welcome page, the tutorial, the manual, the shortcut sheet and About.
void addHelp(MainWindow& window);

} // namespace jw::inline window
