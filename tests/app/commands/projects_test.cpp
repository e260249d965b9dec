#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    std::optional<test::Workspace> space;

    void putRoom(const QString& name, const QByteArray& objects) const {
        space->put(name, "<level version='2'>\n<box id='floor' y='-1' width='20'/><player id='hero'/>\n" + objects +
                             "</level>");
    }
    /// "FILE:LINE CODE" for each.
    QStringList found(const QString& path) const {
        QStringList lines;
        const QJsonArray problems =
            QJsonDocument::fromJson(space->run({"check", path, "--json"}).out)["problems"].toArray();
        for (const QJsonValue it : problems)
            lines << QString("%1:%2 %3").arg(it["file"].toString()).arg(it["line"].toInt()).arg(it["code"].toString());
        return lines;
    }

private slots:
    void init() {
        space.emplace();
        space->put("game/cave.jwp", "<project version='1' name='Cave' icon='art/icon.png'>\n<level path='hall.jwl'/>\n"
                                    "<level path='rooms/tower.jwl'/>\n<player id='p' run-speed='7'/>\n"
                                    "<sprite id='skin' on='p' image='art/hero.png'/>\n<material id='rock'/></project>");
        putRoom("game/hall.jwl", "<door id='up' x='5' to='rooms/tower.jwl' at='down'/><instance prefab='p/tree.jwl'/>");
        putRoom("game/rooms/tower.jwl", "<door id='down' x='-5' to='../hall.jwl' at='up'/><goal x='5'/>");
        space->putLevel("game/p/tree.jwl", "<sprite id='t' image='../art/tree.png'/>");
        for (const char* name : {"icon", "hero", "tree", "unused"})
            space->putPicture(QString("game/art/%1.png").arg(name), Qt::red);
    }

    void aSoundProjectHasNoProblems() {
        QCOMPARE(found("game/cave.jwp"), QStringList());
        const test::Printed printed = space->run({"check", "game/cave.jwp", "--json"});
        QCOMPARE(printed.status, 0);
        QCOMPARE(QJsonDocument::fromJson(printed.out)["counts"]["bodies"].toInt(), 2);
    }

    void eachProblemHasItsOwnFileAndLine() {
        space->put("game/cave.jwp", "<project start='lost.jwl' titel='x'>\n<level path='hall.jwl'/>\n"
                                    "<level path='./hall.jwl'/>\n<level path='gone.jwl'/>\n<level path='cut.jwl'/>\n"
                                    "<level path='rooms/tower.jwl' x='1,5'/>\n<material id='ice' friction='no'/>\n"
                                    "<box/>\n<level/></project>");
        space->put("game/cut.jwl", "<level>\n<box>");
        putRoom("game/extra.jwl", "");
        putRoom("game/hall.jwl",
                "<door id='up' x='3' to='rooms/towre.jwl'/>\n<door x='5' to='rooms/tower.jwl' at='dwn'/>\n"
                "<door x='7' to='extra.jwl'/>\n<goal x='9' next='extra.jwl'/>\n<door x='-3' at='upp'/>");
        QCOMPARE(found("game/cave.jwp"),
                 (QStringList{":1 unknown-attribute", ":1 bad-start", ":3 duplicate-level", ":4 missing-level",
                              ":6 bad-value", ":7 bad-value", ":8 not-shared", ":9 missing-level",
                              "game/hall.jwl:3 missing-level", "game/hall.jwl:4 missing-door",
                              "game/hall.jwl:5 unlisted-level", "game/hall.jwl:6 unlisted-level",
                              "game/hall.jwl:7 missing-door", "game/cut.jwl:2 bad-xml"}));
        const test::Printed printed = space->run({"check", "game/cave.jwp"});
        QCOMPARE(printed.status, 1);
        QVERIFY(printed.out.contains("the nearest name is \"rooms/tower.jwl\""));
        QVERIFY(printed.out.contains("the nearest that it has is \"down\""));
        QCOMPARE(found("game/rooms/tower.jwl"), QStringList{space->path("game/cave.jwp") + ":7 bad-value"});
    }

    void aLoneLevelsDoorsAreChecked() {
        putRoom("a.jwl", "<door x='3' to='b.jwl' at='in'/>\n<door x='5' to='c.jwl'/>");
        putRoom("b.jwl", "");
        QCOMPARE(found("a.jwl"), (QStringList{":3 missing-door", ":4 missing-level"}));
    }

    void aProjectInUtf16Opens() {
        const QString text = QString(QChar::ByteOrderMark) + QString::fromUtf8(space->read("game/cave.jwp"));
        QFile::remove(space->path("game/cave.jwp"));
        space->put("game/CAVE.JWP", QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size()));
        QCOMPARE(space->run({"convert", "game/hall.jwl", "out.jwl"}).status, 0);
        QVERIFY(space->read("out.jwl").contains("run-speed=\"7\""));
    }

    void aLevelKeepsWhatItInheritsOutOfItsFile() {
        space->put("game/hall.jwl", "<level><player id='hero' jump-height='2.2'/></level>");
        QCOMPARE(space->run({"convert", "game/hall.jwl", "game/hall.jwl"}).status, 0);
        QVERIFY(
            space->read("game/hall.jwl").endsWith("\"1\">\n  <player id=\"hero\" jump-height=\"2.2\"/>\n</level>\n"));
        QCOMPARE(space->run({"convert", "game/hall.jwl", "game/copy.jwl"}).status, 0);
        const QByteArray copy = space->read("game/copy.jwl");
        QVERIFY(copy.contains("run-speed=\"7\"") && copy.contains("art/hero.png") && copy.contains("rock"));
    }

    void theProjectsFolderIsTheProjectFolder() {
        QCOMPARE(space->run({"convert", "game/rooms/tower.jwl", "tower.svg"}).status, 0);
        space->put("game/rooms/lone.jwl", "<level><sprite image='../art/hero.png'/></level>");
        QVERIFY(space->run({"convert", "game/rooms/lone.jwl", "lone.svg"}).err.contains("outside-project"));
    }

    void aCopyTakesAlongAllThatItUses() {
        QCOMPARE(space->run({"convert", "game/cave.jwp", "copy/new.jwp"}).status, 0);
        QCOMPARE(space->files("copy").keys(),
                 (QStringList{"copy/art/hero.png", "copy/art/icon.png", "copy/art/tree.png", "copy/hall.jwl",
                              "copy/new.jwp", "copy/p/tree.jwl", "copy/rooms/tower.jwl"}));
        QVERIFY(!space->read("copy/hall.jwl").contains("rock"));
        QCOMPARE(found("copy/new.jwp"), QStringList());

        putRoom("copy/hall.jwl", "<note text='mine'/>");
        const auto before = space->files();
        QCOMPARE(space->run({"convert", "game/cave.jwp", "copy/new.jwp"}).status, 2);
        QCOMPARE(space->run({"convert", "game/hall.jwl", "game/cave.jwp", "--to", "json"}).status, 2);
        QCOMPARE(space->files(), before);
    }

    void aCopyTakesNothingFromOutsideUnasked() {
        space->put("sounds/a.wav", "RIFF");
        putRoom("game/hall.jwl", "<door id='up' x='3'/><sound for='jump' file='../sounds/a.wav'/>");
        QVERIFY(space->run({"convert", "game/cave.jwp", "copy/new.jwp"}).err.contains("outside-project"));
        QVERIFY(space->files("copy").isEmpty());
        QCOMPARE(space->run({"convert", "game/cave.jwp", "copy/new.jwp", "--assets-from", "sounds"}).status, 0);
        QVERIFY(space->read("copy/hall.jwl").contains("\"assets/a.wav\""));
        QCOMPARE(space->read("copy/assets/a.wav"), "RIFF");
    }

    void rewritingItInPlaceTouchesNoLevel() {
        auto before = space->files();
        QCOMPARE(space->run({"convert", "game/cave.jwp", "game/cave.jwp"}).status, 0);
        QVERIFY(space->read("game/cave.jwp").startsWith("<?xml"));
        before["game/cave.jwp"] = space->read("game/cave.jwp");
        QCOMPARE(space->files(), before);
    }

    void aFormatOfOneLevelGetsAFileForEach() {
        for (const char* format : {"json", "tmx", "love", "godot4", "level"})
            QCOMPARE(space->run({"convert", "game/cave.jwp", format, "--to", format}).status, 0);
        QVERIFY(space->read("json/rooms/tower.json").contains("\"down\""));
        QVERIFY(space->read("level/hall.jwl").contains("to=\"rooms/tower.jwl\""));
        QVERIFY(space->read("level/hall.jwl").contains("run-speed=\"7\""));
        putRoom("game/rooms/tower.jwl", "<door id='down' x='-4' to='../hall.jwl' at='up'/>");
        QCOMPARE(space->run({"convert", "game/cave.jwp", "json", "--to", "json"}).status, 0);
        space->put("json/hall.json", "mine");
        QCOMPARE(space->run({"convert", "game/cave.jwp", "json", "--to", "json"}).status, 2);
        QCOMPARE(space->read("json/hall.json"), "mine");
        QCOMPARE(space->run({"convert", "game/cave.jwp", "first.svg"}).status, 0);
        QVERIFY(space->read("first.svg").contains("<svg") && space->read("rooms/tower.svg").contains("<svg"));
    }

    void aLevelThatIsRefusedLateLeavesNoFileOfTheOthers() {
        for (const char* mine : {"json/rooms/tower.json", "godot4/rooms/tower.tscn", "level/rooms/tower.jwl"})
            space->put(mine, "mine");
        const auto before = space->files();
        for (const char* format : {"json", "godot4", "level"})
            QVERIFY2(space->run({"convert", "game/cave.jwp", format, "--to", format}).status == 2, format);
        QCOMPARE(space->run({"convert", "game/cave.jwp", "game/first.jwl"}).status, 2);
        QCOMPARE(space->files(), before);
    }

    void aBadFeelOfTheProjectsIsToldOnce() {
        space->put("game/cave.jwp", space->read("game/cave.jwp").replace("'7'", "'-7'"));
        QCOMPARE(found("game/cave.jwp"), QStringList{":4 out-of-range"});
    }

    void aRoomWithoutAPlayerIsCheckedAndSolved() {
        space->put("game/rooms/tower.jwl", "<level version='2'><box y='-1' width='20'/><goal x='5'/>"
                                           "<door id='down' x='-5' to='../hall.jwl' at='up'/></level>");
        QVERIFY(!found("game/cave.jwp").join(' ').contains("player"));
        QCOMPARE(space->run({"solve", "game/cave.jwp"}).status, 0);
    }

    void aDoorInAVersion1LevelSaysWhatItNeeds() {
        space->put("old.jwl", "<level version='1'><door to='hall.jwl'/></level>");
        const test::Printed printed = space->run({"check", "old.jwl"});
        QVERIFY((printed.out + printed.err).contains("only if <level> says version=\"2\""));
    }

    void renderDrawsTheWorldMap() {
        space->put("game/cave.jwp", "<project><level path='hall.jwl' x='0' y='0'/>"
                                    "<level path='rooms/tower.jwl' x='78' y='0'/></project>");
        QCOMPARE(space->run({"render", "game/cave.jwp", "map.png", "--pixels-per-metre", "4"}).status, 0);
        const QImage map(space->path("map.png"));
        QCOMPARE(map.width(), 400);
        QCOMPARE(qAlpha(map.pixel(40, map.height() / 2)), 255);
        QCOMPARE(qAlpha(map.pixel(200, map.height() / 2)), 0);
        QCOMPARE(qAlpha(map.pixel(360, map.height() / 2)), 255);
    }
};

JW_TEST(ProjectCommandsTest)

} // namespace jw

#include "projects_test.moc"
