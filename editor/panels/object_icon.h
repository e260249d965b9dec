#pragma once

#include "game/level/objects/object.h"

#include <QIcon>

namespace jw::inline panels {

/// The icon that stands for that kind of object in lists.
QIcon objectIcon(const Object& object);

} // namespace jw::inline panels
