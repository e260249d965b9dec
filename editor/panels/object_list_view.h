#pragma once

#include <QTreeView>

namespace jw {

/// A list with the columns of containers.h. A press on a switch flips it and leaves the selection alone.
class ObjectListView : public QTreeView {
    Q_OBJECT

public:
    ObjectListView(QAbstractItemModel* model, const QString& name);

signals:
    void switchPressed(const QModelIndex& index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool pressSwitch(const QMouseEvent& event);
};

} // namespace jw
