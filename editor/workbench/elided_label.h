#pragma once

#include <QLabel>

namespace jw::inline workbench {

/// One line of plain text that ends in dots where there is no room, instead of widening its window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace jw::inline workbench
