#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace jw {

class SimulateTest : public QObject {
    Q_OBJECT

    struct Printed {
        int status;
        QList<QJsonObject> lines;
        QByteArray messages;
    };
    static Printed simulate(const QByteArray& objects, const QStringList& options) {
        const test::Workspace folder;
        folder.put("level.jwl", "<level version='1'>\n" + objects + "</level>");
        const test::Printed raw = folder.run(QStringList{"simulate", "level.jwl"} + options);
        Printed printed{raw.status, {}, raw.err};
        for (const QByteArray& line : raw.out.split('\n'))
            if (!line.isEmpty())
                printed.lines << QJsonDocument::fromJson(line).object();
        return printed;
    }
    static inline const QByteArray course =
        "<player y='0.4'/><box y='-0.5' width='40'/><pickup id='a &quot;coin&quot;' x='2' y='0.5'/>"
        "<platform id='ferry' x='12' y='5' travel-x='4'/><goal id='exit' x='15' y='0.5'/>";

private slots:
    void printsTheLastState() {
        const Printed printed = simulate(course, {"--input", "right*120"});
        QCOMPARE(printed.status, 0);
        QCOMPARE(printed.lines.size(), 1);
        const QJsonObject state = printed.lines[0];
        QCOMPARE(state["tick"], 120);
        QCOMPARE(state["outcome"], "running");
        QVERIFY(state["hash"].toString().contains(QRegularExpression("^[0-9a-f]{16}$")));
        JW_NEAR(state["player"]["x"].toDouble(), 10 - 10.0 / 60, 1e-3);
        QCOMPARE(state["player"]["y"], 0.4);
        QCOMPARE(state["player"]["vx"], 5);
        QCOMPARE(state["player"]["grounded"], true);
        QCOMPARE(state["player"]["state"], "walk");
        QCOMPARE(state["player"]["facing"], "right");
        QCOMPARE(state["bodies"].toObject().keys(), QStringList{"ferry"});
        QCOMPARE(state["bodies"]["ferry"]["x"], 16);
        QCOMPARE(state["events"].toArray().size(), 1);
        QCOMPARE(state["events"][0].toObject(), (QJsonObject{{"tick", 17}, {"type", "pickup"}, {"id", "a \"coin\""}}));
        QCOMPARE(simulate(course, {"--input", "right*200"}).lines.at(0)["outcome"], "won");
    }

    void traceHasALineForEachTickWithItsOwnEvents() {
        const QStringList options{"--input", "right*20", "--ticks", "30"};
        const QList<QJsonObject> lines = simulate(course, options + QStringList{"--trace"}).lines;
        QCOMPARE(lines.size(), 30);
        for (int i = 0; i < lines.size(); ++i) {
            QCOMPARE(lines[i]["tick"], i + 1);
            QCOMPARE(lines[i]["events"].toArray().size(), i + 1 == 17 ? 1 : 0);
        }
        QCOMPARE(lines.last()["player"]["state"], "idle");
        QCOMPARE(lines.last()["hash"], simulate(course, options).lines.at(0)["hash"]);
    }

    void playerIsNullWithoutOne() {
        const QJsonObject state = simulate("<crate id='c'/>", {"--ticks", "30"}).lines.at(0);
        QVERIFY(state["player"].isNull());
        JW_NEAR(state["bodies"]["c"]["vy"].toDouble(), -10, 1e-3);
    }

    void refusesBadLevelsAndBadUsage() {
        const Printed broken = simulate("<joint type='weld' b='nothing'/>", {});
        QCOMPARE(broken.status, 1);
        QVERIFY(broken.lines.isEmpty());
        QVERIFY(broken.messages.contains("level.jwl:2: error:"));
        for (const QStringList& options : {QStringList{"--input", "hop*3"}, QStringList{"--ticks", "-1"},
                                           QStringList{"--ticks", "1.5"}, QStringList{"--ticks", "99999999999"}})
            QCOMPARE(simulate(course, options).status, 2);
    }
};
JW_TEST(SimulateTest)

} // namespace jw

#include "simulate_test.moc"
