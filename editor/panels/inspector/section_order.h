#pragma once

#include "editor/panels/inspector/field.h"

namespace jw::inline panels {

/// The tables follow the file. This puts what designers change most on top, and marks the sections at the end as rare.
void putCommonFirst(FieldSections& sections);

} // namespace jw::inline panels
