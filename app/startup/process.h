#pragma once

namespace jw::inline startup {

/// Call it first. From then on, standard output and error carry the bytes that are written, which are UTF-8.
void prepareProcess();
/// Whether a window can be opened. Qt aborts when it finds no screen.
bool hasDisplay();

} // namespace jw::inline startup
