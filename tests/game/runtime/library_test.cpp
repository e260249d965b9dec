#include "tests/support/testing.h"

#include <jumpwright/play.h>

#include <box2d/box2d.h>

namespace jw {

/// What a game may do beyond the frozen program in tests/packaging/consumer.
class LibraryTest : public QObject {
    Q_OBJECT

    static jumpwright::Level parsed(const std::string& objects) {
        return *jumpwright::Level::parse("<level version='1' gravity-y='0'>" + objects + "</level>");
    }
    static jumpwright::Object objectAt(const jumpwright::Level& level, std::size_t index) {
        return level.objects().at(index);
    }

private slots:
    void aForceFromTheGameLastsOneTick() {
        const jumpwright::Level level = parsed("<crate/>");
        jumpwright::Game game = std::move(*jumpwright::Game::start(level));
        b2Body& crate = *game.body(objectAt(level, 0));
        crate.ApplyForceToCenter({60, 0}, true);
        for (int tick = 0; tick < 30; ++tick)
            game.tick();
        JW_NEAR(crate.GetLinearVelocity().x, 1, 1e-5);
    }

    void aJointOfTheGamesOwnIsNotTakenForTheLevels() {
        const jumpwright::Level level = parsed("<joint type='weld' b='kept' ax='9'/><crate id='doomed'/>"
                                               "<crate id='kept' x='9'/>"
                                               "<trigger by='crate'><wire target='doomed' action='remove'/></trigger>");
        jumpwright::Game game = std::move(*jumpwright::Game::start(level));
        b2FrictionJointDef own;
        own.Initialize(game.body(objectAt(level, 1)), game.body(objectAt(level, 2)), {0, 0});
        own.userData = game.joint(objectAt(level, 0))->GetUserData();
        game.world().CreateJoint(&own);
        game.tick();
        QVERIFY(game.isGone(objectAt(level, 1)));
        QVERIFY(!game.isGone(objectAt(level, 0)));
    }

    void paintedGroundIsThereAndNamesItsLayer() {
        const jumpwright::Level level = *jumpwright::Level::parse(
            "<level version='2'><crate x='1' y='2'/><crate x='11' y='2'/><material id='rock'/>"
            "<terrain id='land' materials='rock'><row cells='1*2'/></terrain>"
            "<tiles id='ledge' x='10' solid='true'><row cells='1*2'/></tiles></level>");
        const auto underCrates = [&](const auto& owner) {
            QStringList ids;
            for (const std::size_t crate : {0U, 1U})
                for (b2ContactEdge* edge = owner.body(objectAt(level, crate))->GetContactList(); edge;
                     edge = edge->next)
                    for (const b2Fixture* fixture : {edge->contact->GetFixtureA(), edge->contact->GetFixtureB()})
                        if (fixture->GetBody() == edge->other)
                            ids << QString::fromStdString(std::string(owner.objectOf(fixture)->id()));
            return ids.join(' ');
        };
        b2World world({0, 0});
        const jumpwright::Physics physics = std::move(*jumpwright::Physics::build(level, world));
        jumpwright::Game game = std::move(*jumpwright::Game::start(level));
        for (int tick = 0; tick < 90; ++tick) {
            world.Step(1.0F / 60, 8, 3);
            game.tick();
        }
        QCOMPARE(underCrates(physics), "land ledge");
        QCOMPARE(underCrates(game), "land ledge");
        JW_NEAR(physics.pose(objectAt(level, 0)).position.y, 0.5, 0.03);
        JW_NEAR(game.pose(objectAt(level, 1)).position.y, 0.5, 0.03);
    }

    void aPausedPlatformStandsStillInTheGamesOwnWorld() {
        const jumpwright::Level level = parsed("<platform travel-y='3' velocity-x='2' spin='90' paused='true'/>");
        b2World world({0, 0});
        jumpwright::Physics physics = std::move(*jumpwright::Physics::build(level, world));
        physics.drive(0, 0.5);
        world.Step(0.5F, 8, 3);
        const jumpwright::Pose pose = physics.pose(objectAt(level, 0));
        QVERIFY(pose.position.x == 0 && pose.position.y == 0 && pose.angle == 0);
    }

    void aBodyOfTheGameMeetsTheLevelWhicheverCameFirst() {
        for (const bool levelFirst : {true, false}) {
            b2World world({0, 0});
            const auto build = [&] { QVERIFY(jumpwright::Physics::build(parsed("<box/>"), world)); };
            if (levelFirst)
                build();
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.position = {0, 0.99F};
            b2CircleShape ball;
            ball.m_radius = 0.5F;
            world.CreateBody(&definition)->CreateFixture(&ball, 1);
            if (!levelFirst)
                build();
            world.Step(0.01F, 8, 3);
            QCOMPARE(world.GetContactCount(), 1);
        }
    }

    void anObjectOfAnotherLevelCountsAsNothing() {
        const jumpwright::Object stranger = objectAt(parsed("<crate x='4'/>"), 0);
        const jumpwright::Game game = std::move(*jumpwright::Game::start(parsed("<crate/>")));
        QVERIFY(!game.body(stranger) && !game.joint(stranger) && !game.isGone(stranger));
        QCOMPARE(game.pose(stranger).position.x, 4);
    }
};
JW_TEST(LibraryTest)

} // namespace jw

#include "library_test.moc"
