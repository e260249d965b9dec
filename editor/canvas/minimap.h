#pragma once

#include "editor/canvas/level_layer.h"
#include "editor/workbench/fwd.h"

#include <QTimer>
#include <QWidget>

namespace jw::inline canvas {

class Canvas;

/// The whole level, with a frame for what the canvas shows. A click, a drag or an arrow key moves the frame.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Workbench& workbench, Canvas& canvas);

    QSize sizeHint() const override { return {240, 130}; }
    const CanvasView& view() const { return view_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The pixels that the frame of the canvas's view covers.
    QRect frameArea() const;

    Canvas& canvas_;
    LevelLayer layer_;
    QImage picture_;
    QRect framed_; ///< frameArea() as it was last painted.
    CanvasView view_;
    QTimer redraw_; ///< Holds the picture back while edits come quickly.
    bool stale_ = true;
};

} // namespace jw::inline canvas
