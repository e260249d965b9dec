#include "editor/panels/sprites/frame_sheet.h"

#include <QMouseEvent>
#include <QPainter>

namespace jw::inline panels {

QBrush clearPixelsBrush() {
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(0xffb4b8c0);
    squares.setPixel(0, 0, 0xffc8ccd2);
    squares.setPixel(1, 1, 0xffc8ccd2);
    return {squares.scaled(16, 16)};
}

FrameSheet::FrameSheet(QImage sheet, const FrameChoice& choice) : sheet_(std::move(sheet)), choice_(choice) {
    setObjectName("frameSheet");
    setAccessibleName(tr("Sheet"));
    setCursor(Qt::CrossCursor);
}

void FrameSheet::cut(const QRect& area, int columns, int rows) {
    choice_.cut(area & sheet_.rect(), columns, rows);
    update();
    emit changed();
}

void FrameSheet::setZoom(double zoom) {
    zoom_ = std::clamp(zoom, 1.0 / 32, std::min(32.0, 30'000.0 / std::max(sheet_.width(), sheet_.height())));
    setFixedSize((sheet_.size() * zoom_).expandedTo({1, 1}));
}

QPoint FrameSheet::pixelAt(QPointF point) const {
    return {std::clamp(static_cast<int>(point.x() / zoom_), 0, sheet_.width() - 1),
            std::clamp(static_cast<int>(point.y() / zoom_), 0, sheet_.height() - 1)};
}

QRectF FrameSheet::shown(const QRect& pixels) const {
    return {QPointF(pixels.topLeft()) * zoom_, QSizeF(pixels.size()) * zoom_};
}

void FrameSheet::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), clearPixelsBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom_ < 1);
    painter.drawImage(shown(sheet_.rect()), sheet_);

    const QRect first = choice_.cell(choice_.cellPlaying(0));
    const QRect last = choice_.cell(choice_.cellPlaying(choice_.count() - 1));
    const QRect grid = choice_.cell(0) | choice_.cell(choice_.columns * choice_.rows - 1);
    QRegion playing(shown(first | last).toRect());
    if (!choice_.block) {
        playing = shown(QRect(QPoint(grid.left(), first.top()), QPoint(grid.right(), last.bottom()))).toRect();
        playing -= shown({grid.left(), first.top(), first.left() - grid.left(), first.height()}).toRect();
        playing -= shown({last.right() + 1, last.top(), grid.right() - last.right(), last.height()}).toRect();
    }
    for (const QRect& dimmed : QRegion(event->rect()) - playing)
        painter.fillRect(dimmed, QColor(20, 24, 34, 150));

    const QRectF frame = shown(grid);
    const QSizeF step = shown(first).size();
    painter.setPen(QColor(255, 255, 255, 150));
    for (int column = 1; column < choice_.columns && step.width() >= 4; ++column)
        painter.drawLine(QLineF(frame.topLeft(), frame.bottomLeft()).translated(column * step.width(), 0));
    for (int row = 1; row < choice_.rows && step.height() >= 4; ++row)
        painter.drawLine(QLineF(frame.topLeft(), frame.topRight()).translated(0, row * step.height()));
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(shown(choice_.area).adjusted(1, 1, -1, -1));

    constexpr int mostNumbered = 999;
    painter.setPen(palette().highlightedText().color());
    for (int place = 0; place < std::min(choice_.count(), mostNumbered) && std::min(step.width(), step.height()) >= 32;
         ++place) {
        const QString number = QString::number(place + 1);
        const QRectF badge(shown(choice_.cell(choice_.cellPlaying(place))).topLeft(),
                           fontMetrics().size(0, number) + QSize(6, 0));
        painter.fillRect(badge, palette().highlight());
        painter.drawText(badge, Qt::AlignCenter, number);
    }
}

void FrameSheet::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && drag_ != Drag::Area;
    pressed_ = extends ? choice_.cell(choice_.first).center() : pixelAt(event->position());
    mouseMoveEvent(event);
}

void FrameSheet::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPoint pixel = pixelAt(event->position());
    if (drag_ == Drag::Area) {
        // An area with fewer pixels than cells would cost the grid its columns and rows.
        const QRect area = QRect(pressed_, pressed_) | QRect(pixel, pixel);
        if (area.width() >= choice_.columns && area.height() >= choice_.rows && pixel != pressed_)
            cut(area, choice_.columns, choice_.rows);
        return;
    }
    choice_.first = choice_.cellAt(pressed_);
    choice_.last = choice_.cellAt(pixel);
    choice_.block = drag_ == Drag::Block;
    update();
    emit changed();
}

} // namespace jw::inline panels
