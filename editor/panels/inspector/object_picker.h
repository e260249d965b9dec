#pragma once

#include "editor/document/fwd.h"
#include "game/level/properties/property.h"

#include <QString>

#include <functional>

class QWidget;

namespace jw::inline panels {

/// Opens a searchable list of the objects of those kinds under a widget. A `none` that is not empty comes first in
/// it, and stands for the empty id.
void pickObject(QWidget& under, Document& document, KindSet kinds, const QString& none,
                const std::function<void(const std::string& id)>& picked);

} // namespace jw::inline panels
