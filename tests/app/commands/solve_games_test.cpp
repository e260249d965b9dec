#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class SolveGamesTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const test::Printed& printed) { return QJsonDocument::fromJson(printed.out).object(); }

    static void putRoom(const test::Workspace& folder, const QString& name, const QByteArray& objects) {
        folder.put(name, "<level version='2'>\n<player x='2' y='0.4'/><box x='5' y='-0.5' width='12'/>\n" + objects +
                             "</level>");
    }

    /// The key in the cellar opens the way to the goal. The pit has no way out, and no door leads to the attic.
    static void putGame(const test::Workspace& folder) {
        putRoom(folder, "hall.jwl",
                "<door id='down' y='0.5' to='cellar.jwl' at='up'/><gate x='6' y='10' height='20'/>"
                "<goal id='end' x='9' y='0.5'/>");
        putRoom(folder, "cellar.jwl",
                "<door id='up' y='0.5' to='hall.jwl' at='down'/><key id='key' x='6' y='0.5' required='true'/>"
                "<door id='hole' x='10' y='0.5' to='pit.jwl'/>");
        putRoom(folder, "pit.jwl", "");
        putRoom(folder, "attic.jwl", "");
        folder.put("game.jwp", "<project version='1' start='hall.jwl'><level path='attic.jwl'/><level path='hall.jwl'/>"
                               "<level path='cellar.jwl'/><level path='pit.jwl'/></project>");
    }

    static QJsonObject simulated(const test::Workspace& folder, const QString& file, const QJsonValue& input) {
        return jsonOf(folder.run({"simulate", file, "--input", input.toString()}));
    }

private slots:
    void aProjectIsProvedThroughItsDoors() {
        const test::Workspace folder;
        putGame(folder);
        const test::Printed printed = folder.run({"solve", "game.jwp"});
        QCOMPARE(printed.status, 0);
        const QJsonObject proof = jsonOf(printed);
        QCOMPARE(simulated(folder, "game.jwp", proof["input"]).value("outcome"), "won");
        QCOMPARE(proof["explored"], "finished");
        QCOMPARE(proof["visits"].toArray().size(), 3);
        QCOMPARE(proof["order"][1]["level"], "cellar.jwl");
        QCOMPARE(proof["order"][1]["gains"], QJsonArray{"gold-key"});
        QCOMPARE(proof["unreached-levels"], QJsonArray{"attic.jwl"});
        QCOMPARE(proof["dead-ends"].toArray().size(), 1);
        QCOMPARE(simulated(folder, "game.jwp", proof["dead-ends"][0]["input"])["level"], "pit.jwl");

        const QJsonObject lone = jsonOf(folder.run({"solve", "hall.jwl"}));
        QCOMPARE(simulated(folder, "hall.jwl", lone["input"]).value("outcome"), "won");
    }

    void aProjectsSurveyPlaysFromItsStart() {
        const test::Workspace folder;
        putGame(folder);
        const QJsonObject survey = jsonOf(folder.run({"solve", "game.jwp", "--survey", "--time-limit", "500"}));
        QCOMPARE(survey["survey"], "finished");
        QCOMPARE(survey["traps"].toArray().size(), 1);
        QCOMPARE(survey["traps"][0]["cause"], "dead-end");
        QCOMPARE(simulated(folder, "game.jwp", survey["traps"][0]["input"]).value("level"), "pit.jwl");
        QCOMPARE(survey["unreached"], QJsonArray{});
    }

    void withoutNamesAnObjectOfAnyLevel() {
        const test::Workspace folder;
        putGame(folder);
        const test::Printed needed =
            folder.run({"solve", "game.jwp", "--without", "cellar.jwl#key", "--time-limit", "1"});
        QCOMPARE(needed.status, 1);
        QCOMPARE(jsonOf(needed).value("with-death")["found"], false);
        QCOMPARE(folder.run({"solve", "game.jwp", "--without", "hole"}).status, 0);
        const test::Printed unknown = folder.run({"solve", "game.jwp", "--without", "nothing"});
        QCOMPARE(unknown.status, 2);
        QCOMPARE(jsonOf(unknown)["reason"], "unknown-id");
        QVERIFY(unknown.err.contains("\"nothing\""));
    }

    void testFailsOnceARequiredObjectCanBeSkipped() {
        const test::Workspace folder;
        putGame(folder);
        const test::Printed tight = folder.run({"test", "game.jwp"});
        QCOMPARE(tight.status, 0);
        QVERIFY(tight.out.startsWith("cellar.jwl:3: pass: key: "));

        folder.put("hall.jwl", folder.read("hall.jwl").replace("y='10' height='20'", "y='1' height='2'"));
        const test::Printed open = folder.run({"test", "game.jwp"});
        QCOMPARE(open.status, 1);
        QVERIFY(open.out.startsWith("cellar.jwl:3: FAIL: key: "));
        const QString input = QString::fromUtf8(open.out).section(": ", -1).trimmed();
        QCOMPARE(simulated(folder, "game.jwp", input).value("outcome"), "won");
    }
};
JW_TEST(SolveGamesTest)

} // namespace jw

#include "solve_games_test.moc"
