#include "game/play/view/score.h"

#include "game/draw/looks/brush.h"

namespace jw::inline play {
namespace {

struct ScoreCounter {
    Art icon;
    std::string text;
};

std::vector<ScoreCounter> countersOf(const Score& score, const Words& words) {
    std::vector<ScoreCounter> counters{{Art::Clock, scoreTime(score.seconds, words)}};
    if (score.pickupTotal > 0 || score.pickups > 0)
        counters.push_back({Art::Coin, std::to_string(score.pickups) +
                                           (score.acrossLevels ? "" : '/' + std::to_string(score.pickupTotal))});
    counters.push_back({Art::IconSkull, std::to_string(score.deaths)});
    return counters;
}

} // namespace

std::string scoreTime(double seconds, const Words& words) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
    return std::to_string(tenths / 600) + ':' + std::to_string(tenths / 100 % 6) + std::to_string(tenths / 10 % 10) +
           words.decimalPoint() + std::to_string(tenths % 10);
}

double scoreWidth(const Score& score, double height, const Words& words) {
    double width = 0;
    for (const ScoreCounter& counter : countersOf(score, words))
        width += lineWidth(words, counter.text, height, true) + height * 2.2;
    return width;
}

void drawScore(DrawList& list, const Score& score, Vec2 left, double height, const RoleLooks& looks,
               const Words& words) {
    for (const ScoreCounter& counter : countersOf(score, words)) {
        const double width = lineWidth(words, counter.text, height, true);
        const Pose place{left + Vec2{height * 0.6, 0}};
        if (counter.icon != Art::Coin || !looks.drawIcon({list, place}, LookRole::Pickup, 1.2 * height))
            list.art(counter.icon, place, Vec2{1.2, 1.2} * height);
        list.text(counter.text, {left + Vec2{height * 1.55, -height}, left + Vec2{height * 1.9 + width, height}},
                  {height, palette::white, true, false});
        left.x += width + height * 2.2;
    }
}

void drawConfetti(DrawList& list, Vec2 size, double seconds) {
    constexpr std::array colours{palette::gold, palette::rubber, palette::leaf, palette::ice, palette::hero};
    for (int i = 0; i < 90; ++i) {
        const double sway = seconds * (2 + 2 * scatter(i, 1)) + i;
        const Vec2 at{size.x * scatter(i, 2) + 22 * std::sin(sway),
                      size.y + 500 * scatter(i, 3) - seconds * (170 + 130 * scatter(i, 4))};
        list.rectangle({at, sway * 70}, {11, 2 + 5 * std::abs(std::cos(sway * 2))},
                       colours[static_cast<std::size_t>(i) % colours.size()]);
    }
}

void drawStars(DrawList& list, Vec2 centre) {
    list.art(Art::Glow, {centre}, {170, 170}, faded(palette::gold, 0.7));
    for (const double side : {-1.0, 1.0, 0.0}) {
        const Pose pose{centre + Vec2{side * 58, 2 - std::abs(side) * 8}, -side * 16};
        const Vec2 size = Vec2{1, 1} * (side == 0 ? 72 : 50);
        list.art(Art::IconStar, pose, size * 1.22, palette::ink);
        list.art(Art::IconStar, pose, size, palette::gold);
    }
}

} // namespace jw::inline play
