#include "game/session/session.h"
#include "game/solver/game/required.h"
#include "game/solver/game/route_cache.h"
#include "game/solver/game/world_plan.h"
#include "tests/game/solver/solving.h"
#include "tests/game/solver/worlds.h"

namespace jw {

class GamesTest : public QObject {
    Q_OBJECT

    static inline const QString ground = "<player x='2' y='0.4'/><box x='5' y='-0.5' width='12'/>";

    static GameProof proofOf(const GameSource& game, GameOptions options = {}) {
        options.limits = test::patientLimits;
        return *proveGame(game, options);
    }

    static Session played(const GameSource& game, const InputScript& input) {
        Session session = std::move(*Session::create(game, firstEntry(game)));
        for (const Buttons buttons : input)
            session.tick({buttons});
        return session;
    }

    static bool winsAlive(const GameSource& game, const GameProof& proof) {
        const Session session = played(game, inputOf(proof.route));
        return proof.found() && session.won() && session.simulation().deaths() == 0;
    }

    static QString nameOf(const std::string& path) { return QString::fromStdString(path).sliced(3).chopped(4); }
    static QString held(const Inventory& inventory) {
        QStringList names;
        for (const std::string& name : namesOfHeld(inventory))
            names << QString::fromStdString(name);
        return names.join(' ');
    }
    static QString visitsOf(const GameProof& proof) {
        QStringList names;
        for (const GameLeg& leg : proof.route)
            names << nameOf(leg.entry.path);
        return names.join(' ');
    }

    /// The hall's way east takes a dash, which is in the cellar to the west.
    static test::World dashWorld() {
        test::World world;
        world.addRoom("hall", ground + test::doorXml("west", 0, 0, "cellar", "up") +
                                  "<box x='21' y='-0.5' width='6'/>" + test::doorXml("east", 23, 0, "tower", "in"));
        world.addRoom("cellar", ground + test::doorXml("up", 0, 0, "hall", "west") +
                                    "<pickup id='dash' x='9' y='2' gives='dash'/>");
        world.addRoom("tower", ground + test::doorXml("in", 0, 0, "hall", "east") + "<goal x='9' y='0.5'/>");
        return world;
    }

private slots:
    void itComesBackWithWhatItFound() {
        test::World world = dashWorld();
        world.addRoom("attic", ground + "<goal/>");
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QVERIFY(winsAlive(game, proof));
        QCOMPARE(visitsOf(proof), "hall cellar hall tower");
        QCOMPARE(test::nameOf(proof.explored), "finished");
        QStringList order;
        for (const RoomProof& room : proof.rooms) {
            order << nameOf(room.path) + ':' +
                         (room.entry ? held(room.entry->arrival.inventory) + '+' + held(room.gains) : "never");
            QVERIFY(!room.entry || played(game, room.input).entry() == *room.entry);
        }
        QCOMPARE(order.join(' '), "hall:+ cellar:+dash tower:dash+ attic:never");
        QVERIFY(proof.deadEnds.empty());
    }

    void theRouteLeavesOutWhereItOnlyLookedAround() {
        test::World world;
        const auto addRoom = [&](const QString& name, const QString& west, const QString& east, const QString& more) {
            world.addRoom(name, ground + more + (west.isEmpty() ? "" : test::doorXml("west", 0, 0, west, "east")) +
                                    (east.isEmpty() ? "" : test::doorXml("east", 10, 0, east, "west")));
        };
        addRoom("hall", "tower", "cellar", "<gate x='1' y='3' width='0.4' height='6' key='gold'/>");
        addRoom("cellar", "hall", "closet", "<key x='5' y='0.5'/>");
        addRoom("closet", "cellar", "", "");
        addRoom("tower", "", "hall", "<goal x='5' y='0.5'/>");
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QVERIFY(winsAlive(game, proof) && proof.room(test::World::pathOf("closet"))->entry);
        QCOMPARE(visitsOf(proof), "hall cellar hall tower");
        for (const GameLeg& leg : proof.route) {
            const InputScript all = inputOf(proof.route);
            QVERIFY(played(game, {all.begin(), all.begin() + leg.firstTick}).entry() == leg.entry);
        }
    }

    void aFalseWallIsNothingToComeBackWith() {
        const auto gainedBy = [](const QString& wires) {
            test::World world;
            world.addRoom("hall", ground + test::doorXml("out", 9, 0, "hall", "out") +
                                      "<speaker id='chime'/><sprite id='wall' image='wall.png'/><box id='lid' y='9'/>"
                                      "<trigger x='5' y='0.5' once='true'>" +
                                      wires + "</trigger>");
            const GameSource game = world.game();
            const Memory memory = played(game, InputScript(120, Button::Right)).entry().memory;
            const WorldPlan plan(game, {}, {});
            return QString("%1 done, %2 held, %3 to fetch")
                .arg(memory.done.at("hall.jwl").size())
                .arg(plan.holdingsOf(memory).wealth())
                .arg(plan.rooms.front().switches.size());
        };
        QCOMPARE(gainedBy("<wire target='wall' action='hide'/><wire target='chime' action='play'/>"),
                 "1 done, 0 held, 0 to fetch");
        QCOMPARE(gainedBy("<wire target='wall' action='hide'/><wire target='lid' action='remove'/>"),
                 "1 done, 1 held, 1 to fetch");
    }

    void aLoneLevelGoesThroughItsDoors() {
        test::World world = dashWorld();
        const GameSource game = *openGame(test::World::pathOf("hall"), world.files());
        QVERIFY(!game.whole && winsAlive(game, proofOf(game)));
    }

    void aRoomThatCanBeEnteredTooSoonIsADeadEnd() {
        test::World world = dashWorld();
        world.addRoom("cellar", ground + test::doorXml("up", 0, 0, "hall", "west") +
                                    "<pickup x='9' y='2' gives='dash'/>" + "<box x='5' y='1.7' height='0.2'/>" +
                                    test::doorXml("hole", 5, 1.8, "pit", ""));
        world.addRoom("pit", ground + "<box x='21' y='-0.5' width='6'/>" + test::doorXml("out", 23, 0, "hall", "west"));
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QVERIFY(winsAlive(game, proof));
        QCOMPARE(proof.deadEnds.size(), 1U);
        const DeadEnd& end = proof.deadEnds.front();
        QCOMPARE(nameOf(end.entry.path) + ':' + held(end.entry.arrival.inventory), "pit:");
        QCOMPARE(test::nameOf(end.end), "out-of-moves");
        QVERIFY(played(game, end.input).entry() == end.entry);
    }

    void aOneWayDoorIsNotTakenWithoutTheKey() {
        test::World world;
        world.addRoom("a", ground + "<key x='-0.5' y='2.5'/><goal x='9' y='0.5' next='b.jwl'/>");
        world.addRoom("b", ground + "<goal x='9' y='0.5' next='c.jwl'/>");
        world.addRoom("c", ground + "<gate x='6' y='10' height='20'/><goal x='9' y='0.5'/>");
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QVERIFY(winsAlive(game, proof));
        QCOMPARE(visitsOf(proof), "a b c");
        QCOMPARE(proof.deadEnds.size(), 1U);
    }

    void pickupsCountAcrossLevels() {
        test::World world;
        const QString coins = "<pickup x='-0.5' y='2.5'/><pickup x='5' y='2.5'/><pickup x='5' y='30'/>";
        world.addRoom("a", ground + coins + "<goal x='9' y='0.5' next='b.jwl'/>");
        world.addRoom("b", ground + coins + "<goal x='9' y='0.5' next='c.jwl'/>");
        world.addRoom("c", ground + coins + "<goal x='9' y='0.5' pickups='6'/>");
        const GameSource game = world.game();
        QVERIFY(winsAlive(game, proofOf(game, {.explores = false})));
    }

    void aKeyIsNotWastedOnTheWrongGate() {
        test::World world;
        const QString gate = "<gate x='%1' y='10' height='20' uses-key='true'/>";
        world.addRoom("a", "<player y='0.4'/><box y='-0.5' width='20'/><key x='1' y='0.5'/>" + gate.arg(-4) +
                               gate.arg(4) + test::doorXml("east", 8, 0, "closet", "in") +
                               test::doorXml("west", -8, 0, "end", "in"));
        world.addRoom("closet", ground + test::doorXml("in", 0, 0, "a", "east"));
        world.addRoom("end", ground + test::doorXml("in", 0, 0, "a", "west") + "<goal x='9' y='0.5'/>");
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QVERIFY(winsAlive(game, proof));
        QCOMPARE(visitsOf(proof), "a end");
    }

    void aLeverOpensTheWayForAnotherDoor() {
        test::World world;
        world.addRoom("a",
                      ground + test::doorXml("west", 0, 0, "b", "west") + test::doorXml("east", 10, 0, "b", "east"));
        world.addRoom("b", "<player y='0.4'/><box x='10' y='-0.5' width='22'/><box x='6' y='10' height='20'/>" +
                               test::doorXml("west", 0, 0, "a", "west") + test::doorXml("east", 8, 0, "a", "east") +
                               "<lever x='4' y='0.5'><wire target='wall' action='remove'/></lever>"
                               "<box id='wall' x='14' y='10' height='20'/><goal x='18' y='0.5'/>");
        const GameSource game = world.game();
        QVERIFY(winsAlive(game, proofOf(game, {.explores = false})));
    }

    void aBrokenRoomIsNamedAndTheRestIsProved() {
        test::World world = dashWorld();
        world.addRoom("cellar", ground + "<joint type='weld' b='nobody'/>");
        const GameSource game = world.game();
        const GameProof proof = proofOf(game);
        QCOMPARE(test::nameOf(proof.end), "out-of-moves");
        QVERIFY(proof.room(test::World::pathOf("cellar"))->error);
        const Session session = played(game, inputOf(proof.route));
        QVERIFY(distance(session.simulation().player()->position, proof.route.back().route->progress.furthest) < 1e-9);
        JW_NEAR(proof.route.back().route->progress.furthest.x, 11, 0.5);
    }

    void aSearchThatIsCutShortSaysSo() {
        test::World world = dashWorld();
        const GameProof proof = *proveGame(world.game(), {.limits = {.seconds = 400, .threads = 1, .ticks = 100}});
        QCOMPARE(test::nameOf(proof.end) + ' ' + test::nameOf(proof.explored), "out-of-time out-of-time");
        QCOMPARE(test::nameOf(proveGame(world.game(), {}, [] { return true; })->end), "cancelled");
    }

    void afterAnEditOnlyThatRoomIsSearched() {
        test::World world = dashWorld();
        RouteCache cache;
        const GameProof first = proofOf(world.game(), {.cache = &cache});
        const GameProof again = proofOf(world.game(), {.cache = &cache});
        QVERIFY(first.searches > 5 && again.searches == 0 && inputOf(again.route) == inputOf(first.route));

        world.addRoom("tower", ground + test::doorXml("in", 0, 0, "hall", "east") +
                                   "<hazard x='5' y='0.2'/><goal x='9' y='0.5'/>");
        const GameProof edited = proofOf(world.game(), {.cache = &cache});
        QVERIFY(winsAlive(world.game(), edited));
        QCOMPARE(edited.searches, 2);

        world.addRoom("cellar", ground + test::doorXml("up", 0, 0, "hall", "west"));
        QVERIFY(!proofOf(world.game(), {.cache = &cache}).found());
    }

    void plantedChainsAreFollowed() {
        for (int seed = 0; seed < test::caseCount(6); ++seed) {
            test::PlantedWorld planted(static_cast<std::uint64_t>(seed), 3 + seed % 4);
            const GameSource game = planted.world.game();
            const GameProof proof = proofOf(game);
            QVERIFY2(winsAlive(game, proof), qPrintable(QString::number(seed)));
            QVERIFY(std::ranges::all_of(proof.rooms, [](const RoomProof& room) { return room.entry && room.left; }));
            QVERIFY(proof.deadEnds.empty());
            for (int hall = 1; hall <= planted.prizes.size(); ++hall) {
                const Entry& entry = *proof.room(test::World::pathOf("h" + QString::number(hall)))->entry;
                QVERIFY(held(entry.arrival.inventory).split(' ').contains(planted.prizes[hall - 1]));
            }
            const GameProof threaded = *proveGame(game, {.limits = {.seconds = 400, .threads = 3}});
            QVERIFY(inputOf(threaded.route) == inputOf(proof.route));
        }
    }

    void aPlantedPrizeIsRequiredUntilADoorLeadsRoundItsLock() {
        for (int seed = 0; seed < test::caseCount(2); ++seed) {
            test::PlantedWorld planted(static_cast<std::uint64_t>(seed), 3);
            const GameObject last{"", planted.prizes.back().toStdString()};
            RouteCache cache;
            constexpr SearchLimits brief{.seconds = 400, .threads = 1, .ticks = 150'000};
            QVERIFY(!checkRequired(planted.world.game(), last, cache, brief)->skipped);

            const std::string path = test::World::pathOf("h1");
            const QString hall =
                QString::fromStdString(planted.world.files().texts.at(path)).section('\n', 1).chopped(8);
            planted.world.addRoom("h1", hall + "<door id='secret' x='9' y='4' to='h2.jwl' at='west'/>");
            const GameSource game = planted.world.game();
            const RequiredVerdict verdict = *checkRequired(game, last, cache, brief);
            QVERIFY(verdict.skipped);
            const Session session = played(game, *parseInputScript(verdict.message.arguments.at(0)));
            QVERIFY(session.won() && !held(session.simulation().inventory()).contains(planted.prizes.back()));
        }
    }
};
JW_TEST(GamesTest)

} // namespace jw

#include "games_test.moc"
