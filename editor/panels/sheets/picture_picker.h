#pragma once

#include <QImage>
#include <QWidget>

namespace jw::inline panels {

/// Shows a picture that is cut into cells, of which one is picked with a click, or with the arrows and Space.
class PicturePicker : public QWidget {
    Q_OBJECT

public:
    explicit PicturePicker(QWidget* parent = nullptr);

    /// In pixels of the picture.
    struct Cells {
        QRectF first;
        QSizeF pitch{1, 1};
        QSize count;
        bool lined = false;
    };
    void setPicture(const QImage& picture, double scale, const Cells& cells);
    /// `chosen` stand out more than `used`.
    void setMarks(QList<QPoint> used, QList<QPoint> chosen);
    /// In the widget.
    QRectF rectOf(QPoint cell) const;

signals:
    void picked(QPoint cell, Qt::KeyboardModifiers modifiers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint cellAt(QPointF point) const;

    QImage picture_;
    double scale_ = 1;
    Cells cells_;
    QList<QPoint> used_;
    QList<QPoint> chosen_;
    QPoint cursor_;
};

} // namespace jw::inline panels
