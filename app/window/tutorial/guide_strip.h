#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace jw::inline window {

/// Of the strip, and of what it points at in the window and on the canvas.
inline constexpr QColor guideColour{0xd6, 0x1f, 0x84};

/// Shows one step of the tutorial above the canvas, over a line that has a segment for each.
class GuideStrip : public QWidget {
    Q_OBJECT

public:
    GuideStrip();

    struct Page {
        int step = 0;
        int steps = 0; ///< When `step` has come to this, all are over.
        QString title;
        QString words;    ///< Rich text.
        QString finished; ///< The title of a step that has just been done.
        bool done = false;
        bool operator==(const Page&) const = default;
    };
    void showPage(const Page& page);

signals:
    void backClicked();
    void nextClicked();
    void leaveClicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Page page_;
    QLabel* title_;
    QLabel* finished_;
    QLabel* words_;
    QToolButton* back_;
    QToolButton* next_;
};

} // namespace jw::inline window
