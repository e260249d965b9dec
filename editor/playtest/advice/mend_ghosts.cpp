#include "editor/playtest/advice/mend_ghosts.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/advice/mend_offers.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/tools/overlay.h"
#include "game/base/geometry.h"

#include <QMouseEvent>
#include <QPainter>

namespace jw::inline playtest {

namespace {

constexpr std::array mendInks{QColor(0xff, 0xa5, 0x1f), QColor(0xff, 0x4f, 0xb8), QColor(0x9a, 0x6c, 0xff)};

/// Gives the top of its first change.
Vec2 paintMendGhost(Overlay& overlay, const MendOffer& offer, const QColor& colour) {
    Bounds first;
    for (const MendChange& change : offer.changes) {
        const bool erases = change.after.empty();
        for (const Points& outline : change.before)
            overlay.outline(outline, colour, erases ? 0.45 : 0, Qt::DashLine);
        for (const Points& outline : change.after)
            overlay.outline(outline, colour, 0.45);
        if (change.kind == MendKind::Move || change.kind == MendKind::Travel)
            overlay.arrow(boundsOf(change.before.front()).centre(), boundsOf(change.after.front()).centre(), colour);
        for (const Points& outline : erases ? change.before : change.after)
            if (&change == &offer.changes.front())
                first.add(boundsOf(outline));
    }
    return {first.centre().x, std::min(first.max.y, first.min.y + 3)};
}

} // namespace

MendGhosts::MendGhosts(Canvas& canvas, MendOffers& offers) : offers_(offers) {
    canvas.addOverlay([this](Overlay& overlay) { paint(overlay); });
    canvas.installEventFilter(this);
    connect(&offers, &MendOffers::shownChanged, &canvas, [&canvas] { canvas.update(); });
    connect(&offers, &MendOffers::changed, &canvas, [this, &canvas] {
        plates_.clear();
        canvas.update();
    });
}

void MendGhosts::paint(Overlay& overlay) {
    plates_.clear();
    const std::vector<MendOffer>& mends = offers_.mends();
    QPainter& painter = overlay.painter();
    const auto opacityOf = [this](std::size_t index) {
        return offers_.shown() < 0 || offers_.shown() == static_cast<int>(index) ? 1 : 0.25;
    };
    painter.save();
    std::vector<QPointF> anchors;
    for (std::size_t i = 0; i < mends.size(); ++i) {
        painter.setOpacity(opacityOf(i));
        if (offers_.shown() == static_cast<int>(i))
            paintPath(overlay, mends[i].trail, {mendInks[i % mendInks.size()], 2.6});
        anchors.push_back(overlay.view().toScreen(paintMendGhost(overlay, mends[i], mendInks[i % mendInks.size()])));
    }
    const QFontMetricsF metrics(painter.font());
    QStringList texts;
    for (std::size_t i = 0; i < mends.size(); ++i) {
        texts << metrics.elidedText(QString("%1. %2").arg(QString::number(i + 1), mends[i].words), Qt::ElideRight, 380);
        QRectF plate(0, 0, metrics.horizontalAdvance(texts.back()) + 18, metrics.height() + 8);
        plate.moveCenter(anchors[i] - QPointF(0, 56));
        while (
            std::ranges::any_of(plates_, [&](const QRectF& it) { return it.adjusted(-3, -3, 3, 3).intersects(plate); }))
            plate.translate(0, -plate.height() - 4);
        plates_.push_back(plate);
        painter.setOpacity(opacityOf(i));
        painter.setPen(QPen(mendInks[i % mendInks.size()], 1.5));
        painter.drawLine(plate.center(), anchors[i]);
    }
    for (std::size_t i = 0; i < mends.size(); ++i) {
        painter.setOpacity(std::max(opacityOf(i), 0.6));
        painter.setPen(QPen(mendInks[i % mendInks.size()], 2));
        painter.setBrush(runInk::shade(240));
        painter.drawRoundedRect(plates_[i], 5, 5);
        painter.setPen(Qt::white);
        painter.drawText(plates_[i], Qt::AlignCenter, texts[static_cast<qsizetype>(i)]);
    }
    painter.restore();
}

bool MendGhosts::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonRelease)
        return std::exchange(pressed_, false);
    if (plates_.empty() || (type != QEvent::MouseMove && type != QEvent::MouseButtonPress))
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const auto under = std::ranges::find_if(plates_, [&](const QRectF& it) { return it.contains(mouse->position()); });
    const int index = under == plates_.end() ? -1 : static_cast<int>(under - plates_.begin());
    offers_.show(index);
    if (index < 0 || mouse->button() != Qt::LeftButton)
        return false;
    pressed_ = true;
    offers_.applyMend(index);
    return true;
}

} // namespace jw::inline playtest
