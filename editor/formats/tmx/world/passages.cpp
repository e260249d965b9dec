#include "editor/formats/tmx/world/passages.h"

#include "editor/formats/tmx/figures.h"
#include "editor/formats/tmx/import/walls.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Edges this close are one.
constexpr double edgeTolerance = 0.02;
constexpr double doorSill = 0.05;
constexpr int mostSamples = 20'000;
/// Rooms that are piled on each other would otherwise need a door for each pair.
constexpr int mostNeighbours = 64;

Bounds inWorld(const PlacedLevel& placed) { return {placed.area.min + placed.origin, placed.area.max + placed.origin}; }

/// The line that two levels share. Points on it are given as (along, across).
struct Border {
    bool upright = false;
    double across = 0;
    double from = 0;
    double to = 0;

    Vec2 turned(Vec2 v) const { return upright ? Vec2{v.y, v.x} : v; }
};

/// Where `high` lies right of or above `low`.
std::optional<Border> borderOf(const Bounds& low, const Bounds& high, bool upright) {
    Border border{upright};
    border.across = border.turned(low.max).y;
    border.from = std::max(border.turned(low.min).x, border.turned(high.min).x);
    border.to = std::min(border.turned(low.max).x, border.turned(high.max).x);
    const bool touch =
        std::abs(border.turned(high.min).y - border.across) <= edgeTolerance && border.to - border.from > edgeTolerance;
    return touch ? std::optional(border) : std::nullopt;
}

/// The player arrives at its centre, wholly inside the level and clear of the sill, which is all of it that acts.
Object edgeDoor(const PlacedLevel& in, const PlacedLevel& to, const Border& stretch, double inwards) {
    const Level& level = in.level;
    const Vec2 player = level.player() == Handle::None ? Player().size : *level[level.player()].size();
    const double depth = stretch.turned(player).y + 4 * doorSill;
    Zone door{.type = ZoneType::Door,
              .seamless = true,
              .size = tidied(stretch.turned({stretch.to - stretch.from, depth})),
              .to = to.file};
    door.hitboxOffset = tidied(stretch.turned({0, -inwards * (depth - doorSill) / 2}));
    (stretch.upright ? door.hitboxWidth : door.hitboxHeight) = doorSill;
    std::string first = "to-" + to.file.substr(0, to.file.rfind('.'));
    std::ranges::replace(first, ' ', '-');
    std::string id = first;
    for (int number = 2; level.find(id); ++number)
        id = first + '-' + std::to_string(number);
    const Vec2 centre = stretch.turned({(stretch.from + stretch.to) / 2, stretch.across + inwards * depth / 2});
    return Object::make(id, tidied(centre - in.origin), std::move(door));
}

void addDoors(PlacedLevel& low, PlacedLevel& high, const Border& stretch) {
    Object out = edgeDoor(low, high, stretch, -1);
    Object back = edgeDoor(high, low, stretch, 1);
    out.as<Zone>()->at = back.id;
    back.as<Zone>()->at = out.id;
    low.level.add(std::move(out));
    high.level.add(std::move(back));
}

template <class IsOpen> std::vector<Border> openStretches(const Border& border, double step, const IsOpen& isOpen) {
    const int samples =
        static_cast<int>(std::clamp(std::round((border.to - border.from) / step), 1.0, 1.0 * mostSamples));
    const auto along = [&](double sample) { return std::lerp(border.from, border.to, sample / samples); };
    std::vector<Border> stretches;
    bool wasOpen = false;
    for (int i = 0; i < samples; ++i) {
        const bool open = isOpen(along(i + 0.5));
        if (open && !wasOpen)
            stretches.push_back({border.upright, border.across, along(i)});
        if (open)
            stretches.back().to = along(i + 1);
        wasOpen = open;
    }
    std::erase_if(stretches, [](const Border& stretch) { return stretch.to - stretch.from < 4 * doorSill; });
    return stretches;
}

} // namespace

void joinNeighbours(std::span<PlacedLevel> levels, double step) {
    std::vector<BoxTree::Entry> entries;
    std::vector<Walls> walls;
    for (const PlacedLevel& placed : levels) {
        entries.push_back({inWorld(placed), static_cast<int>(entries.size())});
        walls.emplace_back(placed.level);
    }
    const BoxTree tree(std::move(entries));
    for (std::size_t i = 0; i < levels.size(); ++i) {
        std::vector<std::size_t> near;
        tree.forEachIn(inWorld(levels[i]).grown(edgeTolerance),
                       [&](int item) { near.push_back(static_cast<std::size_t>(item)); });
        std::ranges::sort(near);
        int joined = 0;
        for (const std::size_t j : near) {
            for (const bool upright : {true, false}) {
                const std::optional<Border> border = borderOf(inWorld(levels[i]), inWorld(levels[j]), upright);
                if (!border || i == j || levels[i].depth != levels[j].depth || ++joined > mostNeighbours)
                    continue;
                const auto isOpen = [&](double along) {
                    return !walls[i].fill(border->turned({along, border->across - 2 * doorSill}) - levels[i].origin) &&
                           !walls[j].fill(border->turned({along, border->across + 2 * doorSill}) - levels[j].origin);
                };
                for (const Border& stretch : openStretches(*border, step / 2, isOpen))
                    addDoors(levels[i], levels[j], stretch);
            }
        }
    }
}

} // namespace jw::inline formats::tmx
