#pragma once

#include "editor/canvas/fwd.h"

namespace jw::inline window {

class MainWindow;

/// Gives the window everything that it can do. A feature that is a QObject is made a child of the window, which ends
/// its children, the newest first, before its widgets.
void addFeatures(MainWindow& window, Canvas& canvas);

} // namespace jw::inline window
