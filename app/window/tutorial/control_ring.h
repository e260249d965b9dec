#pragma once

#include <QWidget>

namespace jw::inline window {

/// Lies over the window, and rings one of its controls with an arrow at it. The mouse goes through it.
class ControlRing : public QWidget {
    Q_OBJECT

public:
    explicit ControlRing(QWidget& window);
    /// Where the control is now; null hides the ring.
    void pointAt(const QWidget* control);
    /// In the window.
    QRect ringed() const { return ring_.translated(pos()); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect ring_;
    bool fromBelow_ = false;
};

} // namespace jw::inline window
