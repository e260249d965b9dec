#include "game/play/hud.h"

#include "game/draw/looks/brush.h"

namespace jw::inline play {
namespace {

struct HudCounter {
    Art icon;
    std::string text;
};

std::string hudClockText(double seconds, const Words& words) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
    return std::to_string(tenths / 600) + ':' + std::to_string(tenths / 100 % 6) + std::to_string(tenths / 10 % 10) +
           words.decimalPoint() + std::to_string(tenths % 10);
}

std::vector<HudCounter> countersOf(const Score& score, const Words& words) {
    std::vector<HudCounter> counters{{Art::Clock, hudClockText(score.seconds, words)}};
    if (score.pickupTotal > 0)
        counters.push_back({Art::Coin, std::to_string(score.pickups) + '/' + std::to_string(score.pickupTotal)});
    counters.push_back({Art::IconSkull, std::to_string(score.deaths)});
    return counters;
}

/// Lays the HUD out in a space 720 units high, or more in a small window so that it stays legible.
class HudLayout {
public:
    HudLayout(DrawList& list, const Words& words) : list_(list), words_(words), world_(list.viewport()) {
        const double scale = std::clamp(std::min(world_.size.y / 720, world_.size.x / 960), 0.8, 4.0);
        size_ = world_.size / scale;
        list_.setViewport({size_ / 2, scale, world_.size});
    }
    HudLayout(const HudLayout&) = delete;
    HudLayout& operator=(const HudLayout&) = delete;
    ~HudLayout() { list_.setViewport(world_); }

    void counters(const Score& score) {
        const std::vector<HudCounter> all = countersOf(score, words_);
        const double width = widthOf(all, 18);
        list_.roundedRectangle({{14 + 9 + width / 2, size_.y - 33}}, {width + 18, 38}, 19, faded(palette::ink, 0.62));
        row(all, {14 + 12, size_.y - 33}, 18);
        countersEnd_ = 14 + 18 + width;
    }

    void notice(const std::string& text) {
        const bool clashes = (size_.x - widthOf(text, 17, true)) / 2 - 30 < countersEnd_;
        pill(text, size_.y - (clashes ? 78 : 33), 17, true, 0.8);
    }

    void hint(const std::string& text) { pill(text, 28, 14, false, 0.55); }

    void winScreen(const Hud& hud, const Score& score) {
        const double shown = std::clamp(score.sinceWin / 0.3 + 0.3, 0.0, 1.0);
        list_.block(Bounds{{}, size_}.grown(2), faded(palette::ink, 0.35 * shown));
        confetti(score.sinceWin);
        const std::vector<HudCounter> all = countersOf(score, words_);
        const std::string title = words_.say({JW_TEXT("Level complete!")});
        const double width = std::min(
            size_.x - 20, std::max({widthOf(all, 24), widthOf(title, 36, true), widthOf(hud.winHint, 15, false)}) + 90);
        const double height = hud.winHint.empty() ? 170 : 206;
        const Vec2 centre{size_.x / 2, size_.y * 0.62 - 40 * std::pow(1 - shown, 2)};
        const double top = centre.y + height / 2;
        list_.roundedRectangle({centre}, {width + 6, height + 6}, 25, palette::gold);
        list_.roundedRectangle({centre}, {width, height}, 22, palette::ink);
        list_.art(Art::Glow, {{centre.x, top + 6}}, {170, 170}, faded(palette::gold, 0.7));
        for (const double side : {-1.0, 1.0, 0.0}) {
            const Pose pose{{centre.x + side * 58, top + 8 - std::abs(side) * 8}, -side * 16};
            const Vec2 size = Vec2{1, 1} * (side == 0 ? 72 : 50);
            list_.art(Art::IconStar, pose, size * 1.22, palette::ink);
            list_.art(Art::IconStar, pose, size, palette::gold);
        }
        list_.text(title, Bounds::around({centre.x, top - 66}, {width - 30, 56}), {36, palette::white, true});
        row(all, {centre.x - widthOf(all, 24) / 2 + 8, top - 124}, 24);
        list_.text(hud.winHint, Bounds::around({centre.x, top - 174}, {width - 30, 40}), {15, rgb(0xc5c2dc)});
    }

private:
    double widthOf(const std::string& text, double height, bool bold) const {
        return words_.width(text, height, bold) * 1.04 + 4;
    }

    double widthOf(const std::vector<HudCounter>& counters, double height) const {
        double width = 0;
        for (const HudCounter& counter : counters)
            width += widthOf(counter.text, height, true) + height * 2.2;
        return width;
    }

    void row(const std::vector<HudCounter>& counters, Vec2 at, double height) {
        for (const HudCounter& counter : counters) {
            const double width = widthOf(counter.text, height, true);
            list_.art(counter.icon, {at + Vec2{height * 0.6, 0}}, Vec2{1.2, 1.2} * height);
            list_.text(counter.text, {at + Vec2{height * 1.55, -height}, at + Vec2{height * 1.9 + width, height}},
                       {height, palette::white, true, false});
            at.x += width + height * 2.2;
        }
    }

    void pill(const std::string& text, double y, double height, bool bold, double opacity) {
        const Vec2 size{std::min(widthOf(text, height, bold) + 32, size_.x - 20), height * 2.2};
        list_.roundedRectangle({{size_.x / 2, y}}, size, size.y / 2, faded(palette::ink, opacity));
        list_.text(text, Bounds::around({size_.x / 2, y}, size - Vec2{24, 2}), {height, palette::white, bold});
    }

    void confetti(double seconds) {
        constexpr std::array colours{palette::gold, palette::rubber, palette::leaf, palette::ice, palette::hero};
        for (int i = 0; i < 90; ++i) {
            const double sway = seconds * (2 + 2 * scatter(i, 1)) + i;
            const Vec2 at{size_.x * scatter(i, 2) + 22 * std::sin(sway),
                          size_.y + 500 * scatter(i, 3) - seconds * (170 + 130 * scatter(i, 4))};
            list_.rectangle({at, sway * 70}, {11, 2 + 5 * std::abs(std::cos(sway * 2))},
                            colours[static_cast<std::size_t>(i) % colours.size()]);
        }
    }

    DrawList& list_;
    const Words& words_;
    Viewport world_;
    Vec2 size_;
    double countersEnd_ = 0;
};

} // namespace

void drawHud(DrawList& list, const Hud& hud, const Score& score, const Words& words) {
    HudLayout layout(list, words);
    if (score.won && hud.winScreen)
        layout.winScreen(hud, score);
    else if (hud.counters)
        layout.counters(score);
    if (!hud.notice.empty())
        layout.notice(hud.notice);
    if (!hud.hint.empty())
        layout.hint(hud.hint);
}

std::string keyPhrase(std::string_view phrase, const std::string& key) {
    return key.empty() ? key : Message{.arguments = {key}}.filled(phrase);
}

std::string hintLine(std::initializer_list<std::string> phrases) {
    std::string line;
    for (const std::string& phrase : phrases)
        line.append(line.empty() || phrase.empty() ? "" : " · ").append(phrase);
    return line;
}

Message slowedDownNotice() { return {JW_TEXT("Slowed down: the physics cannot keep up.")}; }

} // namespace jw::inline play
