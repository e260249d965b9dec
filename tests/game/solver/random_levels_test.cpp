#include "game/level/validators/validate.h"
#include "game/sim/build/blueprint.h"
#include "game/solver/survey/survey.h"
#include "game/xml/level_xml.h"
#include "tests/game/sim/seeded_level.h"
#include "tests/game/solver/planted.h"
#include "tests/game/solver/solving.h"
#include "tests/support/testing.h"

namespace jw {

class RandomLevelsTest : public QObject {
    Q_OBJECT

    /// A floor under a jumble of everything, played with any feel.
    static Level jumble(test::Random& random) {
        const auto place = [&] { return Vec2{random.real(2, 24), random.real(0, 6)}; };
        Level level;
        level.editSettings().gravity = {random.chance(0.1) ? random.real(-5, 5) : 0, random.real(-40, -8)};
        Player player{.size = {random.real(0.3, 1.2), random.real(0.4, 1.8)},
                      .runSpeed = random.real(2, 10),
                      .jumpHeight = random.real(1.3, 4),
                      .coyoteTime = random.chance(0.3) ? 0 : 0.1,
                      .acceleration = random.real(10, 100),
                      .airControl = random.real(0.2, 1),
                      .airJumps = random.integer(0, 3) / 2,
                      .wallJump = random.chance(0.3)};
        level.add(Object::make("hero", {0, 1}, player));
        level.add(makeBox("floor", BodyType::Static, {3, -0.5}, {random.real(8, 40), 1}));
        for (int i = 0; i < 12; ++i) {
            const auto type = static_cast<BodyType>(random.integer(0, 4) % 3);
            Object box = makeBox("box" + std::to_string(i), type, place(), {random.real(0.3, 4), random.real(0.2, 2)});
            box.angle = random.chance(0.3) ? random.real(-60, 60) : 0;
            Body& body = *box.as<Body>();
            body.shapes[0].oneWay = random.chance(0.2);
            body.shapes[0].springboard = random.chance(0.1) ? 5 : 0;
            if (type == BodyType::Kinematic)
                body.path = {.travel = {random.real(-4, 4), random.real(-3, 3)}, .paused = random.chance(0.3)};
            level.add(std::move(box));
        }
        for (int i = 0; i < 8; ++i) {
            Zone zone{.type = static_cast<ZoneType>(random.integer(1, 7)), .size = {1, random.real(0.3, 4)}};
            if (zone.type == ZoneType::Pickup || zone.type == ZoneType::Plate)
                zone.wires.push_back({"box" + std::to_string(random.integer(0, 11)), WireAction::Remove});
            level.add(Object::make("zone" + std::to_string(i), place(), zone));
        }
        level.add(Object::make("enemy", place(), Enemy{.path = {.travel = {3, 0}}}));
        level.add(
            Object::make("goal", {random.real(18, 24), random.real(0, 5)}, Zone{.pickups = random.integer(0, 3) / 3}));
        return level;
    }

    /// Each holds random buttons for random whiles, mostly to the right, until it dies or 20 seconds are over.
    static bool randomPlayersWin(const Level& level, test::Random& random) {
        const Blueprint blueprint = *Blueprint::of(level);
        for (int player = 0; player < 40; ++player) {
            Simulation simulation = std::move(*Simulation::create(blueprint));
            while (simulation.ticks() < 20 * ticksPerSecond && simulation.deaths() == 0 && !simulation.won()) {
                Buttons buttons;
                buttons.set(random.chance(0.75) ? Button::Right : Button::Left, random.chance(0.9));
                buttons.set(Button::Jump, random.chance(0.5));
                buttons.set(Button::Up, random.chance(0.15));
                for (int ticks = random.integer(3, 35); ticks > 0; --ticks)
                    simulation.tick(buttons);
            }
            if (simulation.won() && simulation.deaths() == 0)
                return true;
        }
        return false;
    }

private slots:
    void randomPlayersDoNotWinWhereTheSearchRanOutOfMoves() {
        std::array<int, 2> levels{}; // Without a route, and with one.
        std::array<int, 2> wins{};
        for (int seed = 0; seed < test::caseCount(5); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            const test::Plant& plant = test::blockers[static_cast<std::size_t>(seed) % test::blockers.size()];
            for (const Level& level :
                 {jumble(random), test::plantedLevel(plant, static_cast<std::uint64_t>(seed), false)}) {
                const Solution solution =
                    *findRoute(level, {.limits = {.seconds = 400, .threads = 1, .ticks = 600'000}, .polish = false});
                if (!solution.found() && solution.end != SearchEnd::OutOfMoves)
                    continue;
                ++levels[solution.found()];
                wins[solution.found()] += randomPlayersWin(level, random) ? 1 : 0;
            }
        }
        qInfo("Random players won %d of %d levels where the search ran out of moves, and %d of %d with a route",
              wins[0], levels[0], wins[1], levels[1]);
        QVERIFY(levels[0] > 0 && wins[1] > 0);
        QCOMPARE(wins[0], 0);
    }

    /// The budget is in ticks, so that the same claims are made on every machine.
    void whateverIsClaimedReplays() {
        int routes = 0;
        std::size_t unreached = 0;
        std::size_t traps = 0;
        // A jumble seldom has a trap.
        const std::string deepPit = "<player y='0.4'/><box y='-5' width='4' height='10'/><goal x='1.5' y='0.5'/>"
                                    "<box x='-3' y='-6' width='2'/><box x='-4.5' height='14'/>";
        for (int seed = -1; seed < test::caseCount(8); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            const Level level = seed < 0 ? test::levelFrom(deepPit) : jumble(random);
            QCOMPARE(test::codesOf(findErrors(level)), "");
            const Survey survey = *surveyLevel(level, {{.seconds = 400, .threads = 1, .ticks = 80'000}});
            routes += survey.route.found() ? 1 : 0;
            unreached += survey.unreached.size();
            traps += survey.traps.size();

            QCOMPARE(test::winsAlive(level, survey.route.input), survey.route.found());
            const auto leadsTo = [&](const InputScript& input, Vec2 place) {
                const Trail trail = *computeTrail(level, recordingOf(input));
                return !trail.first(EventType::Death) && distance(trail.player.back().position, place) < 1e-6;
            };
            QVERIFY(leadsTo(survey.route.input, survey.route.progress.furthest));
            for (const Unreached& missed : survey.unreached)
                QVERIFY(leadsTo(missed.input, missed.nearest));
            for (const Trap& trap : survey.traps)
                QVERIFY(computeTrail(level, recordingOf(trap.input))->player.back().position == trap.position);
        }
        QVERIFY2(routes >= 3 && unreached > 0 && traps > 0,
                 qPrintable(QString("%1 routes, %2 unreached, %3 traps").arg(routes).arg(unreached).arg(traps)));
    }

    void aYardOfEverythingIsCrossed() {
        const int yards = test::caseCount(4);
        int routes = 0;
        for (int seed = 0; seed < yards; ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            const Level level =
                *readLevel("<level version='2' " + std::string(test::yardSettings) + '>' + test::seededYard(random) +
                           "<goal id='far-end' x='49' y='2' height='6'/></level>");
            const Solution route = *findRoute(level, {{.seconds = 400, .threads = 1, .ticks = 20'000}});
            QCOMPARE(test::winsAlive(level, route.input), route.found());
            routes += route.found() ? 1 : 0;
        }
        qInfo("%d of %d", routes, yards);
        QVERIFY(2 * routes >= yards);
    }

    void aVastLevelIsSolvedNearItsStart() {
        Level level = test::levelFrom(R"(<player x="1" y="0.9"/><goal x="40" y="1"/>)");
        for (int i = 0; i < 5000; ++i)
            if (i % 10 < 8)
                level.add(makeBox("box" + std::to_string(i), BodyType::Static,
                                  {1.0 * (i % 1000), -6 * std::floor(i / 1000.0)}));
        const Solution solution = *findRoute(level, {test::patientLimits});

        QVERIFY(test::winsAlive(level, solution.input));
    }
};
JW_TEST(RandomLevelsTest)

} // namespace jw

#include "random_levels_test.moc"
