#include "game/solver/search/shoves.h"

#include <algorithm>
#include <functional>

namespace jw::inline solver {
namespace {

constexpr double shoveCost = 25; ///< So that finishing one is progress, wherever the next begins.

struct Pile {
    Crate crate;
    int ground = -1; ///< The spot under it.
    bool loaded = false;

    double x() const { return crate.box.centre().x; }
    double half() const { return crate.box.size().x / 2; }
    double height() const { return crate.box.size().y; }
};

/// Finds the cheapest few pushes, along surfaces and off their ends, that bring some pile to where it is wanted.
class ShovePlanner {
public:
    /// Where on its own surface a pile would do, if anywhere.
    using Wanted = std::function<std::optional<double>(const Pile&)>;

    ShovePlanner(const LevelFacts& facts, const SpotMap& map, Wanted wanted)
        : facts_(facts), map_(map), wanted_(std::move(wanted)) {}

    std::optional<Shove> plan(std::span<const Crate> crates) const { return bestOf(pilesOf(crates), 2); }

private:
    const Bounds& extentUnder(const Pile& pile) const { return map_.extent(map_[pile.ground].surface); }
    double floorOf(const Pile& pile) const { return map_[pile.ground].feet.y; }

    Pile placed(Pile pile, double x, int ground) const {
        const Vec2 size = pile.crate.box.size();
        pile.crate.box = Bounds::around({x, map_[ground].feet.y + size.y / 2}, size);
        pile.ground = ground;
        return pile;
    }

    /// One that is falling counts as having landed.
    std::vector<Pile> pilesOf(std::span<const Crate> given) const {
        std::vector<Crate> crates(given.begin(), given.end());
        std::ranges::stable_sort(crates, {}, [](const Crate& crate) { return crate.box.min.y; });
        std::vector<Pile> piles;
        for (const Crate& crate : crates) {
            const Vec2 middle = crate.box.centre();
            const int ground = map_.groundUnder(middle);
            const auto base = std::ranges::find_if(piles, [&](const Pile& pile) {
                return std::abs(pile.x() - middle.x) < pile.half() && pile.crate.box.max.y < middle.y &&
                       (ground < 0 || map_[ground].feet.y < pile.crate.box.max.y + 0.1);
            });
            if (base != piles.end()) {
                base->crate.box.max.y += crate.box.size().y;
                base->loaded = true;
            } else if (ground >= 0) {
                piles.push_back(placed({crate}, middle.x, ground));
            }
        }
        return piles;
    }

    /// Nothing if there is no room behind the pile.
    std::optional<Shove> push(const Pile& pile, double toX) const {
        const double side = toX < pile.x() ? -1 : 1;
        const Bounds& extent = extentUnder(pile);
        const double against = pile.x() - side * (pile.half() + facts_.player.size.x / 2);
        for (const double room : {0.25, 0.05}) {
            const Vec2 feet{against - side * room, floorOf(pile) + 0.1};
            // Beside a wall the last spot may be a whole step short of it.
            const double past = std::max(extent.min.x - feet.x, feet.x - extent.max.x);
            if (past > (room > 0.1 ? 0.15 : SpotMap::spacing) || !map_.clearance(feet, feet, 0))
                continue;
            Shove shove = beside(pile, feet.x);
            shove.toX = toX;
            shove.work = 2 * shoveCost + 3 * std::abs(toX - pile.x());
            return shove;
        }
        return {};
    }

    Shove beside(const Pile& pile, double x) const {
        const Bounds& extent = extentUnder(pile);
        const int spot = map_.groundUnder({std::clamp(x, extent.min.x, extent.max.x), pile.crate.box.centre().y});
        return {pile.crate, {}, pile.loaded, x, spot < 0 ? pile.ground : spot};
    }

    static void keepBetter(std::optional<Shove>& best, std::optional<Shove> first, const std::optional<Shove>& rest) {
        if (!first)
            return;
        first->work += rest ? rest->work : 0;
        if (!best || first->work < best->work)
            best = first;
    }

    std::optional<Shove> bestOf(const std::vector<Pile>& piles, int drops) const {
        std::optional<Shove> best;
        for (std::size_t i = 0; i < piles.size(); ++i) {
            const Pile& pile = piles[i];
            if (const std::optional<double> x = wanted_(pile))
                keepBetter(best, *x == pile.x() ? beside(pile, pile.x()) : push(pile, *x), {});
            else if (drops > 0 && !pile.loaded)
                for (const double side : {-1.0, 1.0})
                    tryDrop(best, piles, i, side, drops - 1);
        }
        return best;
    }

    /// Pushes a pile off one end of its surface: onto the ground below, or onto another that is brought there first.
    void tryDrop(std::optional<Shove>& best, std::vector<Pile> piles, std::size_t index, double side, int drops) const {
        const Pile pile = piles[index];
        piles.erase(piles.begin() + static_cast<std::ptrdiff_t>(index));
        const double edge = side < 0 ? extentUnder(pile).min.x : extentUnder(pile).max.x;
        const double beyond = edge + side * (pile.half() + 0.1);
        const int below = map_.groundUnder({beyond + side * 0.2, floorOf(pile) - 0.2});
        if (below < 0 || !map_.clearance({edge, floorOf(pile)}, {beyond, map_[below].feet.y}, 0))
            return;

        for (std::size_t i = 0; i < piles.size(); ++i) {
            const Pile& base = piles[i];
            const double fall = floorOf(pile) - base.crate.box.max.y;
            if (map_[base.ground].surface != map_[below].surface || fall < -0.06)
                continue;
            // Against a step it would leave no room to push the two on.
            for (const double gap : {0.5 * std::clamp(fall - 0.1, 0.0, 1.5), facts_.player.size.x + 0.1}) {
                const double catching = edge + side * (base.half() + 0.05 + gap);
                const bool ready = std::abs(base.x() - catching) < 0.25;
                std::vector<Pile> after = piles;
                after[i] = placed(base, ready ? base.x() : catching, below);
                after[i].crate.box.max.y += pile.height();
                after[i].loaded = true;
                // From higher up it is let tip over the edge.
                std::optional<Shove> drop = push(pile, fall > 0.15 ? edge + side * 0.2 : after[i].x());
                if (const std::optional<Shove> rest = drop ? bestOf(after, drops) : std::nullopt) {
                    drop->work += rest->work;
                    keepBetter(best, ready ? drop : push(base, catching), ready ? std::nullopt : drop);
                    break;
                }
            }
        }
        piles.push_back(placed(pile, beyond + side * 0.5, below));
        if (const std::optional<Shove> drop = push(pile, beyond))
            if (const std::optional<Shove> rest = bestOf(piles, drops))
                keepBetter(best, drop, rest);
    }

    const LevelFacts& facts_;
    const SpotMap& map_;
    Wanted wanted_;
};

} // namespace

std::optional<Shove> shoveForStep(const LevelFacts& facts, const SpotMap& map, std::span<const Crate> crates,
                                  const Jumps& jumps, int ledge) {
    const Bounds& top = map.extent(map[ledge].surface);
    const double height = map[ledge].feet.y;
    const auto wanted = [&](const Pile& pile) -> std::optional<double> {
        const std::optional<double> carry = jumps.carry(height - pile.crate.box.max.y + 0.05);
        if (!carry || height - pile.crate.box.min.y < jumps.height())
            return {};
        const double side = pile.x() < top.centre().x ? 1 : -1;
        const double edge = side > 0 ? top.min.x : top.max.x;
        const auto gapAt = [&](double x) { return (edge - x) * side - pile.half(); };
        if (gapAt(pile.x()) > -0.2 && gapAt(pile.x()) < 0.7 * *carry)
            return pile.x();
        const Bounds& floor = map.extent(map[pile.ground].surface);
        const double x = std::clamp(edge - side * (pile.half() + 0.3 * *carry), floor.min.x, floor.max.x);
        return gapAt(x) < 0.7 * *carry ? std::optional(x) : std::nullopt;
    };
    return ShovePlanner(facts, map, wanted).plan(crates);
}

std::optional<Shove> shoveInto(const LevelFacts& facts, const SpotMap& map, std::span<const Crate> crates,
                               const Bounds& box) {
    const auto wanted = [&](const Pile& pile) -> std::optional<double> {
        const Bounds& floor = map.extent(map[pile.ground].surface);
        const double x = std::clamp(box.centre().x, floor.min.x, floor.max.x);
        const int there = map.groundUnder({x, box.max.y});
        const bool fits = there >= 0 && map[there].surface == map[pile.ground].surface &&
                          std::abs(x - box.centre().x) < box.size().x / 2 + pile.half() &&
                          map[there].feet.y + pile.height() > box.min.y;
        return fits ? std::optional(x) : std::nullopt;
    };
    return ShovePlanner(facts, map, wanted).plan(crates);
}

} // namespace jw::inline solver
