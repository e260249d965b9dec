#include "editor/formats/game_files.h"
#include "editor/formats/web/web_format.h"
#include "game/hosts/qt/words.h"
#include "game/session/level_digest.h"
#include "game/xml/level_xml.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace jw {

/// What goes into a published game. tests/game/hosts/web plays it.
class WebExportTest : public QObject {
    Q_OBJECT

    struct Unpacked {
        QByteArray all;
        QJsonObject index;
        QByteArrayList pieces;

        QByteArray file(const QString& path) const { return pieces.value(index["files"][path].toInt(-1)); }
        QImage sheet(int place) const {
            return QImage::fromData(pieces.value(index["sheets"][place]["piece"].toInt(-1)));
        }
    };

    std::unique_ptr<test::Workspace> w_;

    Unpacked unpacked(const QString& folder) const {
        QByteArray packed(4, '\0');
        for (int part = 0; QFile::exists(w_->path(QString("%1/data-%2.js").arg(folder).arg(part))); ++part)
            packed +=
                QByteArray::fromBase64(w_->read(QString("%1/data-%2.js").arg(folder).arg(part)).split('"').value(1));
        Unpacked game{qUncompress(packed)};
        qsizetype at = game.all.indexOf('\0');
        game.index = QJsonDocument::fromJson(game.all.left(at++)).object();
        for (const QJsonValue size : game.index["sizes"].toArray())
            game.pieces << game.all.mid(std::exchange(at, at + size.toInt()), size.toInt());
        return game;
    }
    test::Printed publish(const QString& in, const QString& out = "out") const {
        return w_->run({"convert", in, out, "--to", "web"});
    }
    void putNew(const QString& name, const QByteArray& objects) const {
        w_->put(name, "<level version='2'><player id='hero'/>" + objects + "</level>");
    }

private slots:
    void init() {
        if (!hasWebPlayer())
            QSKIP("This build has no web player.");
        w_ = std::make_unique<test::Workspace>();
    }

    void theArchiveSuitsAPortal() {
        JW_NEED_PROGRAM("unzip");
        const QString campaign = test::sourcePath("resources/campaign/campaign.jwp");
        QCOMPARE(publish(campaign).status, 0);
        QCOMPARE(publish(campaign, "game.ZIP").status, 0);
        QCOMPARE(QProcess::execute("unzip", {"-q", w_->path("game.ZIP"), "-d", w_->path("zip")}), 0);
        const QStringList names =
            QDir(w_->path("zip")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        QVERIFY(names.contains("index.html") && names.size() < 20);
        for (const QString& name : names)
            QCOMPARE(w_->read("zip/" + name), w_->read("out/" + name));
        QVERIFY(w_->read("game.ZIP").size() < 2'000'000);
        for (const char* work : {"Erin Catto", "TinyXML", "libc++", "musl", "Lohmann"})
            QVERIFY2(w_->read("zip/licences.txt").contains(work), work);

        QCOMPARE(w_->run({"convert", campaign, "again.zip"}, {.shell = "export TZ=Asia/Tokyo;"}).status, 0);
        QCOMPARE(w_->read("again.zip"), w_->read("game.ZIP"));
    }

    void shipsOnlyWhatPlayNeeds() {
        QImage photo(8, 8, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.setText("Author", "SECRET");
        QDir(w_->path()).mkpath("SECRET/game/SECRET-art");
        for (const char* kind : {"png", "jpg"})
            QVERIFY(photo.save(w_->path("SECRET/game/SECRET-art/a.") + kind));
        QVERIFY(w_->read("SECRET/game/SECRET-art/a.jpg").contains("SECRET"));
        w_->putLevel("SECRET/game/SECRET.jwl", "<crate id='inner' x='3'/><!-- SECRET --><note id='n' text='SECRET'/>");
        putNew("SECRET/game/two.jwl", "<run id='r' name='SECRET' input='left'/><door id='back' to='one.jwl' x='9'/>");
        putNew("SECRET/game/unused.jwl", "<note text='SECRET' in-play='true'/>");
        w_->put("SECRET/game/one.jwl",
                QByteArray("<!-- SECRET --><level version='2' mine='SECRET'><player id='hero'/><mine>SECRET</mine>"
                           "<instance id='i' prefab='SECRET.jwl'/><note text='A sign' in-play='true'/>"
                           "<note name='SECRET' text='SECRET'/><run id='r' name='SECRET' input='right*9'/>"
                           "<body id='b' y='-3'><rect mine='SECRET'/><property name='p' value='SECRET'/></body>"
                           "<sprite image='~/SECRET-art/a.png'/><sprite image='SECRET-art/a.jpg'/>"
                           "<sprite image='~/SECRET-gone.png'/><door id='on' to='~/two.jwl' x='9'/></level>")
                    .replace('~', w_->path("SECRET/game").toUtf8()));
        // That stores the prefab's members, with ids of their own.
        QCOMPARE(w_->run({"convert", "SECRET/game/one.jwl", "SECRET/game/one.jwl"}).status, 0);
        QCOMPARE(publish("SECRET/game/one.jwl").status, 0);
        const Unpacked game = unpacked("out");
        QVERIFY(!game.all.contains("SECRET") && !game.all.contains(w_->path().toUtf8()));
        for (const QByteArray& bytes : w_->files("out"))
            QVERIFY(!bytes.contains("SECRET"));
        QCOMPARE(game.index["files"].toObject().keys(), (QStringList{"/game/one.jwl", "/game/two.jwl"}));
        QVERIFY(game.file("/game/one.jwl").contains("A sign") && game.file("/game/one.jwl").contains("to=\"two.jwl\""));
        QCOMPARE(game.sheet(0).pixel(3, 3), qRgb(255, 0, 0));
        QVERIFY(qRed(game.sheet(1).pixel(3, 3)) > 250);

        // An attempt from the browser is then of the same version of the level.
        const Result<Level> shipped = readLevel(game.file("/game/one.jwl").toStdString());
        QCOMPARE(shipped->ofKind(Kind::Body).size(), 2);
        QCOMPARE(playDigest(*shipped), playDigest(loadLevel(w_->path("SECRET/game/one.jwl"))->level));
    }

    void whatAProjectSharesIsInEachLevel() {
        putNew("a.jwl", "");
        w_->putPicture("icon.png", Qt::green);
        w_->put("game.jwp", "<project version='1' icon='icon.png'><!-- SECRET --><level path='a.jwl'/>"
                            "<player id='hero' run-speed='3.25'/><run id='r' name='SECRET' input='left'/></project>");
        QCOMPARE(publish("game.jwp").status, 0);
        QVERIFY(unpacked("out").file("/game/a.jwl").contains("run-speed=\"3.25\""));
        QVERIFY(!unpacked("out").all.contains("SECRET"));
        QCOMPARE(QImage(w_->path("out/icon.png")).pixel(0, 0), qRgb(0, 255, 0));
        QVERIFY(w_->read("out/index.html").contains("<title>game</title>"));
    }

    void anAsepriteTagKeepsItsFramesAndTimes() {
        w_->put("a.aseprite", test::ase::traffic(250));
        putNew("a.jwl", "<sprite image='a.aseprite' region='back' fps='10'/>");
        QCOMPARE(publish("a.jwl").status, 0);
        const Unpacked game = unpacked("out");
        QCOMPARE(game.index["sheets"].toArray().size(), 3);
        QCOMPARE(game.sheet(0).pixel(0, 0), qRgb(0, 0, 255));
        QCOMPARE(game.index["sheets"][0]["milliseconds"].toInt(), 250);
        QCOMPARE(game.sheet(2).pixel(0, 0), qRgb(255, 0, 0));
    }

    void aGameWithErrorsLeavesTheEarlierExportWhole_data() {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QByteArray>("said");
        QTest::newRow("bad value") << QByteArray("<level version='1'>\n<box width='-1'/></level>")
                                   << QByteArray("b.jwl:2");
        QTest::newRow("no XML") << QByteArray("<level") << QByteArray("b.jwl");
        QTest::newRow("door to nowhere") << QByteArray("<level version='2'><door id='d' to='c.jwl'/></level>")
                                         << QByteArray("[missing-level]");
        QTest::newRow("art from outside")
            << QByteArray("<level version='1'><sprite image='../x.png'/></level>") << QByteArray("[outside-project]");
    }
    void aGameWithErrorsLeavesTheEarlierExportWhole() {
        QFETCH(QByteArray, second);
        QFETCH(QByteArray, said);
        w_->putPicture("x.png", Qt::red);
        putNew("game/a.jwl", "<goal id='g' x='5' next='b.jwl'/>");
        putNew("game/b.jwl", "");
        QDir(w_->path()).mkpath("out");
        for (const QString out : {"out/folder", "out/game.zip"})
            QCOMPARE(publish("game/a.jwl", out).status, 0);
        const auto before = w_->files("out");
        w_->put("game/b.jwl", second);
        for (const QString out : {"out/folder", "out/game.zip", "out/new"}) {
            const test::Printed printed = publish("game/a.jwl", out);
            QCOMPARE(printed.status, 1);
            QVERIFY2(printed.err.contains(said), printed.err);
        }
        QVERIFY(w_->files("out") == before);
    }

    void publishingAgainLeavesNothingOfTheLastGame() {
        QImage noise(400, 400, QImage::Format_RGB32);
        test::Random random(1);
        std::generate_n(noise.bits(), noise.sizeInBytes(), [&] { return random.integer(0, 255); });
        QVERIFY(noise.save(w_->path("noise.png")));
        putNew("a.jwl", "<sprite image='noise.png'/>");
        QCOMPARE(publish("a.jwl").status, 0);
        const qsizetype before = QDir(w_->path("out")).entryList({"data-*"}).size();
        putNew("a.jwl", "");
        QCOMPARE(publish("a.jwl").status, 0);
        QCOMPARE(publish("a.jwl", "fresh").status, 0);
        const QStringList parts = QDir(w_->path("out")).entryList({"data-*"});
        QVERIFY(parts.size() < before);
        QCOMPARE(parts, QDir(w_->path("fresh")).entryList({"data-*"}));
        for (const QString& name : parts)
            QCOMPARE(w_->read("out/" + name), w_->read("fresh/" + name));

        w_->put("site/index.html", "my own page");
        QCOMPARE(publish("a.jwl", "site").status, 2);
        QCOMPARE(w_->files("site").size(), 1);
    }

    void thePlanHasTheSizeAndEveryProblem() {
        putNew("a.jwl", "<sprite image='gone.png'/><goal id='g' x='5' next='b.jwl'/>");
        putNew("b.jwl", "");
        const auto plan = [this] {
            return planPublication(webPublisher(), *exportJobFor(*loadGame(w_->path("a.jwl")), w_->path("a.zip")));
        };
        const Publication good = plan();
        QVERIFY(good.exported && test::codesOf(good.problems).contains("missing-image"));
        QVERIFY(!QFile::exists(w_->path("a.zip")));
        QCOMPARE(publish("a.jwl", "a.zip").status, 0);
        QCOMPARE(good.bytes, w_->read("a.zip").size());

        putNew("b.jwl", "<box id='x' width='-1'/><box id='y' height='-1'/>");
        const Publication bad = plan();
        QVERIFY(!bad.exported);
        QCOMPARE(std::ranges::count_if(bad.problems,
                                       [](const Problem& problem) {
                                           return problem.severity == Severity::Error &&
                                                  problem.file.ends_with("/b.jwl");
                                       }),
                 2);
    }

    void aProgramWithoutThePlayerSaysSo() {
        putNew("a.jwl", "");
        QDir(w_->path()).mkpath("bin");
        QVERIFY(QFile::copy(test::programPath(), w_->path("bin/jumpwright")));
        QProcess program;
        program.start(w_->path("bin/jumpwright"), {"convert", w_->path("a.jwl"), w_->path("a.zip")});
        QVERIFY(program.waitForFinished() && program.exitCode() != 0);
        QVERIFY(program.readAllStandardError().contains("[no-web-player]"));
    }
};
JW_TEST(WebExportTest)

} // namespace jw

#include "web_export_test.moc"
