#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/level_files.h"
#include "editor/formats/web/web_format.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDir>

namespace jw {

/// Nothing leaves the project folder.
class ProjectFolderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Workspace> w_;

    /// A command for each way of exporting that level into the folder "out".
    QList<QStringList> everyExport(const QString& level) {
        QDir(w_->path()).mkpath("out");
        QList<QStringList> lines{{"render", level, "out/picture.png"}};
        for (const Format& format : allFormats().subspan(1)) {
            if ((format.key == "web" && !hasWebPlayer()) ||
                (format.key == "desktop" && !findDesktopPlayer(thisSystem())))
                continue;
            if (const QString key = QString::fromLatin1(format.key.data(), std::ssize(format.key)); format.write)
                lines << QStringList{"convert", level, "out/" + key, "--to", key};
        }
        return lines;
    }

private slots:
    void init() {
        w_ = std::make_unique<test::Workspace>();
        w_->putPicture("private/photo.png", Qt::red);
    }

    void noExportTakesAFileFromOutsideUnlessAllowed_data() {
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("above") << QByteArray("<sprite opacity='0' image='../private/photo.png'/>");
        QTest::newRow("absolute") << QByteArray("<sprite image='TOP/private/photo.png'/>");
        QTest::newRow("linked file") << QByteArray("<sprite image='link.png'/>");
        QTest::newRow("linked folder") << QByteArray("<tileset id='t' image='art/photo.png'/>");
        QTest::newRow("atlas page") << QByteArray("<sprite image='a.atlas'/>");
        QTest::newRow("prefab") << QByteArray("<instance id='i' prefab='../private/p.jwl'/>");
    }
    void noExportTakesAFileFromOutsideUnlessAllowed() {
        QFETCH(QByteArray, objects);
        w_->putLevel("level/l.jwl", objects.replace("TOP/", w_->path().toUtf8() + '/'));
        w_->putLevel("private/p.jwl", "<sprite id='s' image='photo.png'/>");
        w_->put("level/a.atlas", "../private/photo.png\nsize:8,8\nface\nbounds:0,0,4,4\n");
        QVERIFY(QFile::link("../private/photo.png", w_->path("level/link.png")));
        QVERIFY(QFile::link("../private", w_->path("level/art")));
        for (const QStringList& line : everyExport("level/l.jwl")) {
            const test::Printed printed = w_->run(line);
            QCOMPARE(printed.status, 1);
            QVERIFY2(printed.err.contains("private/photo.png") && printed.err.contains("[outside-project]"),
                     printed.err);
        }
        QVERIFY(w_->files("out").isEmpty());
        for (const QStringList& line : everyExport("level/l.jwl"))
            QCOMPARE(w_->run(line + QStringList{"--assets-from", "private", "--assets-from", "out"}).status, 0);
        for (const QByteArray& bytes : w_->files("out"))
            QVERIFY(!bytes.contains("private/photo"));
    }

    void aGitWorkTreeIsTheProjectFolder() {
        w_->putLevel("level/l.jwl",
                     "<sprite image='../private/photo.png'/><instance prefab='jumpwright:prefabs/car.jwl'/>");
        w_->put(".git", "gitdir: elsewhere");
        QVERIFY(QDir(w_->path()).mkpath("far/away") && QFile::link(w_->path("level"), w_->path("far/away/link")));
        QCOMPARE(w_->run({"convert", "far/away/link/l.jwl", "a.json"}).status, 0);
        QCOMPARE(w_->read("a_images/photo.png"), w_->read("private/photo.png"));
    }

    void aFolderIsNotAllowedByTheStartOfItsName() {
        w_->putLevel("priv/l.jwl", "<sprite image='../private/photo.png'/>");
        QCOMPARE(w_->run({"convert", "priv/l.jwl", "a.json", "--assets-from", "priv"}).status, 1);
        QCOMPARE(w_->run({"convert", "priv/l.jwl", "a.json", "--assets-from", ""}).status, 2);
    }

    void noExportTellsWhereTheProjectLies() {
        const QByteArray home = w_->path("home/alizon").toUtf8();
        w_->putPicture("home/alizon/game/art/a.png", Qt::blue);
        w_->put("home/alizon/game/art/a.atlas", "a.png\nsize:8,8\nface\nbounds:0,0,4,4\n");
        w_->put("home/alizon/game/art/damaged.png", "no picture");
        w_->putLevel("home/alizon/game/p.jwl", "<box id='b'/>");
        w_->putLevel("home/alizon/own/p.jwl", "<box id='b'/>");
        w_->putLevel(
            "home/alizon/game/l.jwl",
            QByteArray("<sprite image='art/a.atlas'/><sprite image='~/game/art/a.png'/><sprite image='gone.png'/>"
                       "<sprite image='~/gone.png'/><sprite image='~/game/art/damaged.png'/>"
                       "<instance id='i' prefab='p.jwl'/><instance id='j' prefab='~/own/p.jwl'/>"
                       "<entity-type id='t' library='../../alizon/types.jwl'/><goal next='~/game/two.jwl'/>")
                .replace('~', home));
        for (const QStringList& line : everyExport("home/alizon/game/l.jwl"))
            QCOMPARE(w_->run(line).status, 0);
        const auto written = w_->files("out");
        for (const QString& name : written.keys())
            QVERIFY2(!written[name].contains("alizon") && !written[name].contains(w_->path().toUtf8()),
                     qPrintable(name));
        QVERIFY(written["out/json"].contains("\"two.jwl\""));
    }

    void anImportTakesAlongWhatItsProjectFolderHolds() {
        w_->putPicture("source/tiles/sheet.png", Qt::blue);
        w_->putPicture("game/art/sheet.png", Qt::green);
        w_->put("source/secret.txt", "no picture");
        QByteArray layers;
        for (const QByteArray image : {"tiles/sheet.png", "../private/photo.png", "secret.txt"})
            layers += "<imagelayer><image source='" + image + "' width='8' height='8'/></imagelayer>";
        w_->put("source/map.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>" + layers + "</map>");
        const QByteArray own = w_->read("game/art/sheet.png");
        for (int round = 0; round < 2; ++round)
            QCOMPARE(w_->run({"convert", "source/map.tmx", "game/l.jwl"}).status, 0);
        QCOMPARE(w_->files("game").keys(),
                 QStringList({"game/.l.jwl.import", "game/art/sheet-2.png", "game/art/sheet.png", "game/l.jwl"}));
        QCOMPARE(w_->read("game/art/sheet.png"), own);
        QCOMPARE(w_->read("game/art/sheet-2.png"), w_->read("source/tiles/sheet.png"));
        QVERIFY(w_->read("game/l.jwl").contains("\"art/sheet-2.png\""));
        QVERIFY(w_->read("game/l.jwl").contains("\"../private/photo.png\""));
    }
};

JW_TEST(ProjectFolderTest)

} // namespace jw

#include "project_folder_test.moc"
