#pragma once

#include "editor/document/fwd.h"
#include "game/level/fwd.h"

/// Whether and when background work starts again after an edit.
namespace jw::inline playtest {

/// False only for an edit that cannot change what happens in play, such as keeping a run or writing a note.
bool affectsPlay(const Edit& edit);
/// The milliseconds of quiet to wait for: longer during a drag, and in a level that is slow to build.
int delayAfterEdit(const Document& document);

} // namespace jw::inline playtest
