#include "game/level/tiles/cells.h"

#include <algorithm>

namespace jw::inline level {

CellRuns::CellRuns(std::vector<TileRun> runs) {
    if (runs.empty())
        return;
    Data made{std::move(runs)};
    Summary& sum = made.summary;
    made.ends.reserve(made.runs.size());
    for (const TileRun& run : made.runs) {
        const int count = std::max(run.count, 0);
        made.ends.push_back(sum.width += count);
        if (run.tile == 0)
            continue;
        const bool sloped = run.shape != CellShape::Full;
        sum.painted += count;
        sum.pieces += sloped ? count : 1;
        sum.highest = std::max(sum.highest, run.tile);
        sum.hasSlopes = sum.hasSlopes || sloped;
    }
    data_ = std::make_shared<const Data>(std::move(made));
}

const CellRuns::Data& CellRuns::data() const {
    static const Data none;
    return data_ ? *data_ : none;
}

std::size_t CellRuns::runAt(std::int64_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(data().ends, offset) - data().ends.begin());
}

} // namespace jw::inline level
