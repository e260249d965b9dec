#pragma once

#include "game/draw/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/replay/trail.h"

namespace jw::inline playtest {

/// The ghost of a run that a playtest races.
class Rival {
public:
    void start(const GameSource& game, Recording recording);
    /// Replays the run, if there is one, in the game after an edit.
    void follow(const GameSource& game);
    void clear();

    bool exists() const { return recording_.has_value(); }
    /// While its run is being replayed, when the race waits for it.
    bool isLate() const { return job_.isBusy(); }
    /// Null unless it is ready.
    const Trail* trail() const { return trail_.get(); }
    /// At a share `blend` of the way from the tick before, if it is in the level of that visit.
    void draw(DrawList& list, PictureSource& pictures, const Visit& visit, int tick, double blend) const;

private:
    std::optional<Recording> recording_;
    std::shared_ptr<const Trail> trail_;
    Job job_;
};

} // namespace jw::inline playtest
