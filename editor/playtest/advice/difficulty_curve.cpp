#include "editor/playtest/advice/difficulty_curve.h"

#include "game/hosts/qt/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace jw::inline playtest {

QColor skillInk(std::size_t skill) {
    return std::array{QColor(0xe8, 0x7a, 0x2e), QColor(0x1e, 0x8f, 0xff), QColor(0xa8, 0x38, 0x86)}.at(skill);
}

QString skillWords(std::size_t skill) {
    return std::array{DifficultyCurve::tr("Beginner"), DifficultyCurve::tr("Average"), DifficultyCurve::tr("Expert")}
        .at(skill);
}

QString percentWords(double rate) {
    return DifficultyCurve::tr("%1%").arg(std::clamp(qRound(100 * rate), rate > 0 ? 1 : 0, rate < 1 ? 99 : 100));
}

DifficultyCurve::DifficultyCurve() {
    setObjectName("difficultyCurve");
    setAccessibleName(tr("Clear rates over the project's levels"));
    setMinimumSize(200, 96);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

void DifficultyCurve::setPoints(std::vector<Point> points, const std::string& current) {
    points_ = std::move(points);
    current_ = current;
    update();
}

QRectF DifficultyCurve::plot() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(percentWords(1)) + 8, 9, -4,
                                   -fontMetrics().height() - 8);
}

QPointF DifficultyCurve::placeOf(std::size_t level, double rate) const {
    const QRectF area = plot();
    return {area.left() + area.width() * (static_cast<double>(level) + 0.5) / static_cast<double>(points_.size()),
            area.bottom() - area.height() * rate};
}

const DifficultyCurve::Point* DifficultyCurve::pointAt(double x) const {
    const double index = (x - plot().left()) / plot().width() * static_cast<double>(points_.size());
    return index >= 0 && index < static_cast<double>(points_.size()) ? &points_[static_cast<std::size_t>(index)]
                                                                     : nullptr;
}

void DifficultyCurve::paintEvent(QPaintEvent*) {
    if (points_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    const QColor text = palette().color(QPalette::WindowText);
    QColor faint = text;
    faint.setAlpha(36);
    for (const double rate : {0.0, 0.5, 1.0}) {
        const double y = placeOf(0, rate).y();
        painter.setPen(faint);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(text);
        painter.drawText(QRectF(0, y - 10, area.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter, percentWords(rate));
    }
    const double column = area.width() / static_cast<double>(points_.size());
    const auto every = static_cast<std::size_t>(std::ceil(56 / column));
    const double room = column * static_cast<double>(every);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const double x = placeOf(i, 0).x();
        if (points_[i].path == current_)
            painter.fillRect(QRectF(x - column / 2, area.top(), column, area.height()), faint);
        if (i % every == every / 2)
            painter.drawText(QRectF(x - room / 2, area.bottom() + 5, room, fontMetrics().height()), Qt::AlignCenter,
                             fontMetrics().elidedText(points_[i].title, Qt::ElideRight, qRound(room) - 6));
    }
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    for (const std::size_t skill : {std::size_t{0}, skills.size() - 1, averageSkill}) {
        QPolygonF line;
        for (std::size_t i = 0; i < points_.size(); ++i)
            line << placeOf(i, points_[i].rates[skill]);
        painter.setPen(QPen(skillInk(skill), 2));
        painter.setBrush(skillInk(skill));
        painter.drawPolyline(line);
        for (const QPointF& point : line)
            painter.drawEllipse(point, 2.5, 2.5);
    }
}

void DifficultyCurve::mouseMoveEvent(QMouseEvent* event) {
    const Point* point = pointAt(event->position().x());
    QStringList rates;
    for (std::size_t skill = 0; point && skill < skills.size(); ++skill)
        rates << skillWords(skill) + ' ' + percentWords(point->rates[skill]);
    setToolTip(point ? plainTooltip(point->title + ": " + rates.join(", ")) : QString());
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event) {
    if (const Point* point = pointAt(event->position().x()); point && event->button() == Qt::LeftButton)
        emit chosen(toQt(point->path));
}

} // namespace jw::inline playtest
