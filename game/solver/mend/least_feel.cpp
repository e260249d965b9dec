#include "game/solver/mend/least_feel.h"

#include "game/level/edits/transform.h"
#include "game/level/properties/values.h"
#include "game/solver/budget.h"

namespace jw::inline solver {
namespace {

/// In steps of 5%.
struct FeelRise {
    int height = 0;
    int speed = 0;
    bool airJump = false;
};

double risen(double value, double times) {
    return times == 1 ? value : tidy(std::ceil(value * times * 100 - 1e-6) / 100);
}

StrongerFeel feelWith(const Level& level, const FeelRise& rise) {
    EditBuilder edit(level);
    Player& player = *edit.change(level.player()).as<Player>();
    StrongerFeel feel;
    const auto raise = [&](double& value, double times, const char* words) {
        const double before = std::exchange(value, risen(value, times));
        if (value != before)
            feel.words.push_back({words, {formatRounded(value), formatRounded(before)}});
    };
    const double higher = 1 + rise.height / 20.0;
    if (player.jumpSpeed > 0)
        raise(player.jumpSpeed, std::sqrt(higher), JW_TEXT("Jump at %1 m/s instead of %2."));
    else
        raise(player.jumpHeight, higher, JW_TEXT("Jump %1 m high instead of %2."));
    raise(player.runSpeed, 1 + rise.speed / 20.0, JW_TEXT("Run at %1 m/s instead of %2."));
    if (rise.airJump) {
        ++player.airJumps;
        feel.words.push_back({JW_TEXT("Jump once more in the air.")});
    }
    feel.edit = edit.finish();
    return feel;
}

class FeelFinder {
public:
    FeelFinder(const Level& level, const SearchLimits& limits, const RouteAim& aim, const Cancelled& cancelled)
        : level_(level), limits_(limits), aim_(aim), budget_(limits, cancelled) {}

    Result<FeelSearch> run() {
        const Result<Solution> asItIs = search(level_, false);
        if (!asItIs)
            return asItIs.problem();
        if (asItIs->found() || asItIs->end == SearchEnd::NoPlayer || asItIs->end == SearchEnd::NoGoal)
            return FeelSearch{asItIs->end};
        // A stronger player can do worse, as under spikes, so the weak ones are all tried.
        constexpr std::array<FeelRise, 11> ladder{{{2, 2},
                                                   {5, 5},
                                                   {10, 0},
                                                   {0, 10},
                                                   {10, 10},
                                                   {0, 0, true},
                                                   {20, 10},
                                                   {20, 20},
                                                   {40, 20},
                                                   {20, 20, true},
                                                   {40, 40, true}}};
        if (std::ranges::none_of(ladder, [this](const FeelRise& rise) { return wins(rise); }))
            return FeelSearch{budget_.expired() ? budget_.reason() : SearchEnd::OutOfMoves};
        lessen(&FeelRise::speed);
        lessen(&FeelRise::height);
        StrongerFeel feel = feelWith(level_, best_);
        Result<Solution> measured = search(with(feel.edit), true);
        feel.route = measured && measured->found() ? *measured : *route_;
        if (budget_.cancelled()())
            return FeelSearch{};
        return FeelSearch{SearchEnd::Finished, std::move(feel)};
    }

private:
    Level with(const Edit& edit) const {
        Level level = level_;
        level.apply(edit);
        return level;
    }

    Result<Solution> search(const Level& level, bool last) const {
        SearchLimits limits = limits_;
        limits.seconds -= budget_.seconds();
        limits.patience = 500;
        return findRoute(level, {.limits = limits, .previous = last ? route_ : nullptr, .polish = last, .aim = aim_},
                         budget_.cancelled());
    }

    bool wins(const FeelRise& rise) {
        if (budget_.expired())
            return false;
        Result<Solution> route = search(with(feelWith(level_, rise).edit), false);
        if (!route || !route->found())
            return false;
        best_ = rise;
        route_ = std::make_shared<const Solution>(std::move(*route));
        return true;
    }

    void lessen(int FeelRise::*steps) {
        for (int tooFew = -1, tried = 0; best_.*steps - tooFew > 1; tried = (tooFew + best_.*steps) / 2) {
            FeelRise rise = best_;
            rise.*steps = tried;
            const bool isUnchanged = rise.height == 0 && rise.speed == 0 && !rise.airJump;
            if (isUnchanged || !wins(rise))
                tooFew = tried;
        }
    }

    const Level& level_;
    const SearchLimits& limits_;
    const RouteAim& aim_;
    Budget budget_;
    FeelRise best_;
    std::shared_ptr<const Solution> route_; ///< With `best_`.
};

} // namespace

Result<FeelSearch> findLeastFeel(const Level& level, const SearchLimits& limits, const RouteAim& aim,
                                 const Cancelled& cancelled) {
    return FeelFinder(level, limits, aim, cancelled).run();
}

} // namespace jw::inline solver
