#include "editor/playtest/legend/legend_chip.h"

#include "editor/workbench/icons.h"

#include <QPainter>

#include <set>

namespace jw::inline playtest {
namespace {

constexpr int chipPadding = 8;
constexpr int chipIconRoom = 19;

int swatchRoom(const LegendKey& key) { return std::holds_alternative<Stroke>(key.look) ? 31 : chipIconRoom; }

} // namespace

void addMarkKeys(LegendKeys& keys, std::span<const Mark> marks) {
    std::set<MarkKind> kinds;
    for (const Mark& mark : marks)
        kinds.insert(mark.kind);
    for (const MarkKind kind : kinds)
        keys.push_back({markName(kind), kind});
}

LegendChip::LegendChip(const QString& title, QWidget* parent) : QAbstractButton(parent) {
    setText(title);
    setAccessibleName(title);
    setToolTip(tr("Click to show or hide this on the canvas."));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    hide();
}

void LegendChip::setKeys(LegendKeys keys) {
    keys_ = std::move(keys);
    QStringList texts;
    for (const LegendKey& key : keys_)
        texts << key.text;
    setAccessibleDescription(texts.join(", "));
}

QFont LegendChip::titleFont() const {
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

void LegendChip::fitWithin(int widest) {
    constexpr int gap = 10;
    const int line = fontMetrics().height() + 4;
    QRect place(chipPadding, 2, chipIconRoom + QFontMetrics(titleFont()).horizontalAdvance(text()) + 1, line);
    QRect all = place;
    places_ = {place};
    for (const LegendKey& key : std::span(keys_).first(isChecked() ? keys_.size() : 0)) {
        place = {place.right() + gap, place.top(), swatchRoom(key) + fontMetrics().horizontalAdvance(key.text) + 1,
                 line};
        if (place.right() + chipPadding >= widest)
            place.moveTo(chipPadding, place.top() + line);
        places_.push_back(place);
        all |= place;
    }
    resize(all.right() + chipPadding, all.bottom() + 3);
    update();
}

void LegendChip::paintEvent(QPaintEvent*) {
    if (places_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(ink::hover, 2) : QPen(Qt::NoPen));
    painter.setBrush(runInk::shade(underMouse() ? 245 : isChecked() ? 215 : 170));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    const auto write = [&painter](const QRect& place, int indent, const QString& words) {
        painter.setPen(Qt::white);
        painter.drawText(place.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, words);
    };
    for (std::size_t i = 1; i < std::min(places_.size(), keys_.size() + 1); ++i) {
        const LegendKey& key = keys_[i - 1];
        const QPointF left(places_[i].left(), QRectF(places_[i]).center().y());
        if (const Stroke* stroke = std::get_if<Stroke>(&key.look))
            paintStroke(painter, {left + QPointF(1, 0), left + QPointF(25, 0)}, *stroke);
        else
            paintMark(painter, std::get<MarkKind>(key.look), left + QPointF(7, 0));
        write(places_[i], swatchRoom(key), key.text);
    }
    const QRect& title = places_.front();
    themedIcon(isChecked() ? "eye" : "eye-off", Qt::white)
        .paint(&painter, title.left(), title.center().y() - 6, 14, 14);
    painter.setFont(titleFont());
    write(title, chipIconRoom, text());
}

} // namespace jw::inline playtest
