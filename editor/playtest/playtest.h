#pragma once

namespace jw {

class Canvas;
class Workbench;

/// Adds playing, time travel, stored runs, the jump arcs, Settle and proving. Call it after addCanvasFeatures().
void addPlaytest(Workbench& workbench, Canvas& canvas);

} // namespace jw
