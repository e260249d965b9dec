#pragma once

#include "game/level/level.h"

#include <QStyledItemDelegate>

namespace jw::inline panels {

/// What tells an object from others of its title: what it joins or acts on, or its size and place.
QString outlinerNote(const Level& level, const Object& object);

/// Close-set rows, with the note at the end of each as far as the title leaves room.
class OutlinerRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace jw::inline panels
