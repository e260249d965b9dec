#include "editor/panels/sheets/picture_picker.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace jw::inline panels {

PicturePicker::PicturePicker(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void PicturePicker::setPicture(const QImage& picture, double scale, const Cells& cells) {
    picture_ = picture;
    scale_ = scale;
    cells_ = cells;
    setFixedSize(picture.size() * scale);
    update();
}

void PicturePicker::setMarks(QList<QPoint> used, QList<QPoint> chosen) {
    used_ = std::move(used);
    chosen_ = std::move(chosen);
    update();
}

QRectF PicturePicker::rectOf(QPoint cell) const {
    const QRectF rect = cells_.first.translated(cell.x() * cells_.pitch.width(), cell.y() * cells_.pitch.height());
    return {rect.topLeft() * scale_, rect.size() * scale_};
}

QPoint PicturePicker::cellAt(QPointF point) const {
    const QPointF inner = point / scale_ - cells_.first.topLeft();
    return {static_cast<int>(std::floor(inner.x() / cells_.pitch.width())),
            static_cast<int>(std::floor(inner.y() / cells_.pitch.height()))};
}

void PicturePicker::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x70, 0x76, 0x80));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale_ < 1);
    painter.drawImage(rect(), picture_);
    const auto outline = [&](QPoint cell, const QPen& pen) {
        const double inset = pen.widthF() / 2;
        painter.setPen(pen);
        painter.drawRect(rectOf(cell).adjusted(inset, inset, -inset, -inset));
    };
    const QRect shown =
        QRect(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight())) & QRect({}, cells_.count);
    for (int row = shown.top(); cells_.lined && row <= shown.bottom(); ++row)
        for (int column = shown.left(); column <= shown.right(); ++column) {
            if (!used_.isEmpty() && !used_.contains(QPoint(column, row)))
                painter.fillRect(rectOf({column, row}), QColor(0, 0, 0, 55));
            outline({column, row},
                    QPen(used_.contains(QPoint(column, row)) ? QColor(255, 255, 255, 150) : QColor(0, 0, 0, 70), 1));
        }
    for (const QPoint cell : std::as_const(chosen_)) {
        outline(cell, QPen(Qt::black, 4));
        outline(cell, QPen(QColor(0xff, 0xd2, 0x4a), 2));
    }
    if (hasFocus())
        outline(cursor_, QPen(Qt::white, 2, Qt::DotLine));
}

void PicturePicker::mousePressEvent(QMouseEvent* event) {
    if (const QPoint cell = cellAt(event->position()); QRect({}, cells_.count).contains(cell)) {
        cursor_ = cell;
        emit picked(cell, event->modifiers());
    }
}

void PicturePicker::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint step(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (step.isNull() && !is(Qt::Key_Space))
        return QWidget::keyPressEvent(event);
    if (!QRect({}, cells_.count).contains(cursor_ + step))
        return;
    cursor_ += step;
    update();
    if (step.isNull())
        emit picked(cursor_, event->modifiers());
}

} // namespace jw::inline panels
