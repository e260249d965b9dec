#include "editor/operations/body_operations.h"
#include "editor/tools/create/outline_tool.h"
#include "editor/tools/select/shape_tool.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/validators/validate.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static const std::vector<Shape>& shapesOf(const Object& object) { return object.as<Body>()->shapes; }
    static Points worldPoints(const Object& object) { return transformed(shapesOf(object)[0].points, object.pose()); }
    static double areaOf(const Object& object) {
        double area = 0;
        for (const Shape& shape : shapesOf(object))
            area += std::abs(signedArea(shapeOutline(shape)));
        return area;
    }

private slots:
    void aPolygonIsClickedPointByPoint() {
        Designer d;
        d.use<OutlineTool>(OutlineTool::Makes::Polygon);
        const Points corners{{0, 0}, {4, 0}, {4, 3}, {2, 1}, {0, 3}};
        for (const Vec2 corner : corners)
            d.click(corner);
        d.click({-3, 3});
        QVERIFY(d.driver.key(ToolKey::Erase));
        d.click({0.05, 0.05});
        QCOMPARE(worldPoints(d.last()), corners);
        d.click({8, 0});
        d.click({9, 0});
        d.click({10, 0});
        d.driver.key(ToolKey::Enter);
        QVERIFY(d.driver.cancel());
        QVERIFY(d.undoesIn(1));
    }

    void aChainIsOpenUnlessItIsClosedOnItsFirstPoint() {
        Designer d;
        d.use<OutlineTool>(OutlineTool::Makes::Chain);
        d.click({0, 0});
        d.click({2, 1});
        d.doubleClick({4, 0});
        QCOMPARE(worldPoints(d.last()), (Points{{0, 0}, {2, 1}, {4, 0}}));
        QVERIFY(shapesOf(d.last())[0].type == ShapeType::Chain && !shapesOf(d.last())[0].loop);
        for (const Vec2 at : {Vec2{0, 4}, {2, 6}, {4, 4}, {0, 4}})
            d.click(at);
        QVERIFY(shapesOf(d.last())[0].loop);
        QVERIFY(d.undoesIn(2));
    }

    void aFreehandStrokeIsSimplified() {
        Designer d;
        d.use<OutlineTool>(OutlineTool::Makes::Polygon);
        d.driver.press({{3, 0}});
        for (int degrees = 1; degrees < 360; ++degrees)
            d.driver.move({rotated({3, 0}, degrees)});
        d.driver.release({{3, 0}});
        JW_NEAR(areaOf(d.last()), 9 * pi, 0.6);
        QVERIFY(worldPoints(d.last()).size() < 50);
        QCOMPARE(codesOf(validate(d.level())), "");
    }

    void verticesAreMovedInsertedAndDeleted() {
        Designer d("<body id='b' x='1' angle='90'><polygon points='0,0 4,0 0,4'/></body>");
        d.use<ShapeTool>();
        d.click({0, 1});
        d.drag({1, 4}, {2, 5});
        d.drag({-1, 0}, {-1, -2});
        QCOMPARE(worldPoints(d["b"]), (Points{{1, 0}, {2, 5}, {-3, 0}, {-1, -2}}));
        d.doubleClick({1.5, 2.5});
        QCOMPARE(worldPoints(d["b"]).size(), 5U);
        QVERIFY(d.driver.key(ToolKey::Erase));
        d.doubleClick({1, 0});
        d.doubleClick({2, 5});
        QCOMPARE(worldPoints(d["b"]), (Points{{2, 5}, {-3, 0}, {-1, -2}}));
        QVERIFY(d.undoesIn(5));
    }

    void singleShapesOfABodyAreEdited() {
        Designer d("<body id='b'><rect width='2' height='2'/><circle x='4' radius='1'/></body>");
        d.use<ShapeTool>();
        d.drag({4, 0}, {4, 3});
        d.drag({5, 3}, {6, 3});
        QVERIFY(shapesOf(d["b"])[1].position == (Vec2{4, 3}) && shapesOf(d["b"])[1].radius == 2);
        d.click({0, 0});
        d.drag({-1, 0}, {-3, 0});
        QVERIFY(shapesOf(d["b"])[0].position == (Vec2{-1, 0}) && shapesOf(d["b"])[0].size == (Vec2{4, 2}));
        QVERIFY(d.driver.key(ToolKey::Erase));
        QCOMPARE(shapesOf(d["b"]).size(), 1U);
        QVERIFY(!d.driver.key(ToolKey::Erase));
        QVERIFY(d.undoesIn(4));
    }

    void mergingAndSplittingLeaveEverythingInPlace() {
        Designer d("<crate id='a' x='1' angle='90'/><crate id='b' x='4' angle='30' friction='0.1'/>"
                   "<joint id='between' type='weld' a='a' b='b'/><joint id='rod' type='distance' b='b' ax='4' ay='5' "
                   "bx='0.25'/>"
                   "<hazard id='h' x='4' y='1' on='b'/>");
        const Vec2 anchor = jointAnchors(d.level(), *d["rod"].as<Joint>())[1];
        d.select({"a", "b"});
        d.edit(mergeBodies);
        QVERIFY(!d.level().find("b") && !d.level().find("between"));
        QCOMPARE(d["h"].carrier(), "a");
        JW_NEAR(distance(jointAnchors(d.level(), *d["rod"].as<Joint>())[1], anchor), 0, 1e-5);
        d.edit(splitBodies);
        QVERIFY(d.last().pose() == (Pose{{4, 0}, 30}) && shapesOf(d.last())[0].friction == 0.1);
        QCOMPARE(d["rod"].as<Joint>()->b, d.last().id);
        QCOMPARE(d["h"].carrier(), d.last().id);
        JW_NEAR(distance(jointAnchors(d.level(), *d["rod"].as<Joint>())[1], anchor), 0, 1e-5);
        d.edit([](EditBuilder& edit, const Handles& all) { setBodyType(edit, all, BodyType::Static); });
        QCOMPARE(elementName(d["a"]), "box");
        QVERIFY(d.undoesIn(3));
    }

    void unionMakesOneOutlineOfEachMaterial() {
        Designer d("<box id='a' width='2' height='2'/><box id='b' x='1' y='1' width='2' height='2'/><box id='ice' "
                   "x='5' grip='0.1'/>");
        d.select({"a", "b", "ice"});
        d.edit(uniteBodies);
        QCOMPARE(d.level().size(), 1U);
        QCOMPARE(shapesOf(d["a"]).size(), 2U);
        QCOMPARE(shapesOf(d["a"])[0].points.size(), 8U);
        QCOMPARE(areaOf(d["a"]), 8.0);
        QVERIFY(d.undoesIn(1));
    }

    void subtractingAndCarvingCutTheGround() {
        Designer d("<box id='ground' width='10' height='4'/><box id='away' x='20'/><box id='hole' width='2' "
                   "height='2'/><crate id='c' x='4'/>");
        d.select({"ground", "away", "hole"});
        d.edit(subtractTopBody);
        QCOMPARE(areaOf(d["ground"]), 36.0);
        QVERIFY(!d.level().find("hole") && d["away"].size());
        d.use<OutlineTool>(OutlineTool::Makes::Carve);
        for (const Vec2 at : {Vec2{3, 3}, {3, 0}, {6, 0}, {6, 3}, {3, 3}})
            d.click(at);
        QCOMPARE(areaOf(d["ground"]), 32.0);
        QVERIFY(d["c"].size());
        QCOMPARE(codesOf(findErrors(d.level())), "");
        QVERIFY(d.undoesIn(2));
    }

    void aNamesakeDoesNotTakeAnotherBodysJoints() {
        Designer d("<crate id='a'/><crate id='b' x='3'/><crate id='a' x='6'/><joint id='j' type='revolute' b='a'/>");
        d.document.select({handleAt(1), handleAt(2)});
        d.edit(mergeBodies);
        QCOMPARE(d.level().size(), 3U);
        QCOMPARE(d["j"].as<Joint>()->b, "a");
    }

    void aChosenVertexIsNotThatOfTheNextBody() {
        Designer d("<body id='a'><polygon points='0,0 4,0 4,4 0,4'/></body>"
                   "<body id='b' x='8'><polygon points='0,0 4,0 4,4 0,4'/></body>");
        d.use<ShapeTool>();
        d.click({1, 1});
        d.click({4, 0});
        d.select({"b"});
        QVERIFY(!d.driver.key(ToolKey::Erase));
        QVERIFY(d.undoesIn(0));
    }
};

JW_TEST(ShapesTest)

} // namespace jw::test

#include "shapes_test.moc"
