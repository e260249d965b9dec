#include "tests/editor/playtest/play_driver.h"
#include "tests/support/sound_samples.h"

#include <QProcess>

namespace jw {

class PlayCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static bool xdotool(const QStringList& arguments) {
        QProcess tool;
        tool.start("xdotool", arguments);
        return tool.waitForFinished(test::patience) && tool.exitCode() == 0;
    }
    /// Presses the key in the window whose title starts so, if there is one.
    static bool pressIn(const QString& title, const QString& key) {
        return xdotool({"search", "--onlyvisible", "--name", '^' + title, "windowactivate", "--sync"}) &&
               xdotool({"key", "--delay", "150", key});
    }
    /// A level that is won by going right.
    QString putLevel(const QString& name, const QString& next = {}) {
        const QString path = folder_.filePath(name + ".jwl");
        test::putFile(path, QString("<level version='1' name='%1'><player y='0.4'/><box y='-0.5' width='99'/>"
                                    "<goal x='1.2' y='0.5' next='%2'/></level>")
                                .arg(name, next)
                                .toUtf8());
        return path;
    }
    void start(QProcess& game, const QStringList& files) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", folder_.path());
        environment.insert("XDG_DATA_HOME", folder_.path());
        game.setProcessEnvironment(environment);
        game.start(test::programPath(), QStringList{"play"} + files);
        QVERIFY(game.waitForStarted(test::patience));
    }
    /// Goes right and presses Enter until that window has gone.
    static bool win(const QString& title) {
        return QTest::qWaitFor([&] { return pressIn(title, "Right"); }, test::patience) &&
               QTest::qWaitFor([&] { return !pressIn(title, "Right") || !pressIn(title, "Return"); }, test::patience);
    }

private slots:
    void playsTheLevelsInOrderUntilEscape() {
        QProcess game;
        start(game, {putLevel("First"), putLevel("Second")});
        QVERIFY(win("First"));
        QVERIFY(QTest::qWaitFor([] { return pressIn("Second", "Escape"); }, test::patience));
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
        QVERIFY(QTest::qWaitFor([&] { return pressIn("Loud", "space") && device.peak() > 0.05; }, test::patience));
        QVERIFY(pressIn("Loud", "Escape"));
        JW_SOON(game.state() == QProcess::NotRunning);
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
    }

    void continuesAProjectAfterARestart() {
        const auto put = [this](const char* name, const QByteArray& objects) {
            test::putFile(folder_.filePath(name),
                          "<level version='2'><player y='0.4'/><box y='-0.5' width='900'/>" + objects + "</level>");
        };
        put("hall.jwl", "<pickup x='1' y='0.5' gives='dash'/><door x='2.5' y='1' to='cellar.jwl' at='in'/>");
        put("cellar.jwl", "<door id='in' x='20' y='1' to='hall.jwl'/><checkpoint id='lamp' x='17' y='0.5'/>");
        const QString project = folder_.filePath("cave.jwp");
        test::putFile(project, "<project version='1' id='cave' name='Cave'><level path='hall.jwl'/>"
                               "<level path='cellar.jwl'/></project>");
        const QString save = folder_.filePath("jumpwright/games/game-cave.xml");
        const auto saved = [&](const char* text) {
            return QFile::exists(save) && test::contentsOf(save).contains(text);
        };
        // Only a game that goes on in the cellar has a checkpoint to its left.
        for (const auto& leg : {std::pair{"Right", "<entry level=\"cellar.jwl\""}, {"Left", "checkpoint=\"lamp\""}}) {
            QProcess game;
            start(game, {project});
            QVERIFY(QTest::qWaitFor([] { return pressIn("Cave", "Return"); }, test::patience));
            QVERIFY(QTest::qWaitFor([&] { return saved(leg.second) || !pressIn("Cave", leg.first); }, test::patience));
            for (const char* key : {"Escape", "Up", "Return"})
                QVERIFY(pressIn("Cave", key));
            JW_SOON(game.state() == QProcess::NotRunning);
            QCOMPARE(game.exitCode(), 0);
            QVERIFY(saved(leg.second) && saved("abilities=\"dash\""));
        }
    }

    void withoutAFileItStartsTheCampaignAtItsTitle() {
        QProcess game;
        start(game, {});
        QVERIFY(QTest::qWaitFor([] { return pressIn("Jumpwright$", "Return"); }, test::patience));
        JW_SOON(QFile::exists(folder_.filePath("jumpwright/games/game-jumpwright-campaign.xml")));
        for (const char* key : {"Escape", "Up", "Return"})
            QVERIFY(pressIn("Jumpwright$", key));
        JW_SOON(game.state() == QProcess::NotRunning);
        QCOMPARE(game.exitCode(), 0);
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
