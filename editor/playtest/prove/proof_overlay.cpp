#include "editor/playtest/prove/proof_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/workbench.h"
#include "game/level/objects/extent.h"

#include <QPainter>

namespace jw::inline playtest {

namespace {

constexpr double staleProofOpacity = 0.3;

void paintFurthest(Overlay& overlay, Vec2 at, const QString& words) {
    overlay.grip(at, GripLook::Diamond, ink::warning, true);
    overlay.label(at, words, {0, -24});
}

void paintTightness(Overlay& overlay, const Solution& route, bool labelled) {
    const Trail& trail = route.trail;
    for (const JumpTightness& jump : route.jumps)
        paintPath(overlay, trail, jump.takeOff - 1, jump.landing, strokes::ofTightness(jump.window()));
    if (!labelled || overlay.view().zoom < 14)
        return;
    for (const JumpTightness& jump : route.jumps) {
        const auto flight = std::span(trail.player)
                                .subspan(static_cast<std::size_t>(jump.takeOff),
                                         static_cast<std::size_t>(jump.landing - jump.takeOff) + 1);
        const Vec2 top =
            std::ranges::max(flight, {}, [](const PlayerFrame& player) { return player.position.y; }).position;
        if (strokes::ofTightness(jump.window()) != strokes::forgiving && overlay.view().visible().contains(top))
            overlay.label(top, jump.window() == 1 ? Prover::tr("Frame-perfect")
                                                  : Prover::tr("%n tick(s)", nullptr, jump.window()));
    }
}

/// The lines of the jumps already show where they begin and end.
std::vector<Mark> routeMarks(const Solution& route) {
    std::vector<Mark> marks = marksOf(route.trail.events);
    std::erase_if(marks,
                  [](const Mark& mark) { return mark.kind == MarkKind::Jump || mark.kind == MarkKind::Landing; });
    return marks;
}

void paintRoute(Overlay& overlay, const Solution& route, bool current) {
    if (!route.found()) {
        paintPath(overlay, route.trail, strokes::furthestTry);
        if (current && route.end != SearchEnd::NoPlayer && route.end != SearchEnd::NoGoal)
            paintFurthest(overlay, route.progress.furthest, Prover::tr("Got this far"));
        return;
    }
    int landed = 0;
    for (const JumpTightness& jump : route.jumps)
        paintPath(overlay, route.trail, std::exchange(landed, jump.landing), jump.takeOff - 1, strokes::route);
    paintPath(overlay, route.trail, landed, route.trail.ticks, strokes::route);
    paintTightness(overlay, route, current);
    if (current)
        paintMarks(overlay, routeMarks(route));
}

void paintSurvey(Overlay& overlay, const Survey& survey, const Level* currentLevel) {
    for (const Points& surface : survey.surfaces) {
        overlay.polyline(surface, runInk::shade(110), Qt::SolidLine, strokes::reachable.width + 2.5);
        overlay.polyline(surface, strokes::reachable.colour, strokes::reachable.style, strokes::reachable.width);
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

void paintProof(Overlay& overlay, Prover& prover, const Legend& legend, const Level& level) {
    const Proof& proof = prover.proof();
    QPainter& painter = overlay.painter();
    if (legend.shows(Topic::Survey) && proof.survey) {
        painter.setOpacity(proof.surveyCurrent || prover.task() == Prover::Task::Survey ? 1 : staleProofOpacity);
        paintSurvey(overlay, *proof.survey, proof.surveyCurrent ? &level : nullptr);
    }
    if (!legend.shows(Topic::Route))
        return;
    if (proof.route) {
        painter.setOpacity(proof.routeCurrent ? 1 : staleProofOpacity);
        paintRoute(overlay, *proof.route, proof.routeCurrent);
    }
    painter.setOpacity(1);
    if (prover.progress())
        paintFurthest(overlay, prover.progress()->furthest, Prover::tr("Searching…"));
}

LegendKeys routeKeys(const Solution* route) {
    if (route && !route->found())
        return {{Prover::tr("Furthest try"), strokes::furthestTry}};
    LegendKeys keys{{Prover::tr("On foot"), strokes::route}};
    if (!route)
        return keys;
    for (const LegendKey& key :
         {LegendKey{Prover::tr("Forgiving"), strokes::forgiving}, LegendKey{Prover::tr("Tight"), strokes::tight},
          LegendKey{Prover::tr("Very tight"), strokes::veryTight}}) {
        if (std::ranges::any_of(route->jumps, [&](const JumpTightness& jump) {
                return strokes::ofTightness(jump.window()) == std::get<Stroke>(key.look);
            }))
            keys.push_back(key);
    }
    addMarkKeys(keys, routeMarks(*route));
    return keys;
}

} // namespace

void addProofOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, Prover& prover) {
    canvas.addOverlay([&](Overlay& overlay) { paintProof(overlay, prover, legend, workbench.document().level()); });
    QObject::connect(
        &prover, &Prover::changed, &legend, [&, hadRoute = false, hadSurvey = false, task = prover.task()]() mutable {
            const Proof& proof = prover.proof();
            const bool began = std::exchange(task, prover.task()) != prover.task();
            if (hadRoute || hadSurvey || proof.routeShown || proof.surveyShown)
                canvas.update();
            legend.setKeys(Topic::Route, proof.routeShown ? routeKeys(proof.route.get()) : LegendKeys());
            legend.setKeys(Topic::Survey, proof.surveyShown ? LegendKeys{{Prover::tr("Reachable"), strokes::reachable}}
                                                            : LegendKeys());
            if ((proof.routeShown && !hadRoute) || (began && task == Prover::Task::Route))
                legend.bringForward(Topic::Route);
            if ((proof.surveyShown && !hadSurvey) || (began && task == Prover::Task::Survey))
                legend.bringForward(Topic::Survey);
            hadRoute = proof.routeShown;
            hadSurvey = proof.surveyShown;
        });
    // The way to one of the survey's problems is a trail, which means little without the survey.
    QObject::connect(&workbench, &Workbench::problemActivated, &legend, [&](const Problem& problem) {
        if (!prover.inputsTo(problem))
            return;
        legend.bringForward(Topic::Survey);
        legend.choose(Topic::Trail, true);
    });
}

} // namespace jw::inline playtest
