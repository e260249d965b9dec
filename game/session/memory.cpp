#include "game/session/memory.h"

#include "game/base/digest.h"

namespace jw::inline session {
namespace {

struct MemoryDigest {
    Digest digest;

    void add(int number) { digest.add(number); }
    void add(char letter) { digest.add(static_cast<unsigned char>(letter)); }
    void add(Abilities abilities) { digest.add(abilities.bits); }
    template <class Key, class Value> void add(const std::pair<Key, Value>& pair) {
        add(pair.first);
        add(pair.second);
    }
    template <class List> void add(const List& list) {
        digest.add(list.size());
        for (const auto& item : list)
            add(item);
    }
};

} // namespace

std::uint64_t digestOf(const Memory& memory) {
    MemoryDigest all;
    forEachMemoryField(memory, [&](std::string_view, const auto& field) { all.add(field); });
    return all.digest.value();
}

} // namespace jw::inline session
