#pragma once

#include "editor/formats/level_files.h"

namespace jw::inline commands {

/// What allProblems() finds, and a warning for each image or atlas that is there but cannot be used. Decodes them all,
/// into `images`.
Problems problemsWithPictures(const LoadedLevel& loaded, ImageStore& images);

} // namespace jw::inline commands
