#include "game/audio/cues.h"
#include "game/hosts/qt/audio/desktop_audio.h"
#include "tests/support/sound_samples.h"

using namespace jw;

namespace {

struct Loudspeakers {
    test::DiskDevice device;
    QTemporaryDir folder;
    DesktopAudio audio;

    std::string put(const QString& name, const QByteArray& bytes) const {
        test::putFile(folder.filePath(name), bytes);
        return folder.filePath(name).toStdString();
    }
    /// Plays a short effect to its end, and gives its peak on that side.
    double peakOf(const std::string& file, double gain = 1, double pan = 0, int side = 0) {
        device.forget();
        audio.playEffect(file, gain, pan);
        return audio.flush() && device.listen(0.25) ? device.peak(side) : -1;
    }
    bool comesTo(double level) const {
        return QTest::qWaitFor([&] { return std::abs(device.latest() - level) < 0.002; }, 30'000);
    }
};

} // namespace

class DesktopAudioTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        JW_NEED_MIXER();
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("On Windows SDL lets nobody read its file while it writes; windows/commands listens afterwards.");
    }

    void nothingIsOpenedUntilThereIsASound() {
        Loudspeakers it;
        it.audio.pauseMusic(true);
        it.audio.stop();
        QVERIFY(!it.audio.flush());
        QVERIFY(!QFile::exists(it.device.path()));
        it.audio.prepare({builtInSound(SoundCue::Jump)});
        QVERIFY(it.audio.flush() && it.device.listen(0.2));
        QCOMPARE(it.device.peak(), 0.0);
        QVERIFY(it.peakOf(builtInSound(SoundCue::Jump)) > 0.05);
    }

    void withoutADeviceItIsSilent() {
        Loudspeakers it;
        qputenv("SDL_AUDIODRIVER", "none");
        it.audio.playMusic(it.put("a.wav", test::steadyWav(0.1, 0.5)), 1);
        it.audio.playEffect(builtInSound(SoundCue::Jump), 1, 0);
        QVERIFY(!it.audio.flush());
    }

    void gainAndPanScale() {
        Loudspeakers it;
        const std::string file = it.put("прыжок 跳.wav", test::steadyWav(0.05, 0.5));
        JW_NEAR(it.peakOf(file), 0.5, 0.005);
        JW_NEAR(it.peakOf(file, 0.25), 0.125, 0.005);
        JW_NEAR(it.peakOf(file, 1, 0.5, 0), 0.25, 0.005);
        JW_NEAR(it.peakOf(file, 1, 0.5, 1), 0.5, 0.005);
        JW_NEAR(it.peakOf(file), 0.5, 0.005);
    }

    void aChangedFileIsReadAgainAndADamagedOneIsSilent() {
        Loudspeakers it;
        const std::string file = it.folder.filePath("a.wav").toStdString();
        QCOMPARE(it.peakOf(file), 0.0);
        it.put("a.wav", test::steadyWav(0.05, 0.5));
        JW_NEAR(it.peakOf(file), 0.5, 0.005);
        it.put("a.wav", test::steadyWav(0.05, 0.5).chopped(100));
        QCOMPARE(it.peakOf(file), 0.0);

        it.audio.playMusic(file, 1);
        it.audio.flush();
        it.put("a.wav", test::steadyWav(0.05, 0.25));
        QVERIFY(it.comesTo(0.25));
    }

    void musicLoopsPausesAndFadesOver() {
        Loudspeakers it;
        it.audio.playMusic(it.put("a.wav", test::steadyWav(0.1, 0.5)), 1);
        QVERIFY(it.comesTo(0.5));
        it.audio.pauseMusic(true);
        QVERIFY(it.comesTo(0));
        it.audio.setMusicGain(0.5);
        it.audio.pauseMusic(false);
        QVERIFY(it.comesTo(0.25));

        it.device.forget();
        it.audio.playMusic(it.put("b.wav", test::steadyWav(0.1, -0.5)), 1);
        QVERIFY(it.comesTo(-0.5));
        const std::vector<double> heard = it.device.samples();
        for (std::size_t i = 1; i < heard.size(); ++i)
            QVERIFY(std::abs(heard[i] - heard[i - 1]) < 0.05);

        it.audio.playMusic({}, 1);
        it.audio.pauseMusic(true);
        it.audio.stop();
        QVERIFY(it.audio.flush() && it.comesTo(0));
    }

    void aPauseHoldsEffectsButNotNewOnes() {
        Loudspeakers it;
        it.audio.playEffect(it.put("long.wav", test::steadyWav(30, 0.5)), 1, 0);
        QVERIFY(it.comesTo(0.5));
        it.audio.pauseEffects(true);
        QVERIFY(it.comesTo(0));
        JW_NEAR(it.peakOf(it.put("tick.wav", test::steadyWav(0.05, 0.25))), 0.25, 0.005);
        it.audio.pauseEffects(false);
        QVERIFY(it.comesTo(0.5));
        it.audio.stopEffects();
        QVERIFY(it.comesTo(0));
    }

    void oggPlaysAsMusicAndAsAnEffect() {
        Loudspeakers it;
        const std::string file = test::sourcePath("resources/music/stroll.ogg").toStdString();
        QVERIFY(it.peakOf(file) > 0.02);
        it.audio.stop();
        QVERIFY(it.audio.flush() && it.device.listen(0.1));
        it.device.forget();
        it.audio.playMusic(file, 1);
        QVERIFY(it.audio.flush() && it.device.listen(0.6));
        QVERIFY(it.device.peak() > 0.02);
    }
};

JW_TEST(DesktopAudioTest)
#include "desktop_audio_test.moc"
