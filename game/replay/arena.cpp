#include "game/replay/arena.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>

namespace jw::inline replay {
namespace {

constexpr std::size_t arenaHeader = 16; ///< Holds the power of two that fits in it, and keeps what follows aligned.
constexpr std::size_t arenaLine = 128;  ///< The grain of a difference.
constexpr std::size_t arenaPage = 16 * arenaLine;
constexpr std::size_t firstBlockBytes = std::size_t{256} << 10;
constexpr std::size_t largeAllocation = std::size_t{64} << 10;

} // namespace

std::size_t Arena::Image::bytes() const {
    return sizeof(Image) + ledger_.used.size() * sizeof(std::size_t) + patches_.size() * sizeof(Patch) + data_.size();
}

std::optional<Arena::Image> Arena::setBase(const Cancelled& cancelled) {
    Interrupt interrupt(cancelled);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        if (interrupt.due(ledger_.used[i] / (4 * arenaPage)))
            return {};
        blocks_[i].base.assign(blocks_[i].memory.get(), blocks_[i].memory.get() + ledger_.used[i]);
    }
    based_ = true;
    Image image;
    image.ledger_ = ledger_;
    return image;
}

Arena::Image Arena::capture() const {
    Image image;
    image.ledger_ = ledger_;
    std::size_t total = 0;
    const auto keep = [&](const std::byte* place, std::size_t size) {
        total += size;
        if (!image.patches_.empty() && image.patches_.back().place + image.patches_.back().size == place)
            image.patches_.back().size += size;
        else
            image.patches_.push_back({const_cast<std::byte*>(place), size});
    };
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        const std::byte* now = blocks_[i].memory.get();
        const std::vector<std::byte>& base = blocks_[i].base;
        for (std::size_t page = 0; page < base.size(); page += arenaPage) {
            const std::size_t end = std::min(page + arenaPage, base.size());
            if (std::memcmp(now + page, &base[page], end - page) == 0)
                continue;
            for (std::size_t line = page; line < end; line += arenaLine) {
                const std::size_t size = std::min(arenaLine, end - line);
                if (std::memcmp(now + line, &base[line], size) != 0)
                    keep(now + line, size);
            }
        }
        if (ledger_.used[i] > base.size())
            keep(now + base.size(), ledger_.used[i] - base.size());
    }
    image.patches_.shrink_to_fit();
    image.data_.reserve(total);
    for (const Image::Patch& patch : image.patches_)
        image.data_.insert(image.data_.end(), patch.place, patch.place + patch.size);
    return image;
}

void Arena::restore(const Image& image) {
    for (Block& block : blocks_)
        std::ranges::copy(block.base, block.memory.get());
    const std::byte* data = image.data_.data();
    for (const Image::Patch& patch : image.patches_) {
        std::memcpy(patch.place, data, patch.size);
        data += patch.size;
    }
    ledger_ = image.ledger_;
    ledger_.used.resize(blocks_.size());
}

std::size_t Arena::bytes() const {
    std::size_t total = 0;
    for (const Block& block : blocks_)
        total += block.size + block.base.size();
    return total;
}

void Arena::addBlock(std::size_t size) {
    blocks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
    ledger_.used.push_back(0);
}

void* Arena::take(std::size_t block, std::size_t size, std::size_t power) {
    std::byte* header = blocks_[block].memory.get() + ledger_.used[block];
    ledger_.used[block] += arenaHeader + size;
    std::memcpy(header, &power, sizeof power);
    return header + arenaHeader;
}

void* Arena::Allocate(int32 wanted) {
    const auto size = static_cast<std::size_t>(wanted);
    // Box2D outgrows its arrays many times as a world is built. Until there is a base, those can really be freed, so
    // that no snapshot has to look through them.
    if (!based_ && size >= largeAllocation) {
        addBlock(arenaHeader + size);
        blocks_.back().single = true;
        return take(blocks_.size() - 1, size, static_cast<std::size_t>(std::bit_width(size)) - 1);
    }
    const auto power = static_cast<std::size_t>(std::bit_width(std::max(size, arenaHeader) - 1));
    if (void* spare = ledger_.spare[power]) {
        std::memcpy(&ledger_.spare[power], spare, sizeof(void*));
        return spare;
    }
    const std::size_t rounded = std::size_t{1} << power;
    std::size_t index = 0;
    while (index < blocks_.size() && blocks_[index].size - ledger_.used[index] < arenaHeader + rounded)
        ++index;
    if (index == blocks_.size())
        addBlock(std::max({arenaHeader + rounded, firstBlockBytes, bytes() / 16}));
    return take(index, rounded, power);
}

bool Arena::Free(void* memory) {
    const auto* place = static_cast<const std::byte*>(memory);
    const auto block = std::ranges::find_if(blocks_, [&](const Block& it) {
        const std::less<> before;
        return !before(place, it.memory.get()) && before(place, it.memory.get() + it.size);
    });
    if (block == blocks_.end())
        return false;
    if (block->single && !based_) {
        ledger_.used.erase(ledger_.used.begin() + (block - blocks_.begin()));
        blocks_.erase(block);
        return true;
    }
    std::size_t power = 0;
    std::memcpy(&power, place - arenaHeader, sizeof power);
    std::memcpy(memory, &ledger_.spare[power], sizeof(void*));
    ledger_.spare[power] = memory;
    return true;
}

} // namespace jw::inline replay
