#pragma once

#include "editor/playtest/runs/marks.h"

#include <QAbstractSlider>

namespace jw::inline playtest {

/// A slider over the ticks of a run, with its moments marked. A click on a mark goes to its very tick.
class TimelineTrack : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineTrack(QWidget* parent = nullptr);

    /// The marks are in order of tick. `recording` draws the playhead red.
    void showRun(int length, int tick, const std::vector<Mark>& marks, bool recording);
    const std::vector<Mark>& marks() const { return marks_; }
    double xOf(int tick) const;
    QSize sizeHint() const override { return {320, 34}; }
    QSize minimumSizeHint() const override { return {100, 34}; }

signals:
    /// The user has moved the playhead, by any means.
    void scrubbed(int tick);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The ticks that the width stands for. It grows in steps, so that marks hold still while a run is recorded.
    int span() const;
    int tickAt(double x) const;
    const Mark* markAt(QPointF point) const;
    void paintScale(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    std::vector<Mark> marks_;
    bool recording_ = false;
};

} // namespace jw::inline playtest
