#pragma once

#include "game/replay/solid_shapes.h"
#include "game/solver/budget.h"
#include "game/solver/map/jumps.h"
#include "game/solver/map/level_facts.h"

#include <deque>
#include <map>

namespace jw::inline solver {

enum class SpotKind : std::uint8_t {
    Ground,
    Loose, ///< On a dynamic body, as placed.
    Ride,  ///< On a mover, at one station of its path.
    Ladder,
    Wind,
    Wall, ///< Against a wall to jump from.
};

/// A place from which the player can make a move.
struct Spot {
    Vec2 feet;
    SpotKind kind = SpotKind::Ground;
    Handle body = Handle::None;
    double halfWidth = 0; ///< A ride's spot stands for a whole edge.
    Vec2 offset{};        ///< Of a ride's body from where it is placed.
    double spring = 0;
    bool oneWay = false;
    bool switchable = false; ///< Its body is there only some of the time.
    int surface = 0;         ///< Shared by the spots between which no jump is needed.

    bool stands() const { return kind == SpotKind::Ground || kind == SpotKind::Loose; }
};

enum class LinkKind : std::uint8_t { Walk, Carry, Jump, Teleport };

struct Link {
    int from = 0;
    int to = 0;
    LinkKind kind = LinkKind::Walk;
    bool doubtful = false;      ///< Too high or too far for a jump, unless something helps.
    Abilities needs{};          ///< Of LevelFacts::gainable.
    Handle gate = Handle::None; ///< See LevelFacts::gates. Of a teleport, the zone that sets it off.
    double cost = 0;            ///< In metres, more or less.
};

/// A rough map, from geometry alone, of where the player can stand and how it might get from one place to another.
/// It only guides the search: every move is tried in the real simulation. Any number of threads may read it at once.
class SpotMap {
public:
    static constexpr double spacing = 0.5;
    static constexpr double doubtCost = 4000;

    /// `world` is at tick 0, with every switchable body in it. If the budget is spent, the map has no links, and
    /// perhaps no spots.
    SpotMap(const LevelFacts& facts, Rewindable& world, const Budget& budget);

    const Spot& operator[](int index) const { return spots_[static_cast<std::size_t>(index)]; }
    int size() const { return static_cast<int>(spots_.size()); }
    std::span<const Link* const> linksInto(int spot) const;
    /// Round the feet of a surface's spots.
    const Bounds& extent(int surface) const { return extents_[static_cast<std::size_t>(surface)]; }
    /// The spots whose feet are in the box, by whole metres from the left and then from the bottom up.
    std::vector<int> within(const Bounds& box) const;
    std::span<const int> ridesOn(Handle body) const;
    /// The highest spot of ground under a point, or -1.
    int groundUnder(Vec2 point) const;
    /// While the player holds those from pickups.
    const Jumps& jumps(Abilities abilities = {}) const;

    /// How much higher than a jump it gets from a spot: more on a springboard, less in mid-air.
    double boostAt(int spot, const Jumps& jumps) const;
    /// Whether there is room to go up, across and down between two places for the feet, rising by at most `height`.
    /// If there is, gives the gate that is in the way, or Handle::None.
    std::optional<Handle> clearance(Vec2 from, Vec2 to, double height) const;

private:
    std::optional<Handle> passage(Vec2 a, Vec2 b) const;
    /// After `gate` has been passed. With `oneGate` a second blocks it, since a link can name only one.
    std::optional<Handle> passage(Vec2 a, Vec2 b, Handle gate, bool oneGate) const;
    void addSpots();
    void addTop(const SolidShapes::Piece& piece, Vec2 left, Vec2 right);
    void addRide(const SolidShapes::Piece& piece, Vec2 left, Vec2 right);
    void addWalls(const SolidShapes::Piece& piece);
    void addZoneSpots();
    void keepNearest(std::size_t most);
    /// Whether to stop making links: the budget is spent, or there are too many.
    bool full() const { return budget_.expired() || links_.size() > 2'000'000; }
    void addLink(const Link& link);
    void linkWalks();
    void linkJumpsFrom(int from);
    /// Adds those that the abilities open up beside the links from `firstLink` on, which are from the same spot.
    void linkJumpsFrom(int from, Abilities needs, std::size_t firstLink);
    void linkTeleports();
    void numberSurfaces();
    void indexLinks();

    const LevelFacts& facts_;
    const Budget& budget_;
    Budget::Claim claim_;
    Budget::Claim scaffolding_; ///< The spots, while there are more than it will keep.
    SolidShapes solids_;
    std::map<std::uint8_t, Jumps> jumps_; ///< By the bits of each set of gainable abilities that bear on jumps.
    std::vector<Spot> spots_;
    std::deque<Link> links_;
    std::vector<const Link*> into_;       ///< The links in the order of `to`.
    std::vector<std::size_t> intoStarts_; ///< Where those of each spot begin, and the last end.
    std::vector<Bounds> extents_;
    BoxTree feet_;
    std::map<Handle, std::vector<int>> rides_;
};

} // namespace jw::inline solver
