#include "game/base/digest.h"
#include "game/sim/state_fields.h"

namespace jw::inline sim {
namespace {

template <class T>
concept StateList = requires(const T& list) {
    list.begin();
};

/// Whether any part of such a value can make a new state. It spares the search a walk over all movers.
template <class T> constexpr bool canBeNovel() {
    if constexpr (StateList<T>)
        return canBeNovel<typename T::value_type>();
    else if constexpr (DeclaredState<T>)
        return std::apply(
            [](auto... row) { return ((row.novelty == Novelty::Always || row.novelty == Novelty::Rounded) || ...); },
            StateFields<T>::rows);
    else
        return true;
}

/// With `Novel`, only what the declaration says makes a new state.
template <bool Novel, class T> void digestState(Digest& digest, const T& value) {
    if constexpr (Novel && !canBeNovel<T>()) {
        return;
    } else if constexpr (DeclaredState<T>) {
        forEachField(value, [&]<class Row>(const Row& row, const auto& member) {
            if constexpr (!Novel || Row::novelty == Novelty::Always)
                digestState<Novel>(digest, member);
            else if constexpr (Row::novelty == Novelty::Rounded)
                digest.addRounded(member, row.cell);
        });
    } else if constexpr (StateList<T>) {
        digest.add(value.size());
        for (const auto& item : value)
            digestState<Novel>(digest, item);
    } else if constexpr (std::is_pointer_v<T> || requires { value.get(); }) {
        digest.add(value != nullptr);
    } else if constexpr (std::is_same_v<T, Buttons>) {
        digest.add(value.bits);
    } else {
        digest.add(value);
    }
}

template <class T> std::size_t heapBytesOf(const T& value) {
    std::size_t bytes = 0;
    if constexpr (DeclaredState<T>) {
        forEachField(value, [&](const auto&, const auto& member) { bytes += heapBytesOf(member); });
    } else if constexpr (requires { value.capacity(); }) {
        bytes = std::span(value).size_bytes();
        if constexpr (!std::is_trivially_copyable_v<typename T::value_type>)
            for (const auto& item : value)
                bytes += heapBytesOf(item);
    }
    return bytes;
}

} // namespace

std::size_t SimState::bytes() const { return sizeof(SimState) + heapBytesOf(*this); }

std::uint64_t SimState::digest() const {
    Digest all;
    digestState<false>(all, *this);
    return all.value();
}

std::uint64_t SimState::novelty() const {
    Digest novel;
    digestState<true>(novel, *this);
    for (std::size_t flag = 0; flag < flagCount; ++flag)
        if (noveltyOf(static_cast<Flag>(flag)) == Novelty::Always)
            for (std::size_t word = 0; word < flagWords(); ++word)
                novel.add(flags[flag * flagWords() + word]);
    return novel.value();
}

} // namespace jw::inline sim
