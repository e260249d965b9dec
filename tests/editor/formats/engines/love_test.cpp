#include "editor/formats/game_files.h"
#include "editor/formats/love/love_format.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/editor/formats/engines/love_runner.h"

#include <QJsonArray>

namespace jw {

class LoveTest : public QObject {
    Q_OBJECT

    static Level onAFloor(const std::string& more) {
        return test::levelFrom(R"(<player id="hero" y="0.4"/><box id="floor" y="-0.5" width="60"/>)" + more);
    }
    static Vec2 placeOf(const QJsonObject& state, const char* id) {
        return {state["places"][id][0].toDouble(1e9), state["places"][id][1].toDouble(1e9)};
    }

    static QImage photograph(const Level& level, const QTemporaryDir& folder) {
        test::exportTo(loveFormat(), level, folder.filePath("game"), folder.path());
        const QString main = folder.filePath("game/main.lua");
        test::putFile(main, test::contentsOf(main) +
                                test::contentsOf(test::sourcePath("tests/editor/formats/engines/love/photograph.lua")));
        const test::Outcome outcome = test::runProgram(test::sourcePath("tests/support/with-display"),
                                                       {"love", folder.filePath("game"), folder.filePath("shot.png")});
        if (outcome.status != 0)
            QTest::qFail(qPrintable(outcome.output + outcome.errors), __FILE__, __LINE__);
        return QImage(folder.filePath("shot.png"));
    }

private slots:
    void initTestCase() { JW_NEED_PROGRAM("love"); }

    void theHeroRunsAtItsSpeedAtAnyScale() {
        for (const double scale : {1.0, 30.0, 200.0}) {
            const Vec2 hero = placeOf(test::playInLove(onAFloor(""), "right*120", {scale}), "hero");
            JW_NEAR(hero.x, 5 * 2 - 25.0 / (2 * 60), 0.1);
            JW_NEAR(hero.y, 0.4, 0.01);
        }
    }

    void theHeroJumpsAsHighAsTheLevelSays() {
        JW_NEAR(test::playInLove(onAFloor(""), "idle*5 jump*60")["highest"].toDouble() - 0.4, 2.2, 0.05);
        JW_NEAR(test::playInLove(onAFloor(""), "idle*5 jump*1 idle*60")["highest"].toDouble() - 0.4, 1.2, 0.12);
    }

    void theHeroRidesPlatformsAndPassesUpThroughShelves() {
        const Level ferry =
            test::levelFrom(R"(<player id="hero" y="0.9"/><platform id="ferry" travel-x="4" travel-y="-3"/>)");
        const QJsonObject state = test::playInLove(ferry, "idle*120");
        JW_NEAR(distance(placeOf(state, "hero") - placeOf(state, "ferry"), {0, 0.9}), 0, 0.05);

        const Level shelf = onAFloor(R"(<box y="1.5" width="3" height="0.2" one-way="true"/>)");
        JW_NEAR(placeOf(test::playInLove(shelf, "idle*5 jump*90"), "hero").y, 2, 0.02);
        JW_NEAR(placeOf(test::playInLove(shelf, "idle*5 jump*90 down*60"), "hero").y, 0.4, 0.02);
    }

    void theHeroClimbsSlopesAndLadders() {
        const Level slope = onAFloor(R"(<body type="static"><polygon points="1,0 4,2 20,2 20,0"/></body>)");
        JW_NEAR(placeOf(test::playInLove(slope, "right*120"), "hero").y, 2.4, 0.02);
        const Level ladder = onAFloor(R"(<ladder y="5" height="10"/>)");
        JW_NEAR(placeOf(test::playInLove(ladder, "idle*5 up*60 idle*30"), "hero").y, 3.4, 0.1);
    }

    void theRulesHold() {
        const Level level = onAFloor(R"(<pickup x="2" y="0.5"><wire target="wall" action="remove"/></pickup>
            <box id="wall" x="4" y="2" height="4"/><checkpoint x="6" y="0.5"/><hazard x="9" y="0.25" height="0.5"/>
            <goal x="14" y="1" height="2" pickups="1"/>)");
        const QJsonObject died = test::playInLove(level, "right*110 idle*30");
        QCOMPARE(died["pickups"].toInt(), 1);
        QCOMPARE(died["deaths"].toInt(), 1);
        JW_NEAR(placeOf(died, "hero").x, 6.5, 0.7);
        QVERIFY(!died["won"].toBool());
        const QJsonObject won = test::playInLove(level, "right*85 right+jump*100");
        QCOMPARE(won["deaths"].toInt(), 0);
        QVERIFY(won["won"].toBool());
    }

    void aPlatformCrushesTheHeroOnlyAgainstSomething() {
        const auto deaths = [](const std::string& more) {
            return test::playInLove(onAFloor(more), "idle*110")["deaths"].toInt(-1);
        };
        const std::string ram = R"(<platform x="-2" y="1" height="2" travel-x="3"/>)";
        QCOMPARE(deaths(ram), 0);
        QVERIFY(deaths(ram + R"(<box x="1.5" y="1" height="2"/>)") > 0);
        QVERIFY(deaths(R"(<platform y="3" travel-y="-2.5"/>)") > 0);
        QCOMPARE(deaths(R"(<platform y="3" travel-y="-2.5" one-way="true"/>)"), 0);
    }

    void aNextLevelIsALoss() {
        const Result<Exported> exported =
            loveFormat().write({onAFloor(R"(<goal id="on" next="two.jwl"/><goal id="end"/>)"), {}, "game", {}});
        QCOMPARE(exported->losses.size(), 1U);
        QCOMPARE(exported->losses[0].id, "on");
    }

    void shotsDefeatEnemiesTripTriggersAndPush() {
        const Level level = onAFloor(R"(<enemy x="2" y="0.3"/><box id="wall" x="5" y="2" height="4"/>
            <trigger x="4" y="0.5" by="shot"><wire target="wall" action="remove"/></trigger><crate id="crate" x="9" y="0.5"/>)");
        QVERIFY(placeOf(test::playInLove(level, "fire*120"), "crate").x > 9.3);
        QCOMPARE(test::playInLove(level, "right*30")["deaths"].toInt(), 1);
        QCOMPARE(test::playInLove(level, "fire*15 right*30")["deaths"].toInt(), 0);
    }

    void aMotorFollowsItsButton() {
        const Level car = test::levelFromFile(test::sourcePath("resources/examples/17-car.jwl"));
        QVERIFY(placeOf(test::playInLove(car, "right*240"), "chassis").x > 10);
    }

    void theHeroStopsAtTheTopEdge() {
        const Level level = test::levelFrom(R"(<player y="0.4"/><box y="-0.5"/>)", R"(top="2")");
        JW_NEAR(test::playInLove(level, "idle*5 jump*60")["highest"].toDouble(), 1.6, 0.01);
    }

    void theRulesHoldInLove12() {
        const Level level = onAFloor(R"(<pickup x="2" y="0.5"><wire target="wall" action="remove"/></pickup>
            <box id="wall" x="4" y="2" height="4"/><goal x="7" y="1" height="2" pickups="1"/>)");
        QVERIFY(test::playInLove(level, "right*120", {}, test::Love::Twelve)["won"].toBool());
    }

    void aSmallShapeFarFromItsOriginTurns() {
        const Level level = test::levelFrom(R"(
            <body id="far" type="dynamic" gravity-scale="0" spin="90"><circle x="300" radius="0.05"/></body>
            <body id="hung" type="dynamic" y="5" angle="90"><circle x="300" radius="0.05"/></body>
            <joint type="rope" b="hung" ay="306" bx="300" length="2"/>)");
        for (const test::Love version : {test::Love::Eleven, test::Love::Twelve}) {
            const QJsonObject state = test::playInLove(level, "idle*60", {}, version);
            JW_NEAR(state["angles"]["far"].toDouble(), 90, 0.01);
            JW_NEAR(distance(placeOf(state, "far"), {300, 0}), 0, 0.001);
            JW_NEAR(distance(placeOf(state, "hung"), {0, 304}), 0, 0.01);
        }
    }

    void keysAndPadButtonsGoByTheirPlace() {
        const QTemporaryDir folder;
        test::exportTo(loveFormat(), onAFloor(""), folder.path());
        const QString scripts = test::sourcePath("tests/editor/formats/engines/love") + '/';
        const QString main = folder.filePath("main.lua");
        test::putFile(main, test::contentsOf(main) + test::contentsOf(scripts + "controls.lua"));
        test::putFile(folder.filePath("conf.lua"), test::contentsOf(scripts + "conf.lua"));
        QCOMPARE(test::runProgram("love", {folder.path()}).output,
                 "W's place: up\nA's place: left\nQ's place: \nstick: right\nXbox A: jump\nNintendo B: jump\n"
                 "Nintendo A: fire\ncopy's B: jump\n");
    }

    void namesStayText() {
        Level level;
        Object crate = makeBox("crate", BodyType::Dynamic, {});
        crate.name = std::string(test::hostileText) + '\x01' + "23";
        level.add(crate);
        const QJsonObject state = test::playInLove(level, "idle*1");
        QCOMPARE(state["names"]["crate"].toString().toStdString(), crate.name);
    }

    void aLevelPastTheSizeOfOneLuaFunctionLoads() {
        Level level;
        for (int i = 0; i < 8000; ++i)
            level.add(
                makeBox("box" + std::to_string(i), BodyType::Static, {2.0 * (i % 100), 2 * std::floor(i / 100.0)}));
        QCOMPARE(test::playInLove(level, "idle*1")["bodies"].toInt(), 8000);
    }

    void theGameDrawsInAWindow() {
        const QTemporaryDir folder;
        const QImage shot = photograph(test::levelOfEverything(folder.path()), folder);
        // The view is 60 pixels a metre about the hero, who starts at -8, 0.4.
        QCOMPARE(shot.size(), QSize(1280, 720));
        const QColor skin = shot.pixelColor(640 + 8 * 60 - 15, 360 - 96);
        QVERIFY2(skin.red() > 200 && skin.green() < 100, qPrintable(skin.name()));
    }

    void itHasTheBuiltInLookAndHidesTriggers() {
        const QTemporaryDir folder;
        const Level level = *readLevel(
            "<level version='2'><player id='hero' y='0.4'/><box y='-1' width='14' height='2'/><box x='-5' y='1' "
            "height='2'/><crate x='2' y='0.5'/>"
            "<goal x='6' y='1' height='2'/><pickup x='-2' y='2'/><hazard x='4' y='0.25' height='0.5'/><checkpoint "
            "x='-3' y='1' height='2'/>"
            "<trigger y='3.5' width='8' height='3'/><platform x='5' y='4' width='3' height='0.5' travel-x='2'/>"
            "<material id='m'/><terrain x='-10' y='4' materials='m'><row cells='1*3'/><row row='1' "
            "cells='1*4'/></terrain></level>");
        const QImage shot = photograph(level, folder);
        ImageStore images;
        const QImage ours = renderLevel(level, folder.path(), images, {{0, 0.4}, 60, {1280, 720}}, {.asPlayed = true});
        QCOMPARE(shot.size(), ours.size());
        int different = 0;
        for (int y = 0; y < shot.height(); ++y) {
            for (int x = 0; x < shot.width(); ++x) {
                const QRgb a = shot.pixel(x, y);
                const QRgb b = ours.pixel(x, y);
                different += std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                       std::abs(qBlue(a) - qBlue(b))}) > 32
                                 ? 1
                                 : 0;
            }
        }
        qInfo("%d pixels differ", different);
        QVERIFY(different < 1280 * 720 / 100);
    }

    void aProjectIsPlayedThroughItsDoorsAndInItsOrder() {
        const QTemporaryDir folder;
        const auto room = [&](const QString& name, const QByteArray& more) {
            test::putFile(folder.filePath(name),
                          "<level version='2'><player y='0.4'/><box y='-0.5' width='60'/>" + more + "</level>");
        };
        room("a.jwl", "<pickup x='1' y='0.5'/><door x='3' y='1' to='rooms/c.jwl' at='in'/>");
        room("rooms/c.jwl", "<door id='in' x='10' y='1' to='../a.jwl'/><goal x='13' y='1' pickups='1'/>");
        room("b.jwl", "<goal x='3' y='1'/>");
        test::putFile(folder.filePath("game.jwp"),
                      "<project version='1' start='a.jwl'><level path='rooms/c.jwl'/><level path='a.jwl'/><level "
                      "path='b.jwl'/></project>");
        const QString out = folder.filePath("out");
        test::putFile(out + "/conf.lua",
                      test::contentsOf(test::sourcePath("tests/editor/formats/engines/love/conf.lua")));
        test::putFile(out + "/main.lua",
                      "function love.load() local game = require('jumpwright').start() for _ = 1, 240 do "
                      "game:step({right = true})\n"
                      "local after = game:following() if after then game = after io.write(game.module, ' ') end end\n"
                      "io.write(tostring(game.won), ' ', game.pickups) love.event.quit(0) end");
        const Result<Exported> exported =
            makeExport(loveFormat(), *exportJobFor(*loadGame(folder.filePath("game.jwp")), out));
        QCOMPARE(test::whyNot(exported), "");
        QCOMPARE(test::wordsOf(exported->losses), QStringList());
        QVERIFY(!writeExport(loveFormat(), out, *exported));
        const test::Outcome outcome = test::runProgram("love", {out});
        QVERIFY2(outcome.output == "level-2 level-3 true 1", qPrintable(outcome.output + outcome.errors));
    }
};
JW_TEST(LoveTest)

} // namespace jw

#include "love_test.moc"
