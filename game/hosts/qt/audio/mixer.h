#pragma once

#include <QStringList>

#include <memory>

namespace jw::inline qt {

/// The open device, with AudioOutput's calls. It belongs to the thread that opens it, which needs an event loop.
class Mixer {
public:
    /// These two are for the thread that also starts the gamepads, since SDL's start is not safe across threads.
    static bool startDriver();
    static void stopDriver();
    /// Null without a device, or without SDL2_mixer.
    static std::unique_ptr<Mixer> open();
    virtual ~Mixer() = default;

    virtual void prepare(const QStringList& files) = 0;
    virtual void playEffect(const QString& file, double gain, double pan) = 0;
    virtual void stopEffects() = 0;
    virtual void pauseEffects(bool paused) = 0;
    virtual void playMusic(const QString& file, double gain) = 0;
    virtual void setMusicGain(double gain) = 0;
    virtual void pauseMusic(bool paused) = 0;
    virtual void stop() = 0;
};

} // namespace jw::inline qt
