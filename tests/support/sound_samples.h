#pragma once

#include "tests/support/testing.h"

#include <QDataStream>
#include <QFileInfo>
#include <QTemporaryDir>

#include <cmath>

namespace jw::test {

/// A mono WAV file of 16 bits at 44,100 Hz, whose samples `wave` gives by their time, from -1 to 1.
template <class Wave> QByteArray wavOf(double seconds, Wave wave) {
    const auto frames = static_cast<quint32>(seconds * 44'100);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * frames;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{44'100} << quint32{88'200} << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << 2 * frames;
    for (quint32 i = 0; i < frames; ++i)
        out << static_cast<qint16>(32'767 * wave(i / 44'100.0));
    return bytes;
}

/// One level throughout, so that it can be read off any sample.
inline QByteArray steadyWav(double seconds, double level) {
    return wavOf(seconds, [level](double) { return level; });
}

/// While it lives, SDL's device is a file, for this program and those that it starts.
class DiskDevice {
public:
    DiskDevice() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(path()));
    }
    ~DiskDevice() { qputenv("SDL_AUDIODRIVER", before_); }

    QString path() const { return folder_.filePath("heard.raw"); }
    /// Of one side, 0 or 1, since forget().
    std::vector<double> samples(int side = 0) const {
        const QByteArray bytes = QFile::exists(path()) ? contentsOf(path()) : QByteArray();
        std::vector<double> heard;
        for (qsizetype at = start_; at + 4 <= bytes.size(); at += 4)
            heard.push_back(reinterpret_cast<const qint16*>(bytes.constData() + at)[side] / 32'767.0);
        return heard;
    }
    double peak(int side = 0) const {
        double most = 0;
        for (const double sample : samples(side))
            most = std::max(most, std::abs(sample));
        return most;
    }
    double latest() const {
        const std::vector<double> heard = samples();
        return heard.empty() ? 0 : heard.back();
    }
    void forget() { start_ = QFileInfo(path()).size() / 4 * 4; }
    /// Until that much more has been written.
    [[nodiscard]] bool listen(double seconds) const {
        const qint64 wanted = QFileInfo(path()).size() + 4 * static_cast<qint64>(seconds * 44'100);
        return QTest::qWaitFor([&] { return QFileInfo(path()).size() >= wanted; }, 60'000);
    }

private:
    QByteArray before_ = qgetenv("SDL_AUDIODRIVER");
    QTemporaryDir folder_;
    qint64 start_ = 0;
};

} // namespace jw::test

#ifdef JW_HAVE_SDL2_MIXER
#define JW_NEED_MIXER()
#else
#define JW_NEED_MIXER() QSKIP("The program was built without SDL2_mixer.")
#endif
