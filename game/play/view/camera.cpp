#include "game/play/view/camera.h"

namespace jw::inline play {
namespace {

constexpr double scrollSeconds = 0.5;
/// A room that nearly fills the view is enlarged to do so.
constexpr double mostRoomZoom = 1.25;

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
    player_ = focus_ = centre_ = player;
    lead_ = 0;
    scrolled_ = 1;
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
    player_ = player;
    scrolled_ = std::min(1.0, scrolled_ + seconds / scrollSeconds);
}

void Camera::setFraming(const Framing& framing, const Settings& settings, Vec2 size, bool scrolls) {
    if (framing.source != framing_.source) {
        from_ = shot(settings, size);
        scrolled_ = scrolls ? 0 : 1;
    }
    framing_ = framing;
}

Camera::Shot Camera::framed(const Settings& settings, Vec2 size) const {
    const double height = std::max(framing_.viewHeight > 0 ? framing_.viewHeight : settings.viewHeight, 0.01);
    double scale = std::max(std::min(size.x, size.y), 1.0) / height;
    const std::optional<Bounds>& room = framing_.room;
    if (room) {
        const double filling = std::max(size.x / room->size().x, size.y / room->size().y);
        scale = filling > scale && filling <= scale * mostRoomZoom ? filling : scale;
    }
    const Vec2 half = size / (2 * scale);
    // On an upright phone the lowest ground stays above the thumbs.
    const double band = 2 * std::clamp(half.y - half.x, 0.0, 0.3 * half.y);
    const std::optional<double> bottom = room ? room->min.y : settings.bottom;
    const std::optional<double> lowest = bottom ? std::optional(*bottom - band) : std::nullopt;
    // There is more to see above a player than in the ground below.
    Vec2 centre = framing_.centre.value_or(centre_ + Vec2{0, height / 8});
    if (framing_.centre && framing_.keepsPlayer) {
        centre = {std::clamp(centre.x, player_.x - half.x, player_.x + half.x),
                  std::clamp(centre.y, player_.y - half.y, player_.y + half.y)};
    } else if (room) {
        centre = {keptWithin(centre.x, half.x, room->min.x, room->max.x),
                  keptWithin(centre.y, half.y, lowest, room->max.y)};
    } else {
        centre = {keptWithin(centre.x, half.x, settings.left, settings.right),
                  keptWithin(centre.y, half.y, lowest, settings.top)};
    }
    const Viewport viewport{centre, scale, size};
    Bounds seen = viewport.visible();
    if (room)
        seen = {{std::max(seen.min.x, room->min.x), std::max(seen.min.y, room->min.y)},
                {std::min(seen.max.x, room->max.x), std::min(seen.max.y, room->max.y)}};
    else if (bottom && band > 0 && !framing_.keepsPlayer)
        seen.min.y = std::max(seen.min.y, *bottom);
    return {viewport, seen};
}

Camera::Shot Camera::shot(const Settings& settings, Vec2 size) const {
    const Shot to = framed(settings, size);
    if (scrolled_ >= 1 || from_.viewport.size != size)
        return to;
    const double share = scrolled_ * scrolled_ * (3 - 2 * scrolled_);
    return {{lerp(from_.viewport.centre, to.viewport.centre, share),
             1 / std::lerp(1 / from_.viewport.scale, 1 / to.viewport.scale, share), size},
            {lerp(from_.uncovered.min, to.uncovered.min, share), lerp(from_.uncovered.max, to.uncovered.max, share)}};
}

} // namespace jw::inline play
