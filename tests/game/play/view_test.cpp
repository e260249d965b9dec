#include "game/xml/level_xml.h"
#include "tests/game/play/game_rig.h"

namespace jw::test {

class ViewTest : public QObject {
    Q_OBJECT

    struct Rig : GameRig {
        explicit Rig(const std::string& objects, bool lessMotion = false, const std::string& player = {})
            : GameRig(gameWithoutFiles(*readLevel("<level version='2'><player y='0.4' " + player +
                                                  "/><box y='-0.5' width='900'/>" + objects + "</level>")),
                      nullptr, [lessMotion](GameHost& host) { host.prefersLessMotion = lessMotion; }) {}

        /// After that many further ticks, each with its picture.
        Bounds view(int ticks = 0) {
            for (texts(); ticks > 0; --ticks, texts())
                wait(1);
            return game.loop().viewport().visible();
        }
        Effects effects(int tick, bool lessMotion = false) const {
            Frame then = frame();
            then.tick = tick;
            then.player = game.run().trail()->player[static_cast<std::size_t>(tick)];
            return effectsAt(game.run().level(), then, *game.run().trail(), tick, false, lessMotion);
        }
        int tickOf(EventType type) const { return game.run().trail()->first(type)->tick; }
        int countOf(Art art) {
            NoPictures pictures;
            const auto showsIt = [art](const DrawItem& item) {
                return item.type == DrawItem::Type::Picture && item.picture == pictureOf(art);
            };
            return static_cast<int>(std::ranges::count_if(game.draw(size, 1, pictures).items(), showsIt));
        }
    };
    static constexpr const char* rooms =
        "<camera-zone x='-10' y='5' width='24' height='14'/><camera-zone x='14' y='5' width='24' height='14'/>";

private slots:
    void theCameraScrollsFromRoomToRoom() {
        for (const bool lessMotion : {false, true}) {
            Rig rig(rooms, lessMotion);
            JW_NEAR(rig.view().max.x, 2, 0.02);
            QVERIFY(rig.runUntil([&] { return rig.view(), rig.frame().player->position.x > 2.2; }));
            QCOMPARE(rig.view(8).min.x < 0, !lessMotion);
            JW_NEAR(rig.view(40).min.x, 2, 0.02);
        }
    }

    void theCountersShowTheDesignersPickupAndKey() {
        const std::string things = "<pickup x='90'/><key y='0.5'/>";
        Rig plain(things);
        Rig dressed(things + "<look for='pickup' image='gem.png'/><look for='key' image='card.png'/>");
        plain.wait(60);
        dressed.wait(60);
        QCOMPARE(plain.countOf(Art::Coin), 1);
        QCOMPARE(dressed.countOf(Art::Coin), 0);
        QCOMPARE(dressed.countOf(Art::Missing), 2);
    }

    void theSmallestZoneThatIsOnWins() {
        const std::string lock = "<camera-zone x='1' y='2' width='8' height='8' camera='lock' view-height='6' ";
        const Bounds locked = Rig(rooms + lock + "/>").view();
        JW_NEAR(distance(locked.centre(), {1, 2}), 0, 0.02);
        JW_NEAR(locked.size().y, 6, 1e-9);
        JW_NEAR(Rig(rooms + lock + "enabled='false'/>").view().max.x, 2, 0.02);
    }

    void nothingOutsideANarrowRoomShows() {
        Camera camera;
        camera.setFraming({.source = handleAt(1), .room = Bounds{{-2, 0}, {2, 50}}}, {}, {1280, 720}, false);
        QVERIFY(camera.uncovered({}, {1280, 720}) == (Bounds{{-2, 0}, {2, 12}}));
    }

    void anUprightPhoneShowsAsMuchAcrossAsItWouldUpwards() {
        Rig rig("");
        rig.size = {390, 844};
        JW_NEAR(rig.view().size().x, 12, 1e-9);
        Settings settings;
        settings.bottom = -1;
        QVERIFY(Camera().viewport(settings, rig.size).toScreen({0, -1}).y < rig.size.y - 200);
    }

    void aWireSendsTheCameraAway() {
        Rig rig("<marker id='far' x='60' y='9'/><trigger y='0.5'><wire target='far' action='look'/></trigger>");
        JW_NEAR(distance(rig.view(40).centre(), {60, 9}), 0, 0.03);
    }

    void theHudNamesAbilitiesSignsAndLevers() {
        Rig rig("<pickup x='2' y='0.5' gives='dash'/><sign x='5' y='0.5' text='この先 خطر'/><lever x='9' y='0.5'/>");
        QVERIFY(rig.runUntil([&] { return rig.shows("Dash: press C"); }) && !rig.shows("この先"));
        rig.tap(Pad{.left = true});
        QVERIFY(rig.shows("Dash: press the top button"));
        QVERIFY(rig.runUntil([&] { return rig.shows("この先 خطر"); }));
        QVERIFY(rig.runUntil([&] { return rig.shows("Pull: p"); }) && !rig.shows("この先"));
        rig.wait(400);
        QVERIFY(!rig.shows("Dash"));
    }

    void theHudShowsHitPointsAndKeysAndMercyBlinks() {
        Rig rig("<key x='2' y='0.5'/><key x='3' y='0.5'/><hazard x='6' y='0.5'/>", false, "hit-points='3'");
        QVERIFY(rig.runUntil([&] { return rig.frame().player->hitPoints == 2; }));
        QVERIFY(rig.countOf(Art::Heart) == 2 && rig.countOf(Art::HeartEmpty) == 1 && rig.shows("|0|2|"));
        rig.wait(12);
        const int hurt = rig.tickOf(EventType::Hurt);
        QVERIFY(rig.effects(hurt + 1).opacity != rig.effects(hurt + 11).opacity);
        QVERIFY(rig.effects(hurt + 1, true).opacity == rig.effects(hurt + 11, true).opacity);
        QCOMPARE(rig.effects(hurt - 1).opacity, 1);
    }

    void effectsFollowTheirEventsAndNeverPrecedeThem() {
        Rig rig("<hazard x='9' y='0.5'/>", false, "dashes='true'");
        rig.wait(30);
        rig.tap("Space");
        rig.wait(90);
        rig.tap("KeyC");
        QVERIFY(rig.runUntil([&] { return rig.frame().deaths > 0; }));
        rig.wait(20);
        for (const EventType type : {EventType::Jump, EventType::Dash, EventType::Death}) {
            const int tick = rig.tickOf(type);
            const Effects before = rig.effects(tick - 1);
            const Effects after = rig.effects(tick + 3);
            const Effects calm = rig.effects(tick + 3, true);
            QVERIFY(!after.specks.empty());
            QCOMPARE(after.squash.y > 1, type == EventType::Jump);
            QCOMPARE(after.shake != Vec2{}, type == EventType::Death);
            for (const Effects& none : {before, calm})
                QVERIFY(none.specks.empty() && none.shake == Vec2{} && none.squash == (Vec2{1, 1}));
        }
    }

    void aDoorFadesAndLeavesItsDustBehind() {
        Rig rig("<pickup x='1.5' y='0.5'/><door id='a' x='2' y='1' at='b'/><door id='b' x='40' y='1' at='a'/>");
        QVERIFY(rig.runUntil([&] { return rig.frame().visit == 1; }));
        rig.wait(30);
        const int door = rig.tickOf(EventType::Door);
        QVERIFY(rig.effects(door + 1).fade > 0.9 && rig.effects(door + 1).specks.empty());
        QCOMPARE(rig.effects(door + 25).fade, 0);
    }
};
JW_TEST(ViewTest)

} // namespace jw::test

#include "view_test.moc"
