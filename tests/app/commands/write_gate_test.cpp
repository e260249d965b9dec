#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>

#include <unistd.h>

namespace jw {

/// No command replaces an input, a level that it was not told to write, or a file that is not ours.
class WriteGateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Workspace> w_;

    int run(const QString& line) { return w_->run(line.split(' ')).status; }
    /// The colours of the pictures that an export names, in its order.
    QList<QColor> coloursIn(const QString& file) {
        QList<QColor> colours;
        QStringList seen;
        // The copies of the sprites' art, and not the pictures of the built-in look.
        static const QRegularExpression picture("\"([^\"]*images/idle[^\"]*)\"");
        for (const auto& match : picture.globalMatch(QString::fromUtf8(w_->read(file)))) {
            if (!seen.contains(match.captured(1)))
                colours << QImage(QFileInfo(w_->path(file)).dir().filePath(match.captured(1))).pixelColor(0, 0);
            seen << match.captured(1);
        }
        return colours;
    }
    void forgetRecords() {
        for (const QString& name : w_->files().keys())
            if (name.endsWith(".jumpwright-export"))
                QVERIFY(QFile::remove(w_->path(name)));
    }

private slots:
    void init() {
        w_ = std::make_unique<test::Workspace>();
        w_->putPicture("images/foe/idle.png", Qt::blue);
        w_->putPicture("images/idle.png", Qt::red);
        w_->putLevel("a.jwl", "<sprite id='foe' image='images/foe/idle.png'/><sprite id='me' image='images/idle.png'/>"
                              "<instance id='i' prefab='outer.jwl'/>");
        w_->putLevel("outer.jwl", "<instance id='j' prefab='inner.jwl'/>");
        w_->putLevel("inner.jwl", "<box id='b'/>");
        w_->putLevel("b.jwl", "<sprite id='me' image='images/idle.png'/>");
    }

    void refusesBeforeTheFirstByte_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"test --junit a.jwl b.jwl",
                                 "test --junit b.jwl b.jwl",
                                 "test --junit images/idle.png b.jwl",
                                 "test --junit map.tmx b.jwl",
                                 "test --junit level.xml b.jwl",
                                 "test --junit conflict.jwl b.jwl",
                                 "render a.jwl images/idle.png",
                                 "render a.jwl soft.png",
                                 "render a.jwl hard.png",
                                 "render a.jwl linked/../idle.png",
                                 "render b.jwl level.png",
                                 "convert a.jwl outer.jwl",
                                 "convert a.jwl inner.jwl",
                                 "convert a.jwl b.jwl --to json",
                                 "convert a.jwl hard.png --to level",
                                 "convert map.tmx map.tmx",
                                 "convert map.tmx map.tmx --to level",
                                 "convert map.tmx set.tsx --to svg",
                                 "convert a.jwl map.tmx --to json",
                                 "convert a.jwl mine --to love",
                                 "convert a.jwl images --to json",
                                 "convert a.jwl  --to love",
                                 "convert a.jwl dangling.json",
                                 "pack images/foe images/idle.atlas"})
            QTest::newRow(line) << line;
    }
    void refusesBeforeTheFirstByte() {
        QFETCH(QString, line);
        w_->put("map.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                           "<tileset firstgid='1' source='set.tsx'/></map>");
        w_->put("set.tsx", "<tileset name='s' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"
                           "<image source='images/idle.png' width='8' height='8'/></tileset>");
        w_->putLevel("level.xml", "<box/>");
        w_->put("conflict.jwl", "<<<<<<< ours");
        w_->put("mine/level.lua", "return 'my own'");
        w_->put("images/idle.atlas", "idle.png\nsize:8,8\nhead\nbounds:0,0,4,4\n");
        QVERIFY(QFile::link("images/idle.png", w_->path("soft.png")) && QFile::link("images/foe", w_->path("linked")));
        QVERIFY(QFile::link("a.jwl", w_->path("level.png")) && QFile::link("no/a.json", w_->path("dangling.json")));
        QCOMPARE(link(qPrintable(w_->path("images/idle.png")), qPrintable(w_->path("hard.png"))), 0);
        const auto before = w_->files();
        const test::Printed printed = w_->run(line.split(' '));
        QVERIFY2(printed.err.contains("[cannot-write]"), printed.err);
        QCOMPARE(printed.status, 2);
        QVERIFY(w_->files() == before);
    }

    void writesWhatItIsToldTo() {
        w_->put("report.xml", "anything");
        w_->putPicture("shot.png", Qt::green);
        const auto before = w_->files();
        for (const char* line : {"test --junit report.xml a.jwl", "render a.jwl shot.png", "convert inner.jwl b.jwl",
                                 "convert a.jwl a.jwl"})
            QCOMPARE(run(line), 0);
        for (const char* name : {"report.xml", "shot.png", "b.jwl", "a.jwl"})
            QVERIFY2(w_->read(name) != before[name], name);
    }

    void anExportAmongItsOwnArtChangesNoneOfIt() {
        const auto art = w_->files("images");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(run("convert a.jwl . --to love"), 0);
            QCOMPARE(coloursIn("level.lua"), (QList<QColor>{Qt::blue, Qt::red}));
        }
        // Nor once the level has stopped using it.
        w_->putLevel("a.jwl", "<sprite id='foe' image='images/foe/idle.png'/>");
        QCOMPARE(run("convert a.jwl . --to love"), 0);
        for (const QString& name : art.keys())
            QCOMPARE(w_->read(name), art[name]);
    }

    void replacesItsOwnImagesButNotOneThatTheUserHasChanged() {
        QCOMPARE(run("convert b.jwl out.json"), 0);
        w_->putPicture("images/idle.png", Qt::green);
        QCOMPARE(run("convert b.jwl out.json"), 0);
        QCOMPARE(w_->read("out_images/idle.png"), w_->read("images/idle.png"));
        w_->put("out_images/idle.png", "repainted");
        QCOMPARE(run("convert b.jwl out.json"), 0);
        QCOMPARE(w_->read("out_images/idle.png"), "repainted");
        QCOMPARE(coloursIn("out.json"), QList<QColor>{Qt::green});
    }

    void keepsAScriptThatTheUserHasChanged() {
        QCOMPARE(run("convert a.jwl game --to love"), 0);
        w_->put("game/jumpwright/hero.lua", "-- mine");
        const auto before = w_->files();
        QCOMPARE(run("convert b.jwl game --to love"), 2);
        QVERIFY(w_->files() == before);
    }

    void exportsOverAnExportThatHasNoRecord() {
        const QStringList lines{"convert b.jwl game --to love", "convert b.jwl out.tmx", "pack images/foe p.atlas"};
        for (const QString& line : lines)
            QCOMPARE(run(line), 0);
        forgetRecords();
        const QByteArray script = w_->read("game/jumpwright/joints.lua");
        w_->put("game/jumpwright/joints.lua",
                test::contentsOf(test::sourcePath("tests/app/commands/frozen/joints.lua")));
        w_->putPicture("images/idle.png", Qt::green);
        w_->putPicture("images/foe/idle.png", Qt::green);
        for (const QString& line : lines)
            QCOMPARE(run(line), 0);
        QCOMPARE(w_->read("game/jumpwright/joints.lua"), script);
        QCOMPARE(coloursIn("game/level.lua"), QList<QColor>{Qt::green});
        QCOMPARE(coloursIn("out.tmx"), QList<QColor>{Qt::green});
        QCOMPARE(QImage(w_->path("p.png")).pixelColor(0, 0), QColor(Qt::green));
    }

    void twoExportsInOneFolderKeepTheirImagesApart() {
        w_->putLevel("c.jwl", "<sprite id='foe' image='images/foe/idle.png'/>");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(run("convert b.jwl level.tscn"), 0);
            QCOMPARE(run("convert c.jwl level.tmx"), 0);
            QCOMPARE(coloursIn("level.tscn"), QList<QColor>{Qt::red});
            QCOMPARE(coloursIn("level.tmx"), QList<QColor>{Qt::blue});
        }
        QCOMPARE(QDir(w_->path()).entryList({"level*"}, QDir::Dirs), QStringList({"level_images", "level_tmx_images"}));
    }

    void everyCommandSeesThePrefabAsItIs() {
        w_->putLevel("gate.jwl", "<box id='w' y='5' height='10'/>");
        w_->putLevel("l.jwl", "<player x='1' y='0.4'/><box x='5' y='-0.5' width='14'/><goal x='10' y='1' height='2'/>"
                              "<instance id='gate' x='5' prefab='gate.jwl'/><run input='right*130'/>"
                              "<box id='gate.w' parent='gate' x='5' y='6' height='8' source='w'/>");
        QCOMPARE(run("test l.jwl"), 1);
        QCOMPARE(run("solve l.jwl --time-limit 2"), 1);
        QVERIFY(w_->run({"simulate", "l.jwl", "--input", "right*130"}).out.contains("running"));
        QCOMPARE(run("convert l.jwl copy.jwl"), 0);
        QVERIFY(w_->read("copy.jwl").contains("height=\"10\""));
        test::putFile(w_->path("gate.jwl"), "<level><box");
        for (const QStringList& command : {QStringList{"test", "l.jwl"}, {"solve", "l.jwl"}, {"simulate", "l.jwl"}}) {
            const test::Printed damaged = w_->run(command);
            QCOMPARE(damaged.status, 0);
            QVERIFY2(damaged.err.contains("warning") && damaged.err.contains("gate.jwl"), qPrintable(command[0]));
        }
        QVERIFY(QFile::remove(w_->path("gate.jwl")));
        QCOMPARE(run("test l.jwl"), 0);
    }
};

JW_TEST(WriteGateTest)

} // namespace jw

#include "write_gate_test.moc"
