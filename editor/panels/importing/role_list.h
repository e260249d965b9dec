#pragma once

#include "editor/panels/importing/import_preview.h"

#include <QTreeWidget>

namespace jw::inline panels {

class RoleButtons;

/// The classes, names and layers of a map, each with its picture, its count and a role that a click changes.
class RoleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RoleList(QWidget* parent = nullptr);

    /// They must be the same words each time. Their roles may change.
    void showLabels(const std::vector<PreviewedLabel>& labels);
    /// What the designer has changed.
    const RoleChoices& choices() const { return choices_; }

signals:
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void addRows(const std::vector<PreviewedLabel>& labels);
    /// The row, or the selection that it is part of.
    QList<QTreeWidgetItem*> rowsWith(QTreeWidgetItem* row) const;
    void offerRoles(QTreeWidgetItem* row);
    void choose(const QList<QTreeWidgetItem*>& rows, std::string_view role);
    void showRole(QTreeWidgetItem& row, std::string_view role);

    RoleButtons* buttons_;
    std::vector<QTreeWidgetItem*> rows_;
    RoleChoices choices_;
};

} // namespace jw::inline panels
