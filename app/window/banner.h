#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace jw::inline window {

/// A strip of plain text above the canvas, which the user can close.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);
    /// An empty text hides it.
    void say(const QString& icon, const QColor& colour, const QString& text);
    /// Adds a button to what it says now.
    void offer(const QString& button, std::function<void()> accept);
    /// Hides it if it has one.
    void withdrawOffer();
    /// Hides it if that is what it says.
    void withdraw(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QToolButton* button_;
    std::function<void()> accept_;
    QString icon_;
    QColor colour_;
};

} // namespace jw::inline window
