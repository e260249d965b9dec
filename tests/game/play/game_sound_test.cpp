#include "tests/game/play/game_rig.h"
#include "tests/support/audio_log.h"

namespace jw {

class GameSoundTest : public QObject {
    Q_OBJECT

    static test::Computer& withMusic(test::Computer& computer) {
        std::string& project = computer.files.texts[test::Computer::project];
        project.insert(project.rfind('<'), "<sound id='t' for='title-music' file='title.ogg'/>"
                                           "<sound id='m' for='music' file='cave.ogg'/>");
        computer.putLevel("tower.jwl", "Tower",
                          "<sound id='own' for='music' file='tower.ogg'/><goal id='top' x='3' y='0.5'/>");
        return computer;
    }

    struct Listener {
        test::Computer computer;
        test::AudioLog log;
        test::GameRig rig{withMusic(computer), [this](GameHost& host) { host.audio = &log; }};

        QString take(const char* start) {
            return std::exchange(log.lines, {}).filter(QRegularExpression(QString("^") + start)).join("; ");
        }
    };

private slots:
    void musicFollowsTheGameFromTitleToEnding() {
        Listener it;
        QCOMPARE(it.take("music"), "music title.ogg 1.00");
        it.rig.choose("New game");
        QCOMPARE(it.take("music"), "music cave.ogg 1.00");
        QVERIFY(it.rig.runUntil([&] { return it.rig.level() == "cellar.jwl"; }));
        QCOMPARE(it.take("(music|effect|cut|hold)"), "effect ability.wav 1.00; effect door.wav 1.00");
        it.rig.tap("KeyR");
        QCOMPARE(it.take("(music|no music|stop)"), "");
        QVERIFY(it.rig.runUntil([&] { return it.rig.level() == "tower.jwl"; }));
        QCOMPARE(it.take("(music|effect won)"), "effect won.wav 1.00; music tower.ogg 1.00");
        QVERIFY(it.rig.runUntil([&] { return it.rig.game.screen() == Screen::Ending; }));
        QCOMPARE(it.take("(music|effect won|cut|hold)"), "effect won.wav 1.00; music title.ogg 1.00");
    }

    void menusAreHeardAndTheOptionsSetTheVolumes() {
        Listener it;
        it.rig.choose("New game");
        it.log.take();
        it.rig.tap("Escape");
        QCOMPARE(it.log.take(), "hold effects; hold music");
        it.rig.tap("ArrowDown");
        QCOMPARE(it.log.take(), "effect menu-move.wav 1.00");
        it.rig.choose("Options");
        QVERIFY(it.log.take().endsWith("effect menu-pick.wav 1.00; free music"));
        it.rig.tap("ArrowLeft");
        QCOMPARE(it.log.take(), "gain 0.90");
        it.rig.tap("ArrowDown");
        it.rig.tap("ArrowLeft");
        QCOMPARE(it.log.take(), "effect menu-move.wav 1.00; effect menu-move.wav 0.90");
        it.rig.tap("Escape");
        QCOMPARE(it.log.take(), "effect menu-pick.wav 0.90; hold music");
    }
};
JW_TEST(GameSoundTest)

} // namespace jw

#include "game_sound_test.moc"
