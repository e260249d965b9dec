#include "game/json/simulate.h"
#include "game/session/entry.h"
#include "tests/support/newest_level.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class StateReportTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatThePlayerHoldsAndWhatWiresAndFoesDo() {
        const GameSource game = gameWithoutFiles(test::newestLevelFrom(R"(
            <player y='.4' hit-points='2'/><box y='-.5' width='40'/><walker id='w' x='10' y='.3'/>
            <turret id='t' y='4' interval='.2'/><key id='k' y='.5' colour='red'/><pickup id='p' y='.5' gives='dash'/>
            <logic id='n' type='not'><wire target='n' action='signal'/><wire target='g' action='spawn'/></logic>
            <group id='g' spawns='2'/><sign id='s' parent='g' x='-9'/>)"));
        QJsonObject state;
        QVERIFY(!simulate(game, *parseInputScript("idle*13 dash"), {}, [&](const std::string& line) {
            state = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        }));
        const QJsonObject player = state["player"].toObject();
        QVERIFY(player["dashing"].toBool() && player["hit-points"].toInt() == 2);
        QCOMPARE(state["abilities"].toArray(), QJsonArray{"dash"});
        QCOMPARE(state["keys"].toObject(), (QJsonObject{{"red", 1}}));
        QCOMPARE(state["on"].toArray(), QJsonArray{"n"});
        QCOMPARE(state["walkers"].toObject()["w"].toObject()["vx"].toDouble(), 1.5);
        QVERIFY(state["shots"].toArray().empty() && state["turret-shots"].toArray().size() == 1);
        QCOMPARE(state["copies"].toArray().at(0).toObject(),
                 (QJsonObject{{"id", "s"}, {"x", -9}, {"y", 0}, {"angle", 0}}));
    }
};
JW_TEST(StateReportTest)

} // namespace jw

#include "state_report_test.moc"
