#pragma once

#include "tests/editor/soak/soak.h"

#include <QAbstractItemModel>

class QAbstractItemView;

namespace jw::test {

/// Shows that dock, and gives what it holds.
QWidget& shownPanel(Soak& s, const QString& id);
/// At any depth; not valid if there is none.
QModelIndex someRow(Soak& s, const QAbstractItemModel& model);
void clickRow(Soak& s, QAbstractItemView& view, bool twice);

} // namespace jw::test
