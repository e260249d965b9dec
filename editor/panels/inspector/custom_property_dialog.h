#pragma once

#include "game/level/objects/extras.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace jw::inline panels {

/// Asks for a property's name and type, starting from `present`. It gets that type's plainest value. Nothing if it is
/// cancelled.
std::optional<CustomProperty> askCustomProperty(QWidget* parent, const QString& title, const QStringList& takenNames,
                                                const CustomProperty& present = {});

} // namespace jw::inline panels
