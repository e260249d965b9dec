#pragma once

#include "game/draw/poses.h"
#include "game/sim/frame.h"

namespace jw::inline draw {

/// An object where one picture has it, or a further copy of a spawned one.
struct Showing {
    Handle handle = Handle::None;
    Pose pose;
    const CopyFrame* copy = nullptr; ///< Of the object, or of what it rides on.
};

/// Which of a level's objects one picture has, and how much of each.
class Presence {
public:
    /// `frame` may be null. `logic` is that of DrawOptions.
    Presence(const Level& level, const Scene& scene, const Poses& poses, const Frame* frame, bool logic)
        : level_(level), scene_(scene), poses_(poses), frame_(frame), logic_(logic) {}

    bool showsInPlay(Handle handle) const { return isSeen(handle) && isPresent(handle); }
    /// Whether the game begins without it. A body that is not enabled, and that no wire switches on, is scenery.
    bool comesLater(Handle handle) const;
    /// In play, how far it has faded in. In the editor, what starts absent is a ghost.
    double opacityOf(Handle handle, bool editing) const;
    /// The further copies of spawned objects, with the sprites that ride on them, back to front.
    std::vector<Showing> copies() const;
    /// Of `handle`, which is what is shown or what that rides on.
    bool facesLeft(const Showing& shown, Handle handle) const;

private:
    bool isSeen(Handle handle) const;
    bool isPresent(Handle handle) const;

    const Level& level_;
    const Scene& scene_;
    const Poses& poses_;
    const Frame* frame_;
    bool logic_;
};

} // namespace jw::inline draw
