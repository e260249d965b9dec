#include "editor/operations/drawing_order.h"

#include "editor/operations/containers.h"
#include "editor/operations/links.h"
#include "game/draw/scene.h"
#include "game/level/handle_set.h"

#include <algorithm>
#include <map>

namespace jw::inline operations {
namespace {

/// Things that only touch do not cover each other.
constexpr double leastOverlap = 1e-3;

double drawingOrderOf(const Object& object) { return object.as<Sprite>() ? object.as<Sprite>()->order : 0; }

/// Works as if towards the front. For the back, every sequence is read backwards and every order is negated.
class Restacker {
public:
    Restacker(EditBuilder& edit, Restack how)
        : edit_(edit), level_(edit.level()), way_(how == Restack::ToFront || how == Restack::Up ? 1 : -1),
          allTheWay_(how == Restack::ToFront || how == Restack::ToBack), scene_(level_), moving_(level_),
          file_(level_.handles().begin(), level_.handles().end()) {
        if (way_ < 0)
            std::ranges::reverse(file_);
    }

    void moveObjects(const Handles& handles) {
        std::map<std::uint32_t, Handles> layers;
        for (const Handle handle : handles) {
            moving_.insert(handle);
            layers.try_emplace(scene_.contextOf(handle).layer);
        }
        for (const Handle handle : level_.handles())
            if (const auto layer = layers.find(scene_.contextOf(handle).layer);
                layer != layers.end() && (moving_.contains(handle) || isSeen(handle)))
                layer->second.push_back(handle);
        for (auto& layer : layers) {
            scene_.sortForDrawing(layer.second);
            if (way_ < 0)
                std::ranges::reverse(layer.second);
            moveWithin(layer.second);
        }
    }

    void moveLayer(Handle layer) {
        const Handle next = neighbourLayer(level_, layer, way_);
        if (next != Handle::None && allTheWay_)
            last_.push_back(layer);
        else if (next != Handle::None)
            putAfter({layer}, next);
    }

    void finish() {
        if (way_ < 0)
            std::ranges::reverse(file_);
        reorder(edit_, file_);
        const std::span<const Handle> old = level_.handles();
        const auto count = static_cast<std::ptrdiff_t>(last_.size());
        if (way_ > 0 ? std::equal(last_.begin(), last_.end(), file_.end() - count)
                     : std::equal(last_.rbegin(), last_.rend(), file_.begin()))
            return;
        std::int64_t rank = level_[way_ > 0 ? old.back() : old.front()].rank;
        for (const Handle handle : last_)
            edit_.change(handle).rank = rank += way_;
    }

private:
    bool isSeen(Handle handle) const { return isPlaced(scene_.entry(handle).kind) && !scene_.isHidden(handle); }
    bool isSprite(Handle handle) const { return scene_.entry(handle).kind == Kind::Sprite; }
    double orderOf(Handle handle) const { return way_ * drawingOrderOf(level_[handle]); }
    /// Among things of one order, the player and joints are over the rest whatever their ranks.
    int liftOf(Handle handle) const { return scene_.entry(handle).lifted ? way_ : 0; }
    Bounds areaOf(Handle handle) const { return scene_.bounds(handle).grown(-leastOverlap); }
    void setOrder(Handle handle, double order) { edit_.change(handle).as<Sprite>()->order = way_ * order + 0.0; }

    /// `drawn` is a whole layer.
    void moveWithin(const Handles& drawn) {
        const auto isMoving = [this](Handle handle) { return moving_.contains(handle); };
        Handles movers;
        std::ranges::copy_if(drawn, std::back_inserter(movers), isMoving);
        const bool onlySprites = std::ranges::all_of(movers, [&](Handle h) { return isSprite(h) || !isSeen(h); });
        const bool anyLifted = std::ranges::any_of(movers, [&](Handle h) { return liftOf(h) > 0; });
        const bool allLifted = std::ranges::all_of(movers, [&](Handle h) { return liftOf(h) < 0 || !isSeen(h); });

        // What is to be passed: the first thing that covers a mover, or the very last.
        auto passed = drawn.end();
        Bounds area;
        for (auto at = drawn.begin(); at != drawn.end() && (allTheWay_ || passed == drawn.end()); ++at) {
            const bool outOfReach =
                !onlySprites && (liftOf(*at) > 0 ? orderOf(*at) == 0 && !anyLifted : liftOf(*at) == 0 && allLifted);
            if (moving_.contains(*at))
                area.add(areaOf(*at));
            else if (!area.empty() && !outOfReach && ((allTheWay_ && onlySprites) || areaOf(*at).meets(area)))
                passed = at;
        }
        if (!allTheWay_ && passed == drawn.end())
            return;
        if (!allTheWay_)
            movers.resize(static_cast<std::size_t>(std::count_if(drawn.begin(), passed, isMoving)));

        const double order = passed == drawn.end() ? -Bounds::infinity
                             : onlySprites         ? orderPast(movers, {passed, drawn.end()})
                                                   : std::min(orderOf(*passed), 0.0);
        bool reordered = false;
        for (const Handle handle : movers) {
            if (isSprite(handle) && orderOf(handle) < order) {
                setOrder(handle, order);
                reordered = true;
            }
        }
        const bool madeWay = passed != drawn.end() && !onlySprites && makeWay({drawn.begin(), passed + 1}, area);
        // Ranks take over from the orders that have become equal.
        level_.sortByRank(movers);
        if (way_ < 0)
            std::ranges::reverse(movers);
        if (reordered)
            std::ranges::stable_sort(movers, {}, [&](Handle h) { return orderOf(h); });
        if (allTheWay_ || madeWay)
            last_.insert(last_.end(), movers.begin(), movers.end());
        else
            putAfter(movers, *passed);
    }

    /// The order that takes sprites past the first of `ahead`, and no further.
    double orderPast(const Handles& sprites, std::span<const Handle> ahead) const {
        const double order = orderOf(ahead.front());
        if (std::ranges::all_of(sprites, [&](Handle h) { return !isSeen(h) || liftOf(h) >= liftOf(ahead.front()); }))
            return order;
        const auto next = std::ranges::find_if(ahead, [&](Handle h) { return orderOf(h) > order; });
        return next == ahead.end() ? order + 1 : std::min(order + 1, (order + orderOf(*next)) / 2);
    }

    /// Takes the order from the sprites among `drawn` that it keeps over the area, and from those that they cover in
    /// turn, so that they still cover all that they did. False if there are none.
    bool makeWay(std::span<const Handle> drawn, Bounds area) {
        Handles sprites;
        for (auto at = drawn.rbegin(); at != drawn.rend() && orderOf(*at) > 0; ++at) {
            if (!moving_.contains(*at) && areaOf(*at).meets(area)) {
                area.add(areaOf(*at));
                setOrder(*at, 0);
                sprites.push_back(*at);
            }
        }
        last_.insert(last_.end(), sprites.rbegin(), sprites.rend());
        return !sprites.empty();
    }

    void putAfter(const Handles& handles, Handle other) {
        const HandleSet taken(level_, handles);
        std::erase_if(file_, [&](Handle handle) { return taken.contains(handle); });
        file_.insert(std::ranges::find(file_, other) + 1, handles.begin(), handles.end());
    }

    EditBuilder& edit_;
    const Level& level_;
    int way_;
    bool allTheWay_;
    Scene scene_;
    HandleSet moving_;
    Handles file_; ///< The order of the file as it is to be,
    Handles last_; ///< but for these, which go to its end without changing the rank of any other.
};

} // namespace

void restack(EditBuilder& edit, std::span<const Handle> handles, Restack how) {
    const Level& level = edit.level();
    if (handles.empty())
        return;
    Handles layers;
    Handles objects;
    for (const Handle handle : handles)
        (level[handle].kind() == Kind::Layer ? layers : objects).push_back(handle);
    level.sortByRank(layers);
    // The one that is to end up farthest takes its step first, or its place at the end last.
    if (how == Restack::Up || how == Restack::ToBack)
        std::ranges::reverse(layers);
    Restacker restacker(edit, how);
    for (const Handle layer : layers)
        restacker.moveLayer(layer);
    objects = withRiders(level, objects);
    std::erase_if(objects, [&](Handle handle) { return level[handle].kind() == Kind::Layer; });
    restacker.moveObjects(objects);
    restacker.finish();
}

Handle neighbourLayer(const Level& level, Handle layer, int direction) {
    Handles layers = level.ofKind(Kind::Layer);
    std::erase_if(layers, [&](Handle other) { return level[other].parent != level[layer].parent; });
    const auto place = std::ranges::find(layers, layer) - layers.begin() + direction;
    return place >= 0 && place < std::ssize(layers) ? layers[static_cast<std::size_t>(place)] : Handle::None;
}

} // namespace jw::inline operations
