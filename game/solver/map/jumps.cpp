#include "game/solver/map/jumps.h"

#include <algorithm>

namespace jw::inline solver {

namespace {

Player withoutDash(Player feel) {
    feel.dashes = false;
    return feel;
}

} // namespace

Jumps::Jumps(const Player& feel, Vec2 gravity)
    : reach_(withoutDash(feel), gravity), gravity_(std::max(-gravity.y, 0.5)), runSpeed_(feel.runSpeed),
      dash_(feel.dashes ? feel.dashSpeed * feel.dashTime : 0) {}

std::optional<double> Jumps::carry(double rise, double boost) const {
    if (rise - boost > height() + 0.02)
        return {};
    const auto secondsUp = [&](double up) { return std::sqrt(2 * std::max(up, 0.0) / gravity_); };
    const double longer = boost == 0 ? 0 : secondsUp(height() + boost) - secondsUp(height());
    return reach_.to(rise - boost).across + longer * runSpeed_ + dash_;
}

} // namespace jw::inline solver
