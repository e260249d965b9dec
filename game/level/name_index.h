#pragma once

#include "game/level/level.h"

#include <set>
#include <unordered_map>

namespace jw::inline level {

/// Names to sets of handles. It is cut into shards, so that the first change after a snapshot copies only one.
class NameIndex {
public:
    bool empty() const { return names_ == 0; }
    void insert(const std::string& name, Handle handle);
    void erase(const std::string& name, Handle handle);
    /// Handle::None if the name has none.
    Handle lowest(std::string_view name) const;
    /// In ascending order.
    Handles all(std::string_view name) const;

private:
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
    };
    struct Entry {
        explicit Entry(Handle handle) : lowest(handle) {}
        Handle lowest;
        SharedValue<std::set<Handle>> others;
    };
    using Shard = std::unordered_map<std::string, Entry, Hash, std::equal_to<>>;
    static constexpr std::size_t shardCount = 128;
    const Entry* find(std::string_view name) const;

    std::array<SharedValue<Shard>, shardCount> shards_;
    std::size_t names_ = 0;
};

/// The ids of a level's objects. Unlike a NameIndex it keeps no text and allocates nothing for each id: its flat
/// tables hold the lowest handle of each, and the level that is passed in holds the text.
class IdIndex {
public:
    void insert(const Level& level, const std::string& id, Handle handle);
    void erase(const std::string& id, Handle handle);
    bool hasRepeats() const { return !repeats_.empty(); }
    /// Handle::None if nothing has that id.
    Handle lowest(const Level& level, std::string_view id) const;
    /// In ascending order.
    Handles all(const Level& level, std::string_view id) const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        Handle handle = Handle::None;
    };
    /// Open addressing: a power of two of slots, at most half of them used.
    struct Table {
        std::vector<Slot> slots = std::vector<Slot>(4);
        std::size_t used = 0;

        /// The first slot of that hash whose handle is wanted, or else the free one that ends the search.
        template <class Wanted> std::size_t seek(std::uint32_t hash, const Wanted& wanted) const;
        void grow();
        void vacate(std::size_t place);
    };
    static constexpr std::size_t tableCount = 128;

    std::array<SharedValue<Table>, tableCount> tables_;
    NameIndex repeats_; ///< Every handle of an id but the lowest.
};

} // namespace jw::inline level
