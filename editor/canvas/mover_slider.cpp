#include "editor/canvas/mover_slider.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/workbench/workbench.h"
#include "game/level/objects/path.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include <algorithm>

namespace jw::inline canvas {

MoverSlider::MoverSlider(Workbench& workbench, Canvas& canvas)
    : canvas_(canvas), slider_(new QSlider(Qt::Horizontal)), time_(new QLabel) {
    slider_->setObjectName("mover-time");
    slider_->setAccessibleName(tr("Time of the movers' preview"));
    slider_->setToolTip(tr("Drag to see where platforms and enemies are at that time."));
    slider_->setPageStep(ticksPerSecond);
    time_->setMinimumWidth(time_->fontMetrics().horizontalAdvance("000.00 s "));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    row->addWidget(new QLabel(tr("Movers at")));
    row->addWidget(slider_, 1);
    row->addWidget(time_);
    hide();

    QAction* action =
        workbench.actions().add({.id = "view.movers",
                                 .text = tr("Preview &Movers"),
                                 .tooltip = tr("Show a slider that puts all movers where they are at a time."),
                                 .menu = Menu::View,
                                 .section = 20,
                                 .icon = "preview-movers",
                                 .shortcuts = {Qt::SHIFT | Qt::Key_P},
                                 .toolbar = Toolbar::Main,
                                 .checkable = true},
                                {});
    connect(action, &QAction::toggled, this, [this](bool on) {
        setVisible(on);
        slider_->setValue(0);
        fitRange();
    });
    connect(slider_, &QSlider::valueChanged, this, &MoverSlider::showTime);
    connect(&workbench, &Workbench::historyChanged, this, &MoverSlider::fitRange);
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        slider_->setValue(0);
        fitRange();
    });
    showTime();
}

void MoverSlider::fitRange() {
    if (isHidden())
        return;
    const ToolContext context = canvas_.context();
    double longest = 10;
    for (const Handle handle : context.picker.markedNear(Bounds{{0, 0}, {0, 0}}.grown(Bounds::infinity)))
        if (const Path* path = context.document.level()[handle].path())
            longest = std::max(longest, Route(*path).period());
    slider_->setMaximum(static_cast<int>(std::ceil(std::min(longest, 600.0) * ticksPerSecond)));
}

void MoverSlider::showTime() {
    Canvas::Aids aids = canvas_.aids();
    aids.time = slider_->value() * secondsPerTick;
    canvas_.setAids(aids);
    time_->setText(tr("%L1 s").arg(aids.time, 0, 'f', 2));
}

} // namespace jw::inline canvas
