#pragma once

#include "editor/formats/publishing/publication.h"

namespace jw::inline formats {

/// A game that runs by itself on Windows or Linux: a folder, or an archive of that if the path ends in ".zip".
Format desktopFormat();
Publisher desktopPublisher();

} // namespace jw::inline formats
