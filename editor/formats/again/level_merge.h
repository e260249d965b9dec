#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"

namespace jw::inline formats {

struct MergeReport {
    int added = 0; ///< Objects, not counting the pictures that ride on them.
    int changed = 0;
    int removed = 0;
    std::int64_t cells = 0;
    Problems kept{}; ///< A warning for each change that was not taken, since it would have undone one of ours.

    void add(const MergeReport& other);
};

/// Makes the changes that lead from `base` to `theirs`, by id, and keeps whatever the level has changed of `base`. The
/// builder must have no changes yet.
MergeReport mergeLevel(EditBuilder& edit, const Level& base, const Level& theirs);

} // namespace jw::inline formats
