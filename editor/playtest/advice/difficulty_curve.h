#pragma once

#include "game/solver/difficulty/difficulty.h"

#include <QWidget>

namespace jw::inline playtest {

QColor skillInk(std::size_t skill);
QString skillWords(std::size_t skill);
/// Never 0% or 100% unless it is so.
QString percentWords(double rate);

/// Each skill's clear rate over a project's levels.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    struct Point {
        std::string path;
        QString title;
        ClearRates rates;
    };

    DifficultyCurve();
    /// `current` is the path of the level to mark.
    void setPoints(std::vector<Point> points, const std::string& current);
    const std::vector<Point>& points() const { return points_; }
    /// Where a level's rate lies.
    QPointF placeOf(std::size_t level, double rate) const;

signals:
    void chosen(const QString& path);

protected:
    void paintEvent(QPaintEvent*) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    const Point* pointAt(double x) const;

    std::vector<Point> points_;
    std::string current_;
};

} // namespace jw::inline playtest
