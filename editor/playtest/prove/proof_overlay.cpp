#include "editor/playtest/prove/proof_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/run_painting.h"
#include "game/level/objects/extent.h"

#include <QPainter>

namespace jw::inline playtest {

namespace {

constexpr QColor routeInk{0xf4, 0xf8, 0xff};
constexpr QColor reachableInk{0x00, 0xe0, 0xff};
constexpr double staleProofOpacity = 0.3;

void paintFurthest(Overlay& overlay, Vec2 at, const QString& words) {
    overlay.grip(at, GripLook::Diamond, ink::warning, true);
    overlay.label(at, words, {0, -24});
}

void paintTightness(Overlay& overlay, const Solution& route, bool labelled) {
    const Trail& trail = route.trail;
    for (const JumpTightness& jump : route.jumps)
        paintPath(overlay, trail, jump.takeOff - 1, jump.landing, tightnessInk(jump.window()), 4);
    if (!labelled || overlay.view().zoom < 14)
        return;
    for (const JumpTightness& jump : route.jumps) {
        const auto flight = std::span(trail.player)
                                .subspan(static_cast<std::size_t>(jump.takeOff),
                                         static_cast<std::size_t>(jump.landing - jump.takeOff) + 1);
        const Vec2 top =
            std::ranges::max(flight, {}, [](const PlayerFrame& player) { return player.position.y; }).position;
        if (tightnessInk(jump.window()) != runInk::good && overlay.view().visible().contains(top))
            overlay.label(top, jump.window() == 1 ? Prover::tr("Frame-perfect")
                                                  : Prover::tr("%n tick(s)", nullptr, jump.window()));
    }
}

void paintRoute(Overlay& overlay, const Solution& route, bool current) {
    if (!route.found()) {
        paintPath(overlay, route.trail, 0, route.trail.ticks, runInk::shade(90), 4.5);
        paintPath(overlay, route.trail, 0, route.trail.ticks, ink::warning, 2.2, Qt::DashLine);
        if (current && route.end != SearchEnd::NoPlayer && route.end != SearchEnd::NoGoal)
            paintFurthest(overlay, route.progress.furthest, Prover::tr("Got this far"));
        return;
    }
    paintEdgedPath(overlay, route.trail, routeInk);
    paintTightness(overlay, route, current);
    if (!current)
        return;
    std::vector<Mark> marks = marksOf(route.trail.events);
    std::erase_if(marks, [](const Mark& mark) { return mark.kind == MarkKind::Jump; });
    paintMarks(overlay, marks);
}

void paintSurvey(Overlay& overlay, const Survey& survey, const Level* currentLevel) {
    for (const Points& surface : survey.surfaces) {
        overlay.polyline(surface, runInk::shade(110), Qt::SolidLine, 7);
        overlay.polyline(surface, reachableInk, Qt::SolidLine, 4);
    }
    if (!currentLevel)
        return;
    for (const Trap& trap : survey.traps) {
        const Bounds area = trap.area.grown(0.4);
        overlay.box(area, ink::error, 0.25, Qt::DashLine);
        overlay.label({area.centre().x, area.max.y}, Prover::tr("Trap"), {0, -14});
    }
    for (const Unreached& missed : survey.unreached) {
        const Bounds area = objectBounds(*currentLevel, (*currentLevel)[missed.zone]).grown(0.15);
        overlay.line(missed.nearest, area.centre(), ink::warning, Qt::DotLine);
        overlay.label({area.centre().x, area.min.y}, Prover::tr("Not reached"), {0, 14});
    }
}

void paintProof(Overlay& overlay, Prover& prover, const Level& level) {
    const Proof& proof = prover.proof();
    QPainter& painter = overlay.painter();
    std::vector<KeyEntry> key;
    painter.save();
    if (proof.surveyShown && proof.survey) {
        painter.setOpacity(proof.surveyCurrent || prover.task() == Prover::Task::Survey ? 1 : staleProofOpacity);
        paintSurvey(overlay, *proof.survey, proof.surveyCurrent ? &level : nullptr);
        key.push_back({Prover::tr("Reachable"), reachableInk});
    }
    if (proof.routeShown && proof.route) {
        painter.setOpacity(proof.routeCurrent ? 1 : staleProofOpacity);
        paintRoute(overlay, *proof.route, proof.routeCurrent);
        if (!proof.route->jumps.empty()) {
            key.insert(key.end(), {{Prover::tr("Forgiving"), runInk::good},
                                   {Prover::tr("Tight"), ink::warning},
                                   {Prover::tr("Very tight"), ink::error}});
        }
    }
    painter.restore();
    if (proof.routeShown && prover.progress())
        paintFurthest(overlay, prover.progress()->furthest, Prover::tr("Searching…"));
    if (!key.empty())
        paintKey(overlay, KeyCorner::Right, key);
}

} // namespace

void addProofOverlay(Canvas& canvas, Prover& prover) {
    canvas.addOverlay([&](Overlay& overlay) { paintProof(overlay, prover, canvas.context().document.level()); });
    QObject::connect(&prover, &Prover::changed, &canvas, [&, wasShown = false]() mutable {
        const bool shown = prover.proof().routeShown || prover.proof().surveyShown;
        if (std::exchange(wasShown, shown) || shown)
            canvas.update();
    });
}

} // namespace jw::inline playtest
