#include "tests/editor/soak/panel_use.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QtTest/qtest_widgets.h>

namespace jw::test {

QWidget& shownPanel(Soak& s, const QString& id) {
    s.w.workbench().showDock(id);
    s.w.settle();
    return *s.w.find<QDockWidget>("dock." + id)->widget();
}

QModelIndex someRow(Soak& s, const QAbstractItemModel& model) {
    QModelIndex row;
    while (model.rowCount(row) > 0 && (!row.isValid() || s.random.chance(0.5)))
        row = model.index(s.random.integer(0, model.rowCount(row) - 1), 0, row);
    return row;
}

void clickRow(Soak& s, QAbstractItemView& view, bool twice) {
    const QModelIndex row = someRow(s, *view.model());
    view.scrollTo(row);
    const QPoint at = view.visualRect(row).intersected(view.viewport()->rect()).center();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at);
    if (twice)
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, at);
}

} // namespace jw::test
