#include "editor/formats/rube/rube_format.h"
#include "game/level/objects/extent.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw {

class RubeExportTest : public QObject {
    Q_OBJECT

    static Level roundTrip(const Level& level, const QString& levelFolder) {
        const QTemporaryDir folder;
        test::exportTo(rubeFormat(), level, folder.filePath("out.json"), levelFolder);
        return test::importRube(folder.filePath("out.json"))->level;
    }
    static QJsonDocument sceneOf(const std::string& objects) {
        return QJsonDocument::fromJson(
            rubeFormat().write({test::levelFrom(objects), {}, "a.json", {}})->files[0].bytes);
    }
    static const Object& named(const Level& level, std::string_view name) {
        for (const Handle handle : level.handles())
            if (level[handle].name == name)
                return level[handle];
        qFatal("Nothing is named %s", std::string(name).c_str());
    }

private slots:
    void samplesComeBackWithTheSameSimulation_data() {
        JW_NEED_SHARED("samples/rube");
        QTest::addColumn<QString>("path");
        for (const QStringList& sample : test::rubeSamples())
            QTest::newRow(qPrintable(QFileInfo(sample[0]).fileName())) << sample[0];
    }
    void samplesComeBackWithTheSameSimulation() {
        QFETCH(QString, path);
        const Level first = test::importRube(path)->level;
        const Level second = roundTrip(first, QFileInfo(path).path());
        QCOMPARE(second.size(), first.size());
        for (const Handle handle : first.ofKind(Kind::Body))
            QVERIFY(first[handle].extras == second.find(first[handle].id)->extras);
        QCOMPARE(test::Playing(second).run(600).simulation().hash(), test::Playing(first).run(600).simulation().hash());
    }

    void ourMachinesBehaveTheSameAfterIt() {
        for (const char* name : {"10-chain", "13-pulleys", "14-gears", "15-motors-and-limits", "16-slider-crank"}) {
            const Level level = test::levelFromFile(test::sourcePath(QString("resources/examples/%1.jwl").arg(name)));
            const Level back = roundTrip(level, {});
            test::Playing before(level);
            test::Playing after(back);
            before.run(120);
            after.run(120);
            for (const Handle handle : level.ofKind(Kind::Body)) {
                const std::string& id = named(back, level[handle].id).id;
                JW_NEAR(distance(before.position(level[handle].id), after.position(id)), 0, 0.005);
                JW_NEAR(before.angle(level[handle].id), after.angle(id), 0.5);
            }
        }
    }

    void hasWhatTheReferenceLoaderNeeds() {
        const Level level = test::levelFrom(R"(<joint id="gear" type="gear" joint1="left" joint2="right"/>
            <crate id="a" width="2"/><crate id="b" x="3"/><joint id="left" type="revolute" b="a"/>
            <joint id="right" type="revolute" b="b" ax="3"/>)");
        const QJsonDocument scene =
            QJsonDocument::fromJson(rubeFormat().write({level, {}, "a.json", {}})->files[0].bytes);
        for (const char* flag : {"allowSleep", "autoClearForces", "warmStarting", "continuousPhysics"})
            QVERIFY(scene[flag].toBool());
        QVERIFY(scene["body"][0]["awake"].toBool());
        QCOMPARE(scene["body"][0]["fixture"][0]["friction"].toDouble(), 0.6);
        QCOMPARE(scene["body"][0]["massData-mass"].toDouble(), 2);
        JW_NEAR(scene["body"][0]["massData-I"].toDouble(), 2 * (4 + 1) / 12.0, 1e-6);
        QCOMPARE(scene["body"][scene["joint"][0]["bodyA"].toInt()]["name"].toString(), "world");
        const QJsonValue gear = scene["joint"][2];
        QCOMPARE(gear["type"].toString(), "gear");
        QCOMPARE(scene["joint"][gear["joint2"].toInt()]["name"].toString(), "right");
        QCOMPARE(gear["bodyB"].toInt(), 1);
    }

    void hasWhatTheJavaScriptLoaderNeeds() {
        const QJsonDocument scene =
            sceneOf(R"(<crate id="c" angle="90"/><joint type="rope" b="c" ay="5"/><joint type="weld" b="c"/>)");
        QCOMPARE(scene["joint"][0]["length"].toDouble(), 5);
        QCOMPARE(scene["joint"][0]["maxLength"].toDouble(), 5);
        JW_NEAR(scene["joint"][1]["referenceAngle"].toDouble(), pi / 2, 1e-6);
    }

    void onlyWhatCanSleepStartsAsleep() {
        const QJsonValue bodies =
            sceneOf(R"(<crate asleep="true" velocity-x="1"/><crate asleep="true" can-sleep="false"/>)")["body"];
        QVERIFY(!bodies[0]["awake"].toBool() && bodies[0]["linearVelocity"].isUndefined());
        QVERIFY(bodies[1]["awake"].toBool());
    }

    void aSmallShapeFarFromItsOriginKeepsItsInertia() {
        const std::string far = R"(<body id="far" type="dynamic" spin="90"><circle x="300" radius="0.05"/></body>
            <body id="led" type="dynamic" y="9" angle="30"><circle x="300" radius="0.05"/></body>
            <joint type="motor" b="led" ay="10" reference-angle="31"/>)";
        const Level back = roundTrip(test::levelFrom(far), {});
        test::Playing after(back);
        JW_NEAR(after.run(60).angle(named(back, "far").id), 90, 0.01);
        JW_NEAR(distance(after.position(named(back, "led").id), Vec2{0, 10} + rotated({300, 0}, 31)), 0, 0.01);

        // A loader would abort on weighing the first end alone.
        const QJsonValue dumbbell = sceneOf(
            R"(<body type="dynamic"><circle x="300" radius="0.05"/><circle x="-300" radius="0.05"/></body>)")["body"]
                                                                                                             [0];
        QCOMPARE(dumbbell["fixture"][0]["density"].toDouble(), 0);
        JW_NEAR(dumbbell["massData-mass"].toDouble(), 2 * pi * 0.05 * 0.05, 1e-6);
    }

    void picturesAndZonesKeepTheirPlaces() {
        const QTemporaryDir folder;
        const Level back = roundTrip(test::levelOfEverything(folder.path()), folder.path());
        const Object& banner = named(back, "banner");
        QVERIFY(banner.pose() == (Pose{{2, 8}, 30}) && banner.as<Sprite>()->size == (Vec2{4, 1}));
        const Object& skin = named(back, "skin");
        QVERIFY(skin.angle == 180 && skin.as<Sprite>()->flipX && skin.as<Sprite>()->on == named(back, "crate").id);
        QCOMPARE(skin.as<Sprite>()->opacity, 0.6);
        const Object& goal = named(back, "goal");
        QVERIFY(goal.as<Body>()->shapes.at(0).sensor && goal.as<Body>()->shapes[0].size == (Vec2{1, 2}));
        QCOMPARE(goal.extras->properties.at(0).value, "goal");
    }

    void namesStayText() {
        Level level;
        Object crate = makeBox("crate", BodyType::Dynamic, {});
        crate.name = test::hostileText;
        crate.extras.edit().properties.push_back({.name = crate.name, .value = crate.name});
        level.add(crate);
        QVERIFY(named(roundTrip(level, {}), test::hostileText).extras == crate.extras);
    }
};
JW_TEST(RubeExportTest)

} // namespace jw

#include "rube_export_test.moc"
