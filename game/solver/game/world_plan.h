#pragma once

#include "game/solver/game/game_proof.h"

#include <map>

namespace jw::inline solver {

/// A way into a room: a door's id, or none for where its player starts.
struct Port {
    std::size_t room = 0;
    std::string door{};
    auto operator<=>(const Port&) const = default; // NOLINT(modernize-use-nullptr): a false alarm on <=>.
};

/// A door or a goal.
struct Exit {
    std::string id;         ///< Empty for any goal, where all of them end the game.
    std::optional<Port> to; ///< Nothing if it ends the game.
    int pickups = 0;        ///< That it needs.
};

/// What a proof needs to know of a level without playing it.
struct Room {
    std::string path;
    std::string name;
    Result<Blueprint> blueprint;
    std::vector<Exit> exits{};
    std::vector<std::string> without{};
    std::vector<std::string> prizes{};   ///< Keys, and pickups that give abilities.
    std::vector<std::string> coins{};    ///< The other pickups.
    std::vector<std::string> switches{}; ///< What stays switched, and may matter to a visit through another door.
    std::vector<std::string> trifles{};  ///< What opens nothing when it is done: plain coins, and false walls.
    std::array<int, keyColourCount> gates{};
    int pickupsNeeded = 0; ///< The most that any of its goals needs.

    /// Without what makes no difference here, so that visits which play alike are one.
    Arrival essenceOf(Arrival arrival) const;
};

/// All that the player holds and has done that may open something.
struct Holdings {
    Abilities abilities;
    std::array<int, keyColourCount> keys{};
    int pickups = 0;               ///< Up to the most that any goal needs.
    std::vector<std::string> done; ///< "room/id", in order; without trifles.

    bool operator==(const Holdings&) const = default;
    bool includes(const Holdings& other) const;
    /// Grows with each gain.
    std::size_t wealth() const { return done.size() + static_cast<std::size_t>(pickups); }
};

/// The rooms of a game, and how their doors join them.
struct WorldPlan {
    /// Loads the start first, and stops loading once it is cancelled.
    WorldPlan(const GameSource& game, const std::vector<GameObject>& without, const Cancelled& cancelled);

    Holdings holdingsOf(const Memory& memory) const;
    /// As play would come to that port, apart from how the player moves.
    Arrival arrivalAt(const Port& port, const Memory& memory) const;

    std::vector<Room> rooms;
    int pickupsNeeded = 0;

private:
    std::size_t roomAt(const GameSource& game, const std::string& path);
    void addObjects(const GameSource& game, std::size_t index);

    std::map<std::string, std::size_t> byName_;
};

} // namespace jw::inline solver
