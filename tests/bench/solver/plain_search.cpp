#include "tests/bench/solver/plain_search.h"

#include "game/base/digest.h"
#include "game/replay/rewindable.h"
#include "game/solver/budget.h"

#include <queue>
#include <unordered_set>

namespace jw::bench {

bool plainSearchWins(const Level& level, double seconds) {
    struct Open {
        double cost;
        std::shared_ptr<const Rewindable::Snapshot> state;
        bool operator<(const Open& other) const { return cost > other.cost; }
    };
    const Budget budget({seconds}, {});
    const std::unique_ptr<Rewindable> world = std::move(*Rewindable::create(level));
    const Vec2 goal = level.find("goal")->position;
    const double speed = level[level.player()].as<Player>()->runSpeed;
    std::priority_queue<Open> open;
    std::unordered_set<std::uint64_t> seen;
    const auto keep = [&] {
        const SimState& state = world->simulation().state();
        Digest key;
        key.addRounded(state.hero.position, 0.1).addRounded(state.hero.velocity, 1).add(state.held.has(Button::Jump));
        // The movers make time part of the state.
        if (!seen.insert(key.addRounded(state.tick, 30).value()).second)
            return;
        open.push({state.tick * secondsPerTick + distance(state.hero.position, goal) / speed,
                   std::make_shared<const Rewindable::Snapshot>(world->save())});
    };
    keep();
    while (!open.empty() && !budget.expired()) {
        const Open from = open.top();
        open.pop();
        for (const Buttons way : {Buttons(Button::Right), Buttons{}, Buttons(Button::Left)}) {
            for (const Buttons buttons : {way, way | Button::Jump}) {
                world->restore(*from.state);
                world->tick(buttons);
                if (world->simulation().won())
                    return true;
                if (world->simulation().deaths() == 0)
                    keep();
            }
        }
    }
    return false;
}

} // namespace jw::bench
