#pragma once

#include <string>
#include <vector>

namespace jw::inline audio {

/// What a host does with sounds. A file is an absolute path or a builtInSound(); one that cannot be played is silence.
/// Gains run from 0 to 1, and have the player's volumes in them. No call waits for a file or a device.
class AudioOutput {
public:
    /// For how long one music fades out, and the next in.
    static constexpr double fadeSeconds = 0.4;

    virtual ~AudioOutput() = default;

    /// These effects are likely to be played soon.
    virtual void prepare(const std::vector<std::string>& files) = 0;
    /// Once, even during a pause. `pan` runs from -1, the left, to 1.
    virtual void playEffect(const std::string& file, double gain, double pan) = 0;
    virtual void stopEffects() = 0;
    /// Holds the effects that are under way, or lets them go on.
    virtual void pauseEffects(bool paused) = 0;
    /// Fades over to that file, from its start, and loops it. Empty for none. Never called while the music is paused.
    virtual void playMusic(const std::string& file, double gain) = 0;
    virtual void setMusicGain(double gain) = 0;
    virtual void pauseMusic(bool paused) = 0;
    /// Ends music and effects at once, and both pauses.
    virtual void stop() = 0;
};

} // namespace jw::inline audio
