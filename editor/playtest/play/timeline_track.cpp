#include "editor/playtest/play/timeline_track.h"

#include "game/hosts/qt/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace jw::inline playtest {

namespace {

constexpr double trackMargin = 9;
constexpr double trackMarkRow = 9;
constexpr double trackBarRow = 20;

QColor withOpacity(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

TimelineTrack::TimelineTrack(QWidget* parent) : QAbstractSlider(parent) {
    setObjectName("timelineTrack");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to go to any moment of the run."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setRange(0, 0);
    setPageStep(ticksPerSecond);
    connect(this, &QAbstractSlider::valueChanged, this, &TimelineTrack::scrubbed);
}

void TimelineTrack::showRun(int length, int tick, const std::vector<Mark>& marks, bool recording) {
    const QSignalBlocker quiet(this);
    setRange(0, length);
    setValue(tick);
    marks_ = marks;
    recording_ = recording;
    setCursor(length > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

int TimelineTrack::span() const {
    int ticks = 5 * ticksPerSecond;
    while (ticks < maximum())
        ticks += ticks / 2;
    return ticks;
}

double TimelineTrack::xOf(int tick) const { return trackMargin + (width() - 2 * trackMargin) * tick / span(); }

int TimelineTrack::tickAt(double x) const {
    return std::clamp(qRound((x - trackMargin) / (width() - 2 * trackMargin) * span()), 0, maximum());
}

const Mark* TimelineTrack::markAt(QPointF point) const {
    if (point.y() > trackBarRow - 4)
        return nullptr;
    const Mark* nearest = nullptr;
    double reach = 7;
    for (const Mark& mark : marks_) {
        const double off = std::abs(xOf(mark.tick) - point.x());
        if (mark.kind != MarkKind::Landing && off <= reach) {
            nearest = &mark;
            reach = off;
        }
    }
    return nearest;
}

bool TimelineTrack::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Mark* mark = markAt(help->pos())) {
            const QString name = mark->leadsTo.isEmpty() ? markName(mark->kind) : tr("Door to %1").arg(mark->leadsTo);
            QToolTip::showText(help->globalPos(), plainTooltip(tr("%1 at %2").arg(name, clockText(mark->tick))), this);
            return true;
        }
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // The canvas has shortcuts on the keys that move a slider.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key >= Qt::Key_Home && key <= Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QAbstractSlider::event(event);
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    setSliderDown(true);
    const Mark* mark = markAt(event->position());
    setValue(mark ? mark->tick : tickAt(event->position().x()));
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown())
        setValue(tickAt(event->position().x()));
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent*) { setSliderDown(false); }

void TimelineTrack::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor text = palette().color(QPalette::Active, QPalette::WindowText);
    if (maximum() == 0 && !recording_) {
        painter.setPen(withOpacity(text, 0.6F));
        painter.drawText(rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(tr("Every playtest is recorded here, to rewind and replay."),
                                                  Qt::ElideRight, width() - 8));
        return;
    }
    const auto bar = [&](int to, const QColor& colour) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(xOf(0), trackBarRow, xOf(to), trackBarRow));
    };
    bar(span(), withOpacity(text, 0.12F));
    bar(maximum(), withOpacity(runInk::trail, 0.35F));
    bar(value(), runInk::trail);
    paintScale(painter);
    paintMarks(painter);

    const QPointF head(xOf(value()), trackBarRow);
    if (hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(head, 8, 8);
    }
    painter.setPen(QPen(recording_ ? QColor(Qt::white) : runInk::trail, 2));
    painter.setBrush(recording_ ? ink::error : QColor(Qt::white));
    painter.drawEllipse(head, 5.5, 5.5);
}

void TimelineTrack::paintScale(QPainter& painter) const {
    int step = 6 * 3600;
    for (const int seconds : {3600, 1800, 600, 300, 120, 60, 30, 10, 5, 2, 1}) {
        if (xOf(seconds * ticksPerSecond) - xOf(0) >= 52)
            step = seconds;
    }
    QFont small = font();
    small.setPixelSize(9);
    painter.setFont(small);
    painter.setPen(withOpacity(palette().color(QPalette::Active, QPalette::WindowText), 0.6F));
    for (int tick = 0; xOf(tick) < width() - 30; tick += step * ticksPerSecond) {
        const double x = std::floor(xOf(tick)) + 0.5;
        painter.drawLine(QLineF(x, trackBarRow + 5, x, trackBarRow + 9));
        painter.drawText(QPointF(x + 3, height() - 1), clockText(tick).chopped(3));
    }
}

void TimelineTrack::paintMarks(QPainter& painter) const {
    // The weightier kinds lie on top, and of each kind only as many are drawn as can be told apart.
    for (const MarkKind kind : {MarkKind::Jump, MarkKind::Trigger, MarkKind::Pickup, MarkKind::Checkpoint,
                                MarkKind::Door, MarkKind::Death, MarkKind::Win}) {
        double last = -10;
        for (const Mark& mark : marks_) {
            if (mark.kind != kind || xOf(mark.tick) - last < 4)
                continue;
            last = xOf(mark.tick);
            if (kind == MarkKind::Door) {
                painter.setPen(QPen(runInk::door, 2));
                painter.drawLine(QLineF(last, trackMarkRow, last, trackBarRow + 4));
            }
            paintMark(painter, kind, {last, trackMarkRow});
        }
    }
}

} // namespace jw::inline playtest
