#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats::tmx {

Result<Exported> exportMap(const ExportJob& job);

} // namespace jw::inline formats::tmx
