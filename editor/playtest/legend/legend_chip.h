#pragma once

#include "editor/canvas/stroke.h"
#include "editor/playtest/runs/marks.h"

#include <QAbstractButton>

#include <variant>

namespace jw::inline playtest {

/// What one kind of line or mark means.
struct LegendKey {
    QString text;
    std::variant<Stroke, MarkKind> look;
    bool operator==(const LegendKey&) const = default;
};
using LegendKeys = std::vector<LegendKey>;

/// Adds a key for each kind among the marks.
void addMarkKeys(LegendKeys& keys, std::span<const Mark> marks);

/// A plate over the canvas with the name of an overlay, and its keys while it is checked. A click switches it.
class LegendChip : public QAbstractButton {
    Q_OBJECT

public:
    LegendChip(const QString& title, QWidget* parent);

    const LegendKeys& keys() const { return keys_; }
    void setKeys(LegendKeys keys);
    /// Takes the size that it needs, on several lines if it must not be wider than that.
    void fitWithin(int widest);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont titleFont() const;

    LegendKeys keys_;
    std::vector<QRect> places_; ///< Of the title, and then of each key that is shown.
};

} // namespace jw::inline playtest
