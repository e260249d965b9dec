#include "editor/formats/json/json_format.h"
#include "editor/formats/love/love_format.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/editor/formats/engines/love_runner.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace jw {

/// Steps each shipped level in other people's physics engines, and compares where its bodies end up.
class EnginesAgreeTest : public QObject {
    Q_OBJECT

    static constexpr int ticks = 120;

    static void addScenes() {
        QTest::addColumn<QString>("path");
        const QStringList paths = test::shippedLevels()
                                  << test::sourcePath("tests/editor/formats/engines/everything.jwl");
        for (const QString& path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).completeBaseName())) << path;
    }

    static void compare(const Level& level, const QJsonObject& places, std::string_view apartFrom = {}) {
        test::Playing ours(level);
        ours.run(ticks);
        double worst = 0;
        std::string worstId;
        for (const Handle handle : level.ofKind(Kind::Body)) {
            const Object& object = level[handle];
            if (object.as<Body>()->type == BodyType::Static || ours.isGone(object.id) || object.id == apartFrom)
                continue;
            const QJsonArray theirs = places[QString::fromStdString(object.id)].toArray();
            QVERIFY2(theirs.size() == 2 && theirs[0].isDouble() && theirs[1].isDouble(), object.id.c_str());
            const double apart = distance(ours.position(object.id), {theirs[0].toDouble(), theirs[1].toDouble()});
            if (apart > worst)
                std::tie(worst, worstId) = std::pair(apart, object.id);
        }
        qInfo("%.2f mm apart at most after %d ticks (%s)", worst * 1000, ticks, worstId.c_str());
        QVERIFY(worst <= 0.01);
    }

private slots:
    void initTestCase() {
        JW_NEED_PROGRAM("love");
        JW_NEED_PROGRAM("node");
    }

    void inLove_data() { addScenes(); }
    void inLove() {
        QFETCH(QString, path);
        const Level level = test::withoutPlayer(test::levelFromFile(path));
        compare(level, test::playInLove(level, "idle*" + QString::number(ticks))["places"].toObject());
    }

    void inLove12_data() { addScenes(); }
    void inLove12() {
        QFETCH(QString, path);
        const Level level = test::withoutPlayer(test::levelFromFile(path));
        compare(level,
                test::playInLove(level, "idle*" + QString::number(ticks), {}, test::Love::Twelve)["places"].toObject());
    }

    void springsRodsAndChainsInLove12() {
        const Level level = test::levelFrom(R"(
            <crate id="rod"/><joint type="distance" b="rod" ax="1" ay="3"/>
            <crate id="pulled-up" x="10"/><joint type="distance" b="pulled-up" ax="10" ay="3" length="2"/>
            <crate id="spring" x="20"/><joint type="distance" b="spring" ax="21" ay="3" bx="0.4" frequency="1"/>
            <crate id="stiff" x="30"/><joint type="distance" b="stiff" ax="30" ay="3" length="2" frequency="500"/>
            <crate id="snapped" x="35"/><joint type="distance" b="snapped" ax="35" ay="3" frequency="1" break-force="15"/>
            <crate id="arm" x="40"/><joint type="weld" b="arm" ax="39" bx="-1" frequency="1"/>
            <crate id="tyre" x="50"/><joint type="wheel" b="tyre" ax="50" frequency="1"/>
            <body type="static" x="60"><chain points="-2,0 1,0 2,1"/><chain points="12,1 11,0 8,0"/>
              <chain points="18,0 22,0"/><chain points="28,0 32,0 32,3 28,3" loop="true"/></body>
            <crate id="rightwards" x="60" y="1"/><crate id="leftwards" x="70" y="1"/><crate id="on-edge" x="80" y="1"/>
            <crate id="inside" x="90" y="1"/><crate id="on-top" x="90" y="4"/>)");
        const QJsonObject places =
            test::playInLove(level, "idle*" + QString::number(ticks), {}, test::Love::Twelve)["places"].toObject();
        compare(level, places, "snapped");
        QVERIFY(places["snapped"][1].toDouble() < -20);
    }

    void inPlanck_data() { addScenes(); }
    void inPlanck() {
        QFETCH(QString, path);
        const Level level = test::withoutPlayer(test::levelFromFile(path));
        const QTemporaryDir folder;
        test::exportTo(jsonFormat(), level, folder.filePath("level.json"));
        const test::Outcome outcome =
            test::runProgram("node", {test::sourcePath("tests/editor/formats/engines/planck/step.cjs"),
                                      folder.filePath("level.json"), QString::number(ticks)});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        // The friction joint of planck 1.5.0 brakes a tick late, since it drops the impulse that it has just worked
        // out.
        compare(level, QJsonDocument::fromJson(outcome.output.toUtf8()).object(), "skidder");
    }
};
JW_TEST(EnginesAgreeTest)

} // namespace jw

#include "engines_agree_test.moc"
