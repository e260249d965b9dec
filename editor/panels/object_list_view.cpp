#include "editor/panels/object_list_view.h"

#include "editor/panels/containers.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace jw::inline panels {

ObjectListView::ObjectListView(QAbstractItemModel* model, const QString& name) {
    setModel(model);
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(EditKeyPressed);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
}

void ObjectListView::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void ObjectListView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(10, 0, -10, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

bool ObjectListView::pressSwitch(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || index.column() <= NameColumn || !index.data(Qt::DecorationRole).isValid())
        return false;
    emit switchPressed(index);
    return true;
}

void ObjectListView::mousePressEvent(QMouseEvent* event) {
    if (!pressSwitch(*event))
        QTreeView::mousePressEvent(event);
}

void ObjectListView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!pressSwitch(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

} // namespace jw::inline panels
