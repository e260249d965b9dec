#pragma once

namespace jw::inline startup {

/// Those that lie with the libraries of a portable archive or a published game, for a machine that has none.
void addBundledFonts();

} // namespace jw::inline startup
