#pragma once

#include "game/base/cancelled.h"

#include <box2d/b2_settings.h>

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace jw::inline replay {

/// Holds all the memory that Box2D takes for one world, so that the world can be copied and put back bit for bit.
class Arena final : public b2Allocator {
    /// Where the next allocation comes from.
    struct Ledger {
        std::vector<std::size_t> used; ///< Of each block.
        std::array<void*, 32> spare{}; ///< Lists of freed memory, by the power of two of its size.
    };

public:
    /// The arena at one moment, as its difference from the base. It holds pointers, so it fits no other arena.
    class Image {
    public:
        std::size_t bytes() const;

    private:
        friend class Arena;
        struct Patch {
            std::byte* place;
            std::size_t size;
        };
        Ledger ledger_;
        std::vector<Patch> patches_;
        std::vector<std::byte> data_;
    };

    /// While it lives, Box2D on this thread allocates in the arena.
    class Scope {
    public:
        explicit Scope(Arena& arena) : outer_(b2SetAllocator(&arena)) {}
        ~Scope() { b2SetAllocator(outer_); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        b2Allocator* outer_;
    };

    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    /// Makes the present contents the base, and gives their image. It comes once, before any capture(). Nothing if it
    /// is cancelled; the arena is then fit only to be destroyed.
    std::optional<Image> setBase(const Cancelled& cancelled = {});
    Image capture() const;
    void restore(const Image& image);
    /// Its blocks and their base.
    std::size_t bytes() const;

    void* Allocate(int32 wanted) override;
    bool Free(void* memory) override;

private:
    struct Block {
        std::unique_ptr<std::byte[]> memory;
        std::size_t size = 0;
        std::vector<std::byte> base{};
        bool single = false; ///< Holds one large allocation.
    };
    void addBlock(std::size_t size);
    /// From the end of what is used of a block.
    void* take(std::size_t block, std::size_t size, std::size_t power);

    std::vector<Block> blocks_;
    Ledger ledger_;
    bool based_ = false;
};

} // namespace jw::inline replay
