#include "editor/playtest/legend/legend.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/rulers.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/workbench/workbench.h"

#include <QEvent>

#include <algorithm>

namespace jw::inline playtest {

Legend::Legend(Workbench& workbench, Canvas& canvas) : canvas_(canvas) {
    const auto addChip = [&canvas](const char* name, const QString& title) {
        auto* chip = new LegendChip(title, &canvas);
        chip->setObjectName(QString("legend.") + name);
        return chip;
    };
    state(Topic::Route).chip = addChip("route", tr("Route"));
    state(Topic::Survey).chip = addChip("survey", tr("Survey"));
    state(Topic::Trail).chip = addChip("trail", tr("Trail"));
    state(Topic::Attempts).chip = addChip("attempts", tr("Attempts"));
    state(Topic::Arcs).chip = addChip("arcs", tr("Jump arcs"));
    links_ = addChip("links", tr("Wires and paths"));
    for (State& each : states_)
        connect(each.chip, &LegendChip::clicked, this, [this, &each](bool on) {
            each.chosen = on;
            decide();
        });
    connect(links_, &LegendChip::clicked, this, &Legend::decide);
    connect(&workbench, &Workbench::historyChanged, this, &Legend::decide);
    connect(&workbench, &Workbench::documentSwitched, this, &Legend::decide);
    canvas.installEventFilter(this);
}

void Legend::setKeys(Topic topic, LegendKeys keys) {
    if (keys == state(topic).chip->keys())
        return;
    state(topic).chip->setKeys(std::move(keys));
    decide();
}

void Legend::bringForward(Topic topic) {
    State& asked = state(topic);
    if (asked.chosen.value_or(asks_ > 0 && asked.askedAt == asks_))
        return;
    for (State& each : states_)
        each.chosen.reset();
    asked.askedAt = ++asks_;
    decide();
}

void Legend::choose(Topic topic, bool shown) {
    state(topic).chosen = shown;
    decide();
}

void Legend::sendBack(Topic topic) {
    if (std::exchange(state(topic).askedAt, 0) != 0)
        decide();
}

void Legend::decide() {
    const State* front = nullptr;
    for (const State& each : states_)
        if (!each.chip->keys().empty() && (!front || each.askedAt > front->askedAt))
            front = &each;
    for (State& each : states_) {
        const bool present = !each.chip->keys().empty();
        const bool shown = present && each.chosen.value_or(&each == front || &each == &state(Topic::Arcs));
        if (std::exchange(each.shown, shown) != shown)
            canvas_.update();
        each.chip->setChecked(shown);
        each.chip->setVisible(present);
    }
    showLevelKeys();
    layOut();
}

void Legend::showLevelKeys() {
    LegendKeys keys;
    if (std::ranges::any_of(states_, &State::shown)) {
        const ToolContext context = canvas_.context();
        const Level& level = context.document.level();
        const Handles marked = context.picker.markedNear(Bounds{{0, 0}, {0, 0}}.grown(Bounds::infinity));
        if (std::ranges::any_of(marked, [&](Handle it) { return level[it].wires() && !level[it].wires()->empty(); }))
            keys.push_back({tr("Wire"), wireStroke});
        if (std::ranges::any_of(marked, [&](Handle it) { return level[it].path() != nullptr; }))
            keys.push_back({tr("Path"), pathStroke});
    }
    links_->setVisible(!keys.empty());
    if (Canvas::Aids aids = canvas_.aids(); aids.faintLinks != (!keys.empty() && !links_->isChecked())) {
        aids.faintLinks = !aids.faintLinks;
        canvas_.setAids(aids);
    }
    links_->setKeys(std::move(keys));
}

void Legend::layOut() {
    constexpr int margin = 6;
    constexpr int left = rulerWidth + margin;
    const int right = canvas_.width() - margin;
    std::vector<LegendChip*> chips;
    for (const State& each : states_)
        chips.push_back(each.chip);
    chips.push_back(links_);
    std::erase_if(chips, [](const LegendChip* chip) { return chip->isHidden(); });
    int x = left;
    int bottom = canvas_.height() - margin;
    int top = bottom;
    for (LegendChip* chip : chips) {
        chip->fitWithin(right - left);
        if (x > left && x + chip->width() > right) {
            x = left;
            bottom = top - 4;
        }
        chip->move(x, bottom - chip->height());
        top = std::min(top, chip->y());
        x += chip->width() + 4;
    }
}

bool Legend::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        layOut();
    return false;
}

} // namespace jw::inline playtest
