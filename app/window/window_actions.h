#pragma once

namespace jw::inline window {

class MainWindow;

/// New, Open, Save and the rest of the File menu, undo and redo, and moving between tabs.
void addWindowActions(MainWindow& window);

} // namespace jw::inline window
