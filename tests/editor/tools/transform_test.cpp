#include "editor/tools/silhouette.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class TransformTest : public QObject {
    Q_OBJECT

    static void apply(Designer& d, const Transform& transform) {
        d.edit([&](EditBuilder& edit, const Handles& all) { transformObjects(edit, all, transform); });
    }
    static constexpr const char* machine =
        "<group id='g'/><body id='a' parent='g' type='dynamic' x='1' y='2' angle='30'><polygon x='0.5' angle='10' "
        "points='0,0 2,0 0,1'/>"
        "<circle y='1'/></body><crate id='b' parent='g' x='4' width='2'/><platform id='p' parent='g' y='5' "
        "travel-x='3' travel-y='1'/>"
        "<joint id='hinge' type='revolute' b='b' ax='3' bx='-1' limit='true' lower='-10' upper='50' "
        "reference-angle='5'/>"
        "<joint id='slide' type='prismatic' a='a' b='b' ax='1' axis='20'/><joint id='rope' type='rope' b='a' ax='1' "
        "ay='6' length='5'/>"
        "<hazard id='h' on='p' y='6' hitbox-x='0.25'/><sprite id='s' on='b' x='4' image='a.png' origin-x='0.25'/>";

private slots:
    void numbersStayTidy() {
        Designer d("<box id='a' x='0.1' y='0.123456789'/>");
        d.select({"a"});
        apply(d, {.offset = {0.2, 0}});
        QCOMPARE(d.xml(), "<box id='a' x='0.3' y='0.123456789'/>");
        apply(d, {.offset = {-0.3, 0}});
        QCOMPARE(d.xml(), "<box id='a' y='0.123456789'/>");
    }

    void twoFlipsAndFourQuarterTurnsChangeNothing() {
        Designer d(machine);
        const QString before = d.xml();
        d.select({"g"});
        for (const Transform& each : {Transform{.pivot = {1.25, 3}, .scale = {-1, 1}}, Transform{.scale = {1, -1}}}) {
            apply(d, each);
            QVERIFY(d.xml() != before);
            apply(d, each);
            QCOMPARE(d.xml(), before);
        }
        for (int i = 0; i < 4; ++i)
            apply(d, {.pivot = {2, 2}, .angle = 90});
        QCOMPARE(d.xml(), before);
    }

    void everyPointGoesWhereTheTransformSays() {
        Random random(7);
        for (int round = 0; round < caseCount(100); ++round) {
            Designer d(machine);
            const Level before = d.level();
            const double size = random.real(0.3, 3);
            const Transform t{{random.real(-5, 5), random.real(-5, 5)},
                              {random.chance(0.5) ? size : -size, random.chance(0.5) ? size : -size},
                              random.real(-180, 180),
                              {random.real(-5, 5), random.real(-5, 5)}};
            d.select({"g"});
            apply(d, t);
            for (const char* id : {"a", "b", "p", "h", "s", "hinge", "slide", "rope"})
                for (const Contour& contour : silhouette(before, *before.find(id)))
                    for (const Vec2 point : contour.points)
                        QVERIFY2(distanceToObject(d.level(), d[id], t.point(point)) < 1e-4, id);
            JW_NEAR(distance(waypointsOf(d["p"]).back(), t.point({3, 6})), 0, 1e-4);
            JW_NEAR(*d["rope"].as<Joint>()->length, 5 * size, 1e-4);
            const Vec2 axis = rotated({size, 0}, d["a"].angle + d["slide"].as<Joint>()->axisAngle());
            JW_NEAR(distance(axis, t.direction(rotated({1, 0}, 50))), 0, 1e-4);
            const Joint& hinge = *d["hinge"].as<Joint>();
            JW_NEAR(d["b"].angle - *hinge.referenceAngle, t.mirrors() ? 5 : -5, 1e-4);
            QCOMPARE(hinge.upper, t.mirrors() ? 10.0 : 50.0);
        }
    }

    void aPinKeepsToItsSecondBodyAndARodStretches() {
        Designer d("<crate id='car' width='4'/><crate id='wheel' x='1'/><joint id='pin' type='revolute' a='car' "
                   "b='wheel' ax='1'/>"
                   "<joint id='rod' type='distance' a='car' b='wheel' ax='-2'/>");
        d.select({"wheel"});
        apply(d, {.offset = {0.5, 0}});
        d.select({"car"});
        apply(d, {.offset = {0, 1}});
        QCOMPARE(jointAnchors(d.level(), *d["pin"].as<Joint>()), (std::array{Vec2{1.5, 0}, Vec2{1.5, 0}}));
        QCOMPARE(jointAnchors(d.level(), *d["rod"].as<Joint>()), (std::array{Vec2{-2, 1}, Vec2{1.5, 0}}));
    }

    void aPictureOnSomethingUprightStaysUpright() {
        Designer d("<player id='p'/><sprite id='skin' x='0.1' y='0.2' on='p'/><enemy id='e' x='4'/>"
                   "<sprite id='fur' x='4.5' on='e'/>");
        d.select({"p", "e"});
        apply(d, {.scale = {-1, 1}});
        QVERIFY(d["p"].as<Player>()->facesLeft && !d["skin"].as<Sprite>()->flipX && d["fur"].as<Sprite>()->flipX);
        apply(d, {.pivot = {1, 0}, .angle = -90});
        apply(d, {.scale = {1, -1}});
        for (const char* id : {"skin", "fur"})
            QVERIFY(d[id].angle == 0 && !d[id].as<Sprite>()->flipY);
        QCOMPARE(tidy(d["skin"].position - d["p"].position), (Vec2{0.1, 0.2}));
        QCOMPARE(d["fur"].position - d["e"].position, (Vec2{-0.5, 0}));
    }

    void flippedSpikesHang() {
        Designer d("<hazard id='h' y='1' hitbox-x='0.25' hitbox-y='-0.25'/>");
        d.select({"h"});
        apply(d, {.scale = {1, -1}});
        QCOMPARE(d["h"].angle, 180.0);
        QCOMPARE(d["h"].pose().toWorld(d["h"].as<Zone>()->hitboxOffset), (Vec2{0.25, -0.75}));
    }

    void tilesFlipAndTurnInPlace() {
        Designer d("<tiles id='t'><row cells='1*2 2'/><row row='1' cells='3'/></tiles>");
        const QString before = d.xml();
        d.select({"t"});
        const Vec2 middle{1.5, -1};
        apply(d, {.pivot = middle, .scale = {-1, 1}});
        QCOMPARE(d.xml(), "<tiles id='t'><row cells='2h 1h*2'/><row column='2' row='1' cells='3h'/></tiles>");
        apply(d, {.pivot = middle, .scale = {-1, 1}});
        apply(d, {.pivot = middle, .angle = -90});
        QCOMPARE(d.xml(), "<tiles id='t' x='0.5' y='0.5'><row cells='3dh 1dh'/><row column='1' row='1' cells='1dh'/>"
                          "<row column='1' row='2' cells='2dh'/></tiles>");
        for (int i = 0; i < 3; ++i)
            apply(d, {.pivot = middle, .angle = -90});
        QCOMPARE(d.xml(), before);
    }

    void aVastTileLayerStaysUpright() {
        Designer d("<tiles id='t'><row cells='1*50000'/></tiles>");
        d.select({"t"});
        apply(d, {.pivot = {25'000, -0.5}, .angle = 90});
        QCOMPARE(d.xml(), "<tiles id='t'><row cells='1*50000'/></tiles>");
    }

    void pulleyPointsAndInstancesFollow() {
        Designer d("<instance id='i' prefab='a.jwl' x='1'/><crate id='a' parent='i'/><crate id='b' x='4' parent='i'/>");
        d.edit([](EditBuilder& edit, const Handles&) {
            edit.add(Object::make(
                "j", {}, Joint{.type = JointType::Pulley, .a = "a", .b = "b", .pulleyA = {0, 3}, .pulleyB = {4, 3}}));
        });
        d.select({"i"});
        apply(d, {.scale = {-2, 2}});
        QCOMPARE(d["j"].as<Joint>()->pulleyB, (Vec2{-8, 6}));
        QCOMPARE(d["i"].position, (Vec2{-2, 0}));
        QCOMPARE(d["i"].as<Instance>()->scale, (Vec2{-2, 2}));
    }
};

JW_TEST(TransformTest)

} // namespace jw::test

#include "transform_test.moc"
