#include "editor/playtest/prove/proof_badge.h"

#include "editor/playtest/runs/marks.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

#include <QPainter>

namespace jw::inline playtest {

namespace {

/// A sentence with a space before it, or nothing.
QString leadInWords(const LeadIn& leadIn) {
    if (leadIn.unreached)
        return ' ' + ProofBadge::tr("No way into this level was found, so the search began at its own start.");
    const QString held = heldWords(leadIn.arrival.inventory);
    return held.isEmpty() ? held : ' ' + ProofBadge::tr("The game first comes here with: %1.").arg(held);
}

/// Likewise.
QString doorWords(const Level& level, const Trail& trail) {
    const Event* left = trail.first(EventType::Door);
    if (!left || !level.contains(left->object))
        return {};
    return ' ' + ProofBadge::tr("It ends at a door, not at a goal: %1.").arg(objectTitle(level, level[left->object]));
}

} // namespace

QString routeWords(Prover& prover) {
    const Proof& proof = prover.proof();
    switch (prover.status()) {
    case Prover::Status::NothingToProve:
        return ProofBadge::tr("A route needs a player, and a goal or a door that leads somewhere.");
    case Prover::Status::HasErrors:
        return ProofBadge::tr("The level cannot be searched while it has an error: %1")
            .arg(proof.error.isEmpty() ? proof.brokenDoor : proof.error);
    case Prover::Status::Searching: return ProofBadge::tr("Searching for a route…");
    case Prover::Status::Unchecked:
        return proof.cancelled ? ProofBadge::tr("The search was cancelled.")
                               : ProofBadge::tr("The level has not been searched as it is now.");
    case Prover::Status::NoRoute: return translated(searchEndWords(proof.route->end)) + leadInWords(*proof.leadIn);
    case Prover::Status::Beatable: break;
    }
    const Solution& route = *proof.route;
    const QString found = ProofBadge::tr("Beatable in %1 s.").arg(secondsText(route.trail.ticks)) +
                          doorWords(prover.level(), route.trail) + leadInWords(*proof.leadIn);
    if (route.jumps.empty())
        return found;
    const int tightest = std::ranges::min(route.jumps, {}, &JumpTightness::window).window();
    return found + ' ' +
           (tightest == 1 ? ProofBadge::tr("One jump at least is frame-perfect.")
            : tightest > JumpTightness::most
                ? ProofBadge::tr("Every jump is forgiving.")
                : ProofBadge::tr("The tightest jump has %n tick(s) in which to take off.", nullptr, tightest));
}

QString surveyWords(Prover& prover) {
    const Proof& proof = prover.proof();
    if (prover.task() == Prover::Task::Survey)
        return ProofBadge::tr("Surveying everywhere that the player can go…");
    if (!proof.error.isEmpty())
        return routeWords(prover);
    if (!proof.surveyCurrent) {
        return proof.cancelled ? ProofBadge::tr("The survey was cancelled.")
                               : ProofBadge::tr("The survey is out of date.");
    }
    const Survey& survey = *proof.survey;
    QStringList sentences;
    if (survey.end == SearchEnd::OutOfTime || survey.end == SearchEnd::OutOfTicks)
        sentences << ProofBadge::tr("The survey ran out of time, so it is incomplete.");
    if (survey.end == SearchEnd::OutOfMemory)
        sentences << ProofBadge::tr("The survey ran out of memory, so it is incomplete.");
    if (!survey.traps.empty())
        sentences << ProofBadge::tr("%n trap(s) found.", nullptr, static_cast<int>(survey.traps.size()));
    if (!survey.unreached.empty())
        sentences << ProofBadge::tr("%n thing(s) not reached.", nullptr, static_cast<int>(survey.unreached.size()));
    return sentences.empty() ? ProofBadge::tr("The survey reached everything and found no trap.") : sentences.join(' ');
}

ProofBadge::ProofBadge(Prover& prover) : prover_(prover) {
    setObjectName("proofBadge");
    setAccessibleName(tr("Whether the level can be beaten"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QToolButton::clicked, &prover, &Prover::show);
    connect(&prover, &Prover::changed, this, &ProofBadge::showStatus);
    showStatus();
}

void ProofBadge::showStatus() {
    const Prover::Status status = prover_.status();
    const auto look = [this](const QString& words, const char* icon, const QColor& colour) {
        if (words == text())
            return;
        colour_ = colour;
        setText(words);
        setIcon(themedIcon(icon, colour));
    };
    if (status == Prover::Status::Beatable)
        look(prover_.winningRoute()->trail.first(EventType::Door) ? tr("Reaches a door") : tr("Beatable"), "passed",
             runInk::good);
    else if (status == Prover::Status::Searching)
        look(tr("Searching…"), "pending", ink::selection);
    else if (status == Prover::Status::NoRoute)
        look(tr("No route found"), "failed", ink::error);
    else
        look(tr("Not checked"), "route", runInk::neutral);
    setToolTip(plainTooltip(routeWords(prover_)));
    const bool known =
        status == Prover::Status::Beatable || status == Prover::Status::Searching || status == Prover::Status::NoRoute;
    setVisible(known || (status != Prover::Status::NothingToProve && prover_.isLive()));
}

QSize ProofBadge::sizeHint() const {
    // As wide as its widest words, so that the status bar holds still.
    int width = 0;
    for (const QString& words :
         {tr("Beatable"), tr("Reaches a door"), tr("Searching…"), tr("No route found"), tr("Not checked")})
        width = std::max(width, fontMetrics().horizontalAdvance(words));
    return {width + 38, fontMetrics().height() + 4};
}

void ProofBadge::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor fill = colour_;
    fill.setAlpha(isDown() ? 100 : 48);
    painter.setPen(QPen(hasFocus() ? palette().color(QPalette::Highlight) : fill, 1));
    painter.setBrush(fill);
    const QRectF pill = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    const int left = (width() - fontMetrics().horizontalAdvance(text()) - 22) / 2;
    icon().paint(&painter, QRect(left, (height() - 16) / 2, 16, 16));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect().adjusted(left + 20, 0, 0, 0), Qt::AlignVCenter, text());
}

} // namespace jw::inline playtest
