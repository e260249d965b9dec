#include "game/hosts/web/page_audio.h"

#include "game/hosts/web/bridge.h"

namespace jw::inline web {

JW_IMPORT(prepareSound) void hostPrepareSound(const HostText& file);
JW_IMPORT(playEffect) void hostPlayEffect(const HostText& file, double gain, double pan);
JW_IMPORT(stopEffects) void hostStopEffects();
JW_IMPORT(pauseEffects) void hostPauseEffects(bool paused);
JW_IMPORT(playMusic) void hostPlayMusic(const HostText& file, double gain, double fadeSeconds);
JW_IMPORT(setMusicGain) void hostSetMusicGain(double gain);
JW_IMPORT(pauseMusic) void hostPauseMusic(bool paused);

void PageAudio::prepare(const std::vector<std::string>& files) {
    for (const std::string& file : files)
        hostPrepareSound(file);
}

void PageAudio::playEffect(const std::string& file, double gain, double pan) { hostPlayEffect(file, gain, pan); }
void PageAudio::stopEffects() { hostStopEffects(); }
void PageAudio::pauseEffects(bool paused) { hostPauseEffects(paused); }
void PageAudio::playMusic(const std::string& file, double gain) { hostPlayMusic(file, gain, fadeSeconds); }
void PageAudio::setMusicGain(double gain) { hostSetMusicGain(gain); }
void PageAudio::pauseMusic(bool paused) { hostPauseMusic(paused); }

void PageAudio::stop() {
    hostStopEffects();
    hostPlayMusic(std::string_view(), 0, 0);
}

} // namespace jw::inline web
