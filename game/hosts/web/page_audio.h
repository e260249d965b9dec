#pragma once

#include "game/audio/audio_output.h"

namespace jw::inline web {

/// Passes each call on to js/page/audio.js.
class PageAudio : public AudioOutput {
public:
    void prepare(const std::vector<std::string>& files) override;
    void playEffect(const std::string& file, double gain, double pan) override;
    void stopEffects() override;
    void pauseEffects(bool paused) override;
    void playMusic(const std::string& file, double gain) override;
    void setMusicGain(double gain) override;
    void pauseMusic(bool paused) override;
    void stop() override;
};

} // namespace jw::inline web
