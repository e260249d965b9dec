#include "game/session/session.h"
#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

namespace jw {

class SessionTest : public QObject {
    Q_OBJECT

    static Session begin(const GameSource& game) { return std::move(*Session::create(game, firstEntry(game))); }
    /// Gives the doors, pickups and wins as words.
    static std::string play(Session& session, std::string_view script) {
        std::string story;
        const Result<InputScript> inputs = parseInputScript(script);
        for (const Buttons buttons : *inputs) {
            session.tick({buttons});
            for (const Event& event : session.events()) {
                if (event.type == EventType::Door || event.type == EventType::Pickup || event.type == EventType::Won)
                    story.append(eventName(event.type))
                        .append(":" + session.eventsVisit()->level()[event.object].id + " ");
            }
        }
        return story;
    }

private slots:
    void oneScriptPlaysThroughDoorsAndGoals() {
        const test::RoomFiles files;
        Session session = begin(files.open());
        QCOMPARE(play(session, "right*300"), "pickup:coin door:east pickup:gem door:stairs won:top ");
        QVERIFY(session.won() && !session.failure());
        QCOMPARE(session.ticks(), 300);
        QCOMPARE(session.frame().tick, 300);
        QCOMPARE(session.frame().visit, 2);
        QCOMPARE(session.frame().pickups, 2);
        QVERIFY(session.simulation().inventory().abilities.has(Ability::Dash));
        QCOMPARE(session.entry().memory.visited.size(), 3U);
        QCOMPARE(session.entry().memory.ticks + session.simulation().ticks(), 300);
    }

    void aLoneLevelsDoorsLeadOnButItsGoalWins() {
        const test::RoomFiles files;
        Session session = begin(files.open("hall.jwl"));
        QCOMPARE(play(session, "right*300"), "pickup:coin door:east pickup:gem won:stairs ");
        QVERIFY(session.won());
    }

    void aDoorCostsNoTick() {
        const test::RoomFiles files;
        const GameSource game = files.open();
        Session session = begin(game);
        Simulation plain = std::move(*Simulation::create(*game.load(game.start)));
        while (plain.door() == Handle::None) {
            QCOMPARE(session.hash(), plain.hash());
            plain.tick(Button::Right);
            session.tick({Button::Right});
        }
        QCOMPARE(session.entry().path, "/game/rooms/the cellar.jwl");
        QCOMPARE(session.simulation().player()->position, (Vec2{0, 1}));
        session.tick({Button::Right});
        QVERIFY(session.simulation().player()->position.x > 0);
    }

    void whatWasCollectedStaysSo() {
        const test::RoomFiles files;
        Session session = begin(files.open());
        QCOMPARE(play(session, test::thereAndBack), "pickup:coin door:east pickup:gem door:west ");
        QCOMPARE(play(session, "right*80"), "door:east ");
        QCOMPARE(session.frame().pickups, 2);
    }

    void aGameGoesOnFromItsLastCheckpoint() {
        const test::RoomFiles files({{std::string("rooms/the cellar.jwl"), "<checkpoint id='flag' x='3' y='0.5'/>"}});
        Session session = begin(files.open());
        play(session, "right*80");
        const Entry saved = entryNow(session.game(), session.entry(), session.simulation());
        QCOMPARE(saved.memory.ticks, 80);
        Session later = std::move(*Session::create(files.open(), saved));
        JW_NEAR(later.simulation().player()->position.x, 3, 0.01);
        QCOMPARE(play(later, "left*60"), "door:west ");
        QVERIFY(later.simulation().inventory().abilities.has(Ability::Dash));
    }

    void everyFieldOfTheMemoryIsInTheHash() {
        const Memory none;
        std::vector<Memory> others(8);
        others[0].inventory.abilities.add(Ability::Shot);
        others[1].inventory.keys[2] = 1;
        others[2].inventory.pickups = 1;
        others[3].inventory.deaths = 1;
        others[4].inventory.wounds = 1;
        others[5].done["a"] = {"b"};
        others[6].visited = {"a"};
        others[7].ticks = 1;
        std::set<std::uint64_t> digests{digestOf(none)};
        for (const Memory& memory : others)
            digests.insert(digestOf(memory));
        std::size_t fields = 0;
        forEachMemoryField(none, [&](std::string_view, const auto&) { ++fields; });
        QCOMPARE(digests.size(), fields + 1);
    }

    void aDoorToNowhereEndsInAProblem() {
        const std::string cellar = "/game/rooms/the cellar.jwl";
        const auto failureWith = [&](const std::optional<std::string>& objects) {
            test::RoomFiles files;
            files.texts.erase(cellar);
            if (objects)
                files.putLevel(cellar, *objects);
            Session session = begin(files.open());
            play(session, "right*100");
            const Problem problem = session.failure().value_or(Problem{});
            return std::string(problem.code) + " " + problem.file + ":" + std::to_string(problem.line);
        };
        QCOMPARE(failureWith({}), "missing-level /game/hall.jwl:3");
        QCOMPARE(failureWith("<player/><pickup id='west'/>"), "missing-door /game/hall.jwl:3");
        QCOMPARE(failureWith("<pickup/>"), "no-player /game/hall.jwl:3");
        QCOMPARE(failureWith("<player/><joint type='weld' b='nobody'/>"), "missing-body " + cellar + ":2");
    }

    void aRoomWithoutAPlayerGetsTheProjects() {
        const auto hashWith = [](const std::string& player) {
            test::RoomFiles files({std::pair{"cave.jwp", "<player id='p' run-speed='7'/>"}});
            files.putLevel("/game/rooms/the cellar.jwl",
                           player + "<box id='floor' y='-0.5' width='60'/><door id='west' y='1' to='../hall.jwl'/>");
            Session session = begin(files.open());
            play(session, "right*100");
            return session.failure() ? 0 : session.hash();
        };
        QVERIFY(hashWith("") != 0 && hashWith("") != hashWith("<player y='1' run-speed='5'/>"));
        QCOMPARE(hashWith(""), hashWith("<player y='1'/>"));
    }

    void aGoalToNowhereIsNoWin() {
        test::RoomFiles files;
        files.texts.erase("/game/tower.jwl");
        Session session = begin(files.open());
        play(session, "right*300");
        QVERIFY(session.failure() && !session.won() && !session.frame().won);
    }
};
JW_TEST(SessionTest)

} // namespace jw

#include "session_test.moc"
