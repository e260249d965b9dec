#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A .jwp file. Written to another folder, it takes its levels, prefabs, art and sounds along.
Format projectFormat();
/// The same export, in which some levels are not as their files have them. They go by their absolute paths.
Result<Exported> exportProject(const ExportJob& job, const std::map<std::string, Level>& changed);

} // namespace jw::inline formats
