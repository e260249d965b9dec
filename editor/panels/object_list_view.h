#pragma once

#include <QTreeView>

namespace jw::inline panels {

/// A list with the columns of containers.h. A press on a switch flips it and leaves the selection alone.
class ObjectListView : public QTreeView {
    Q_OBJECT

public:
    ObjectListView(QAbstractItemModel* model, const QString& name);
    /// What it says while it has no rows.
    void setEmptyText(const QString& text);

signals:
    void switchPressed(const QModelIndex& index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool pressSwitch(const QMouseEvent& event);

    QString emptyText_;
};

} // namespace jw::inline panels
