#include "game/play/hud.h"

#include "game/draw/looks/tokens.h"

namespace jw::inline play {
namespace {

/// More hearts than this are shown as one and a number.
constexpr int mostHearts = 6;

class HudLayout {
public:
    HudLayout(DrawList& list, const RoleLooks& looks, const Words& words)
        : list_(list), looks_(looks), words_(words), overlay_(list), size_(overlay_.size()) {}

    void counters(const Status& status) {
        const double width = scoreWidth(status.score, 18, words_);
        list_.roundedRectangle({{14 + 9 + width / 2, size_.y - 33}}, {width + 18, 38}, 19, faded(palette::ink, 0.62));
        drawScore(list_, status.score, {14 + 12, size_.y - 33}, 18, looks_, words_);
        countersEnd_ = 14 + 18 + width;
        countersBottom_ = size_.y - 52;
        hearts(status);
        keys(status);
    }

    void notice(const std::string& text) {
        const bool clashes = (size_.x - lineWidth(words_, text, 17, true)) / 2 - 30 < countersEnd_;
        pill(text, clashes ? countersBottom_ - 26 : size_.y - 33, 17, true, 0.8);
    }

    void hint(const std::string& text) { pill(text, 28, 14, false, 0.55); }

    void ability(const Status& status) {
        const Vec2 text = wrappedSize(words_, status.gainedLine, 20, true, size_.x - 130);
        const Vec2 size{text.x + 90, std::max(56.0, text.y + 16)};
        // Under the notice, which may itself be under the counters.
        const double top = (size_.x - size.x) / 2 < countersEnd_ ? countersBottom_ - 56 : size_.y - 64;
        const Bounds box = Bounds::around({size_.x / 2, top - size.y / 2}, size);
        overlay_.box(box.grown(2), 18, palette::gold);
        overlay_.box(box, 16, palette::ink);
        drawAbility({list_, {{box.min.x + 34, box.centre().y}}}, status.gained, 40);
        list_.text(status.gainedLine, {box.min + Vec2{62, 2}, box.max - Vec2{16, 2}}, {20, palette::white, true});
    }

    void bubble(const Bubble& bubble, double height, Colour paper, Colour ink) {
        const Vec2 tip = overlay_.fromWorld(bubble.tip);
        const double widest = std::min(bubble.text.size() > 300 ? 760.0 : 420.0, size_.x - 52);
        Vec2 size = wrappedSize(words_, bubble.text, height, false, widest) + Vec2{28, 16};
        size = {std::max(size.x, 56.0), std::min(size.y, size_.y * 0.6)};
        const auto within = [](double at, double side, double room) {
            return std::max(side / 2 + 10, std::min(at, room - side / 2 - 10));
        };
        const Bounds box =
            Bounds::around({within(tip.x, size.x, size_.x), within(tip.y + 12 + size.y / 2, size.y, size_.y)}, size);
        overlay_.box(box.grown(2), 14, faded(palette::ink, 0.8));
        overlay_.box(box, 12, paper);
        if (const double x = std::max(box.min.x + 22, std::min(tip.x, box.max.x - 22)); box.min.y > tip.y)
            list_.polygon(std::array{Vec2{x - 9, box.min.y + 1}, Vec2{x + 9, box.min.y + 1}, Vec2{x, box.min.y - 11}},
                          paper);
        list_.text(bubble.text, {box.min + Vec2{12, 4}, box.max - Vec2{12, 4}}, {height, ink});
    }

    void winScreen(const Hud& hud, const Status& status) {
        const double shown = status.lessMotion ? 1 : std::clamp(*status.sinceWin / 0.3 + 0.3, 0.0, 1.0);
        overlay_.cover(faded(palette::ink, 0.35 * shown));
        if (!status.lessMotion)
            drawConfetti(list_, size_, *status.sinceWin);
        const std::string title = words_.say({JW_TEXT("Level complete!")});
        const double score = scoreWidth(status.score, 24, words_);
        const double widest =
            std::max({score, lineWidth(words_, title, 36, true), lineWidth(words_, hud.winHint, 15, false)});
        const double width = std::min(size_.x - 20, widest + 90);
        const Vec2 centre{size_.x / 2, size_.y * 0.62 - 40 * std::pow(1 - shown, 2)};
        const Bounds box = Bounds::around(centre, {width, hud.winHint.empty() ? 170.0 : 206.0});
        const double top = box.max.y;
        overlay_.box(box.grown(3), 25, palette::gold);
        overlay_.box(box, 22, palette::ink);
        drawStars(list_, {centre.x, top + 6});
        list_.text(title, Bounds::around({centre.x, top - 66}, {width - 30, 56}), {36, palette::white, true});
        drawScore(list_, status.score, {centre.x - score / 2 + 8, top - 124}, 24, looks_, words_);
        list_.text(hud.winHint, Bounds::around({centre.x, top - 174}, {width - 30, 40}), {15, rgb(0xc5c2dc)});
    }

private:
    struct Token {
        std::function<void(Vec2)> draw;
        std::string count{};
    };

    /// A further row under the counters.
    void tokens(const std::vector<Token>& row) {
        if (row.empty())
            return;
        const auto widthOf = [this](const Token& token) {
            return 30 + (token.count.empty() ? 0 : lineWidth(words_, token.count, 18, true) + 4);
        };
        double width = 0;
        for (const Token& token : row)
            width += widthOf(token);
        Vec2 at{22, countersBottom_ - 25};
        overlay_.box({{14, at.y - 19}, {30 + width, at.y + 19}}, 19, faded(palette::ink, 0.62));
        for (const Token& token : row) {
            token.draw(at + Vec2{15, 0});
            list_.text(token.count, {at + Vec2{30, -18}, at + Vec2{widthOf(token), 18}}, {18, palette::white, true});
            at.x += widthOf(token);
        }
        countersBottom_ -= 44;
    }

    void hearts(const Status& status) {
        const auto heart = [this](Art art) { return [this, art](Vec2 at) { list_.art(art, {at}, {26, 26}); }; };
        std::vector<Token> row;
        if (status.mostHitPoints > mostHearts) {
            row.push_back(
                {heart(Art::Heart), std::to_string(status.hitPoints) + '/' + std::to_string(status.mostHitPoints)});
        } else if (status.mostHitPoints > 1) {
            for (int i = 0; i < status.mostHitPoints; ++i)
                row.push_back({heart(i < status.hitPoints ? Art::Heart : Art::HeartEmpty)});
        }
        tokens(row);
    }

    void key(Vec2 at, KeyColour colour) {
        if (looks_.drawIcon({list_, {at}}, LookRole::Key, 26))
            drawKeyBadge({list_, {at + Vec2{8, -8}}}, colour, 15);
        else
            drawKey({list_, {at}}, colour, 28);
    }

    void keys(const Status& status) {
        std::vector<Token> row;
        for (std::size_t colour = 1; colour < keyColourCount; ++colour) {
            if (const int count = status.keys[colour]; count > 0)
                row.push_back({[this, colour](Vec2 at) { key(at, static_cast<KeyColour>(colour)); },
                               count > 1 ? std::to_string(count) : ""});
        }
        tokens(row);
    }

    void pill(const std::string& text, double y, double height, bool bold, double opacity) {
        const Vec2 size{std::min(lineWidth(words_, text, height, bold) + 32, size_.x - 20), height * 2.2};
        list_.roundedRectangle({{size_.x / 2, y}}, size, size.y / 2, faded(palette::ink, opacity));
        list_.text(text, Bounds::around({size_.x / 2, y}, size - Vec2{24, 2}), {height, palette::white, bold});
    }

    DrawList& list_;
    const RoleLooks& looks_;
    const Words& words_;
    ScreenLayer overlay_;
    Vec2 size_;
    double countersEnd_ = 0;
    double countersBottom_ = size_.y;
};

} // namespace

void drawHud(DrawList& list, const Hud& hud, const Status& status, const RoleLooks& looks, const Words& words) {
    HudLayout layout(list, looks, words);
    if (status.sinceWin && hud.winScreen) {
        layout.winScreen(hud, status);
    } else if (hud.counters) {
        layout.counters(status);
        if (status.gained != Ability::None)
            layout.ability(status);
        if (status.lever)
            layout.bubble(*status.lever, 15, palette::ink, palette::white);
        if (status.sign)
            layout.bubble(*status.sign, 18, rgb(0xfff8e6), palette::ink);
    }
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
