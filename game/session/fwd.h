#pragma once

namespace jw::inline session {

class Session;
struct Entry;
struct Memory;
struct Visit;

} // namespace jw::inline session
