#pragma once

#include "game/audio/audio_output.h"

#include <QThread>

#include <functional>
#include <memory>

namespace jw::inline qt {

class Mixer;

/// The computer's loudspeakers. It costs nothing until there is something to play, and then opens the device and
/// decodes files on a thread of its own. Without a device, or without SDL2_mixer, it is silent. One at a time may be
/// open.
class DesktopAudio final : public AudioOutput {
public:
    DesktopAudio();
    ~DesktopAudio() override;

    void prepare(const std::vector<std::string>& files) override;
    void playEffect(const std::string& file, double gain, double pan) override;
    void stopEffects() override;
    void pauseEffects(bool paused) override;
    void playMusic(const std::string& file, double gain) override;
    void setMusicGain(double gain) override;
    void pauseMusic(bool paused) override;
    void stop() override;

    /// Waits until all that was asked has been taken in hand, and says whether there is a device.
    bool flush();

private:
    void open();
    /// Does nothing unless the device is open by then.
    void post(std::function<void(Mixer&)> command);

    bool tried_ = false;
    bool driverStarted_ = false;
    QThread thread_;
    QObject inbox_;
    std::unique_ptr<Mixer> mixer_; ///< Only the thread uses it.
};

} // namespace jw::inline qt
