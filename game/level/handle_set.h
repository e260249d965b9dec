#pragma once

#include "game/level/level.h"

#include <unordered_set>

namespace jw::inline level {

/// Handles of one level. Its cost follows how many it holds, so one may be made for each object of a large level.
class HandleSet {
public:
    explicit HandleSet(const Level& level) : limit_(level.handleLimit()) {}
    HandleSet(const Level& level, std::span<const Handle> handles) : HandleSet(level) {
        for (const Handle handle : handles)
            insert(handle);
    }

    bool contains(Handle handle) const { return bits_.empty() ? few_.contains(handle) : bits_[indexOf(handle)]; }

    /// False if it was there already.
    bool insert(Handle handle) {
        if (bits_.empty() && few_.size() < limit_ / handlesWorthAnEntry)
            return few_.insert(handle).second;
        if (bits_.empty()) {
            bits_.resize(limit_);
            for (const Handle known : few_)
                bits_[indexOf(known)] = true;
        }
        const bool isNew = !bits_[indexOf(handle)];
        bits_[indexOf(handle)] = true;
        return isNew;
    }

private:
    /// Clearing this many bits takes about as long as one insertion into the hash table.
    static constexpr std::size_t handlesWorthAnEntry = 4096;

    std::size_t limit_;
    std::unordered_set<Handle> few_;
    std::vector<bool> bits_; ///< Takes over once there are many.
};

} // namespace jw::inline level
