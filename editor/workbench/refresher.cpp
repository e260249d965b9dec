#include "editor/workbench/refresher.h"

#include <QEvent>
#include <QWidget>

namespace jw::inline workbench {

Refresher::Refresher(QWidget& panel, std::function<void()> refresh) : panel_(panel), refresh_(std::move(refresh)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (panel_.isVisible())
            flush();
    });
    panel.installEventFilter(this);
}

void Refresher::request(int delay) {
    stale_ = true;
    if (panel_.isVisible())
        timer_.start(delay);
}

void Refresher::flush() {
    if (std::exchange(stale_, false))
        refresh_();
}

bool Refresher::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && stale_)
        timer_.start(0);
    return false;
}

} // namespace jw::inline workbench
