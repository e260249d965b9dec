#include "game/level/edits/transform.h"
#include "game/project/game_source.h"
#include "game/project/inheritance.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/support/memory_files.h"
#include "tests/support/testing.h"

namespace jw {

class InheritanceTest : public QObject {
    Q_OBJECT

    test::MemoryFiles files;
    const std::string hall = "/game/rooms/hall.jwl";

    Level loaded(const std::string& objects) {
        files.putLevel(hall, objects);
        return *openGame(hall, files)->load(hall);
    }
    static const Player& feelOf(const Level& level) { return *level[level.player()].as<Player>(); }
    static QString saved(const Level& level) { return writeListedLevel(withoutInherited(level)).c_str(); }
    static void changeIn(Level& level, const std::function<void(EditBuilder&)>& build) {
        EditBuilder edit(level);
        build(edit);
        level.apply(edit.finish());
    }
    void follow(Level& level, const Handles& yielding = {}) {
        changeIn(level, [&](EditBuilder& edit) {
            followProject(edit, "/game/rooms", *loadProject("/game/cave.jwp", files), files, yielding);
        });
    }

private slots:
    void init() {
        files = {};
        files.texts["/game/cave.jwp"] =
            "<project><level path='./rooms/hall.jwl'/><level path='tower.jwl'/>"
            "<player id='p' x='9' run-speed='7' jump-height='3' faces-left='true'/>"
            "<sprite id='idle' on='p' x='9' y='0.25' image='art/idle.png'/><sprite id='hat' on='p' image='hat.png'/>"
            "<material id='rock' friction='0.9'/><material id='ice' friction='0'/><entity-type id='npc'/>"
            "<sound for='jump' file='jump.wav'/><sound for='music' file='theme.ogg'/><look for='key' image='k.png'/>"
            "</project>";
    }

    void aLevelTakesWhatItDoesNotState() {
        const Level level = loaded("<player id='hero' x='2' run-speed='5'/><material id='ice' friction='0.1'/>"
                                   "<sound for='music' file='own.ogg'/>");
        QCOMPARE(feelOf(level).runSpeed, 5.0);
        QCOMPARE(feelOf(level).jumpHeight, 3.0);
        QVERIFY(!feelOf(level).facesLeft);
        QCOMPARE(level.find("rock")->as<Material>()->surface.friction, 0.9);
        QCOMPARE(level.find("ice")->as<Material>()->surface.friction, 0.1);
        QCOMPARE(level.ofKind(Kind::Sound).size(), 2U);
        QCOMPARE(level.find("sound-1+")->as<Sound>()->file, "../jump.wav");
        QCOMPARE(level.find("look-1")->as<Look>()->picture.image, "../k.png");
        QVERIFY(level.find("npc") && !level.repeatsAnId());
        QVERIFY(level.find("idle")->position == (Vec2{2, 0.25}));
        QCOMPARE(level.find("idle")->carrier(), "hero");
        QCOMPARE(saved(level).toStdString(), writeListedLevel(*files.storedLevel(hall)));
        QVERIFY(saved(level).contains("run-speed=\"5\""));
    }

    void itsOwnSkinKeepsTheProjectsAway() {
        QCOMPARE(loaded("<player id='hero'/><sprite on='hero' image='me.png'/>").ofKind(Kind::Sprite).size(), 1U);
        QCOMPARE(loaded("<box/>").ofKind(Kind::Sprite).size(), 0U);
    }

    void aChangeMakesItTheLevelsOwn() {
        Level level = loaded("<player id='hero'/>");
        changeIn(level, [&](EditBuilder& edit) {
            transformObjects(edit, Handles{level.player(), level.handleOf("idle"), level.handleOf("hat")},
                             {.offset = {0.1, 0.7}});
        });
        QVERIFY(!saved(level).contains("sprite"));
        changeIn(level, [&](EditBuilder& edit) {
            edit.change(level.player()).as<Player>()->runSpeed = 5;
            edit.change(level.handleOf("rock")).as<Material>()->seed = 3;
            edit.change(level.handleOf("hat")).as<Sprite>()->opacity = 0.5;
        });
        const QString text = saved(level);
        QVERIFY(text.contains("run-speed=\"5\"") && text.contains("rock") && text.contains("idle.png"));
        QVERIFY(!text.contains("jump-height") && !text.contains("ice") && !text.contains("sound"));
        follow(level, {level.player(), level.handleOf("rock"), level.handleOf("hat")});
        QCOMPARE(feelOf(level).runSpeed, 7.0);
        QVERIFY(!saved(level).contains("run-speed") && !saved(level).contains("rock"));
        QVERIFY(!saved(level).contains("sprite"));
    }

    void oneOfItsOwnDrivesTheProjectsAway() {
        Level level = loaded("<player id='hero'/>");
        changeIn(level, [](EditBuilder& edit) { edit.add(Object::make("own", {}, Sound{SoundCue::Jump, "a.wav"})); });
        QCOMPARE(saved(level).count("<sound"), 1);
        follow(level);
        QCOMPARE(sharedWith(level, level.handleOf("own")).size(), 1U);
    }

    void anOpenLevelFollowsTheProject() {
        Level level = loaded("<player id='hero' jump-height='3'/>");
        EditBuilder idle(level);
        followProject(idle, "/game/rooms", *loadProject("/game/cave.jwp", files), files);
        QVERIFY(idle.finish().empty());
        const QString before = saved(level);
        files.texts["/game/cave.jwp"] =
            "<project><level path='rooms/hall.jwl'/><player jump-height='4' mass='9'/><material id='ice'/></project>";
        follow(level);
        QCOMPARE(saved(level), before);
        QCOMPARE(feelOf(level).jumpHeight, 3.0);
        QCOMPARE(writeLevel(level), writeLevel(*openGame(hall, files)->load(hall)));
    }

    void awayFromTheProjectItHasAllInFull() {
        const Level level = standingAlone(loaded("<player id='hero'/>"));
        QVERIFY(!inheritsAnything(level));
        QVERIFY(*readLevel(saved(level).toStdString()) == level);
    }

    void aPrefabUsesTheProjectsMaterial() {
        files.putLevel("/game/rooms/pond.jwl", "<material id='ice' friction='0'/><terrain id='t' materials='ice'/>");
        const Level level = loaded("<instance id='i' prefab='pond.jwl'/>");
        QCOMPARE(level.ofKind(Kind::Material).size(), 2U);
        QVERIFY(isInherited(level, level.handleOf("ice")));
    }

    void aProjectOpensWithoutReadingALevel() {
        const Result<GameSource> game = openGame("/game/cave.jwp", files);
        QVERIFY(game->whole);
        QCOMPARE(game->start, hall);
        QCOMPARE(game->nameOf(hall), "./rooms/hall.jwl");
        QCOMPARE(game->pathFrom(hall, "../tower.jwl"), game->levels.at(1));
        files.putLevel(hall, "<player/>");
        QCOMPARE(feelOf(*game->load(hall)).runSpeed, 7.0);
        QCOMPARE(files.read, (std::vector<std::string>{"/game/cave.jwp", hall}));
        QCOMPARE(game->load("/game/tower.jwl").problem().file, "/game/tower.jwl");
    }

    void aLevelFindsOnlyTheProjectThatListsIt() {
        files.texts["/game/rooms/other.jwp"] = "<project><level path='yard.jwl'/></project>";
        files.texts["/game/rooms/broken.jwp"] = "<project><level path='hall.jwl'></project>";
        files.putLevel(hall, "<player/>");
        files.putLevel("/game/rooms/lone.jwl", "<player/>");
        const Result<GameSource> game = openGame(hall, files);
        QVERIFY(!game->whole);
        QCOMPARE(game->projectPath, "/game/cave.jwp");
        QCOMPARE(game->folder, "/game");
        Problems warnings;
        QVERIFY(!findProject("/game/rooms/lone.jwl", files, &warnings) && warnings.empty());
        QVERIFY(findProject(hall, files, &warnings));
        QCOMPARE(test::codesOf(warnings), "bad-xml");
        QCOMPARE(openGame("/game/rooms/lone.jwl", files)->levels.size(), 1U);
    }

    void aLoneLevelsGameIsWhatItLeadsTo() {
        files.putLevel("/x/a.jwl", "<door to='b.jwl'/><goal next='gone.jwl'/>");
        files.putLevel("/x/b.jwl", "<door to='./a.jwl'/>");
        std::string seen;
        forEachLevel(*openGame("/x/a.jwl", files),
                     [&](const std::string& path, const Result<Level>& level) { seen += path + (level ? " " : "? "); });
        QCOMPARE(seen, "/x/a.jwl /x/b.jwl /x/gone.jwl? ");
    }

    void aGameNeedsAStart() {
        files.texts["/a.jwp"] = "<project/>";
        files.texts["/b.jwp"] = "\n<project start='x.jwl'><level path='y.jwl'/></project>";
        QCOMPARE(openGame("/a.jwp", files).problem().code, "no-levels");
        QCOMPARE(openGame("/b.jwp", files).problem().code, "bad-start");
        QCOMPARE(openGame("/b.jwp", files).problem().line, 2);
    }
};

JW_TEST(InheritanceTest)

} // namespace jw

#include "inheritance_test.moc"
