#include "editor/operations/copies.h"
#include "editor/operations/wiring.h"
#include "editor/tools/create/link_tools.h"
#include "editor/tools/create/place_tool.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "tests/editor/tools/designer.h"
#include "tests/support/newest_level.h"

namespace jw {

class GamePiecesTest : public QObject {
    Q_OBJECT
    using Designer = test::Designer;

private slots:
    void piecesStandOnTheGround() {
        Designer d("<box y='-0.5' width='40'/>");
        double x = -10;
        for (const Object& piece : {makePiece(Piece::Door), makePiece(Piece::Gate), makePiece(Piece::Lever),
                                    makePiece(Piece::Sign), makePiece(Kind::Walker), makePiece(Kind::Turret)}) {
            d.use<PlaceTool>(piece);
            d.click({x += 3, 0.3});
            QCOMPARE(d.last().position, (Vec2{x, piece.size()->y / 2}));
        }
        QVERIFY(d.undoesIn(6));
    }

    void aGateTakesTheColourOfTheKeyJustPlaced() {
        Designer d(test::newestLevelFrom("<key id='k' colour='blue'/>"));
        d.select({"k"});
        d.use<PlaceTool>(Piece::Gate);
        d.click({5, 0});
        QCOMPARE(d.last().as<Body>()->key, KeyColour::Blue);
    }

    void aDragAimsATurretAndSendsAWalkerOff() {
        Designer d;
        d.use<PlaceTool>(Kind::Walker);
        d.drag({9, 0}, {7, 0});
        QVERIFY(d.last().as<Walker>()->facesLeft);
        d.use<PlaceTool>(Kind::Turret);
        d.drag({0, 0}, {0.1, 5});
        QCOMPARE(d.last().angle, 90.0);
        QCOMPARE(d.last().as<Turret>()->range, 5.0);
        d.use<SelectTool>();
        d.drag({0, 5}, {-3, 0});
        QCOMPARE(d.last().angle, 180.0);
        QCOMPARE(d.last().as<Turret>()->range, 3.0);
        QVERIFY(d.undoesIn(3));
    }

    void aWireDoesWhatOneExpects_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* target, const char* after) { QTest::newRow(target) << target << after; };
        row("<logic id='t' x='5'/>", "Signal");
        row("<sprite id='t' x='5' image='a.png'/>", "Hide");
        row("<sprite id='t' x='5' image='a.png' starts-hidden='true'/>", "Show");
        row("<tileset id='s' image='a.png'/><tiles id='t' x='4.5' y='0.5' tilesets='s'><row row='0' "
            "cells='1'/></tiles>",
            "Hide");
        row("<hazard id='t' x='5'/>", "Switch off");
        row("<door id='t' x='5'/>", "Switch on");
        row("<box id='t' x='5' enabled='false'/>", "Switch on");
        row("<box id='t' x='5'/><sprite x='5' image='a.png' on='t' width='4'/>", "Switch off");
        row("<box id='t' x='5'/><sprite x='5' image='a.png'/>", "Switch off");
        row("<box x='5' width='9'/><sprite id='t' x='5' image='a.png'/>", "Hide");
        row("<group id='t' spawns='2'/><crate parent='t' x='5'/>", "Spawn");
        row("<speaker id='t' x='5'/>", "Play its sound");
        row("<marker id='t' x='5'/><camera-zone width='30' height='20'/>", "Teleport the player");
        row("<turret id='t' x='5'/>", "Start");
        row("<walker id='t' x='5'/>", "Reverse");
    }
    void aWireDoesWhatOneExpects() {
        QFETCH(QString, target);
        QFETCH(QString, after);
        Designer d(test::newestLevelFrom("<logic id='g'/>" + target.toStdString()));
        d.use<SelectTool>();
        d.drag({0.85, 0}, {5, 0});
        QCOMPARE(d.selection(), "g");
        QCOMPARE(d["g"].wires()->size(), 1U);
        QCOMPARE(d["g"].wires()->front().target, "t");
        QCOMPARE(QString(wireLabel(d["g"].wires()->front().action)), after);
        QVERIFY(d.undoesIn(1));
    }

    void aCounterWiredToItselfResets() {
        Designer d(test::newestLevelFrom("<logic id='c' type='counter'/>"));
        d.use<SelectTool>();
        d.drag({0.85, 0}, {0.7, 0});
        QVERIFY(d["c"].wires()->empty());
        d.drag({0.85, 0}, {0, 0});
        QCOMPARE(*d["c"].wires(), (std::vector<Wire>{{"c", WireAction::Reset, {}}}));
    }

    void aTargetWaitsForItsOnlyWire() {
        Designer d(test::newestLevelFrom("<lever id='l'/><door id='d' x='5'/>"));
        d.use<WireTool>();
        d.drag({0, 0}, {5, 0});
        const WireRef wire{d.level().handleOf("l"), 0};
        QVERIFY(!d["d"].as<Zone>()->enabled);
        d.edit([&](EditBuilder& edit, const Handles&) { setWireAction(edit, wire, WireAction::SwitchOff); });
        QVERIFY(d["d"].as<Zone>()->enabled);
        d.edit([&](EditBuilder& edit, const Handles&) { setWireAction(edit, wire, WireAction::SwitchOn); });
        QVERIFY(!d["d"].as<Zone>()->enabled);
        d.use<SelectTool>();
        d.doubleClick({5, 0});
        QVERIFY(d["l"].wires()->empty() && d["d"].as<Zone>()->enabled);
    }

    void doorsAreConnectedCopiedAndDeletedAsAPair() {
        Designer d(test::newestLevelFrom("<door id='a'/><door id='b' x='5'/><door id='c' x='9' to='x.jwl' at='a'/>"));
        d.use<SelectTool>();
        d.select({"a"});
        d.drag({0.78, 0.78}, {5, 0});
        QCOMPARE(d["a"].as<Zone>()->at + d["b"].as<Zone>()->at, "ba");
        d.select({"a", "b", "c"});
        Handles copies;
        d.edit([&](EditBuilder& edit, const Handles& all) {
            copies = addCopies(edit, excerpt(edit.level(), all), {{0, 5}});
        });
        const auto arrival = [&](std::size_t copy) { return d.level()[copies.at(copy)].as<Zone>()->at; };
        QCOMPARE(arrival(0), d.level()[copies[1]].id);
        QCOMPARE(arrival(1), d.level()[copies[0]].id);
        QCOMPARE(arrival(2), "a");
        d.select({"a"});
        d.edit([](EditBuilder& edit, const Handles& all) { removeWithDependants(edit, all); });
        QCOMPARE(d["b"].as<Zone>()->at + d["c"].as<Zone>()->at, "a");
    }

    void aCopiedCircuitIsWiredToItself() {
        Designer d(test::newestLevelFrom(
            "<lever id='l'><wire target='g' action='signal'/></lever>"
            "<logic id='g' x='3'><wire target='b' action='switch-off'/></logic><box id='b' x='6'/>"));
        d.select({"l", "g", "b"});
        Handles copies;
        d.edit([&](EditBuilder& edit, const Handles& all) {
            copies = addCopies(edit, excerpt(edit.level(), all), {{0, 5}});
        });
        for (const std::size_t i : {0U, 1U})
            QCOMPARE(d.level()[copies.at(i)].wires()->at(0).target, d.level()[copies.at(i + 1)].id);
    }

    void aMirrorTurnsWalkersAndTurretsRound() {
        Designer d(test::newestLevelFrom("<walker id='w' x='2'/><sprite id='s' on='w' x='2.25' image='a.png'/><turret "
                                         "id='t' x='4' angle='30'/><logic id='g' x='6'/>"));
        d.select({"w", "t", "g"});
        const auto transform = [&d](const Transform& t) {
            d.edit([&](EditBuilder& edit, const Handles& all) { transformObjects(edit, all, t); });
        };
        transform({.scale = {-1, 1}});
        QVERIFY(d["w"].as<Walker>()->facesLeft && !d["s"].as<Sprite>()->flipX);
        QCOMPARE(d["s"].position, (Vec2{-1.75, 0}));
        QCOMPARE(d["t"].angle, 150.0);
        transform({.scale = {1, -1}});
        QCOMPARE(d["t"].angle, -150.0);
        transform({.angle = 90});
        QCOMPARE(d["t"].angle, -60.0);
        QCOMPARE(d["w"].angle + d["g"].angle, 0.0);
        QCOMPARE(d["g"].position, (Vec2{0, -6}));
    }

    void aCameraZoneIsPickedByItsFrameAlone() {
        Designer d(test::newestLevelFrom("<camera-zone id='c' width='10' height='8'/>"));
        d.use<SelectTool>();
        d.click({1, 1});
        QCOMPARE(d.selection(), "");
        d.click({5, 1});
        QCOMPARE(d.selection(), "c");
    }
};
JW_TEST(GamePiecesTest)

} // namespace jw

#include "game_pieces_test.moc"
