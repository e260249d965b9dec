#pragma once

#include <QImage>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace jw::inline window {

/// One way to start, on the welcome page: a picture, a title, a sentence and buttons. A click on the picture is one on
/// the first button.
class StartCard : public QWidget {
    Q_OBJECT

public:
    StartCard(const QString& title, const QString& words);

    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& run);
    /// It is cut to fill its place.
    void setPicture(const QImage& picture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QImage picture_;
    QWidget* picturePlace_;
    QBoxLayout* buttons_;
};

} // namespace jw::inline window
