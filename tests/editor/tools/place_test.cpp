#include "editor/tools/create/area_tools.h"
#include "editor/tools/create/link_tools.h"
#include "editor/tools/create/place_tool.h"
#include "editor/tools/measure_tool.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/tools/designer.h"

#include <QRegularExpression>

namespace jw::test {

using PieceOrKind = std::variant<Piece, Kind>;

class PlaceTest : public QObject {
    Q_OBJECT

private slots:
    void aClickPlacesEachPiece_data() {
        QTest::addColumn<PieceOrKind>("piece");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("trait");
        const auto row = [](PieceOrKind piece, const char* element, const char* trait) {
            QTest::addRow("%s %s", element, trait) << piece << QString("<%1 id='#1' x='2'").arg(element) << trait;
        };
        row(Piece::Box, "box", "y='3'/>");
        row(Piece::Circle, "body", "<circle");
        row(Piece::Platform, "platform", "travel-x='4'");
        row(Piece::Crate, "crate", "y='3'/>");
        row(Piece::Ball, "body", "type='dynamic'");
        row(Piece::Ice, "box", "grip='0.1'");
        row(Piece::Conveyor, "box", "conveyor='2'");
        row(Piece::Springboard, "box", "springboard='5'");
        row(Piece::Crumbling, "box", "crumble='0.5'");
        row(Piece::OneWay, "box", "one-way='true'");
        row(Kind::Player, "player", "y='3'/>");
        row(Piece::Goal, "goal", "height='2'");
        row(Piece::Checkpoint, "checkpoint", "height='1.5'");
        row(Piece::Pickup, "pickup", "width='0.5'");
        row(Piece::Hazard, "hazard", "height='0.5'");
        row(Piece::Ladder, "ladder", "height='3'");
        row(Piece::Wind, "wind", "height='4'");
        row(Piece::Trigger, "trigger", "width='2'");
        row(Piece::Plate, "plate", "height='0.25'");
        row(Kind::Enemy, "enemy", "travel-x='3'");
        row(Kind::Snake, "snake", "travel-x='5'");
        row(Kind::Marker, "marker", "y='3'/>");
        row(Kind::Region, "region", "width='2'");
        row(Kind::Note, "note", "text=");
    }
    void aClickPlacesEachPiece() {
        QFETCH(PieceOrKind, piece);
        QFETCH(QString, start);
        QFETCH(QString, trait);
        Designer d;
        std::visit([&](auto what) { d.use<PlaceTool>(what); }, piece);
        d.click({2.04, 2.95});
        QVERIFY2(d.xml().remove(QRegularExpression(" type='\\w+'")).startsWith(start) && d.xml().contains(trait),
                 qPrintable(d.xml()));
        QCOMPARE(d.document.selection().size(), 1U);
        QCOMPARE(codesOf(findErrors(d.level())), "");
        QVERIFY(d.undoesIn(1));
    }

    void aDragDraws() {
        Designer d;
        d.use<PlaceTool>(Piece::Box);
        d.drag({10.05, -1.02}, {0.03, 0.04});
        d.drag({0, 3}, {2, 3.5}, shiftKey);
        d.drag({5, 3}, {8, 3});
        QCOMPARE(d.xml(), "<box id='#1' x='5' y='-0.5' width='10'/><box id='#2' x='1' y='4' width='2' height='2'/>"
                          "<box id='#3' x='6.5' y='2.5' width='3'/>");
        d.use<PlaceTool>(Piece::Ball);
        d.drag({12, 5}, {13.5, 5});
        QCOMPARE(d.last().as<Body>()->shapes[0].radius, 1.5);
        d.use<PlaceTool>(Kind::Enemy);
        d.drag({14, 8}, {9, 8.3});
        QCOMPARE(d.last().path()->travel, (Vec2{-5, 0}));
        d.startDrag({0, 8}, {4, 8});
        d.driver.cancel();
        QVERIFY(d.undoesIn(5));
    }

    void aCornerCatchesOnEdgesButNotOnTheMiddleOfAFarLedge() {
        Designer d("<box y='-0.125' width='2' height='0.25'/><box x='-4' y='3.13' height='2'/>");
        d.use<PlaceTool>(Piece::Box);
        d.drag({8, -0.1}, {10, 2.15});
        QCOMPARE(*d.last().size(), (Vec2{2, 2.13}));
    }

    void whatStandsIsPutOnTheGroundAndThereIsOnePlayer() {
        Designer d("<box id='floor' y='-0.4' width='20'/>");
        d.use<PlaceTool>(Kind::Player);
        d.click({1, 0.3});
        QCOMPARE(d.last().position, (Vec2{1, 0.5}));
        d.click({4, 3});
        QCOMPARE(d.level().size(), 2U);
        QCOMPARE(d.last().position, (Vec2{4, 3}));
        QVERIFY(d.undoesIn(2));
    }

    void aClickJustAbovePaintedGroundPutsThePlayerOnIt() {
        Designer d(*readLevel(
            "<level version='2'><material id='m'/><terrain materials='m'><row cells='1*3'/></terrain></level>"));
        d.use<PlaceTool>(Kind::Player);
        d.click({1, 0.45});
        QCOMPARE(d.last().position, (Vec2{1, 0.4}));
    }

    void newObjectsGoToTheActiveLayerUnlessItIsLocked() {
        Designer d("<layer id='open'/><layer id='shut' locked='true'/>");
        d.use<PlaceTool>(Piece::Crate);
        d.document.setActiveLayer("open");
        d.click({0, 0});
        QCOMPARE(d.last().parent, "open");
        d.document.setActiveLayer("shut");
        d.click({3, 0});
        QCOMPARE(d.last().parent, "");
    }

    void aPlatformsEndAndWaypointsAreDragged() {
        Designer d;
        d.use<PlaceTool>(Piece::Platform);
        d.drag({0, 0}, {2, -0.25});
        d.drag({5, -0.125}, {7.03, -0.1});
        QCOMPARE(d.last().path()->travel, (Vec2{6, 0}));
        d.use<SelectTool>();
        d.drag({4, -0.125}, {4, 2.9});
        QCOMPARE(d.last().path()->via, (Points{{3, 3}}));
        d.drag({4, 2.875}, {2, 2.875});
        QCOMPARE(d.last().path()->via, (Points{{1, 3}}));
        d.doubleClick({2, 2.875});
        QVERIFY(d.last().path()->via.empty());
        QVERIFY(d.undoesIn(5));
    }

    void thePathToolMakesAMoverOfABox() {
        Designer d("<box id='a'/>");
        d.use<PathTool>();
        for (const Vec2 at : {Vec2{0, 0}, {4, 0}, {4, 3}})
            d.click(at);
        QCOMPARE(d["a"].path()->via, (Points{{4, 0}}));
        QCOMPARE(d["a"].path()->travel, (Vec2{4, 3}));
        QVERIFY(d.undoesIn(2));
    }

    void wiresSuitTheirTargets() {
        Designer d("<plate id='t'/><platform id='lift' x='4' travel-y='3'/><box id='door' x='8'/><crate id='c' x='12' "
                   "width='3'/>"
                   "<joint id='j' type='revolute' b='c' ax='12' motor-speed='90'/>");
        d.use<WireTool>();
        d.drag({0, 0}, {4, 0});
        d.drag({0, 0}, {4, 0});
        d.click({0, 0});
        d.click({8, 0});
        d.use<SelectTool>();
        d.drag({0.78, 0.78}, {12, 0});
        const auto wires = [&] { return d["t"].as<Zone>()->wires; };
        QCOMPARE(wires(), (std::vector<Wire>{{"lift", WireAction::Start, {}},
                                             {"door", WireAction::Remove, {}},
                                             {"j", WireAction::MotorOn, {}}}));
        QVERIFY(d["lift"].path()->paused);
        d.drag({8, 0}, {8, 5});
        QCOMPARE(wires().size(), 2U);
        QCOMPARE(codesOf(findErrors(d.level())), "");
        QVERIFY(d.undoesIn(4));
    }

    void zonesAndSpritesAreAttachedAndThenFollow() {
        Designer d("<platform id='p' width='4'/><hazard id='h' y='1'/><sprite id='s' x='5' image='a.png'/>");
        d.use<AttachTool>();
        d.drag({0, 1}, {1, 0});
        d.drag({5, 0}, {1, 0});
        QCOMPARE(d["h"].carrier(), "p");
        QCOMPARE(d["s"].carrier(), "p");
        d.drag({5, 0}, {9, 9});
        d.use<SelectTool>();
        d.drag({-1, 0}, {-1, 3});
        QCOMPARE(d["h"].position, (Vec2{0, 4}));
        QCOMPARE(d["s"].position, (Vec2{5, 0}));
        QVERIFY(d.undoesIn(4));
    }

    void aHitboxIsDrawnResizedAndReset() {
        Designer d("<hazard id='h' width='4' height='4'/>");
        d.use<HitboxTool>();
        d.drag({-1, -1.5}, {1, 0.5});
        QCOMPARE(d["h"].as<Zone>()->hitboxOffset, (Vec2{0, -0.5}));
        d.drag({1, -0.5}, {1.5, -0.5});
        QCOMPARE(d["h"].as<Zone>()->hitboxSize(), (Vec2{2.5, 2}));
        d.doubleClick({0.25, -0.5});
        QCOMPARE(d.xml(), "<hazard id='h' width='4' height='4'/>");
        QVERIFY(d.undoesIn(3));
    }

    void theWindsArrowIsDragged() {
        Designer d("<wind id='w' width='6' height='6'/>");
        d.select({"w"});
        d.drag({0, 1.5}, {-1, 0});
        QCOMPARE(d["w"].as<Zone>()->wind, (Vec2{-20, 0}));
        QVERIFY(d.undoesIn(1));
    }

    void levelBoundsAreDrawnMovedAndOpened() {
        Designer d;
        d.use<BoundsTool>();
        d.drag({0, -4}, {20, 8});
        d.drag({20, 2}, {16, 2});
        d.doubleClick({8, 8});
        const Settings& settings = d.level().settings();
        QVERIFY(settings.left == 0 && settings.right == 16 && settings.bottom == -4 && !settings.top);
        QVERIFY(d.undoesIn(3));
    }

    void theMeasureReadsWithoutEditing() {
        Designer d;
        const MeasureTool& measure = d.use<MeasureTool>();
        d.drag({1, 1}, {4, 5});
        QVERIFY2(measure.reading().startsWith("5 m") && measure.reading().contains("y 4 m"),
                 qPrintable(measure.reading()));
        QVERIFY(d.driver.cancel());
        QCOMPARE(measure.reading(), "");
        QVERIFY(d.undoesIn(0));
    }
};

JW_TEST(PlaceTest)

} // namespace jw::test

#include "place_test.moc"
