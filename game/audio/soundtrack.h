#pragma once

#include "game/audio/audio_output.h"
#include "game/project/file_system.h"
#include "game/sim/frame.h"

#include <deque>

namespace jw::inline audio {

/// Each from 0 to 1.
struct Volumes {
    double master = 1;
    double music = 1;
    double effects = 1;
    bool operator==(const Volumes&) const = default;
};

/// Decides what is heard of a game, and tells an AudioOutput. Without one it does nothing.
class Soundtrack {
public:
    enum class Menu : std::uint8_t {
        None,    ///< Or one that is as quiet as the pause.
        Title,   ///< Or the ending. It knows no pause, and has the title music, or else the level's.
        Options, ///< The level's music goes on in the pause, so that its volume can be judged.
    };

    /// Before setLevel(). Both must last until the last call; `output` may be null.
    void attach(AudioOutput* output, const FileSystem& files);
    void setVolumes(const Volumes& volumes);
    /// Takes its sounds, whose paths hold from `folder`. Music that it shares with the last one carries on.
    void setLevel(const Level& level, const std::string& folder);
    void setMenu(Menu menu);
    void setPaused(bool paused);

    /// For each tick that is played forward at normal speed, in the level of setLevel(). `view` is what the camera
    /// shows.
    void hear(const Level& level, std::span<const Event> events, const Frame& frame, const Bounds& view);
    /// Plays a sound that has no place, such as a menu's.
    void play(SoundCue cue);
    /// Time has jumped, and the effects under way are out of place.
    void cutEffects();
    /// Silence until the next setLevel().
    void stop();

private:
    struct Clip {
        std::string file; ///< Empty for silence.
        double gain = 1;
        double pan = 0;
    };
    /// Several sounds for one cue take turns.
    struct Turns {
        std::vector<Clip> clips;
        std::size_t next = 0;
    };
    struct Begun {
        int tick = 0;
        std::string file;
    };

    Turns& turnsOf(SoundCue cue) { return cues_[static_cast<std::size_t>(cue)]; }
    Clip clipOf(const std::string& stored, double volume) const;
    Clip takeTurn(SoundCue cue);
    void begin(const Clip& clip);
    bool beganLately(const std::string& file) const;
    /// Tells the output of any change in the music and the pauses.
    void follow();

    AudioOutput* output_ = nullptr;
    const FileSystem* files_ = nullptr;
    std::string folder_;
    std::array<Turns, soundCueCount> cues_;
    Volumes volumes_;
    Menu menu_ = Menu::None;
    bool paused_ = false;
    Clip music_; ///< This and the next two are what the output has been told.
    bool musicPaused_ = false;
    bool effectsPaused_ = false;
    int ticks_ = 0;            ///< Those that were heard.
    std::deque<Begun> lately_; ///< The surroundings' effects, oldest first.
};

} // namespace jw::inline audio
