#include "tests/editor/playtest/play_driver.h"
#include "tests/support/sound_samples.h"
#include "tests/support/window/game_process.h"

namespace jw {

class PlayCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// A level that is won by going right.
    QString putLevel(const QString& name, const QString& next = {}) {
        const QString path = folder_.filePath(name + ".jwl");
        test::putFile(path, QString("<level version='1' name='%1'><player y='0.4'/><box y='-0.5' width='99'/>"
                                    "<goal x='1.2' y='0.5' next='%2'/></level>")
                                .arg(name, next)
                                .toUtf8());
        return path;
    }
    void start(QProcess& game, const QStringList& files) { test::startGame(game, folder_.path(), files); }
    /// Goes right and presses Enter until that window has gone.
    static bool win(const QString& title) {
        return QTest::qWaitFor([&] { return test::pressIn(title, "Right"); }, test::patience) &&
               QTest::qWaitFor([&] { return !test::pressIn(title, "Right") || !test::pressIn(title, "Return"); },
                               test::patience);
    }

private slots:
    void playsTheLevelsInOrderUntilEscape() {
        QProcess game;
        start(game, {putLevel("First"), putLevel("Second")});
        QVERIFY(win("First"));
        QVERIFY(QTest::qWaitFor([] { return test::pressIn("Second", "Escape"); }, test::patience));
        JW_SOON(game.state() == QProcess::NotRunning);
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 0);
    }

    void aJumpIsHeard() {
        JW_NEED_MIXER();
        const test::DiskDevice device;
        QProcess game;
        start(game, {putLevel("Loud")});
        QVERIFY(device.listen(0.3));
        QCOMPARE(device.peak(), 0.0);
        QVERIFY(
            QTest::qWaitFor([&] { return test::pressIn("Loud", "space") && device.peak() > 0.05; }, test::patience));
        QVERIFY(test::pressIn("Loud", "Escape"));
        JW_SOON(game.state() == QProcess::NotRunning);
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
    }

    void withoutAFileItStartsTheCampaignAtItsTitle() {
        QProcess game;
        start(game, {});
        QVERIFY(QTest::qWaitFor([] { return test::pressIn("^Wick$", "Return"); }, test::patience));
        JW_SOON(QFile::exists(folder_.filePath("jumpwright/games/game-jumpwright-campaign.xml")));
        QVERIFY(test::quitGame(game, "^Wick$"));
    }

    void namesANextLevelThatIsMissing() {
        QProcess game;
        start(game, {putLevel("Only", "absent.jwl")});
        QVERIFY(win("Only"));
        JW_SOON(game.state() == QProcess::NotRunning);
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QVERIFY(game.exitCode() != 0);
        QVERIFY(game.readAllStandardError().contains("absent.jwl"));
    }
};

JW_TEST(PlayCommandTest)

} // namespace jw

#include "play_command_test.moc"
