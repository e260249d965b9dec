#include "game/hosts/qt/audio/desktop_audio.h"

#include "game/hosts/qt/audio/mixer.h"
#include "game/hosts/qt/words.h"

#include <utility>

namespace jw::inline qt {

DesktopAudio::DesktopAudio() = default;

DesktopAudio::~DesktopAudio() {
    if (!driverStarted_)
        return;
    thread_.requestInterruption();
    QMetaObject::invokeMethod(&inbox_, [this] {
        mixer_.reset();
        thread_.quit();
    });
    thread_.wait();
    Mixer::stopDriver();
}

void DesktopAudio::open() {
    if (std::exchange(tried_, true))
        return;
    driverStarted_ = Mixer::startDriver();
    if (!driverStarted_)
        return;
    inbox_.moveToThread(&thread_);
    thread_.start();
    QMetaObject::invokeMethod(&inbox_, [this] { mixer_ = Mixer::open(); });
}

void DesktopAudio::post(std::function<void(Mixer&)> command) {
    if (!driverStarted_)
        return;
    QMetaObject::invokeMethod(&inbox_, [this, command = std::move(command)] {
        if (mixer_ && !thread_.isInterruptionRequested())
            command(*mixer_);
    });
}

bool DesktopAudio::flush() {
    bool opened = false;
    if (driverStarted_)
        QMetaObject::invokeMethod(
            &inbox_, [&] { opened = mixer_ != nullptr; }, Qt::BlockingQueuedConnection);
    return opened;
}

void DesktopAudio::prepare(const std::vector<std::string>& files) {
    open();
    QStringList paths;
    for (const std::string& file : files)
        paths << toQt(file);
    post([paths](Mixer& mixer) { mixer.prepare(paths); });
}

void DesktopAudio::playEffect(const std::string& file, double gain, double pan) {
    open();
    post([path = toQt(file), gain, pan](Mixer& mixer) { mixer.playEffect(path, gain, pan); });
}

void DesktopAudio::stopEffects() { post(&Mixer::stopEffects); }

void DesktopAudio::pauseEffects(bool paused) {
    post([paused](Mixer& mixer) { mixer.pauseEffects(paused); });
}

void DesktopAudio::playMusic(const std::string& file, double gain) {
    open();
    post([path = toQt(file), gain](Mixer& mixer) { mixer.playMusic(path, gain); });
}

void DesktopAudio::setMusicGain(double gain) {
    post([gain](Mixer& mixer) { mixer.setMusicGain(gain); });
}

void DesktopAudio::pauseMusic(bool paused) {
    post([paused](Mixer& mixer) { mixer.pauseMusic(paused); });
}

void DesktopAudio::stop() { post(&Mixer::stop); }

} // namespace jw::inline qt
