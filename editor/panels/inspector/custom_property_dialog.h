#pragma once

#include "game/level/extras.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace jw {

/// Asks for the name and type of a new property, which gets that type's plainest value. Nothing if it is cancelled.
std::optional<CustomProperty> askCustomProperty(QWidget* parent, const QString& title, const QStringList& takenNames);

} // namespace jw
