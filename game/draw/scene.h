#pragma once

#include "game/level/level.h"

#include <set>
#include <unordered_map>

namespace jw::inline draw {

/// Where a level's objects are and in which order they are drawn: a cache for culling and picking. It holds no level;
/// its owner passes the one that it was last told of.
///
/// Layers are drawn in the order of the file, and what is in no layer over them. Within a layer the order is by a
/// sprite's `order`, then the player and joints over the rest, then by rank.
class Scene {
public:
    Scene() = default;
    explicit Scene(const Level& level) { reset(level); }
    void reset(const Level& level);
    /// `level` already has the edit. Costs as much as the edit is large.
    void apply(const Level& level, const Edit& edit);

    /// objectBounds(), rounded outwards to floats. Empty for an object without a place.
    Bounds bounds(Handle handle) const;
    /// Of everything that is not hidden.
    Bounds bounds() const;
    /// Whether it, or any layer or group round it, is.
    bool isHidden(Handle handle) const;
    bool isLocked(Handle handle) const;

    /// The objects that are not hidden and whose bounds meet the area, in ascending order of handle.
    Handles query(const Bounds& area) const;
    bool drawnBefore(Handle a, Handle b) const;
    /// Back to front.
    void sortForDrawing(Handles& handles) const;

    static constexpr std::uint32_t topLayer = 0xffffffff;
    /// What a layer, group or instance passes on to all that it holds.
    struct Context {
        bool hidden = false;
        bool locked = false;
        bool spawned = false;           ///< Absent until a wire spawns it.
        std::uint32_t layer = topLayer; ///< Its place among the layers.
        Vec2 parallax{1, 1};
    };
    /// What drawing needs of an object before it looks at the object itself.
    struct Entry {
        std::int64_t rank = 0;
        float order = 0;
        std::uint32_t context = 0;
        Colour colour; ///< Stands for it when it is a few pixels across.
        Kind kind = Kind::Verbatim;
        bool lifted = false; ///< Drawn over others of the same order.
        bool live = false;   ///< In play it may be somewhere else than where it was placed.
        bool shownInPlay = true;
        bool waits = false; ///< It, or what it rides on, starts hidden or switched off.
    };
    const Entry& entry(Handle handle) const { return entries_[indexOf(handle)]; }
    const Context& contextOf(Handle handle) const { return contexts_[entry(handle).context]; }
    /// Whether the game begins without it.
    bool startsAbsent(Handle handle) const { return entry(handle).waits || contextOf(handle).spawned; }
    /// Each parallax other than 1, 1 that a layer has.
    const Points& parallaxes() const { return parallaxes_; }
    /// The objects that are live.
    const std::set<Handle>& live() const { return live_; }
    /// Whether an object has sprites riding on it.
    bool carriesSprites(const Object& object) const { return !skins_.empty() && skins_.contains(object.id); }

private:
    struct Box {
        float minX = std::numeric_limits<float>::infinity();
        float minY = std::numeric_limits<float>::infinity();
        float maxX = -std::numeric_limits<float>::infinity();
        float maxY = -std::numeric_limits<float>::infinity();
    };
    static constexpr std::size_t pageSize = 256;
    void put(const Level& level, Handle handle);
    /// Fills in the object's own box and entry, but for its context, and touches nothing else.
    void describe(const Level& level, Handle handle);
    void findContext(const Object& object, Handle handle);
    void count(const Object& object, int by);
    std::uint32_t contextNamed(const std::string& id);
    void resolveContexts(const Level& level);
    void measurePage(std::size_t page);

    std::vector<Box> boxes_;
    std::vector<Box> pages_;
    std::vector<Entry> entries_;
    std::vector<Context> contexts_{Context{false, false, false, topLayer, {1, 1}}};
    std::unordered_map<std::string, std::uint32_t> contextIds_;
    Points parallaxes_;
    std::set<Handle> live_;
    std::unordered_map<std::string, int> skins_; ///< How many sprites ride on each id.
    int dependants_ = 0;                         ///< How many joints and riders there are.
    bool contextsStale_ = false;
};

} // namespace jw::inline draw
