#include "editor/panels/problem_delegate.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace jw::inline panels {
namespace {

constexpr QMargins problemMargins(28, 4, 6, 4);

/// Gives the height. A path that is longer than the line is broken too, and the tooltip has what is past eight lines.
int wrapProblem(QTextLayout& text, int width) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.setTextOption(wrapping);
    text.beginLayout();
    double height = 0;
    while (text.lineCount() < 8) {
        QTextLine line = text.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(std::max(width, 40));
        line.setPosition({0, height});
        height += line.height();
    }
    text.endLayout();
    return qCeil(height);
}

} // namespace

ProblemDelegate::ProblemDelegate(QAbstractItemView& view) : QStyledItemDelegate(&view), view_(view) {}

QSize ProblemDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTextLayout text(index.data().toString(), option.font);
    const int width = view_.viewport()->width() - problemMargins.left() - problemMargins.right();
    const bool described = !index.data(Qt::AccessibleDescriptionRole).toString().isEmpty();
    return QSize(width, wrapProblem(text, width) + (described ? option.fontMetrics.height() : 0))
        .grownBy(problemMargins);
}

void ProblemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    view_.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &view_);
    const QRect area = option.rect.marginsRemoved(problemMargins);
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.left() + 6, area.top(), 16, 16);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QTextLayout text(index.data().toString(), option.font);
    const int height = wrapProblem(text, area.width());
    painter->save();
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    text.draw(painter, area.topLeft());
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter->drawText(area.adjusted(0, height, 0, 0), Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data(Qt::AccessibleDescriptionRole).toString(),
                                                    Qt::ElideRight, area.width()));
    painter->restore();
}

} // namespace jw::inline panels
