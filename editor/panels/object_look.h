#pragma once

#include "game/level/object.h"

#include <QIcon>

namespace jw {

/// The icon that stands for that kind of object in lists.
QIcon objectIcon(const Object& object);
/// Its name, or else its id, on one line.
QString objectTitle(const Object& object);
/// Whether each of the words is in its name, its id or the name of its kind, in any case.
bool objectMatches(const Object& object, const QStringList& words);

} // namespace jw
