#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace jw::inline canvas {

class Canvas;

/// A strip that shows every mover where it is at a time, over the longest cycle in the level.
class MoverSlider : public QWidget {
    Q_OBJECT

public:
    MoverSlider(Workbench& workbench, Canvas& canvas);

private:
    void fitRange();
    void showTime();

    Canvas& canvas_;
    QSlider* slider_;
    QLabel* time_;
};

} // namespace jw::inline canvas
