#include "game/level/properties/values.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

/// Properties of walking over generated ground, for players of many sizes and speeds who start anywhere.
class WalkingTest : public QObject {
    Q_OBJECT

    struct Walk {
        Level level;
        Player player;
        double side = 1; ///< The ground is given for a walk to the right, and mirrored for one to the left.

        explicit Walk(Random& random)
            : player{.size = {random.real(0.3, 1.2), random.real(0.5, 1.8)},
                     .runSpeed = random.real(2, 10),
                     .acceleration = random.real(15, 100)},
              side(random.chance(0.5) ? 1 : -1) {
            level.add(Object::make("hero", {}, player));
        }
        Object& add(Object object) {
            objects.push_back(std::move(object));
            return objects.back();
        }
        void addOutline(Points points, bool chain) {
            for (Vec2& point : points)
                point.x *= side;
            Body body{.type = BodyType::Static};
            body.shapes.push_back({.type = chain ? ShapeType::Chain : ShapeType::Polygon});
            body.shapes[0].points = std::move(points);
            body.shapes[0].loop = chain;
            add(Object::make("ground" + std::to_string(objects.size()), {}, body));
        }
        /// A player who has come to rest on the ground below that point.
        Trial from(Vec2 feet) const {
            Level whole = level;
            for (const Object& object : objects)
                whole.add(object);
            Trial trial(whole, {Vec2{feet.x * side, feet.y + player.size.y / 2}});
            trial.wait(30);
            return trial;
        }
        std::string script(double metres) const {
            return (side > 0 ? "right*" : "left*") +
                   std::to_string(60 + static_cast<int>(metres / player.runSpeed * 60));
        }

        std::vector<Object> objects;
    };

    static double slopeOf(double degrees) { return std::tan(toRadians(degrees)); }
    static QByteArray about(int seed, double value) { return QString("seed %1: %2").arg(seed).arg(value).toUtf8(); }

    /// From how many of eight starts, spread over a long stride, the player gets past `x`.
    static int crossings(const Walk& walk, Vec2 start, double metres, const std::function<bool(Trial&)>& crossed) {
        int count = 0;
        for (int i = 0; i < 8; ++i) {
            Trial trial = walk.from(start - Vec2{i * 0.0213, 0});
            count += crossed(trial.play(walk.script(metres))) ? 1 : 0;
        }
        return count;
    }

    /// Walks on for a second against whatever has stopped it, and gives the size of the box that it moves in.
    static double shake(const Walk& walk, Trial& trial) {
        Bounds places;
        trial.play(walk.script(0), [&] { places.add(trial.at()); });
        return length(places.size());
    }

private slots:
    void itStopsStillUnderASlopedCeiling() {
        Trial trial(wideFloor + "<player x='-1' y='0.4'/><body><polygon points='0,1.7 8,0.3 8,3.4 0,3.4'/></body>");
        const Vec2 rest = trial.play("right*120").at();
        JW_NEAR(rest.x, (1.7 - 0.8) / 0.175 - 0.3, 0.03);
        trial.play("right*180", [&] { QCOMPARE(trial.at(), rest); });
        QCOMPARE(trial.hero().state, PlayerState::Idle);
        QVERIFY(trial.play("left*30").at().x < 3);
    }

    void nothingShakesWhereFloorAndCeilingMeet() {
        for (int seed = 0; seed < caseCount(300); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const double floor = random.chance(0.5) ? 0 : random.real(-25, 35);
            const double ceiling = std::max(floor - random.real(4, random.chance(0.7) ? 30 : 90), -89.0);
            const auto floorAt = [&](double x) { return Vec2{x, x * slopeOf(floor)}; };
            const Vec2 up = rotated({-1, 0}, ceiling) * 40;
            walk.addOutline({floorAt(-40), floorAt(10), {10, -40}, {-40, -40}}, random.chance(0.3));
            walk.objects.back().as<Body>()->shapes[0].conveyor = random.chance(0.15) ? 2 * walk.side : 0;
            walk.addOutline({{0, 0}, {5, 0}, {5, 60}, {up.x, 60}, up}, random.chance(0.3));
            const double closing = slopeOf(floor) - slopeOf(ceiling);
            const double fits = -(walk.player.size.y + walk.player.size.x) / closing - walk.player.size.x;
            const Vec2 start = floorAt(fits - random.real(1.5, 3)) + Vec2{0, 0.45 * walk.player.size.x};
            Trial trial = walk.from(start);
            // Some hop into the wedge.
            for (int hops = seed % 3 == 0 ? 12 : 0; hops > 0; --hops)
                trial.play(walk.side > 0 ? "right+jump*3 right*17" : "left+jump*3 left*17");
            trial.play(walk.script(-start.x));
            const double moved = shake(walk, trial);
            QVERIFY2(moved < 2e-4, about(seed, moved));
            QVERIFY2(trial.at().x * walk.side > fits && trial.hero().grounded, about(seed, trial.at().x));
            QCOMPARE(trial.sim.deaths(), 0);
        }
    }

    void nothingShakesAtABallOrAStepUnderARoof() {
        for (int seed = 0; seed < caseCount(100); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const double height = walk.player.size.y;
            walk.addOutline({{-20, 0}, {20, 0}, {20, -1}, {-20, -1}}, false);
            if (seed % 2 == 0) {
                const double radius = random.real(1, 6);
                Body ball{.type = BodyType::Static};
                ball.shapes.push_back({.type = ShapeType::Circle});
                ball.shapes[0].radius = radius;
                walk.add(Object::make("ball", {0, radius + height * random.real(0.1, 0.9)}, ball));
            } else {
                walk.addOutline({{0, 0}, {0, 0.06}, {9, 0.06}, {9, 0}}, false);
                const double roof = height + random.real(0.005, 0.05);
                walk.addOutline({{-3, roof}, {9, roof}, {9, 5}, {-3, 5}}, false);
            }
            Trial trial = walk.from({random.real(-8, -7), 0});
            const double moved = shake(walk, trial.play(walk.script(9)));
            QVERIFY2(moved < 2e-4, about(seed, moved));
            QVERIFY2(trial.at().x * walk.side < 0, about(seed, trial.at().x));
        }
    }

    void aFunnelLeadsIntoATunnelOfItsOwnHeight() {
        for (int seed = 0; seed < caseCount(40); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const double roof = walk.player.size.y;
            const double mouth = seed % 4 == 0 ? 0.01 : random.real(0.5, 4);
            walk.addOutline({{-20, 0}, {40, 0}, {40, -1}, {-20, -1}}, false);
            walk.addOutline({{-mouth, roof + 1}, {0, roof}, {2, roof}, {2, roof + 1}}, false);
            const int count = crossings(walk, {-5, 0}, 12, [&](Trial& it) { return it.at().x * walk.side > 3; });
            QVERIFY2(count == 8, about(seed, count));
        }
    }

    void aLipIsPassedFromEveryStartOrFromNone() {
        for (int seed = 0; seed < caseCount(200); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const double lip = random.real(0.03, 0.16);
            const bool level = random.chance(0.5);
            const double before = level ? 0 : slopeOf(random.real(-25, 25));
            const double after = level ? 0 : slopeOf(random.real(-25, 25));
            const Points near{{0, -30}, {-10, -30}, {-10, -10 * before}, {0, 0}};
            const Points far{{0, lip}, {30, lip + 30 * after}, {30, -30}, {0, -30}};
            if (random.chance(0.5)) {
                walk.addOutline(near, false);
                walk.addOutline(far, false);
            } else {
                walk.addOutline({near[1], near[2], near[3], far[0], far[1], far[2]}, random.chance(0.5));
            }
            const int count =
                crossings(walk, {-3, -3 * before + 0.3}, 5, [&](Trial& it) { return it.at().x * walk.side > 0.5; });
            QVERIFY2(count == 0 || count == 8, about(seed, count));
            if (level)
                QVERIFY2((count == 8) == (lip < 0.0805), about(seed, lip));
        }
    }

    void aLoosePlankIsClimbedFromEveryStartOrFromNone() {
        for (int seed = 0; seed < caseCount(60); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const double thickness = random.real(0.03, 0.25);
            walk.addOutline({{-20, 0}, {60, 0}, {60, -1}, {-20, -1}}, false);
            Object& plank =
                walk.add(makeBox("plank", BodyType::Dynamic, {walk.side, thickness / 2 + 0.015}, {2, thickness}));
            plank.as<Body>()->shapes[0].density = random.chance(0.5) ? 2 : 200;
            const int count = crossings(walk, {-3, 0}, 6,
                                        [&](Trial& it) { return (it.at().x - it.at("plank").x) * walk.side > -0.5; });
            QVERIFY2(count == (thickness + 0.015 < 0.0805 ? 8 : 0), about(seed, count));
        }
    }

    /// Such a bridge has a lip of half a plank's thickness at each bank.
    void aBridgeHingedAlongItsMiddleIsCrossedFromEveryStart() {
        for (int seed = 0; seed < caseCount(20); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Walk walk(random);
            const int planks = random.integer(3, 12);
            const double span = 0.75 * planks;
            walk.addOutline({{-20, 0}, {0, 0}, {0, -3}, {-20, -3}}, false);
            walk.addOutline({{span, 0}, {90, 0}, {90, -3}, {span, -3}}, false);
            const auto hinge = [&](int i) {
                const double share = 1.0 * i / planks;
                return Vec2{walk.side * span * share, -0.16 * span * share * (1 - share)};
            };
            Object last = walk.objects[0];
            for (int i = 0; i <= planks; ++i) {
                Object next = walk.objects[1];
                if (const Vec2 way = hinge(i + 1) - hinge(i); i < planks) {
                    next = makeBox("p" + std::to_string(i), BodyType::Dynamic, hinge(i) + way / 2, {length(way), 0.2});
                    next.angle = toDegrees(std::atan(way.y / way.x));
                    next.as<Body>()->shapes[0].density = 8;
                    next.as<Body>()->angularDamping = 1;
                    walk.add(next);
                }
                walk.add(Object::make("j" + std::to_string(i), {},
                                      Joint{.a = last.id,
                                            .b = next.id,
                                            .anchorA = last.pose().toLocal(hinge(i)),
                                            .anchorB = next.pose().toLocal(hinge(i))}));
                last = next;
            }
            const int count =
                crossings(walk, {-2, 0}, span + 6, [&](Trial& it) { return it.at().x * walk.side > span + 0.5; });
            QVERIFY2(count == 8, about(seed, count));
        }
    }
};
JW_TEST(WalkingTest)

} // namespace jw::test

#include "walking_test.moc"
