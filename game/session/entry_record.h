#pragma once

#include "game/session/entry.h"
#include "game/xml/record.h"

/// An Entry in a saved game or an attempt. There its `path` is the level's name in the game, as by nameOf(), so that
/// the file holds wherever the game lies.
namespace jw::inline session {

XmlRecord entryRecord(const Entry& entry);
Entry entryFrom(const XmlRecord& record, RecordValues& values);

/// Sixteen hexadecimal digits.
std::string digestText(std::uint64_t digest);
std::uint64_t digestFrom(const XmlRecord& record, std::string_view key, RecordValues& values);

} // namespace jw::inline session
