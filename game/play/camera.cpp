#include "game/play/camera.h"

namespace jw::inline play {
namespace {

/// Keeps a view of that half size within the bounds; between bounds that are too close it sits in the middle.
double keptWithin(double centre, double half, std::optional<double> low, std::optional<double> high) {
    if (low && high && *high - *low < 2 * half)
        return (*low + *high) / 2;
    if (low)
        centre = std::max(centre, *low + half);
    return high ? std::min(centre, *high - half) : centre;
}

} // namespace

void Camera::snap(Vec2 player) {
    focus_ = centre_ = player;
    lead_ = 0;
}

void Camera::follow(const Settings& settings, Vec2 player, int heading, double seconds) {
    const auto eased = [seconds](double rate) { return 1 - std::exp(-rate * seconds); };
    const Vec2 slack{std::abs(settings.deadZone.x) / 2, std::abs(settings.deadZone.y) / 2};
    const Vec2 pushed{std::clamp(focus_.x, player.x - slack.x, player.x + slack.x),
                      std::clamp(focus_.y, player.y - slack.y, player.y + slack.y)};
    // Steps inside the dead zone do not swing the view.
    if (heading != 0 && pushed.x != focus_.x)
        lead_ += (heading * settings.lookAhead - lead_) * eased(3);
    focus_ = pushed;
    centre_ = lerp(centre_, focus_ + Vec2{lead_, 0}, eased(10));
}

Viewport Camera::viewport(const Settings& settings, Vec2 size) const {
    const double scale = std::max(size.y, 1.0) / std::max(settings.viewHeight, 0.01);
    const Vec2 half = size / (2 * scale);
    // There is more to see above a player than in the ground below.
    const double raised = centre_.y + settings.viewHeight / 8;
    return {{keptWithin(centre_.x, half.x, settings.left, settings.right),
             keptWithin(raised, half.y, settings.bottom, settings.top)},
            scale,
            size};
}

} // namespace jw::inline play
