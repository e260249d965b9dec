#pragma once

#include "editor/formats/format.h"

namespace jw::tmx {

Result<Exported> exportMap(const ExportJob& job);

} // namespace jw::tmx
