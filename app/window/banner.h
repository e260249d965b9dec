#pragma once

#include <QWidget>

class QLabel;

namespace jw::inline window {

/// A strip of plain text above the canvas, which the user can close.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);
    /// An empty text hides it.
    void say(const QString& icon, const QColor& colour, const QString& text);
    /// Hides it if that is what it says.
    void withdraw(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QString icon_;
    QColor colour_;
};

} // namespace jw::inline window
