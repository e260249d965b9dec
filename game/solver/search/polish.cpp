#include "game/solver/search/polish.h"

#include "game/solver/search/tightness.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// Tries small changes to a route, and keeps those after which it still arrives.
class Polisher {
public:
    Polisher(Worker& worker, InputScript script, Polishing polishing)
        : worker_(worker), script_(std::move(script)), hopeful_(polishing != Polishing::Sure),
          light_(polishing == Polishing::Light) {}

    Polished polish() {
        if (!retrace())
            return {std::move(script_)};
        ticksLeft_ = size() + 6000;
        cutDetours();
        if (!light_) {
            cutPauses();
            for (const Button button : {Button::Jump, Button::Dash, Button::Fire})
                dropNeedless(button);
            smooth();
        }
        ticksLeft_ = 2 * size() + 4000;
        std::vector<JumpTightness> jumps = centreJumps();
        return {std::move(script_), std::move(jumps)};
    }

private:
    /// Ticks in which the script differs from the traced one, up to where it is back on that one's track.
    struct Patch {
        int first = 0;
        int last = 0;
    };

    int size() const { return static_cast<int>(script_.size()); }
    Buttons at(int tick) const { return script_[static_cast<std::size_t>(tick)]; }
    const Moment& moment(int tick) const { return moments_[static_cast<std::size_t>(tick)]; }
    const PlayerFrame& frame(int tick) const { return moment(tick).player; }
    /// Where the buttons that are held at `tick` next change.
    int stepEnd(int tick) const {
        return static_cast<int>(
            std::find_if(script_.begin() + tick, script_.end(), [&](Buttons b) { return b != at(tick); }) -
            script_.begin());
    }

    /// False unless the script arrives.
    bool retrace() {
        moments_ = worker_.trace(script_);
        if (moments_.back().standing != Standing::Arrived)
            return false;
        script_.resize(moments_.size() - 1);
        traced_ = script_;
        patches_.clear();
        return true;
    }

    /// The script without the patches that are over by that tick. It comes to the same there, and the worker has
    /// snapshots along it.
    InputScript seenFrom(int tick) const {
        for (auto patch = patches_.rbegin(); patch != patches_.rend(); ++patch)
            if (patch->first < tick && tick < patch->last)
                tick = patch->first;
        InputScript script = script_;
        std::copy_n(traced_.begin(), tick, script.begin());
        return script;
    }

    /// `changed` differs from the script from `first` up to its own tick `last`, and may be shorter.
    bool attempt(InputScript changed, int first, int last) {
        const InputScript before = seenFrom(first);
        if (ticksLeft_ <= 0 || !worker_.play(std::span(before).first(static_cast<std::size_t>(first))))
            return false;
        const int saved = size() - static_cast<int>(changed.size());
        // What is not back on the track soon would have to be played to the end, which only a cut is worth.
        const int giveUp = hopeful_ && saved == 0 ? last + 240 : size();
        double lowest = Bounds::infinity;
        for (int tick = first; tick <= std::min(last + saved + 60, size()); ++tick)
            lowest = std::min(lowest, frame(tick).position.y);
        std::vector<Moment> moments;
        ticksLeft_ -= 32;
        for (int tick = first; tick < std::min<std::ptrdiff_t>(std::ssize(changed), giveUp); ++tick, --ticksLeft_) {
            if (!worker_.tick(changed[static_cast<std::size_t>(tick)]) || worker_.moment().standing == Standing::Lost)
                return false;
            const Moment& now = moments.emplace_back(worker_.moment());
            if (now.standing == Standing::Arrived) {
                changed.resize(static_cast<std::size_t>(tick) + 1);
                keepToTheEnd(std::move(changed), before, first, moments);
                return true;
            }
            if (tick + 1 < last) {
                if (now.player.position.y < lowest - 0.5)
                    return false;
                continue;
            }
            const Moment& then = moment(tick + 1 + saved);
            const bool stands = now.player.grounded && then.player.grounded;
            const double off = distance(now.player.position, then.player.position);
            if (off > (stands ? 0.6 : 3))
                return false;
            if (!hopeful_ || saved != 0 || !stands || distance(now.player.velocity, then.player.velocity) >= 0.01)
                continue;
            // It runs beside the track, and will go on doing so.
            if (off >= 0.002 && giveUp < size())
                return false;
            if (off < 0.002 && now.progress == then.progress) {
                script_ = std::move(changed);
                std::ranges::copy(moments, moments_.begin() + first + 1);
                patches_.insert(std::ranges::upper_bound(patches_, first, {}, &Patch::first), {first, tick + 1});
                return true;
            }
        }
        return false;
    }

    /// What has just been played, which began as `before`, becomes the traced script.
    void keepToTheEnd(InputScript changed, const InputScript& before, int first, std::span<const Moment> moments) {
        traced_ = script_ = std::move(changed);
        std::copy_n(before.begin(), first, traced_.begin());
        std::erase_if(patches_, [first](const Patch& patch) { return patch.last > first; });
        moments_.resize(static_cast<std::size_t>(first) + 1);
        moments_.insert(moments_.end(), moments.begin(), moments.end());
    }

    bool attemptCut(int first, int last) {
        InputScript changed = script_;
        changed.erase(changed.begin() + first, changed.begin() + last);
        return attempt(std::move(changed), first, first);
    }

    bool attemptFill(int first, int last, Buttons buttons) {
        if (at(first) == buttons && stepEnd(first) >= last)
            return false;
        InputScript changed = script_;
        std::fill(changed.begin() + first, changed.begin() + last, buttons);
        return attempt(std::move(changed), first, last);
    }

    /// Where the player comes back to the same spot with nothing done, cuts what lies between, or waits instead.
    void cutDetours() {
        constexpr int longest = 900;
        for (int first = 0; first < size(); first = std::min(stepEnd(first), first + 12)) {
            const Moment here = moment(first);
            // Standing still is for cutPauses().
            if (!here.player.grounded || at(first) == Buttons{})
                continue;
            const auto comesBack = [&](int tick) {
                const Vec2 off = frame(tick).position - here.player.position;
                return dot(off, off) < 0.06 * 0.06 && frame(tick).grounded && moment(tick).progress == here.progress;
            };
            int tries = 3;
            for (int last = std::min(first + longest, size() - 1); last > first + 8 && tries > 0; --last) {
                if (!comesBack(last) || comesBack(last - 1))
                    continue;
                // It may come back at speed; from standing it then needs a few ticks more to get as far.
                const bool alike = frame(last).velocity == here.player.velocity;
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

    void measure(RouteJump& jump) {
        measureSlack(worker_, seenFrom(std::max(jump.press - JumpTightness::most, 0)), moments_, jump);
    }

    /// Moves a measured jump towards the middle of its slack, and measures it there.
    void centre(RouteJump& jump) {
        const JumpTightness old = jump.tightness;
        const int by = (old.late - old.early) / 2;
        if (by == 0 || std::min(old.early, old.late) >= JumpTightness::most / 2)
            return;
        const int first = jump.press + std::min(by, 0);
        std::optional<InputScript> moved = withJumpMoved(script_, jump.press, by);
        if (!moved || !attempt(std::move(*moved), first, old.landing))
            return;
        jump = nextJump(script_, moments_, first + 1).value_or(jump);
        jump.tightness.early = std::min(old.early + by, JumpTightness::most);
        jump.tightness.late = std::min(old.late - by, JumpTightness::most);
        if (std::max(old.early, old.late) == JumpTightness::most)
            measure(jump);
    }

    std::vector<JumpTightness> centreJumps() {
        std::vector<JumpTightness> jumps;
        for (auto jump = nextJump(script_, moments_, 0); jump;
             jump = nextJump(script_, moments_, jump->tightness.takeOff + 1)) {
            measure(*jump);
            centre(*jump);
            jumps.push_back(jump->tightness);
        }
        return jumps;
    }

    Worker& worker_;
    InputScript script_;
    bool hopeful_;
    bool light_;
    std::ptrdiff_t ticksLeft_ = 0;
    InputScript traced_;         ///< The last that was played from tick 0 to the end.
    std::vector<Patch> patches_; ///< In the order of `first`.
    std::vector<Moment> moments_;
};

} // namespace

Polished polished(Worker& worker, InputScript script, Polishing polishing) {
    return Polisher(worker, std::move(script), polishing).polish();
}

} // namespace jw::inline solver
