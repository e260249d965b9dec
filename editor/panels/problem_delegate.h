#pragma once

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace jw::inline panels {

/// Shows a row's text on as many lines as it takes, and under it, more quietly, its accessible description.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QAbstractItemView& view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QAbstractItemView& view_;
};

} // namespace jw::inline panels
