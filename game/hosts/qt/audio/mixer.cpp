#include "game/hosts/qt/audio/mixer.h"

#ifdef JW_HAVE_SDL2_MIXER

#include "game/audio/audio_output.h"
#include "game/hosts/qt/audio/sound_files.h"

#include <QLibrary>
#include <QTimer>

#include <SDL_mixer.h>

#include <SDL.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace jw::inline qt {
namespace {

constexpr int effectChannels = 24;
constexpr std::size_t decodedBytesKept = std::size_t{128} << 20;
constexpr int musicFadeMilliseconds = static_cast<int>(AudioOutput::fadeSeconds * 1000);

/// SDL2_mixer is loaded when it is needed: it brings many libraries along, which every start would wait for.
struct MixerLibrary {
#ifdef Q_OS_WIN
    QLibrary library{"SDL2_mixer"};
#else
    QLibrary library{"SDL2_mixer-2.0", 0};
#endif
    bool whole = true;

    QFunctionPointer find(const char* name) {
        const QFunctionPointer found = library.resolve(name);
        whole = whole && found;
        return found;
    }
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member of that name.
#define JW_MIX(name) decltype(&Mix_##name) name = reinterpret_cast<decltype(&Mix_##name)>(find("Mix_" #name))
    JW_MIX(OpenAudio);
    JW_MIX(CloseAudio);
    JW_MIX(Quit);
    JW_MIX(AllocateChannels);
    JW_MIX(LoadWAV_RW);
    JW_MIX(FreeChunk);
    JW_MIX(GroupAvailable);
    JW_MIX(GroupOldest);
    JW_MIX(Volume);
    JW_MIX(SetPanning);
    JW_MIX(PlayChannelTimed);
    JW_MIX(HaltChannel);
    JW_MIX(Pause);
    JW_MIX(Resume);
    JW_MIX(LoadMUS_RW);
    JW_MIX(FreeMusic);
    JW_MIX(FadeInMusic);
    JW_MIX(FadeOutMusic);
    JW_MIX(PlayingMusic);
    JW_MIX(HaltMusic);
    JW_MIX(VolumeMusic);
    JW_MIX(PauseMusic);
    JW_MIX(ResumeMusic);
#undef JW_MIX
};

int mixerVolume(double gain) { return static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME)); }

SDL_RWops* streamOver(const QByteArray& bytes) {
    return SDL_RWFromConstMem(bytes.constData(), static_cast<int>(bytes.size()));
}

/// Empty unless it is sound, so that SDL2_mixer's other decoders never meet a file.
QByteArray playableBytes(const QString& file, double longestSeconds) {
    const Result<QByteArray> bytes = readSoundFile(file);
    const Result<SoundFacts> facts = bytes ? inspectSoundBytes(*bytes) : bytes.problem();
    return facts && facts->seconds <= longestSeconds ? *bytes : QByteArray();
}

void ignoreAlsaComplaint(const char*, int, const char*, int, const char*, ...) {}

class SdlMixer final : public Mixer {
public:
    SdlMixer() {
        loading_.callOnTimeout([this] { loadAhead(); });
        fading_.setInterval(20);
        fading_.callOnTimeout([this] { followFade(); });
        watching_.setInterval(1000);
        watching_.callOnTimeout([this] { followMusicFile(); });
    }
    ~SdlMixer() override {
        if (!opened_)
            return;
        stop();
        effects_.clear();
        mix_.CloseAudio();
        mix_.Quit();
    }

    bool openDevice() {
        opened_ = mix_.whole && mix_.OpenAudio(44'100, AUDIO_S16SYS, 2, 512) == 0;
        if (opened_)
            mix_.AllocateChannels(effectChannels);
        return opened_;
    }

    void prepare(const QStringList& files) override {
        ahead_ = files;
        loading_.start();
    }

    void playEffect(const QString& file, double gain, double pan) override {
        Mix_Chunk* chunk = effectOf(file);
        if (!chunk)
            return;
        const int idle = mix_.GroupAvailable(-1);
        const int channel = idle >= 0 ? idle : std::max(mix_.GroupOldest(-1), 0);
        const auto side = [](double away) { return static_cast<Uint8>(255 * std::min(1 - away, 1.0)); };
        mix_.HaltChannel(channel);
        mix_.Volume(channel, mixerVolume(gain));
        mix_.SetPanning(channel, side(pan), side(-pan));
        mix_.PlayChannelTimed(channel, chunk, 0, -1);
    }

    void stopEffects() override { mix_.HaltChannel(-1); }
    void pauseEffects(bool paused) override { paused ? mix_.Pause(-1) : mix_.Resume(-1); }

    void playMusic(const QString& file, double gain) override {
        wanted_ = {file, gain};
        if (!fading_.isActive())
            mix_.FadeOutMusic(musicFadeMilliseconds);
        fading_.start();
        followFade();
    }

    void setMusicGain(double gain) override {
        wanted_.gain = gain;
        if (!fading_.isActive())
            mix_.VolumeMusic(mixerVolume(gain));
    }

    void pauseMusic(bool paused) override {
        musicPaused_ = paused;
        paused ? mix_.PauseMusic() : mix_.ResumeMusic();
    }

    void stop() override {
        stopEffects();
        dropMusic();
        pauseMusic(false);
        fading_.stop();
        watching_.stop();
    }

private:
    struct Effect {
        QString version;
        std::shared_ptr<Mix_Chunk> chunk; ///< Null if it cannot be played.
        std::uint64_t used = 0;
    };

    std::size_t decodedBytes() const {
        std::size_t bytes = 0;
        for (const auto& each : effects_)
            bytes += each.second.chunk ? each.second.chunk->alen : 0;
        return bytes;
    }

    Mix_Chunk* effectOf(const QString& file) {
        const QString version = stampOfSound(file);
        if (const auto kept = effects_.find(file); kept == effects_.end() || kept->second.version != version) {
            while (decodedBytes() > decodedBytesKept)
                effects_.erase(
                    std::ranges::min_element(effects_, {}, [](const auto& each) { return each.second.used; }));
            const QByteArray bytes = playableBytes(file, longestEffectSeconds);
            effects_[file] = {version,
                              {bytes.isEmpty() ? nullptr : mix_.LoadWAV_RW(streamOver(bytes), 1), mix_.FreeChunk}};
        }
        Effect& effect = effects_[file];
        effect.used = ++uses_;
        return effect.chunk.get();
    }

    /// One at a time, so that what is to be heard now does not wait for them all.
    void loadAhead() {
        if (ahead_.isEmpty() || decodedBytes() > decodedBytesKept / 2)
            loading_.stop();
        else
            effectOf(ahead_.takeFirst());
    }

    void dropMusic() {
        mix_.HaltMusic(); // Freeing it would wait for a fade, which a pause never ends.
        mix_.FreeMusic(std::exchange(music_, nullptr));
        musicBytes_.clear();
    }

    /// SDL2_mixer has one music at a time, so the next begins when the last has faded out.
    void followFade() {
        if (musicPaused_ || mix_.PlayingMusic())
            return;
        fading_.stop();
        watching_.stop();
        dropMusic();
        if (wanted_.file.isEmpty())
            return;
        watching_.start();
        musicVersion_ = stampOfSound(wanted_.file);
        musicBytes_ = playableBytes(wanted_.file, HUGE_VAL);
        music_ = musicBytes_.isEmpty() ? nullptr : mix_.LoadMUS_RW(streamOver(musicBytes_), 1);
        mix_.VolumeMusic(mixerVolume(wanted_.gain));
        if (music_)
            mix_.FadeInMusic(music_, -1, musicFadeMilliseconds);
    }

    void followMusicFile() {
        if (!musicPaused_ && !fading_.isActive() && stampOfSound(wanted_.file) != musicVersion_)
            playMusic(wanted_.file, wanted_.gain);
    }

    MixerLibrary mix_;
    bool opened_ = false;
    std::map<QString, Effect> effects_;
    std::uint64_t uses_ = 0;
    QStringList ahead_;
    struct {
        QString file;
        double gain = 1;
    } wanted_;
    Mix_Music* music_ = nullptr;
    QByteArray musicBytes_; ///< What it streams from.
    QString musicVersion_;
    bool musicPaused_ = false;
    QTimer loading_;
    QTimer fading_;
    QTimer watching_;
};

} // namespace

bool Mixer::startDriver() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_AUDIO_DEVICE_APP_NAME", "Jumpwright");
    // Without a sound card, ALSA would write a page about it to the terminal.
    using SetHandler = int (*)(decltype(&ignoreAlsaComplaint));
    if (const auto set = reinterpret_cast<SetHandler>(QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")))
        set(ignoreAlsaComplaint);
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

void Mixer::stopDriver() { SDL_QuitSubSystem(SDL_INIT_AUDIO); }

std::unique_ptr<Mixer> Mixer::open() {
    auto mixer = std::make_unique<SdlMixer>();
    return mixer->openDevice() ? std::move(mixer) : nullptr;
}

} // namespace jw::inline qt

#else

namespace jw::inline qt {

bool Mixer::startDriver() { return false; }
void Mixer::stopDriver() {}
std::unique_ptr<Mixer> Mixer::open() { return nullptr; }

} // namespace jw::inline qt

#endif
