#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class MendAndDifficultyTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const test::Printed& printed) { return QJsonDocument::fromJson(printed.out).object(); }

    static QByteArray gapOf(double width, const QByteArray& goal = {}) {
        return QString("<player id='hero' x='-1' y='0.4'/><box id='near' y='-0.5' width='4'/>"
                       "<box id='far' x='%1' y='-0.5' width='6'/><goal id='exit' x='%2' y='0.5' %3/>")
            .arg(5 + width)
            .arg(7 + width)
            .arg(QString::fromUtf8(goal))
            .toUtf8();
    }

    static bool wins(const test::Workspace& folder, const QString& file, const QJsonObject& solved) {
        return jsonOf(folder.run({"simulate", file, "--input", solved["input"].toString()})).value("outcome") == "won";
    }

private slots:
    void aMendIsWrittenElsewhereWithItsPathsAndWinsThere() {
        const test::Workspace folder;
        folder.putPicture("art.png", Qt::red);
        folder.putLevel("in.jwl", gapOf(7) + "<sprite id='art' image='art.png'/>");
        const QByteArray before = folder.read("in.jwl");
        QDir(folder.path()).mkdir("out");
        const test::Printed printed = folder.run({"solve", "in.jwl", "--mend", "out/a.jwl", "--difficulty"});
        QCOMPARE(printed.status, 0);
        const QJsonObject solved = jsonOf(printed);
        QCOMPARE(solved["mends"].toArray().size(), 1);
        QVERIFY(solved["mends"][0]["change"].toString().startsWith("Widen \"" + solved["mends"][0]["id"].toString()));
        QVERIFY(solved["clear-rate"].toDouble() > 0.8);
        QVERIFY(wins(folder, "out/a.jwl", solved) && !wins(folder, "in.jwl", solved));
        QVERIFY(folder.read("out/a.jwl").contains("\"../art.png\""));
        QCOMPARE(folder.read("in.jwl"), before);

        QCOMPARE(folder.run({"solve", "in.jwl", "--mend", "out/b.jwl", "--difficulty", "--threads", "3"}).out,
                 printed.out);
        QCOMPARE(folder.read("out/b.jwl"), folder.read("out/a.jwl"));
    }

    void aLevelThatNeedsNoMendIsWrittenUnchanged() {
        const test::Workspace folder;
        folder.putLevel("in.jwl", gapOf(3));
        const test::Printed printed = folder.run({"solve", "in.jwl", "--mend", "out.jwl"});
        QCOMPARE(printed.status, 0);
        QCOMPARE(jsonOf(printed).value("mends"), QJsonArray{});
        folder.run({"convert", "in.jwl", "same.jwl"});
        QCOMPARE(folder.read("out.jwl"), folder.read("same.jwl"));
    }

    void aMendOfAPrefabsMemberLastsAndNoInputIsReplaced() {
        const test::Workspace folder;
        folder.putLevel("ledge.jwl", "<box id='top' y='-0.5' width='3'/>");
        folder.putLevel("in.jwl", "<player x='-1' y='0.4'/><box y='-0.5' width='4'/>"
                                  "<instance id='high' prefab='ledge.jwl' x='4.5' y='2.6'/>"
                                  "<box x='10' y='2.5' width='4'/><goal x='11' y='3.5'/>");
        const QJsonObject solved = jsonOf(folder.run({"solve", "in.jwl", "--mend", "out.jwl"}));
        QCOMPARE(solved["mends"][0]["kind"], "move");
        QVERIFY(wins(folder, "out.jwl", solved));

        QVERIFY(QFile::link(folder.path("in.jwl"), folder.path("link.jwl")));
        const auto before = folder.files();
        for (const char* out : {"in.jwl", "link.jwl", "ledge.jwl", "missing/out.jwl"})
            QCOMPARE(folder.run({"solve", "in.jwl", "--mend", out}).status, 2);
        QCOMPARE(folder.run({"solve", "in.jwl", "out.jwl", "--mend", "new.jwl"}).status, 2);
        QCOMPARE(folder.files(), before);
    }

    void withoutAMendNothingIsWritten() {
        const test::Workspace folder;
        folder.putLevel("in.jwl", gapOf(3, "pickups='2'"));
        folder.putLevel("wide.jwl", gapOf(7));
        const test::Printed none = folder.run({"solve", "in.jwl", "--mend", "out.jwl", "--time-limit", "2"});
        QCOMPARE(none.status, 1);
        QCOMPARE(jsonOf(none).value("found"), false);
        const test::Printed cut = folder.run({"solve", "wide.jwl", "--mend", "out.jwl", "--time-limit", "0.00001"});
        QCOMPARE(jsonOf(cut).value("reason"), "out-of-time");
        QVERIFY(!QFile::exists(folder.path("out.jwl")));
    }

    void aProjectIsRatedLevelByLevel() {
        const test::Workspace folder;
        folder.putLevel("easy.jwl", gapOf(0, "next='hard.jwl'"));
        folder.putLevel("hard.jwl", gapOf(5.3));
        folder.putLevel("broken.jwl", gapOf(9));
        folder.put("game.jwp",
                   "<project version='1' start='easy.jwl'><level path='easy.jwl'/><level path='hard.jwl'/></project>");
        const QJsonObject game = jsonOf(folder.run({"solve", "game.jwp", "--difficulty"}));
        QCOMPARE(game["levels"][0]["clear-rate"], 1);
        QCOMPARE(game["levels"][1]["level"], "hard.jwl");
        QCOMPARE(game["clear-rate"], game["levels"][1]["clear-rate"]);

        const QJsonObject hard = jsonOf(folder.run({"solve", "hard.jwl", "--difficulty"}));
        QVERIFY(hard["clear-rates"]["beginner"].toDouble() < hard["clear-rate"].toDouble());
        QVERIFY(hard["deaths"][0]["x"].toDouble() > 2 && hard["deaths"][0]["x"].toDouble() < 7.5);
        QCOMPARE(jsonOf(folder.run({"solve", "broken.jwl", "--difficulty"})).value("clear-rate"), 0);
    }

    void aProjectIsMendedRoomByRoomInACopy() {
        const test::Workspace folder;
        const auto putRoom = [&](const QString& name, const QByteArray& objects) {
            folder.put(name, "<level version='2'>" + objects + "</level>");
        };
        // Nothing is behind the door to the attic, and the cellar has no player of its own.
        putRoom("hall.jwl",
                gapOf(7).replace("<goal", "<door to='cellar.jwl' at='in'") + "<door id='up' y='6' to='attic.jwl'/>");
        putRoom("cellar.jwl", gapOf(7).replace("<player id='hero'", "<door id='in' to='hall.jwl' at='exit'"));
        putRoom("attic.jwl", "<player/>");
        folder.put("game.jwp", "<project version='1' start='hall.jwl'><level path='hall.jwl'/>"
                               "<level path='cellar.jwl'/><level path='attic.jwl'/></project>");
        const QByteArray before = folder.read("cellar.jwl");
        for (const char* out : {"out.jwl", "beside.jwp"}) {
            const test::Printed refused = folder.run({"solve", "game.jwp", "--mend", out});
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.err.contains("in another folder"));
        }
        const test::Printed printed =
            folder.run({"solve", "game.jwp", "--mend", "out/game.jwp", "--time-limit", "600"});
        QCOMPARE(printed.status, 0);
        const QJsonObject solved = jsonOf(printed);
        QCOMPARE(solved["mends"].toArray().size(), 2);
        QCOMPARE(solved["mends"][0]["level"], "hall.jwl");
        QCOMPARE(solved["mends"][1]["level"], "cellar.jwl");
        QVERIFY(wins(folder, "out/game.jwp", solved));
        QVERIFY(!wins(folder, "game.jwp", solved));
        QVERIFY(!folder.read("out/cellar.jwl").contains("<player"));
        QCOMPARE(folder.read("cellar.jwl"), before);
    }
};

JW_TEST(MendAndDifficultyTest)

} // namespace jw

#include "mend_and_difficulty_test.moc"
