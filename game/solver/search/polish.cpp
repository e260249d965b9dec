#include "game/solver/search/polish.h"

#include "game/solver/search/tightness.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// Tries small changes to a winning script, and keeps those after which it still wins.
class Polisher {
public:
    /// A hopeful one keeps a change as soon as the player is back on its old track, without playing on to the win.
    Polisher(Worker& worker, InputScript script, bool hopeful)
        : worker_(worker), script_(std::move(script)), hopeful_(hopeful), ticksLeft_(12 * std::ssize(script_) + 8000) {}

    /// Nothing if the result does not win after all.
    std::optional<InputScript> polish() {
        if (!retrace())
            return {};
        cutDetours();
        cutPauses();
        dropNeedless(Button::Jump);
        dropNeedless(Button::Fire);
        smooth();
        if (!retrace())
            return {};
        ticksLeft_ = std::max<std::ptrdiff_t>(ticksLeft_, 4 * std::ssize(script_) + 2000);
        centreJumps();
        return retrace() ? std::optional(script_) : std::nullopt;
    }

private:
    int size() const { return static_cast<int>(script_.size()); }
    Buttons at(int tick) const { return script_[static_cast<std::size_t>(tick)]; }
    const PlayerFrame& frame(int tick) const { return trail_.player[static_cast<std::size_t>(tick)]; }
    /// Where the buttons that are held at `tick` next change.
    int stepEnd(int tick) const {
        return static_cast<int>(
            std::find_if(script_.begin() + tick, script_.end(), [&](Buttons b) { return b != at(tick); }) -
            script_.begin());
    }

    /// Plays the whole script, unless it has not changed since that was last done. False unless it wins alive.
    bool retrace() {
        if (traced_ == script_)
            return true;
        if (!worker_.play({}))
            return false;
        trail_ = {};
        trail_.extend(worker_.simulation());
        progress_.assign(1, worker_.simulation().progress());
        for (int tick = 0; tick < size() && !worker_.simulation().won(); ++tick) {
            if (!worker_.tick(at(tick)) || worker_.player().dead)
                return false;
            trail_.extend(worker_.simulation());
            progress_.push_back(worker_.simulation().progress());
            if ((tick + 1) % 64 == 0)
                worker_.remember();
        }
        script_.resize(static_cast<std::size_t>(trail_.ticks));
        traced_ = script_;
        return worker_.simulation().won();
    }

    /// `changed` differs from the script from `first` up to its own tick `last`, and may be shorter.
    bool attempt(InputScript changed, int first, int last) {
        if (ticksLeft_ <= 0 || !worker_.play(std::span(script_).first(static_cast<std::size_t>(first))))
            return false;
        const int saved = size() - static_cast<int>(changed.size());
        std::vector<PlayerFrame> frames;
        std::vector<std::uint64_t> progress;
        ticksLeft_ -= 32;
        bool kept = false;
        for (int tick = first; tick < std::ssize(changed) && !kept; ++tick, --ticksLeft_) {
            if (!worker_.tick(changed[static_cast<std::size_t>(tick)]) || worker_.player().dead)
                return false;
            const PlayerFrame& now = frames.emplace_back(worker_.player());
            progress.push_back(worker_.simulation().progress());
            if (worker_.simulation().won()) {
                changed.resize(static_cast<std::size_t>(tick) + 1);
                kept = true;
            } else if (tick + 1 >= last) {
                const PlayerFrame& then = frame(tick + 1 + saved);
                const double off = distance(now.position, then.position);
                if (then.grounded && now.grounded ? off > 0.6 : off > 3)
                    return false;
                kept = hopeful_ && saved == 0 && now.grounded && then.grounded && off < 0.002 &&
                       distance(now.velocity, then.velocity) < 0.01 &&
                       progress.back() == progress_[static_cast<std::size_t>(tick) + 1];
            }
        }
        if (!kept)
            return false;
        script_ = std::move(changed);
        std::ranges::copy(frames, trail_.player.begin() + first + 1);
        std::ranges::copy(progress, progress_.begin() + first + 1);
        trail_.ticks = size();
        return true;
    }

    bool attemptCut(int first, int last) {
        InputScript changed = script_;
        changed.erase(changed.begin() + first, changed.begin() + last);
        return attempt(std::move(changed), first, first);
    }

    bool attemptFill(int first, int last, Buttons buttons) {
        InputScript changed = script_;
        std::fill(changed.begin() + first, changed.begin() + last, buttons);
        return changed != script_ && attempt(std::move(changed), first, last);
    }

    /// Where the player comes back to the same spot with nothing done, cuts what lies between, or waits instead.
    void cutDetours() {
        constexpr int longest = 900;
        for (int first = 0; first < size(); first = std::min(stepEnd(first), first + 12)) {
            const PlayerFrame here = frame(first);
            // Standing still is for cutPauses().
            if (!here.grounded || at(first) == Buttons{})
                continue;
            const auto comesBack = [&](int tick) {
                return frame(tick).grounded && distance(frame(tick).position, here.position) < 0.06 &&
                       progress_[static_cast<std::size_t>(tick)] == progress_[static_cast<std::size_t>(first)];
            };
            int tries = 3;
            for (int last = std::min(first + longest, size() - 1); last > first + 8 && tries > 0; --last) {
                if (!comesBack(last) || comesBack(last - 1))
                    continue;
                // It may come back at speed; from standing it then needs a few ticks more to get as far.
                const bool alike = frame(last).velocity == here.velocity;
                if (attemptCut(first, last) || (!alike && attemptCut(first, last - 3)) || attemptFill(first, last, {}))
                    break;
                --tries;
            }
            if (first >= size())
                break;
        }
    }

    void cutPauses() {
        for (int first = 0; first < size(); first = first < size() ? stepEnd(first) : first) {
            const int last = stepEnd(first);
            if (at(first) == Buttons{} && last < size() && frame(first).grounded &&
                distance(frame(first).position, frame(last).position) < 0.3 && last - first > 3)
                attemptCut(first, last);
        }
    }

    void dropNeedless(Button button) {
        for (int first = 0; first < size(); ++first) {
            if (!at(first).has(button) || (first > 0 && at(first - 1).has(button)))
                continue;
            InputScript changed = script_;
            int last = first;
            for (; last < size() && at(last).has(button); ++last)
                changed[static_cast<std::size_t>(last)].set(button, false);
            attempt(std::move(changed), first, last);
        }
    }

    /// Lets a step of a few ticks melt into the one before it.
    void smooth() {
        for (int first = stepEnd(0); first < size(); first = first < size() ? stepEnd(first) : first)
            if (const int last = stepEnd(first); last - first <= 3 && last < size() && at(last) == at(first - 1))
                attemptFill(first, last, at(first - 1));
    }

    void centreJumps() {
        for (RouteJump& jump : jumpsOf(script_, trail_)) {
            if (jump.tightness.landing > size() || ticksLeft_ <= 0)
                break;
            measureSlack(worker_, script_, trail_, jump);
            const int by = (jump.tightness.late - jump.tightness.early) / 2;
            if (by == 0 || std::min(jump.tightness.early, jump.tightness.late) >= JumpTightness::most / 2)
                continue;
            if (std::optional<InputScript> moved = withJumpMoved(script_, jump.press, by))
                attempt(std::move(*moved), jump.press + std::min(by, 0), jump.tightness.landing);
        }
    }

    Worker& worker_;
    InputScript script_;
    bool hopeful_;
    std::ptrdiff_t ticksLeft_; ///< Ticks.
    std::optional<InputScript> traced_;
    Trail trail_;
    std::vector<std::uint64_t> progress_; ///< Simulation::progress() at each tick.
};

} // namespace

InputScript polished(Worker& worker, InputScript script) {
    for (const bool hopeful : {true, false})
        if (std::optional<InputScript> result = Polisher(worker, script, hopeful).polish())
            return std::move(*result);
    return script;
}

std::vector<JumpTightness> tightnessOf(Worker& worker, std::span<const Buttons> script, const Trail& trail) {
    std::vector<JumpTightness> result;
    for (RouteJump& jump : jumpsOf(script, trail)) {
        measureSlack(worker, script, trail, jump);
        result.push_back(jump.tightness);
    }
    return result;
}

} // namespace jw::inline solver
