#pragma once

#include "editor/canvas/fwd.h"
#include "editor/playtest/legend/legend_chip.h"
#include "editor/workbench/fwd.h"

#include <array>

namespace jw::inline playtest {

/// What can lie over the level, a task at a time.
enum class Topic : std::uint8_t { Route, Survey, Trail, Attempts, Arcs };

/// Decides which overlays are drawn, and names their lines along the bottom of the canvas. Of those that have anything
/// to show, the one that was last asked for is drawn. A click on its chip adds another, or takes one away.
/// The arcs never give way, since they are there only while their tool is in hand or they are pinned.
class Legend : public QObject {
    Q_OBJECT

public:
    Legend(Workbench& workbench, Canvas& canvas);

    /// Without keys it has nothing to show, and no chip.
    void setKeys(Topic topic, LegendKeys keys);
    /// Shows it in place of the others, unless it is wanted already.
    void bringForward(Topic topic);
    /// Shows or hides it beside the others, until another is brought forward.
    void choose(Topic topic, bool shown);
    /// Gives the place back to whichever had it before.
    void sendBack(Topic topic);
    bool shows(Topic topic) const { return state(topic).shown; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct State {
        LegendChip* chip = nullptr;
        int askedAt = 0;
        std::optional<bool> chosen{};
        bool shown = false;
    };
    State& state(Topic topic) { return states_.at(static_cast<std::size_t>(topic)); }
    const State& state(Topic topic) const { return states_.at(static_cast<std::size_t>(topic)); }
    void decide();
    /// Names the wires and paths too, where the level has them.
    void showLevelKeys();
    void layOut();

    Canvas& canvas_;
    std::array<State, static_cast<std::size_t>(Topic::Arcs) + 1> states_;
    LegendChip* links_;
    int asks_ = 0;
};

} // namespace jw::inline playtest
