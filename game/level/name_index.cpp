#include "game/level/name_index.h"

#include <utility>

namespace jw::inline level {
namespace {

/// The low bits choose the table, and the high ones the slot.
std::uint64_t hashOfId(std::string_view id) { return std::hash<std::string_view>()(id); }
std::uint32_t slotHash(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32); }

} // namespace

void NameIndex::insert(const std::string& name, Handle handle) {
    const auto placed = shards_[Hash()(name) % shardCount].edit().try_emplace(name, handle);
    Entry& entry = placed.first->second;
    if (placed.second)
        ++names_;
    else if (handle != entry.lowest)
        entry.others.edit().insert(handle < entry.lowest ? std::exchange(entry.lowest, handle) : handle);
}

void NameIndex::erase(const std::string& name, Handle handle) {
    Shard& shard = shards_[Hash()(name) % shardCount].edit();
    const auto found = shard.find(name);
    if (found == shard.end())
        return;
    Entry& entry = found->second;
    if (handle != entry.lowest) {
        entry.others.edit().erase(handle);
    } else if (entry.others->empty()) {
        shard.erase(found);
        --names_;
    } else {
        entry.lowest = *entry.others->begin();
        entry.others.edit().erase(entry.lowest);
    }
}

const NameIndex::Entry* NameIndex::find(std::string_view name) const {
    if (empty())
        return nullptr;
    const Shard& shard = *shards_[Hash()(name) % shardCount];
    const auto found = shard.find(name);
    return found == shard.end() ? nullptr : &found->second;
}

Handle NameIndex::lowest(std::string_view name) const {
    const Entry* entry = find(name);
    return entry ? entry->lowest : Handle::None;
}

Handles NameIndex::all(std::string_view name) const {
    const Entry* entry = find(name);
    if (!entry)
        return {};
    Handles handles{entry->lowest};
    handles.insert(handles.end(), entry->others->begin(), entry->others->end());
    return handles;
}

template <class Wanted> std::size_t IdIndex::Table::seek(std::uint32_t hash, const Wanted& wanted) const {
    const std::size_t mask = slots.size() - 1;
    std::size_t place = hash & mask;
    while (slots[place].handle != Handle::None && !(slots[place].hash == hash && wanted(slots[place].handle)))
        place = (place + 1) & mask;
    return place;
}

void IdIndex::Table::grow() {
    const std::vector<Slot> old = std::exchange(slots, std::vector<Slot>(2 * slots.size()));
    for (const Slot& slot : old) {
        if (slot.handle != Handle::None)
            slots[seek(slot.hash, [](Handle) { return false; })] = slot;
    }
}

void IdIndex::Table::vacate(std::size_t place) {
    // A later slot whose search passes the gap moves into it, or that search would end there.
    const std::size_t mask = slots.size() - 1;
    for (std::size_t next = (place + 1) & mask; slots[next].handle != Handle::None; next = (next + 1) & mask) {
        if (((next - slots[next].hash) & mask) >= ((next - place) & mask)) {
            slots[place] = slots[next];
            place = next;
        }
    }
    slots[place] = {};
    --used;
}

void IdIndex::insert(const Level& level, const std::string& id, Handle handle) {
    const std::uint64_t hash = hashOfId(id);
    Table& table = tables_[hash % tableCount].edit();
    if (2 * table.used >= table.slots.size())
        table.grow();
    Slot& slot = table.slots[table.seek(slotHash(hash), [&](Handle other) { return level[other].id == id; })];
    if (slot.handle == Handle::None) {
        slot = {slotHash(hash), handle};
        ++table.used;
    } else {
        repeats_.insert(id, handle < slot.handle ? std::exchange(slot.handle, handle) : handle);
    }
}

void IdIndex::erase(const std::string& id, Handle handle) {
    const std::uint64_t hash = hashOfId(id);
    Table& table = tables_[hash % tableCount].edit();
    const std::size_t place = table.seek(slotHash(hash), [handle](Handle other) { return other == handle; });
    if (table.slots[place].handle == Handle::None) {
        repeats_.erase(id, handle);
    } else if (const Handle heir = repeats_.lowest(id); heir != Handle::None) {
        table.slots[place].handle = heir;
        repeats_.erase(id, heir);
    } else {
        table.vacate(place);
    }
}

Handle IdIndex::lowest(const Level& level, std::string_view id) const {
    const std::uint64_t hash = hashOfId(id);
    const Table& table = *tables_[hash % tableCount];
    return table.slots[table.seek(slotHash(hash), [&](Handle other) { return level[other].id == id; })].handle;
}

Handles IdIndex::all(const Level& level, std::string_view id) const {
    const Handle first = lowest(level, id);
    if (first == Handle::None)
        return {};
    Handles handles = repeats_.all(id);
    handles.insert(handles.begin(), first);
    return handles;
}

} // namespace jw::inline level
