#include "game/audio/cues.h"
#include "game/audio/soundtrack.h"
#include "tests/support/audio_log.h"
#include "tests/support/memory_files.h"
#include "tests/support/newest_level.h"

using namespace jw;

namespace {

/// A level that is listened to through a view of 20 by 12 metres about the origin.
struct Listener {
    test::MemoryFiles files;
    test::AudioLog log;
    Soundtrack sound;
    Level level;
    Frame frame;

    explicit Listener(std::string_view objects = {}) {
        sound.attach(&log, files);
        enter(objects);
    }
    void enter(std::string_view objects, const std::string& folder = "/game") {
        level = test::newestLevelFrom(objects);
        sound.setLevel(level, folder);
    }
    QString tick(const std::vector<Event>& events) {
        sound.hear(level, events, frame, Bounds::around({}, {20, 12}));
        return log.take();
    }
    /// After a while of quiet.
    QString hear(EventType type, std::string_view id = {}, Vec2 place = {}) {
        for (int i = 0; i < ticksPerSecond; ++i)
            tick({});
        return tick({{.type = type, .object = level.handleOf(id), .position = place}});
    }
};

} // namespace

class SoundtrackTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelWithoutSoundsHasTheBuiltInEffectsAndNoMusic() {
        Listener it;
        QCOMPARE(it.log.take(), "");
        QCOMPARE(it.log.prepared.size(), soundCueCount - 2);
        QCOMPARE(it.hear(EventType::Jump), "effect jump.wav 1.00");
        it.sound.play(SoundCue::MenuMove);
        QCOMPARE(it.log.take(), "effect menu-move.wav 1.00");
    }

    void aLevelsSoundsReplaceSilenceOrTakeTurns() {
        Listener it("<sound id='a' for='jump' file='hop.ogg' volume='0.5'/><sound id='b' for='land'/>"
                    "<sound id='c' for='shot' file='1.wav'/><sound id='d' for='shot' file='2.wav'/>");
        QCOMPARE(it.hear(EventType::Jump), "effect hop.ogg 0.50");
        QCOMPARE(it.hear(EventType::Land), "");
        for (const char* expected : {"effect 1.wav 1.00", "effect 2.wav 1.00", "effect 1.wav 1.00"})
            QCOMPARE(it.hear(EventType::Shot), expected);
        QCOMPARE(builtInSoundsOf(it.level).size(), soundCueCount - 5);
    }

    void theObjectDecidesTheCue() {
        Listener it("<pickup id='coin'/><pickup id='dash' gives='dash'/><plate id='plate'/><lever id='lever'/>"
                    "<trigger id='trigger'/><door id='door'/><door id='edge' seamless='true'/><goal id='goal'/>"
                    "<speaker id='bell' file='bell.wav' volume='0.25'/><speaker id='mute'/>");
        QCOMPARE(it.hear(EventType::Pickup, "coin"), "effect pickup.wav 1.00");
        QCOMPARE(it.hear(EventType::Pickup, "dash"), "effect ability.wav 1.00");
        QCOMPARE(it.hear(EventType::Trigger, "plate"), "effect switch.wav 1.00");
        QCOMPARE(it.hear(EventType::Release, "plate"), "");
        QCOMPARE(it.hear(EventType::Release, "lever"), "effect switch.wav 1.00");
        QCOMPARE(it.hear(EventType::Trigger, "trigger"), "");
        QCOMPARE(it.hear(EventType::Door, "door"), "effect door.wav 1.00");
        QCOMPARE(it.hear(EventType::Door, "edge"), "");
        QCOMPARE(it.hear(EventType::Door, "goal"), "effect won.wav 1.00");
        QCOMPARE(it.hear(EventType::Sound, "bell"), "effect bell.wav 0.25");
        QCOMPARE(it.hear(EventType::Sound, "mute"), "");
    }

    void whatIsAwayFromTheViewIsQuieterAndPanned() {
        Listener it;
        QCOMPARE(it.hear(EventType::TurretShot, {}, {5, 0}), "effect turret.wav 1.00 0.35");
        QCOMPARE(it.hear(EventType::TurretShot, {}, {-14.5, 0}), "effect turret.wav 0.25 -0.70");
        QCOMPARE(it.hear(EventType::TurretShot, {}, {0, 16}), "");
        QCOMPARE(it.hear(EventType::Death, {}, {0, -100}), "effect death.wav 1.00");
        it.frame.player = PlayerFrame{.position = {0, 16}};
        QCOMPARE(it.hear(EventType::TurretShot, {}, {0, 16}), "effect turret.wav 1.00");
    }

    void aFloodIsLimitedAndNeverDrownsThePlayer() {
        std::string speakers;
        for (int i = 0; i < 100; ++i)
            speakers += "<speaker id='s" + std::to_string(i) + "' file='" + std::to_string(i) + ".wav'/>";
        Listener it(speakers);
        std::vector<Event> events(500, {.type = EventType::Break, .position = {0, 8}});
        events.push_back({.type = EventType::Break});
        QCOMPARE(it.tick(events), "effect break.wav 1.00");
        QCOMPARE(it.tick(events), "");

        for (const Handle handle : it.level.handles())
            events.push_back({.type = EventType::Sound, .object = handle});
        qsizetype heard = 0;
        for (int i = 0; i < ticksPerSecond; ++i)
            heard += it.tick(events).count("effect");
        QVERIFY2(heard >= 10 && heard <= 20, qPrintable(QString::number(heard)));
        events.push_back({.type = EventType::Jump});
        QVERIFY(it.tick(events).contains("jump.wav"));
    }

    void musicCarriesOnWhereTheFileIsTheSame() {
        Listener it("<sound id='m' for='music' file='music/cave.ogg'/>");
        QCOMPARE(it.log.take(), "music cave.ogg 1.00");
        it.enter("<sound id='m' for='music' file='../music/cave.ogg'/>", "/game/deep");
        QCOMPARE(it.log.take(), "");
        it.enter("<sound id='m' for='music' file='music/cave.ogg' volume='0.5'/>");
        QCOMPARE(it.log.take(), "gain 0.50");
        it.enter("<sound id='m' for='music' file='music/cave.ogg'/>", "/other");
        QCOMPARE(it.log.take(), "music cave.ogg 1.00");
        it.enter("");
        QCOMPARE(it.log.take(), "no music");
    }

    void aPauseHoldsEverythingAndPutsOffAChangeOfMusic() {
        Listener it("<sound id='m' for='music' file='a.ogg'/>");
        it.log.take();
        it.sound.setPaused(true);
        it.enter("<sound id='m' for='music' file='b.ogg'/>");
        it.enter("<sound id='m' for='music' file='c.ogg'/>");
        QCOMPARE(it.log.take(), "hold effects; hold music");
        it.sound.setPaused(false);
        QCOMPARE(it.log.take(), "free effects; free music; music c.ogg 1.00");
    }

    void theTitleHasItsMusicOrElseTheLevels() {
        Listener it("<sound id='m' for='music' file='a.ogg'/><sound id='t' for='title-music' file='t.ogg'/>");
        it.sound.setPaused(true);
        it.log.take();
        it.sound.setMenu(Soundtrack::Menu::Title);
        QCOMPARE(it.log.take(), "free effects; free music; music t.ogg 1.00");
        it.enter("<sound id='m' for='music' file='a.ogg'/>");
        QCOMPARE(it.log.take(), "music a.ogg 1.00");
        it.sound.setPaused(false);
        it.sound.setMenu(Soundtrack::Menu::None);
        QCOMPARE(it.log.take(), "");
    }

    void volumesMultiply() {
        Listener it("<sound id='m' for='music' file='a.ogg' volume='0.5'/>");
        it.log.take();
        it.sound.setVolumes({.master = 0.5, .music = 0.8, .effects = 0.2});
        QCOMPARE(it.log.take(), "gain 0.20");
        QCOMPARE(it.hear(EventType::Jump), "effect jump.wav 0.10");
        it.sound.setVolumes({.master = 0});
        QCOMPARE(it.log.take(), "cut; gain 0.00");
        QCOMPARE(it.hear(EventType::Jump), "");
    }
};

JW_TEST(SoundtrackTest)
#include "soundtrack_test.moc"
