#pragma once

#include <QStyledItemDelegate>

namespace jw::inline panels {

/// Shows a cell as a row of buttons, one for each of the usual roles. The cell's Qt::UserRole is the key of the one
/// that is on; a cell without one stays empty.
class RoleButtons : public QStyledItemDelegate {
public:
    explicit RoleButtons(QObject* parent);

    static int width();
    /// The key of the role whose button is that far from the cell's left, or nothing.
    static std::string_view roleAt(int x);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    std::string_view hovered; ///< In the cell under the pointer.

private:
    std::vector<QIcon> icons_;
};

} // namespace jw::inline panels
