#pragma once

#include <QColor>
#include <QIcon>

namespace jw::inline workbench {

/// A file of resources/icons, without its extension. It is sharp at any scale, and its "currentColor" follows the
/// palette, unless a colour is given.
QIcon themedIcon(const QString& name, const QColor& colour = {});

} // namespace jw::inline workbench
