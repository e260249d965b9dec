#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/desktop/windows_icon.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QProcess>

namespace jw {

/// What goes into a desktop game. tests/packaging and tests/windows play one in its window.
class DesktopExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Workspace> w_;

    test::Printed publish(const QString& in, const QString& out, const QStringList& more = {}) const {
        return w_->run(QStringList{"convert", in, out, "--to", "desktop"} + more,
                       {.shell = "export XDG_DATA_HOME=$PWD/home;"});
    }
    test::Printed publishForWindows(const QString& in) const { return publish(in, "out", {"--system", "windows"}); }
    void putNew(const QString& name, const QByteArray& objects, const QByteArray& title = "Cave") const {
        w_->put(name, "<level version='2' name='" + title + "'><player id='hero'/>" + objects + "</level>");
    }
    /// A stand-in for the Windows archive, unpacked where the user is told to. Its program is an icon and no more.
    QString putWindowsPlayer() const {
        const QString version = w_->run({"--version"}).out.trimmed().split(' ').last();
        QString folder = "home/jumpwright/jumpwright-" + version + "-windows/share/jumpwright/players/";
        QImage blue(8, 8, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        w_->put(folder + "player.exe", windowsIcon(blue));
        w_->put(folder + "a.dll", "library");
        w_->put(folder + "windows.json", R"({"program": "player.exe", "files": {"plugins/a.dll": "a.dll"}})");
        return folder;
    }

private slots:
    void init() { w_ = std::make_unique<test::Workspace>(); }

    void aProjectPlaysAsItWasProven() {
        if (!findDesktopPlayer(thisSystem()))
            QSKIP("This build has no desktop player.");
        const QString project = test::sourcePath("resources/template/game.jwp");
        const test::Printed printed = publish(project, "моя игра");
        QVERIFY2(printed.status == 0, printed.err);
        QVERIFY(QDir(w_->path()).rename("моя игра", "moved"));
        const QString script =
            "right*19 right+jump*29 right*1 idle*19 right+jump*29 right*9 idle*8 right*173 right+jump*29";
        QProcess game;
        game.start(w_->path("moved/New game"), {"--simulate", script});
        QVERIFY(game.waitForFinished(600'000));
        const QByteArray state = game.readAllStandardOutput();
        QVERIFY(state.contains("\"door\""));
        QCOMPARE(state, w_->run({"simulate", project, "--input", script}).out);

        const QStringList names = w_->files("moved").keys();
        QVERIFY(names.contains("moved/lib/libQt6Gui.so.6") && names.contains("moved/licences/libqt6gui6.txt"));
        QCOMPARE(names.filter("Widgets"), QStringList());
        QCOMPARE(names.filter("moved/data/sounds/0.ogg").size(), 1);
    }

    void picturesLookAsTheyDidAndTellNothing() {
        putWindowsPlayer();
        w_->put("game/secret-name.aseprite", test::ase::traffic(250));
        w_->putPicture("game/private folder/wall.png", Qt::magenta);
        putNew("game/a.jwl", "<sprite id='s' x='2' image='secret-name.aseprite' region='back' fps='10'/>"
                             "<sprite x='-2' image='private folder/wall.png'/><note text='to do'/><run input='idle'/>");
        QCOMPARE(publishForWindows("game/a.jwl").status, 0);
        for (const QByteArray& bytes : w_->files("out"))
            QVERIFY(!bytes.contains("secret") && !bytes.contains("private") && !bytes.contains("to do"));

        const Level level = test::levelFromFile(w_->path("out/data/" + w_->read("out/data/start.txt")));
        const Sprite& sprite = *level.find("s")->as<Sprite>();
        ImageStore images;
        const QString folder = w_->path("out/data/game");
        QCOMPARE(images.frameImage(folder, sprite, 0)->pixel(0, 0), qRgb(0, 0, 255));
        QCOMPARE(images.frameImage(folder, sprite, 2)->pixel(0, 0), qRgb(255, 0, 0));
        QVERIFY(std::ranges::equal(images.pictures(folder).frameTimes(sprite), std::array{250, 300, 100}));
        QVERIFY(!w_->run({"check", "out/data/game/a.jwl"}).out.contains("missing"));
    }

    void theProgramHasTheGamesNameAndIcon_data() {
        QTest::addColumn<QByteArray>("title");
        QTest::addColumn<QString>("program");
        QTest::newRow("plain") << QByteArray("Пещера 2") << "Пещера 2.exe";
        QTest::newRow("a path") << QByteArray("../a: b?") << "a b.exe";
        QTest::newRow("a device") << QByteArray("CON") << "Play CON.exe";
        QTest::newRow("a folder of the game's") << QByteArray("Data") << "Play Data.exe";
        QTest::newRow("only signs") << QByteArray("***") << "Game.exe";
    }
    void theProgramHasTheGamesNameAndIcon() {
        QFETCH(QByteArray, title);
        QFETCH(QString, program);
        putWindowsPlayer();
        w_->putPicture("game/icon.png", Qt::red);
        putNew("game/a.jwl", "");
        w_->put("game/a.jwp",
                "<project version='1' icon='icon.png' name='" + title + "'><level path='a.jwl'/></project>");
        QCOMPARE(publishForWindows("game/a.jwp").status, 0);
        QCOMPARE(w_->read("out/plugins/a.dll"), "library");
        QImageReader icon(w_->path("out/" + program), "ICO");
        QCOMPARE(icon.imageCount(), std::ssize(windowsIconSides));
        for (int size = 0; size < icon.imageCount(); ++size) {
            QVERIFY(icon.jumpToImage(size));
            QCOMPARE(icon.read().pixel(8, 8), qRgb(255, 0, 0));
        }
    }

    void publishingAgainTakesAwayOnlyOurLeftovers() {
        putWindowsPlayer();
        putNew("game/a.jwl", "<goal id='g' x='5' next='b.jwl'/>");
        putNew("game/b.jwl", "<goal id='g' x='5' next='c.jwl'/>");
        putNew("game/c.jwl", "");
        QCOMPARE(publishForWindows("game/a.jwl").status, 0);
        w_->put("out/data/game/c.jwl", "edited");
        w_->put("out/data/mine.txt", "mine");
        putNew("game/a.jwl", "");
        QCOMPARE(publishForWindows("game/a.jwl").status, 0);
        QCOMPARE(w_->files("out/data").keys(), (QStringList{"out/data/game/a.jwl", "out/data/game/c.jwl",
                                                            "out/data/mine.txt", "out/data/start.txt"}));
    }

    void whatIsMissingIsNamedAndNothingIsWritten() {
        putNew("game/a.jwl", "<goal id='g' x='5' next='aux.jwl'/>");
        putNew("game/aux.jwl", "");
        const auto refusal = [this] {
            const test::Printed printed = publishForWindows("game/a.jwl");
            return printed.status != 0 && !QFile::exists(w_->path("out")) ? printed.err : QByteArray();
        };
        QVERIFY(refusal().contains("-windows.zip") && refusal().contains("[no-desktop-player]"));
        const QString player = putWindowsPlayer();
        QVERIFY(refusal().contains("\"aux.jwl\""));
        QVERIFY(QFile::remove(w_->path(player + "a.dll")));
        QVERIFY(refusal().contains("a.dll"));
        w_->put(player + "windows.json", "{");
        QVERIFY(refusal().contains("windows.json"));
        QCOMPARE(publish("game/a.jwl", "out", {"--system", "amiga"}).status, 2);
    }
};
JW_TEST(DesktopExportTest)

} // namespace jw

#include "desktop_export_test.moc"
