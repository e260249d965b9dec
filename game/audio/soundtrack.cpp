#include "game/audio/soundtrack.h"

#include "game/audio/cues.h"

#include <algorithm>
#include <set>
#include <utility>

namespace jw::inline audio {
namespace {

/// No more of the surroundings' effects begin within `floodTicks`, and none twice within `repeatTicks`.
constexpr std::size_t floodEffects = 6;
constexpr int floodTicks = ticksPerSecond / 3;
constexpr int repeatTicks = ticksPerSecond / 12;
/// How far outside the view a sound dies away, in view heights.
constexpr double earshot = 0.75;
constexpr double widestPan = 0.7;

/// 1 within a view of that size about `centre`, and falling to 0 outside it.
double nearness(Vec2 place, Vec2 centre, Vec2 size) {
    const double outside = std::hypot(std::max(std::abs(place.x - centre.x) - size.x / 2, 0.0),
                                      std::max(std::abs(place.y - centre.y) - size.y / 2, 0.0));
    const double left = 1 - outside / (earshot * size.y);
    return left > 0 ? left * left : 0;
}

} // namespace

void Soundtrack::attach(AudioOutput* output, const FileSystem& files) {
    output_ = output;
    files_ = &files;
}

void Soundtrack::setVolumes(const Volumes& volumes) {
    volumes_ = volumes;
    if (volumes.master * volumes.effects <= 0)
        cutEffects();
    follow();
}

Soundtrack::Clip Soundtrack::clipOf(const std::string& stored, double volume) const {
    return {stored.empty() ? stored : files_->resolvePath(folder_, stored), std::clamp(volume, 0.0, 1.0)};
}

void Soundtrack::setLevel(const Level& level, const std::string& folder) {
    if (!output_)
        return;
    folder_ = folder;
    cues_ = {};
    for (const Handle handle : level.ofKind(Kind::Sound)) {
        const Sound& sound = *level[handle].as<Sound>();
        turnsOf(sound.cue).clips.push_back(clipOf(sound.file, sound.volume));
    }
    std::set<std::string> effects;
    for (std::size_t i = 0; i < soundCueCount; ++i) {
        const auto cue = static_cast<SoundCue>(i);
        if (isMusic(cue))
            continue;
        if (cues_[i].clips.empty())
            cues_[i].clips.push_back({builtInSound(cue)});
        for (const Clip& clip : cues_[i].clips)
            effects.insert(clip.file);
    }
    for (const Handle handle : level.ofKind(Kind::Speaker))
        effects.insert(clipOf(level[handle].as<Speaker>()->file, 1).file);
    effects.erase(std::string());
    follow();
    if (volumes_.master * volumes_.effects > 0)
        output_->prepare({effects.begin(), effects.end()});
}

void Soundtrack::setMenu(Menu menu) {
    menu_ = menu;
    follow();
}

void Soundtrack::setPaused(bool paused) {
    paused_ = paused;
    follow();
}

void Soundtrack::follow() {
    if (!output_)
        return;
    if (const bool held = paused_ && menu_ != Menu::Title; std::exchange(effectsPaused_, held) != held)
        output_->pauseEffects(held);

    const bool titled = menu_ == Menu::Title && !turnsOf(SoundCue::TitleMusic).clips.empty();
    const std::vector<Clip>& clips = turnsOf(titled ? SoundCue::TitleMusic : SoundCue::Music).clips;
    Clip wanted = clips.empty() ? Clip{} : clips.front();
    wanted.gain *= volumes_.master * volumes_.music;

    const bool held = paused_ && menu_ == Menu::None;
    if (std::exchange(musicPaused_, held) != held)
        output_->pauseMusic(held);
    if (held) // Scrubbing through many doors changes the music once, when play goes on.
        return;
    if (wanted.file != music_.file)
        output_->playMusic(wanted.file, wanted.gain);
    else if (wanted.gain != music_.gain && !wanted.file.empty())
        output_->setMusicGain(wanted.gain);
    music_ = std::move(wanted);
}

Soundtrack::Clip Soundtrack::takeTurn(SoundCue cue) {
    Turns& turns = turnsOf(cue);
    return turns.clips.empty() ? Clip{} : turns.clips[turns.next++ % turns.clips.size()];
}

void Soundtrack::begin(const Clip& clip) {
    if (const double gain = clip.gain * volumes_.master * volumes_.effects; gain > 0 && !clip.file.empty())
        output_->playEffect(clip.file, gain, clip.pan);
}

bool Soundtrack::beganLately(const std::string& file) const {
    return std::ranges::any_of(
        lately_, [&](const Begun& begun) { return begun.file == file && ticks_ - begun.tick < repeatTicks; });
}

void Soundtrack::hear(const Level& level, std::span<const Event> events, const Frame& frame, const Bounds& view) {
    if (!output_)
        return;
    ++ticks_;
    while (!lately_.empty() && ticks_ - lately_.front().tick >= floodTicks)
        lately_.pop_front();

    std::array<bool, soundCueCount> played{};
    std::vector<Clip> around;
    for (const Event& event : events) {
        const std::optional<SoundCue> cue = cueOf(event, level);
        if (cue && isThePlayers(*cue)) {
            if (!std::exchange(played[static_cast<std::size_t>(*cue)], true))
                play(*cue);
            continue;
        }
        const Speaker* speaker = level.contains(event.object) ? level[event.object].as<Speaker>() : nullptr;
        // The camera may be away on a wire's errand, or still on its way to the player.
        const double heard =
            std::max(nearness(event.position, view.centre(), view.size()),
                     frame.player ? nearness(event.position, frame.player->position, view.size()) : 0.0);
        if (heard <= 0 || (!cue && !speaker))
            continue;
        Clip clip = cue ? takeTurn(*cue) : clipOf(speaker->file, speaker->volume);
        clip.gain *= heard;
        clip.pan = widestPan * std::clamp(2 * (event.position.x - view.centre().x) / view.size().x, -1.0, 1.0);
        if (clip.gain > 0 && !clip.file.empty())
            around.push_back(std::move(clip));
    }
    std::ranges::stable_sort(around, std::greater{}, &Clip::gain);
    for (const Clip& clip : around) {
        if (lately_.size() < floodEffects && !beganLately(clip.file)) {
            lately_.push_back({ticks_, clip.file});
            begin(clip);
        }
    }
}

void Soundtrack::play(SoundCue cue) {
    if (output_)
        begin(takeTurn(cue));
}

void Soundtrack::cutEffects() {
    if (output_)
        output_->stopEffects();
}

void Soundtrack::stop() {
    cues_ = {};
    music_ = {};
    lately_.clear();
    paused_ = musicPaused_ = effectsPaused_ = false;
    if (output_)
        output_->stop();
}

} // namespace jw::inline audio
