#pragma once

#include <QToolButton>

namespace jw::inline window {

/// One button for several actions, which shows the one last used. The others fly out on a click in its corner, a
/// right click, a long press, the Right or Down key, or a click while its tool is already current.
class FlyoutButton : public QToolButton {
    Q_OBJECT

public:
    FlyoutButton(const QString& title, QWidget* parent);
    void offer(QAction* action);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showAction(QAction* action);
    QMenu* flyout_;
};

} // namespace jw::inline window
