#include "editor/playtest/play/jump_arcs_tool.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace jw::inline playtest {

namespace {

void paintJumpArc(Overlay& overlay, const JumpArc& arc) {
    if (arc.feet.empty())
        return;
    const Stroke& held = arc.dashes ? strokes::dashingArc : arc.running ? strokes::runningArc : strokes::standingArc;
    paintStroke(overlay, arc.feet, arc.held ? held : strokes::tapped(held));
    if (arc.landing)
        overlay.grip(*arc.landing, GripLook::Round, held.colour, true);
    else if (arc.dies)
        paintMark(overlay.painter(), MarkKind::Death, overlay.view().toScreen(arc.feet.back()));
}

} // namespace

class JumpArcsView::ArcsTool : public Tool {
public:
    explicit ArcsTool(JumpArcsView& view) : view_(view) {}

    QString hint() const override {
        return JumpArcsView::tr("Point at a ledge to see its jumps. Click to pin them while you edit, and again to let "
                                "go. Shift adds the dash.");
    }
    std::unique_ptr<Gesture> press(const ToolContext&, const Pointer& pointer) override {
        view_.pinned_ = !view_.pinned_;
        follow(pointer);
        return nullptr;
    }
    void hover(const ToolContext&, const Pointer& pointer) override {
        if (!view_.pinned_)
            follow(pointer);
    }
    void leave() override {
        if (!view_.pinned_)
            view_.aimAt(std::nullopt);
    }
    bool reset() override {
        leave();
        return false;
    }

private:
    void follow(const Pointer& pointer) {
        view_.withDash_ = pointer.shift;
        view_.aimAt(pointer.at);
    }

    JumpArcsView& view_;
};

JumpArcsView::JumpArcsView(Workbench& workbench, Canvas& canvas, Legend& legend)
    : workbench_(workbench), canvas_(canvas), legend_(legend) {
    canvas.addTool(
        {.id = "tool.jumpArcs",
         .text = tr("Jump Arcs"),
         .tooltip = tr("Shows where each kind of jump from a ledge lands, and by how much a gap is cleared."),
         .menu = Menu::Tools,
         .section = 90,
         .icon = "jump-arcs",
         .shortcuts = {QKeySequence(Qt::Key_A)},
         .toolbar = Toolbar::Tools,
         .checkable = true},
        std::make_unique<ArcsTool>(*this));
    canvas.addOverlay([this](Overlay& overlay) { paint(overlay); });
    connect(&canvas, &Canvas::toolChanged, this, [this] {
        showKeys();
        if (canvas_.toolId() == "tool.jumpArcs")
            legend_.bringForward(Topic::Arcs);
        else
            legend_.sendBack(Topic::Arcs);
    });
    connect(&workbench, &Workbench::levelChanged, this, [this] {
        current_ = false;
        compute();
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        pinned_ = false;
        aimAt(std::nullopt);
    });
}

void JumpArcsView::aimAt(std::optional<Vec2> point) {
    point_ = point;
    if (!point) {
        job_.cancel();
        arcs_.reset();
        trouble_.clear();
    }
    compute();
    showKeys();
    canvas_.update();
}

void JumpArcsView::compute() {
    if (!point_)
        return;
    // Work is let finish for longer where building the level alone takes longer, or no arcs would follow the mouse.
    const Document& document = workbench_.document();
    const int grace = 400 + static_cast<int>(document.level().size() / 100);
    job_.startSoon(
        [this, level = currentLevelAsPlayed(workbench_), revision = document.revision(), point = *point_,
         dash = withDash_](const Job::Link& link) {
            link.post([this, revision, arcs = computeJumpArcs(level, point, link.cancelled, dash)] {
                arcs_ = arcs ? std::optional(*arcs) : std::nullopt;
                trouble_ = !arcs                ? wordsAbout(workbench_.document().level(), arcs.problem().message)
                           : arcs->arcs.empty() ? tr("No ledge below")
                                                : QString();
                current_ = revision == workbench_.document().revision();
                showKeys();
                canvas_.update();
            });
        },
        grace);
}

QString JumpArcsView::marginWords(const Gap& gap) const {
    const QString metres = QLocale().toString(std::abs(gap.marginMetres), 'f', 2);
    const QString words = gap.marginTicks == 0 ? tr("%1 m short").arg(metres)
                                               : tr("%1 m to spare, %n tick(s)", nullptr, gap.marginTicks).arg(metres);
    return gap.needsDash ? tr("With the dash: %1").arg(words) : words;
}

void JumpArcsView::paint(Overlay& overlay) const {
    if (!legend_.shows(Topic::Arcs))
        return;
    if (point_ && !trouble_.isEmpty())
        overlay.label(*point_, trouble_);
    if (!arcs_ || arcs_->arcs.empty())
        return;
    QPainter& painter = overlay.painter();
    painter.save();
    painter.setOpacity(current_ ? 1 : 0.6);
    for (const JumpArc& arc : arcs_->arcs)
        paintJumpArc(overlay, arc);
    overlay.grip(arcs_->feet, pinned_ ? GripLook::Square : GripLook::Diamond, runInk::shade(), pinned_);
    for (const Gap& gap : arcs_->gaps) {
        const QColor colour = strokes::ofTightness(gap.marginTicks).colour;
        const Vec2 middle = lerp(gap.from, gap.to, 0.5);
        overlay.arrow(middle, gap.from, colour);
        overlay.arrow(middle, gap.to, colour);
        if (current_)
            overlay.label(middle, marginWords(gap), {0, 20});
    }
    painter.restore();
}

void JumpArcsView::showKeys() {
    LegendKeys keys;
    if (canvas_.toolId() == "tool.jumpArcs" || pinned_) {
        keys = {{tr("Running"), strokes::runningArc}, {tr("Standing"), strokes::standingArc}};
        if (arcs_ && std::ranges::any_of(arcs_->arcs, &JumpArc::dashes))
            keys.push_back({tr("Dashing"), strokes::dashingArc});
        keys.push_back({tr("Tapped"), strokes::tapped({Qt::white})});
    }
    legend_.setKeys(Topic::Arcs, std::move(keys));
}

} // namespace jw::inline playtest
