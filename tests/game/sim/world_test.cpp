#include "game/level/edits/edit_builder.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/build/built_level.h"
#include "game/sim/settle.h"
#include "tests/game/sim/trial.h"

#include <algorithm>

namespace jw::test {

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void bodyPropertiesHaveTheirEffects() {
        const auto after = [](const std::string& attributes) {
            return Trial("<crate id='c' " + attributes + "/>").wait(60).motion("c");
        };
        JW_NEAR(after("gravity-scale='0.5'").velocity.y, -10, 1e-3);
        JW_NEAR(after("force-x='6' density='2'").velocity.x, 3, 1e-3);
        JW_NEAR(after("force-x='6' mass='12'").velocity.x, 0.5, 1e-3);
        JW_NEAR(after("torque='1'").spin, toDegrees(6), 0.01);
        JW_NEAR(after("torque='1' mass='1' inertia='2'").spin, toDegrees(0.5), 0.01);
        JW_NEAR(after("torque='1' fixed-rotation='true'").spin, 0, 0);
        JW_NEAR(after("velocity-x='5' linear-damping='1'").velocity.x, 5 * std::exp(-1), 0.02);
        JW_NEAR(after("spin='100' angular-damping='1'").spin, 100 * std::exp(-1), 0.4);
        JW_NEAR(after("asleep='true'").pose.position.y, 0, 0);
        JW_NEAR(after("enabled='false'").pose.position.y, 0, 0);
        JW_NEAR(after("density='0'").velocity.y, -20, 1e-3);
    }

    void frictionRestitutionAndFilters() {
        Trial trial(wideFloor + "<crate id='slid' y='0.515' velocity-x='6'/><crate id='ghost' x='20' y='1' mask='2'/>"
                                "<crate id='ball' x='30' y='4.5' restitution='0.5'/>");
        double rebound = 0;
        trial.wait(45).wait(60, [&] { rebound = std::max(rebound, trial.at("ball").y - 0.5); });
        JW_NEAR(rebound, 1, 0.08);
        JW_NEAR(trial.at("slid").x, 36 / (2 * 0.6 * 20), 0.06);
        QVERIFY(trial.at("ghost").y < -5);
    }

    void smallShapeFarFromItsOriginTurnsAboutItsMass() {
        Trial trial(
            "<body id='b' type='dynamic' torque='0.001' mass='6'><rect x='100' width='0.1' height='0.1'/></body>",
            "gravity-y='0'");
        const BodyMotion motion = trial.wait(60).motion("b");
        JW_NEAR(motion.spin, toDegrees(0.1), 0.01);
        JW_NEAR(distance(motion.pose.toWorld(Vec2{100, 0}), {100, 0}), 0, 1e-3);
    }

    void levelWithAnErrorIsRefused() {
        const Level level = levelFrom("<joint type='revolute' b='nothing'/>");
        QCOMPARE(Simulation::create(level).problem().code, "missing-body");
        b2World world({0, 0});
        QVERIFY(!BuiltLevel::build(level, world));
        QCOMPARE(world.GetBodyCount(), 0);
    }

    void buildsIntoAGamesOwnWorld() {
        const Level level = levelFrom(wideFloor + "<box id='wall' x='5'/><box id='door' name='Door' x='7'/>"
                                                  "<crate id='c' y='3'/><joint id='j' type='rope' b='c' ay='4'/>");
        b2World world({0, 0});
        const Result<BuiltLevel> built = BuiltLevel::build(level, world);
        const auto body = [&](const char* id) { return built->body(level.handleOf(id)); };
        QCOMPARE(world.GetGravity().y, -20);
        QCOMPARE(body("floor"), body("wall"));
        QCOMPARE(BuiltLevel::ownerOf(body("door")), level.handleOf("door"));
        QCOMPARE(built->sourceOf(body("wall")->GetFixtureList())->object, level.handleOf("wall"));
        QCOMPARE(built->joint(level.handleOf("j"))->GetBodyB(), body("c"));
    }

    void hashIgnoresOrderIdsNamesAndLooks() {
        std::vector<Object> objects{makeBox("floor", BodyType::Static, {0, -0.5}, {60, 1}),
                                    Object::make("hero", {-3, 0.4}, Player{})};
        Random random(5);
        for (int i = 0; i < 30; ++i) {
            const std::string id = std::to_string(i);
            objects.push_back(makeBox("c" + id, BodyType::Dynamic, {i % 3 * 0.8, 1.0 + i}, {random.real(0.4, 1), 0.5}));
            objects.push_back(Object::make("z" + id, {i * 0.3, 0.5}, Zone{.type = ZoneType::Pickup}));
            if (i % 4 == 1)
                objects.push_back(Object::make(
                    "j" + id, {}, Joint{.type = JointType::Rope, .a = "c" + id, .b = "c" + std::to_string(i - 1)}));
        }
        const auto hashOf = [&] {
            Level level;
            for (const Object& object : objects)
                level.add(object);
            return Trial(level).play("right*60 right+jump+fire*60 left*60").sim.hash();
        };
        const std::uint64_t expected = hashOf();
        std::reverse(objects.begin(), objects.end());
        for (Object& object : objects) {
            object.name = "named";
            if (Body* body = object.as<Body>())
                body->colour = {1, 2, 3, 255};
            if (object.kind() != Kind::Body)
                object.id = std::to_string(random.integer(0, 1'000'000'000));
        }
        QCOMPARE(hashOf(), expected);
        objects.back().position.y += 0.001;
        QVERIFY(hashOf() != expected);
    }

    void manyBodiesAreBuiltFromLeftToRightOrCancelled() {
        Random random(9);
        Level level;
        for (int i = 0; i < 5000; ++i)
            level.add(makeBox(std::to_string(i), BodyType::Static, {1.0 * random.integer(0, 99), random.real(0, 99)}));
        const Handles order = creationOrder(level).bodies;
        QCOMPARE(order.size(), level.size());
        QVERIFY(std::ranges::is_sorted(order, {}, [&](Handle handle) {
            return std::pair{level[handle].position.x, level[handle].position.y};
        }));
        // The first 19 questions come while the bodies are gathered, and the next while they are sorted.
        int asked = 0;
        Interrupt interrupt([&] { return ++asked == 21; });
        QVERIFY(creationOrder(level, interrupt).bodies != order);
        QVERIFY(interrupt.happened());
    }

    void blueprintStartsAgainAnywhere() {
        Trial trial(heroOnFloor);
        const std::uint64_t start = trial.sim.hash();
        const Blueprint& blueprint = trial.play("right*30").sim.blueprint();
        QCOMPARE(Simulation::create(blueprint)->hash(), start);
        QCOMPARE(Simulation::create(blueprint, {Vec2{7, 3}})->player().value_or(PlayerFrame{}).position, (Vec2{7, 3}));
    }

    void buildingIsCancelledAtAnyStage() {
        Level level = levelFrom(heroOnFloor);
        for (int i = 0; i < 300; ++i) {
            const std::string id = std::to_string(i);
            level.add(makeBox("b" + id, BodyType::Static, {i * 2.0, 9}));
            level.add(makeBox("c" + id, BodyType::Dynamic, {i * 2.0, 5}));
            level.add(Object::make("j" + id, {}, Joint{.type = JointType::Rope, .a = "b" + id, .b = "c" + id}));
            level.add(Object::make("z" + id, {i * 2.0, 3}, Zone{.type = ZoneType::Pickup}));
        }
        const Cancelled atOnce = [] { return true; };
        QCOMPARE(Blueprint::of(level, atOnce).problem().code, cancelledCode);
        QVERIFY(settle(level, level.handles(), atOnce)->empty());

        const Blueprint blueprint = *Blueprint::of(level);
        int stages = 0;
        for (;; ++stages) {
            int asked = 0;
            const Result<Simulation> made =
                Simulation::create(blueprint, {.cancelled = [&] { return asked++ == stages; }});
            if (made) {
                QCOMPARE(made->hash(), Trial(level).sim.hash());
                break;
            }
            QCOMPARE(made.problem().code, cancelledCode);
            QCOMPARE(asked, stages + 1);
        }
        QCOMPARE(stages, 8); // 900 things to build and 1,200 parts to list, and a question for each 256.
    }

    /// Box2D alone would list all 1,250 million pairs of them, and overflow.
    void staticShapesOnOneSpotMakeNoPairs() {
        Level level = levelFrom(heroOnFloor);
        for (int i = 0; i < 50'000; ++i)
            level.add(makeBox(std::to_string(i), BodyType::Static, {50, 20}));
        QVERIFY(Trial(level).play("right*5").hero().grounded);
    }

    void mouseDragsTheBodyUnderIt() {
        Trial trial(wideFloor + "<crate id='c' y='0.5'/>");
        QCOMPARE(trial.sim.draggableAt({0.2, 0.7}), trial.handle("c"));
        QCOMPARE(trial.sim.draggableAt({5, -0.5}), Handle::None);
        for (int tick = 0; tick < 120; ++tick)
            trial.sim.tick(Input{{}, lerp({0, 0.5}, {3, 4}, std::min(tick / 30.0, 1.0))});
        JW_NEAR(distance(trial.at("c"), {3, 4}), 0, 0.03);
        QVERIFY(trial.sim.frame().drag);
        JW_NEAR(trial.wait(90).at("c").y, 0.515, 0.01);
    }

    void settleRestsTheSelectionOnly() {
        Level level = levelFrom(wideFloor + "<crate id='held' y='3'/><crate id='c' y='6'/><crate id='lost' x='150'/>"
                                            "<pickup id='coin' on='c' y='7'/><joint id='j' type='rope' b='c'/>");
        const Result<Edit> edit = settle(level, Handles{level.handleOf("c"), level.handleOf("lost")});
        level.apply(*edit);
        JW_NEAR(level.find("c")->position.y, 4.015, 0.01);
        JW_NEAR(level.find("coin")->position.y, 5.015, 0.01);
        QCOMPARE(level.find("j")->as<Joint>()->length, std::optional(6.0));
        QCOMPARE(edit->changes.size(), 3U);
    }

    void overlayShowsOnlyWhatIsInView() {
        Trial trial(heroOnFloor +
                    "<crate x='2' y='0.5'/><crate id='far' x='80' y='0.5'/><joint type='rope' b='far' ax='80'/>");
        const DebugView view = trial.wait(90).sim.debugView({{-5, -5}, {5, 5}});
        QCOMPARE(view.shapes.size(), 3U);
        QCOMPARE(std::count_if(view.shapes.begin(), view.shapes.end(),
                               [](const DebugView::Outline& it) { return it.role == DebugView::Role::Asleep; }),
                 1);
        QCOMPARE(view.contacts.size(), 3U);
        QCOMPARE(view.massCentres.size(), 2U);
        QVERIFY(view.joints.empty());
        QCOMPARE(trial.sim.debugView({{75, -5}, {85, 5}}).joints.size(), 1U);
    }

    void framesAreInterpolated() {
        Trial trial(heroOnFloor + "<platform id='p' y='5' velocity-x='6'/>");
        const Frame from = trial.play("right*10").sim.frame();
        const Frame between = interpolated(from, trial.play("right").sim.frame(), 0.25);
        JW_NEAR(between.poseOf(trial.handle("p"))->position.x, 1.025, 1e-5);
        JW_NEAR(between.player.value_or(PlayerFrame{}).position.x, trial.at().x - 0.75 * 5 / 60, 1e-5);
        QVERIFY(!between.poseOf(trial.handle("floor")));
    }

    void cratesAndLiftPlays() {
        JW_NEED_SHARED("levels/crates-and-lift.jwl");
        const Level level = levelFromFile(sharedPath("levels/crates-and-lift.jwl"));
        Trial trial(level);
        const double seat = trial.wait(40).at().x - trial.at("lift").x;
        trial.wait(600, [&] {
            QCOMPARE(trial.hero().ground, trial.handle("lift"));
            JW_NEAR(trial.at().x - trial.at("lift").x, seat, 1e-3);
        });
        for (int i = 0; i < 10; ++i)
            QVERIFY(trial.at("crate" + std::to_string(i)).y < 1.7);
        QVERIFY(Trial(level, {Vec2{26.5, 3}}).wait(120).motion("plank").pose.angle < -15);
    }
};
JW_TEST(WorldTest)

} // namespace jw::test

#include "world_test.moc"
