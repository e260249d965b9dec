#include "tests/editor/formats/engines/love_runner.h"
#include "tests/support/testing.h"

#include <QJsonArray>

namespace jw {

/// The export has its own copy of the rules, which must not loop or let go either.
class LoveRulesTest : public QObject {
    Q_OBJECT

    static inline const std::string floor = "<box y='-0.5' width='80'/>";
    static QJsonObject play(const std::string& objects, const QString& script) {
        return test::playInLove(test::levelFrom("<player id='hero' y='0.4'/>" + objects), script);
    }

private slots:
    void initTestCase() { JW_NEED_PROGRAM("love"); }

    void aRespawnIsAtTheNearestSafePlace_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<double>("x");
        const auto add = [](const char* name, const std::string& objects, int ticks, double x) {
            QTest::newRow(name) << QString::fromStdString(objects) << ticks << x;
        };
        const std::string spikes = "<hazard x='8' y='0.25' height='0.5'/>";
        add("in a one-way ledge",
            "<box y='-0.1' width='30' height='0.2' one-way='true'/><checkpoint x='3' y='0.1'/>" + spikes, 89, 3);
        add("on a hazard", floor + "<checkpoint x='3' y='0.5' width='3'/><hazard x='3.2' y='0.25' height='0.5'/>", 30,
            2.2);
        add("under a door",
            floor + spikes +
                "<checkpoint x='3' y='0.5'/><platform x='3' y='5' width='2' height='3' travel-y='-3.5' "
                "wait='1' speed='10' mode='once'/>",
            89, 4.3);
        add("over a pit", "<box x='-4' y='-0.5' width='10'/><checkpoint x='2' y='0.5'/>", 30, 1);
        add("under a crusher",
            floor + spikes + "<checkpoint x='3' y='0.5'/><platform x='3' y='3' width='2' travel-y='-2.5' wait='2'/>",
            89, 4.4);
    }

    void aRespawnIsAtTheNearestSafePlace() {
        QFETCH(QString, objects);
        QFETCH(int, ticks);
        QFETCH(double, x);
        const QJsonObject state = play(objects.toStdString(), QString("right*%1 idle*600").arg(ticks));
        QCOMPARE(state["deaths"].toInt(), 1);
        JW_NEAR(state["places"]["hero"][0].toDouble(), x, 0.25);
        JW_NEAR(state["places"]["hero"][1].toDouble(), 0.4, 0.02);
    }

    void aDoorStaysOpenWhileAnyPlateIsHeld() {
        QVERIFY(play(floor + "<crate x='-3' y='0.5'/><goal x='13' y='1'/>"
                             "<plate x='-3' y='0.1' hold='true'><wire target='door'/></plate>"
                             "<plate x='3' y='0.1' hold='true'><wire target='door'/></plate>"
                             "<platform id='door' x='10' y='1.5' height='3' travel-y='3' speed='6' mode='once' "
                             "paused='true'/>",
                     "right*300")["won"]
                    .toBool());
    }
};
JW_TEST(LoveRulesTest)

} // namespace jw

#include "love_rules_test.moc"
