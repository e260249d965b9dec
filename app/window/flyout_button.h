#pragma once

#include <QToolButton>

namespace jw::inline window {

/// A button for one action or several, which shows the one last used. The others fly out on a click on its mark, a
/// right click, a long press, the Right or Down key, or a click while its tool is already current.
class FlyoutButton : public QToolButton {
    Q_OBJECT

public:
    FlyoutButton(const QString& title, QWidget* parent);
    void offer(QAction* action);
    /// The width in which each of its actions' names can be written on two lines.
    int widthForNames() const;
    /// Writes the action's name beside the icon, in that many pixels; 0 for the icon alone.
    void setNameWidth(int width);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showAction(QAction* action);
    QFont nameFont() const;

    QMenu* flyout_;
    int nameWidth_ = 0;
};

} // namespace jw::inline window
