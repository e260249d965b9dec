#pragma once

#include "editor/formats/writing/write_gate.h"

namespace jw::inline formats {

/// The same files give the same bytes, whenever they are packed.
Result<QByteArray> zipArchive(std::span<const OutputFile> files);

} // namespace jw::inline formats
