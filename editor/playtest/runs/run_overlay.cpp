#include "editor/playtest/runs/run_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/workbench.h"
#include "game/draw/dressed_ghost.h"
#include "game/hosts/qt/image_store.h"

#include <QPainter>

namespace jw::inline playtest {

RunOverlay::RunOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, CurrentRun& run)
    : workbench_(workbench), legend_(legend), run_(run), painter_(workbench.images()),
      heat_(workbench.actions().add(
          {.id = "play.heatMap",
           .text = tr("Death &Heat Map"),
           .tooltip = tr("Shows where the player has died in all playtests since the level was opened."),
           .menu = Menu::Play,
           .section = 40,
           .icon = "heat-map",
           .checkable = true},
          [&canvas] { canvas.update(); })) {
    canvas.addOverlay([this](Overlay& overlay) { paint(overlay); });
    connect(&run, &CurrentRun::changed, &canvas, qOverload<>(&QWidget::update));
    connect(&run, &CurrentRun::moved, &canvas, qOverload<>(&QWidget::update));
    connect(&run, &CurrentRun::changed, this, &RunOverlay::followRun);
    connect(&run, &CurrentRun::moved, this, [this] {
        // In play this comes at every tick, and the keys seldom change.
        if (tick_ <= 0 || marksNamed_ != run_.marks().size())
            followRun();
        else if (std::exchange(tick_, run_.tick()) != run_.tick())
            legend_.bringForward(Topic::Trail);
    });
}

void RunOverlay::followRun() {
    LegendKeys keys;
    if (run_.length() > 0) {
        keys.push_back({tr("This run"), strokes::trail});
        if (run_.oldTrail())
            keys.push_back({tr("Before the edits"), strokes::oldTrail});
        addMarkKeys(keys, run_.marks());
    }
    marksNamed_ = run_.marks().size();
    legend_.setKeys(Topic::Trail, std::move(keys));
    const int tick = run_.exists() ? run_.tick() : -1;
    if (std::exchange(tick_, tick) != tick && tick >= 0)
        legend_.bringForward(Topic::Trail);
}

void RunOverlay::paint(Overlay& overlay) {
    QPainter& painter = overlay.painter();
    painter.save();
    if (heat_->isChecked())
        paintHeat(overlay, run_.deaths());
    if (run_.length() > 0 && legend_.shows(Topic::Trail)) {
        const std::string& room = run_.room();
        if (const Trail* old = run_.oldTrail())
            paintPath(overlay, *old, strokes::oldTrail, room);
        // What is not of the level as it stands is paler and has no marks, so that it claims no outcome.
        const bool current = run_.isCurrent();
        paintPath(overlay, *run_.trail(), current ? strokes::trail : strokes::staleTrail, room);
        paintGhosts(overlay);
        if (current) {
            std::vector<Mark> marks = run_.marks();
            std::erase_if(marks, [&](const Mark& mark) { return !run_.trail()->isIn(room, mark.tick - 1); });
            paintMarks(overlay, marks);
        }
        if (run_.isInRoom() && run_.frame().player)
            overlay.label(run_.frame().player->position + Vec2{0, 0.5}, clockText(run_.frame().tick), {0, -16});
    }
    painter.restore();
}

void RunOverlay::paintGhosts(Overlay& overlay) {
    constexpr int mostGhosts = 300;
    const CanvasView& view = overlay.view();
    const Bounds visible = view.visible().grown(2);
    const Frame none;
    const Frame& frame = run_.isInRoom() ? run_.frame() : none;
    const Trail& trail = *run_.trail();
    const auto here = std::ranges::find(trail.visits, run_.room(), [](const VisitPtr& it) { return it->entry.path; });
    if (here == trail.visits.end())
        return;
    const Level& level = run_.isInRoom() ? run_.level() : (*here)->level();
    list_.begin({view.centre, view.zoom, {view.size.width(), view.size.height()}},
                overlay.painter().device()->devicePixelRatio());

    PictureSource& pictures = workbench_.images().pictures(workbench_.document().folder());
    int drawn = 0;
    for (const ObjectPose& moved : frame.poses) {
        const Object& object = level[moved.handle];
        const bool elsewhere =
            distance(moved.pose.position, object.position) > 0.1 || std::abs(moved.pose.angle - object.angle) > 3;
        if (elsewhere && visible.contains(moved.pose.position) && !frame.isGone(moved.handle) && ++drawn <= mostGhosts)
            drawDressedGhost(list_, level, pictures, object, moved.pose, 0.3);
    }

    if (view.zoom > 8 && !trail.player.empty()) {
        // A run that passes one place many times still gets one ghost there.
        Points taken;
        if (trail.isIn(run_.room(), 0))
            taken.push_back(trail.player.front().position);
        if (frame.player)
            taken.push_back(frame.player->position);
        for (const int tick : trail.ghostTicks()) {
            const PlayerFrame& player = trail.player[static_cast<std::size_t>(tick)];
            if (taken.size() > mostGhosts || !visible.contains(player.position) || !trail.isIn(run_.room(), tick) ||
                std::ranges::any_of(taken, [&](Vec2 other) { return distance(other, player.position) < 1; }))
                continue;
            taken.push_back(player.position);
            drawPlayerGhost(list_, level, pictures, player, 0.3);
        }
    }
    if (frame.player)
        drawPlayerGhost(list_, level, pictures, *frame.player, 0.9);
    painter_.paint(list_, overlay.painter());
}

} // namespace jw::inline playtest
