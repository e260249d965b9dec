#include "editor/workbench/editor_audio.h"
#include "tests/editor/playtest/play_driver.h"
#include "tests/support/sound_samples.h"

#include <QSettings>

namespace jw {

/// What SDL's disk driver writes while the real window plays.
class SoundTest : public QObject {
    Q_OBJECT

    struct Studio : test::PlayDriver {
        test::DiskDevice device;

        void putLevel(const QString& name, const QByteArray& objects) const {
            test::putFile(filePath(name), "<level version='2'><player id='hero' y='0.4'/>"
                                          "<box id='floor' y='-0.5' width='400'/>" +
                                              objects + "</level>");
        }
        void play(const QByteArray& objects) {
            putLevel("a.jwl", objects);
            workbench().open(filePath("a.jwl"));
            trigger("play.start");
            awaitRun();
        }
        GameLoop& loop() { return playback().loop(); }
        /// The peak of what `act` makes heard, until all is quiet again.
        double peakOf(const std::function<void()>& act) {
            device.forget();
            act();
            return EditorAudio::of(workbench()).output().flush() && device.listen(0.4) ? device.peak() : -1;
        }
        void passTicks(int ticks) {
            const int until = run().tick() + ticks;
            JW_SOON(run().tick() >= until);
        }
        void jump() {
            loop().pressKey("Space");
            passTicks(5);
            loop().input().releaseAll();
            passTicks(5);
            JW_SOON(player().grounded);
        }
    };

private slots:
    void init() { JW_NEED_MIXER(); }

    void aJumpIsHeardButNotWhenTimeIsBent() {
        Studio app;
        app.play({});
        QCOMPARE(app.peakOf([&] { app.passTicks(20); }), 0.0);
        QVERIFY(app.peakOf([&] { app.jump(); }) > 0.05);
        QCOMPARE(app.peakOf([&] {
            app.playback().pause();
            for (int tick = app.run().length(); tick >= 0; --tick)
                app.playback().scrub(tick);
            while (app.run().tick() < app.run().length() && QTest::qWaitFor([&] { return app.run().isReady(); }))
                app.playback().step(1);
        }),
                 0.0);
        QCOMPARE(app.peakOf([&] {
            app.playback().scrub(0);
            app.playback().setSpeed(4);
            app.playback().resume();
            JW_SOON(app.playback().isPaused());
        }),
                 0.0);
        app.playback().setSpeed(1);
        QVERIFY(app.peakOf([&] {
            app.playback().scrub(0);
            app.playback().resume();
            JW_SOON(app.playback().isPaused());
        }) > 0.05);
        QCOMPARE(app.peakOf([&] {
            app.loop().pressKey("KeyR");
            JW_SOON(app.run().tick() == 0);
        }),
                 0.0);
    }

    void thePreferencesScaleAndMute() {
        Studio app;
        test::putFile(app.filePath("hop.wav"), test::steadyWav(0.05, 0.8));
        app.workbench().settings().setValue("sound/effects", 50);
        emit EditorAudio::of(app.workbench()).volumesChanged();
        app.play("<sound id='j' for='jump' file='hop.wav' volume='0.5'/><sound id='l' for='land'/>");
        JW_NEAR(app.peakOf([&] { app.jump(); }), 0.2, 0.005);
        app.trigger("play.mute");
        QCOMPARE(app.peakOf([&] { app.jump(); }), 0.0);
        app.restart();
        QVERIFY(app.action("play.mute").isChecked());
    }

    void musicRunsOnThroughADoorAndEndsWithPlay() {
        Studio app;
        // It only ever rises, so a fresh start or a gap would show.
        test::putFile(app.filePath("rise.wav"), test::wavOf(120, [](double time) { return 0.2 + time / 160; }));
        const QByteArray music = "<sound id='m' for='music' file='rise.wav'/><sound id='d' for='door'/>"
                                 "<sound id='l' for='land'/>";
        app.putLevel("b.jwl", music);
        app.play(music + "<door id='out' x='2' y='1' height='2' to='b.jwl'/>");
        JW_SOON(app.device.latest() > 0.2);
        app.device.forget();
        app.loop().pressKey("KeyD");
        JW_SOON(app.run().frame().visit == 1);
        QVERIFY(app.device.listen(0.6));
        QVERIFY(std::ranges::is_sorted(app.device.samples()));

        app.playback().pause();
        JW_SOON(app.device.latest() == 0);
        app.playback().resume();
        JW_SOON(app.device.latest() > 0.2);
        app.trigger("play.stop");
        JW_SOON(app.device.latest() == 0);
    }
};
JW_TEST(SoundTest)

} // namespace jw

#include "sound_test.moc"
