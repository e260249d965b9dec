#pragma once

#include "game/base/cancelled.h"
#include "game/level/problem.h"
#include "game/level/validators/surroundings.h"

namespace jw::inline level {

/// What validate() finds, kept current through edits by rechecking only the objects that each can affect.
class LiveProblems {
public:
    /// A further check of each object, such as of the files that it names.
    using ExtraCheck = std::function<Problems(const Level&, Handle)>;

    /// Checks the whole level. If it is cancelled meanwhile, what is left is not to be used.
    LiveProblems(const Level& level, ExtraCheck extra, const Cancelled& cancelled = {});

    /// `level` has the edit in it. Returns whether the problems may have changed.
    bool update(const Level& level, const Edit& edit);
    /// Errors first, then in the order of the file.
    Problems all(const Level& level) const;

private:
    bool recheck(const Level& level, Handle handle);
    void addAffected(const Level& level, const Change& change, Handles& affected) const;

    ExtraCheck extra_;
    Surroundings around_;
    Problems ofSettings_;
    std::map<Handle, Problems> ofObjects_;
};

} // namespace jw::inline level
