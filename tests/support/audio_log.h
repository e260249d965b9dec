#pragma once

#include "game/audio/audio_output.h"

#include <QStringList>

#include <utility>

namespace jw::test {

/// An output that writes down what it is told, such as "effect jump.wav 0.50 -0.70" or "music cave.ogg 1.00".
struct AudioLog : AudioOutput {
    QStringList lines;
    std::vector<std::string> prepared;

    /// What has come since the last time.
    QString take() { return std::exchange(lines, {}).join("; "); }

    void prepare(const std::vector<std::string>& files) override { prepared = files; }
    void playEffect(const std::string& file, double gain, double pan) override {
        lines << "effect " + nameOf(file) + ' ' + number(gain) + (pan == 0 ? QString() : ' ' + number(pan));
    }
    void stopEffects() override { lines << "cut"; }
    void pauseEffects(bool paused) override { lines << (paused ? "hold effects" : "free effects"); }
    void playMusic(const std::string& file, double gain) override {
        lines << (file.empty() ? QString("no music") : "music " + nameOf(file) + ' ' + number(gain));
    }
    void setMusicGain(double gain) override { lines << "gain " + number(gain); }
    void pauseMusic(bool paused) override { lines << (paused ? "hold music" : "free music"); }
    void stop() override { lines << "stop"; }

private:
    static QString nameOf(const std::string& file) { return QString::fromStdString(file).section('/', -1); }
    static QString number(double value) { return QString::number(value, 'f', 2); }
};

} // namespace jw::test
