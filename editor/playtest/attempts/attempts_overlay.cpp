#include "editor/playtest/attempts/attempts_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/workbench.h"

#include <QPainter>

namespace jw::inline playtest {
namespace {

void paintAttempts(Overlay& overlay, const Attempts& attempts, const std::string& level) {
    Points deaths;
    std::vector<Mark> marks;
    bool inexact = false;
    const auto paint = [&](const OpenAttempt& attempt, double width) {
        if (!attempt.trace || !attempt.trace->rooms.contains(level))
            return;
        const AttemptTrace& trace = *attempt.trace;
        const AttemptTrace::Room& room = trace.rooms.at(level);
        paintPath(overlay, room.path, 0, room.path.ticks, runInk::shade(70), width + 2);
        paintPath(overlay, room.path, 0, room.path.ticks, attemptInk(attempt.serial), width,
                  attempt.isInexact() ? Qt::DotLine : Qt::SolidLine);
        inexact = inexact || attempt.isInexact();
        for (const Vec2 death : room.deaths)
            marks.push_back({.kind = MarkKind::Death, .at = death});
        if (trace.won && trace.lastRoom == level)
            marks.push_back({.kind = MarkKind::Win, .at = trace.lastPlace});
        // Nobody died where an inexact replay does.
        if (!attempt.isInexact())
            deaths.insert(deaths.end(), room.deaths.begin(), room.deaths.end());
    };
    for (const OpenAttempt& attempt : attempts.all()) {
        if (attempt.serial != attempts.chosen())
            paint(attempt, 1.8);
    }
    if (const OpenAttempt* chosen = attempts.find(attempts.chosen()))
        paint(*chosen, 3.4);
    paintHeat(overlay, deaths);
    paintMarks(overlay, marks);
    if (inexact)
        paintKey(overlay, KeyCorner::Left, {{Attempts::tr("Inexact attempt"), Qt::white, Qt::DotLine}});
}

} // namespace

QColor attemptInk(int serial) {
    // Red is the deaths', orange the current run's, and green is lost on grass.
    constexpr std::array<QRgb, 6> inks{0xffe14d, 0xd946ef, 0x22e5ff, 0x4f46e5, 0xf4f4f4, 0xff9ecb};
    return inks[static_cast<std::size_t>(serial) % inks.size()];
}

void addAttemptsOverlay(Workbench& workbench, Canvas& canvas, const Attempts& attempts) {
    canvas.addOverlay([&workbench, &attempts](Overlay& overlay) {
        if (attempts.all().empty())
            return;
        overlay.painter().save();
        paintAttempts(overlay, attempts, playPathOf(workbench.document()));
        overlay.painter().restore();
    });
    QObject::connect(&attempts, &Attempts::changed, &canvas, qOverload<>(&QWidget::update));
}

} // namespace jw::inline playtest
