#include "editor/playtest/attempts/attempts_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/workbench.h"

namespace jw::inline playtest {
namespace {

void paintAttempts(Overlay& overlay, const Attempts& attempts, const std::string& level) {
    Points deaths;
    std::vector<Mark> marks;
    const auto paint = [&](const OpenAttempt& attempt, double width) {
        if (!attempt.trace || !attempt.trace->rooms.contains(level))
            return;
        const AttemptTrace& trace = *attempt.trace;
        const AttemptTrace::Room& room = trace.rooms.at(level);
        paintPath(overlay, room.path,
                  {attemptInk(attempt.serial), width, attempt.isInexact() ? Qt::DotLine : Qt::SolidLine});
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
}

LegendKeys attemptKeys(const Attempts& attempts) {
    LegendKeys keys;
    const auto isDrawn = [](const OpenAttempt& attempt) { return attempt.trace != nullptr; };
    if (std::ranges::none_of(attempts.all(), isDrawn))
        return keys;
    keys.push_back({Attempts::tr("A colour for each"), Stroke{Qt::white, 1.8}});
    if (std::ranges::any_of(attempts.all(), [&](const OpenAttempt& it) { return isDrawn(it) && it.isInexact(); }))
        keys.push_back({Attempts::tr("Inexact attempt"), Stroke{Qt::white, 1.8, Qt::DotLine}});
    keys.push_back({markName(MarkKind::Death), MarkKind::Death});
    return keys;
}

} // namespace

QColor attemptInk(int serial) {
    // The colour-blind can tell these apart too.
    constexpr std::array<QRgb, 6> inks{0xecc71d, 0xa938bf, 0x25f5ff, 0x0000f0, 0xe4ffd8, 0xa8452a};
    return inks[static_cast<std::size_t>(serial) % inks.size()];
}

void addAttemptsOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, const Attempts& attempts) {
    canvas.addOverlay([&](Overlay& overlay) {
        if (legend.shows(Topic::Attempts))
            paintAttempts(overlay, attempts, playPathOf(workbench.document()));
    });
    QObject::connect(&attempts, &Attempts::added, &legend, [&legend] { legend.bringForward(Topic::Attempts); });
    QObject::connect(&attempts, &Attempts::changed, &legend, [&, chosen = 0]() mutable {
        legend.setKeys(Topic::Attempts, attemptKeys(attempts));
        if (std::exchange(chosen, attempts.chosen()) != attempts.chosen())
            legend.bringForward(Topic::Attempts);
        canvas.update();
    });
}

} // namespace jw::inline playtest
