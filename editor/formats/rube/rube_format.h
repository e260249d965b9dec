#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// The JSON that the R.U.B.E. editor exports and that the b2dJson loaders read.
Format rubeFormat();

namespace rube {
Result<Imported> readScene(const ImportSource& source);
Result<Exported> writeScene(const ExportJob& job);
} // namespace rube

} // namespace jw::inline formats
