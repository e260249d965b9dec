#pragma once

#include "game/draw/fwd.h"
#include "game/level/level.h"
#include "game/sim/fwd.h"

#include <array>
#include <deque>

namespace jw::inline playtest {

/// The last five seconds of one body's speed and spin, or of one joint's reaction force and torque.
class LivePlot {
public:
    struct Sample {
        int tick = 0;
        std::array<double, 2> values{};
    };

    /// Handle::None, or something that has nothing to plot, hides it.
    void watch(Handle handle);
    Handle subject() const { return subject_; }
    /// Adds the present tick. Going back in time takes the later samples away.
    void sample(const Simulation& simulation);
    const std::deque<Sample>& samples() const { return samples_; }
    /// A card in the corner of the picture, and a ring round the subject.
    void draw(DrawList& list, const Level& level) const;

private:
    Handle subject_ = Handle::None;
    std::deque<Sample> samples_;
    Vec2 place_; ///< Of the subject, at the last sample.
};

/// What a click in play means: a joint whose anchor is within `reach`, or else the dynamic body there, or None.
Handle plottableAt(const Simulation& simulation, Vec2 point, double reach);

} // namespace jw::inline playtest
