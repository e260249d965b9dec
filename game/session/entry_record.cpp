#include "game/session/entry_record.h"

#include "game/level/limits.h"
#include "game/level/properties/property.h"
#include "game/level/properties/values.h"

#include <charconv>

namespace jw::inline session {
namespace {

/// Leaves room for any amount of further play before a count overflows.
constexpr int mostCounted = 1'000'000'000;

using DoneByLevel = std::map<std::string, std::vector<std::string>>;

/// Puts each field of a Memory into its record.
struct MemoryWriter {
    XmlRecord& record;

    void operator()(const char* name, int count) const { record.setNumber(name, count); }
    void operator()(const char* name, Abilities abilities) const {
        std::string text;
        for (const Ability ability : allAbilities) {
            if (abilities.has(ability))
                text.append(text.empty() ? "" : " ").append(choiceOf(ability).key);
        }
        record.set(name, text);
    }
    void operator()(const char* name, const std::array<int, keyColourCount>& keys) const {
        XmlRecord& counts = record.children.emplace_back(XmlRecord{name});
        for (std::size_t colour = 1; colour < keyColourCount; ++colour)
            counts.setNumber(std::string(choiceOf(static_cast<KeyColour>(colour)).key), keys[colour]);
    }
    void operator()(const char* name, const std::set<std::string>& levels) const {
        for (const std::string& level : levels)
            record.children.emplace_back(XmlRecord{name}).set("level", level);
    }
    void operator()(const char* name, const DoneByLevel& done) const {
        for (const auto& [level, ids] : done) {
            XmlRecord& list = record.children.emplace_back(XmlRecord{name}).set("level", level);
            for (const std::string& id : ids)
                list.children.emplace_back(XmlRecord{"object"}).set("id", id);
        }
    }
};

struct MemoryReader {
    const XmlRecord& record;
    RecordValues& values;

    void operator()(const char* name, int& count) const { count = values.count(record, name, mostCounted); }
    void operator()(const char* name, Abilities& abilities) const {
        const std::string text = record.text(name);
        for (const std::string_view word : words(text)) {
            if (abilityNamed(word) == Ability::None)
                values.refuse(record, name);
            abilities.add(abilityNamed(word));
        }
    }
    void operator()(const char* name, std::array<int, keyColourCount>& keys) const {
        const XmlRecord& counts = values.child(record, name);
        for (std::size_t colour = 1; colour < keyColourCount; ++colour)
            keys[colour] = values.count(counts, choiceOf(static_cast<KeyColour>(colour)).key, mostCounted);
    }
    void operator()(const char* name, std::set<std::string>& levels) const {
        for (const XmlRecord& child : record.children) {
            if (child.name == name)
                levels.insert(child.text("level"));
        }
    }
    void operator()(const char* name, DoneByLevel& done) const {
        for (const XmlRecord& list : record.children) {
            if (list.name != name)
                continue;
            std::set<std::string> ids;
            for (const XmlRecord& object : list.children)
                ids.insert(object.text("id"));
            done[list.text("level")].assign(ids.begin(), ids.end());
        }
    }
};

} // namespace

XmlRecord entryRecord(const Entry& entry) {
    const Arrival& arrival = entry.arrival;
    XmlRecord record{"entry"};
    record.set("level", entry.path).set("door", arrival.door).set("checkpoint", arrival.checkpoint);
    record.setNumber("visit", entry.visit).setNumber("held", arrival.held.bits);
    record.setFlag("faces-left", arrival.facesLeft).setFlag("seamless", arrival.seamless);
    record.setNumber("offset-x", arrival.offset.x).setNumber("offset-y", arrival.offset.y);
    record.setNumber("vx", arrival.velocity.x).setNumber("vy", arrival.velocity.y);
    forEachMemoryField(entry.memory, MemoryWriter{record.children.emplace_back(XmlRecord{"memory"})});
    return record;
}

Entry entryFrom(const XmlRecord& record, RecordValues& values) {
    const auto number = [&](std::string_view key) {
        return values.number(record, key, -limits::coordinate, limits::coordinate);
    };
    Entry entry{record.text("level")};
    if (entry.path.empty())
        values.refuse(record, "level");
    entry.visit = values.count(record, "visit", mostCounted);
    forEachMemoryField(entry.memory, MemoryReader{values.child(record, "memory"), values});
    entry.arrival = {.inventory = entry.memory.inventory,
                     .door = record.text("door"),
                     .checkpoint = record.text("checkpoint"),
                     .facesLeft = values.flag(record, "faces-left"),
                     .seamless = values.flag(record, "seamless"),
                     .offset = {number("offset-x"), number("offset-y")},
                     .velocity = {number("vx"), number("vy")}};
    entry.arrival.held.bits = static_cast<std::uint8_t>(values.count(record, "held", 127));
    if (const auto done = entry.memory.done.find(entry.path); done != entry.memory.done.end())
        entry.arrival.done = done->second;
    return entry;
}

std::string digestText(std::uint64_t digest) {
    std::string text(16, '0');
    for (std::size_t i = text.size(); i-- > 0; digest >>= 4U)
        text[i] = "0123456789abcdef"[digest & 15U];
    return text;
}

std::uint64_t digestFrom(const XmlRecord& record, std::string_view key, RecordValues& values) {
    const std::string text = record.text(key);
    const char* end = text.data() + text.size();
    std::uint64_t digest = 0;
    if (text.size() != 16 || std::from_chars(text.data(), end, digest, 16).ptr != end)
        values.refuse(record, key);
    return digest;
}

} // namespace jw::inline session
