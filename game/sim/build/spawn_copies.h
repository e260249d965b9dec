#pragma once

#include "game/level/level.h"

#include <unordered_map>

namespace jw::inline sim {

/// A level with every copy that its wires can spawn. They are all built before tick 0, so play makes no new objects.
class SpawnCopies {
public:
    /// One of the copies of a group. Copy 0 is the group as it is placed.
    struct Home {
        Handle group = Handle::None;
        int copy = 0;
    };

    /// With no copies, and no group absent.
    explicit SpawnCopies(Level level) : level_(std::move(level)), firstCopy_(level_.handleLimit()) {}
    /// The level must have no errors.
    static SpawnCopies of(const Level& level);

    /// Copies have handles and ids of their own.
    const Level& level() const { return level_; }
    bool isCopy(Handle handle) const { return handle != Handle::None && indexOf(handle) >= firstCopy_; }
    Handle originalOf(Handle handle) const { return isCopy(handle) ? copyAt(handle).original : handle; }
    /// See CopyFrame::number. 0 for what is no copy.
    int numberOf(Handle handle) const { return isCopy(handle) ? copyAt(handle).number : 0; }
    /// Without a group for what is not spawned.
    Home homeOf(Handle handle) const;
    /// All that is spawned, copies included.
    const Handles& members() const { return members_; }
    /// What a wire acts on: its target and, from outside the target's group, every copy of that.
    Handles targetsOf(Handle sender, const Wire& wire) const;

private:
    struct Copy {
        Handle original;
        int number;
    };
    struct Twin {
        Handle handle;
        Handle group;
    };
    const Copy& copyAt(Handle handle) const { return copies_[indexOf(handle) - firstCopy_]; }
    void copyGroup(Handle group, int depth);
    bool liesIn(Handle handle, Handle group) const;

    Level level_;
    std::size_t firstCopy_;
    std::vector<Copy> copies_;
    Handles members_;
    std::unordered_map<Handle, Home> homes_;
    std::unordered_map<Handle, std::vector<Twin>> twins_;
    int numbers_ = 0;
};

} // namespace jw::inline sim
