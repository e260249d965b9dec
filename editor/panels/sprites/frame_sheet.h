#pragma once

#include "editor/operations/frame_choice.h"

#include <QWidget>

namespace jw::inline panels {

/// Shows a sheet with its grid and the frames that play, and lets the mouse choose them.
class FrameSheet : public QWidget {
    Q_OBJECT

public:
    /// What a drag chooses.
    enum class Drag : std::uint8_t { Run, Block, Area };

    FrameSheet(QImage sheet, const FrameChoice& choice);

    const FrameChoice& choice() const { return choice_; }
    void cut(const QRect& area, int columns, int rows);
    void setDrag(Drag drag) { drag_ = drag; }
    double zoom() const { return zoom_; }
    void setZoom(double zoom);

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPoint pixelAt(QPointF point) const;
    QRectF shown(const QRect& pixels) const;

    QImage sheet_;
    FrameChoice choice_;
    Drag drag_ = Drag::Run;
    double zoom_ = 1;
    QPoint pressed_;
};

/// The chequers behind clear pixels.
QBrush clearPixelsBrush();

} // namespace jw::inline panels
