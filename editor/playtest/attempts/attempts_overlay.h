#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"

#include <QColor>

namespace jw::inline playtest {

class Attempts;
class Legend;

/// Draws the attempts' trails, and a heat map of their deaths, over whichever level is shown.
void addAttemptsOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, const Attempts& attempts);
/// Of the trail of the attempt with that serial.
QColor attemptInk(int serial);

} // namespace jw::inline playtest
