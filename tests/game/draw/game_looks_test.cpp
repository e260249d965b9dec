#include "game/draw/draw_scene.h"
#include "game/draw/wire_routes.h"
#include "game/sim/frame.h"
#include "tests/support/newest_level.h"

#include <set>

namespace jw {

class GameLooksTest : public QObject {
    Q_OBJECT

    /// A picture's id follows from the first letter of its file.
    static PictureId idOf(char letter) { return static_cast<PictureId>(1000 + letter); }
    struct LetteredPictures : PictureSource {
        int frameCount(const Sprite&) override { return 1; }
        Picture frame(const Sprite& sprite, int) override { return {idOf(sprite.image.front())}; }
    };

    static DrawList drawn(const Level& level, DrawOptions options = {}) {
        LetteredPictures pictures;
        DrawList list;
        list.begin({{}, 40, {800, 600}});
        options.sky = false;
        drawScene(list, level, Scene(level), pictures, options);
        return list;
    }
    static std::vector<DrawItem> itemsOf(const DrawList& list, PictureId picture) {
        std::vector<DrawItem> found;
        for (const DrawItem& item : list.items())
            if ((item.type == DrawItem::Type::Picture || item.type == DrawItem::Type::Pattern) &&
                item.picture == picture)
                found.push_back(item);
        return found;
    }
    static bool shows(const DrawList& list, Art art) { return !itemsOf(list, pictureOf(art)).empty(); }
    static std::set<PictureId> artIn(const std::string& objects) {
        const DrawList list = drawn(test::newestLevelFrom(objects));
        std::set<PictureId> art;
        for (const DrawItem& item : list.items())
            if (item.type == DrawItem::Type::Picture)
                art.insert(item.picture);
        return art;
    }
    static QStringList textsIn(const DrawList& list) {
        QStringList texts;
        for (const DrawItem& item : list.items())
            if (item.type == DrawItem::Type::Text)
                texts << QString::fromStdString(list.textOf(item).text);
        return texts;
    }
    static int strongestAlpha(const DrawList& list) {
        int alpha = 0;
        for (const DrawItem& item : list.items()) {
            if (item.type != DrawItem::Type::Blocks)
                alpha = std::max<int>(alpha, item.colour.a);
            for (const Block& block : item.type == DrawItem::Type::Blocks ? list.blocksOf(item) : std::span<Block>())
                alpha = std::max<int>(alpha, block.colour.a);
        }
        return alpha;
    }

private slots:
    void keysLocksAndAbilitiesDifferWithoutTheirColours() {
        std::set<std::set<PictureId>> seen;
        for (const std::string colour : {"gold", "red", "green", "blue", "silver", "purple"}) {
            seen.insert(artIn("<key colour='" + colour + "'/>"));
            seen.insert(artIn("<gate key='" + colour + "'/>"));
        }
        for (const std::string ability : {"none", "air-jump", "wall-jump", "dash", "shot"})
            seen.insert(artIn("<pickup gives='" + ability + "'/>"));
        QCOMPARE(seen.size(), 17U);
    }

    void aPictureOnCrumblingGroundGivesWarning_data() {
        QTest::addColumn<QString>("objects");
        QTest::newRow("a sprite") << "<box id='stone' crumble='1'/><sprite on='stone' image='s.png'/>";
        QTest::newRow("a fill") << "<box id='stone' crumble='1'/><sprite on='stone' image='s.png' fill='true'/>";
        QTest::newRow("a look") << "<platform id='stone' crumble='1'/><look for='platform' image='s.png'/>";
    }
    void aPictureOnCrumblingGroundGivesWarning() {
        QFETCH(QString, objects);
        const Level level = test::newestLevelFrom(objects.toStdString());
        const auto heightAt = [&](double progress) {
            Frame frame;
            frame.crumbling.push_back({level.handleOf("stone"), progress});
            const DrawList list = drawn(level, {.frame = &frame});
            return list.pointsOf(itemsOf(list, idOf('s')).at(0)).front().y;
        };
        QVERIFY(heightAt(0.3) != heightAt(0) && heightAt(0.9) != heightAt(0.3));
    }

    void aWiredPickupIsACoinThatShines() {
        const std::set<PictureId> art = artIn("<pickup><wire target='gone' action='remove'/></pickup>");
        QVERIFY(art.contains(pictureOf(Art::Coin)) && art != artIn("<pickup/>"));
    }

    void playersSeeNoMachinery() {
        const Frame frame;
        for (const char* unseen : {"<door seamless='true'/>", "<camera-zone/>", "<logic type='and'/>", "<speaker/>",
                                   "<trigger><wire target='m' action='teleport'/></trigger><marker id='m' x='3'/>"}) {
            QVERIFY2(!drawn(test::newestLevelFrom(unseen)).items().empty(), unseen);
            QVERIFY2(drawn(test::newestLevelFrom(unseen), {.frame = &frame}).items().empty(), unseen);
        }
        QVERIFY(shows(drawn(test::newestLevelFrom("<door/>"), {.frame = &frame}), Art::Door));
    }

    void aPlaytestLightsGatesAndWires() {
        const Level level =
            test::newestLevelFrom("<logic id='c' type='counter' count='4'><wire target='t' action='signal'/></logic>"
                                  "<logic id='t' type='timer' seconds='2.5' x='4'/>");
        Frame frame;
        frame.charges = {{level.handleOf("c"), 0.75}};
        const auto litLines = [&] {
            const DrawList list = drawn(level, {.frame = &frame, .logic = true});
            return std::ranges::count_if(list.items(), [](const DrawItem& item) {
                return item.type == DrawItem::Type::Line && item.colour.g == 255;
            });
        };
        QCOMPARE(textsIn(drawn(level, {.frame = &frame, .logic = true})),
                 (QStringList{"COUNTER", "3/4", "TIMER", "2.5 s"}));
        QCOMPARE(litLines(), 0);
        frame.pressed = {level.handleOf("c")};
        QCOMPARE(litLines(), 1);
    }

    void whatStartsAbsentIsAGhostToTheDesigner() {
        for (const char* absent :
             {"<sprite image='a.png' starts-hidden='true'/>",
              "<box id='b' enabled='false'/><logic x='99'><wire target='b' action='switch-on'/></logic>",
              "<door enabled='false'/>", "<group id='g' spawns='2'/><group id='h' parent='g'/><walker parent='h'/>",
              "<key id='c' enabled='false'/><sprite image='a.png' on='c'/>"}) {
            const int alpha = strongestAlpha(drawn(test::newestLevelFrom(absent)));
            QVERIFY2(alpha > 60 && alpha < 160, absent);
            QVERIFY2(drawn(test::newestLevelFrom(absent), {.asPlayed = true}).items().empty(), absent);
        }
    }

    void aBodyThatNothingSwitchesOnIsScenery() {
        const auto items = [](const char* xml) {
            return drawn(test::levelFrom(xml), {.asPlayed = true}).items().size();
        };
        QCOMPARE(items("<box enabled='false'/>"), items("<box/>"));
        QCOMPARE(items("<crate id='c' enabled='false'/><sprite image='a.png' on='c'/>"), 1U);
    }

    void picturesFadeAsTheFrameSays() {
        for (const char* picture :
             {"<sprite id='p' image='a.png'/>",
              "<tileset id='s' image='a.png'/><tiles id='p' tilesets='s'><row row='0' cells='1*3'/></tiles>",
              "<material id='m'/><terrain id='p' materials='m'><row row='0' cells='1*3'/></terrain>"}) {
            const Level level = test::newestLevelFrom(picture);
            Frame frame;
            QCOMPARE(strongestAlpha(drawn(level, {.frame = &frame})), 255);
            frame.opacities = {{level.handleOf("p"), 0.2}};
            QCOMPARE(strongestAlpha(drawn(level, {.frame = &frame})), 51);
            frame.opacities.front().share = 0;
            QVERIFY(drawn(level, {.frame = &frame}).items().empty());
        }
    }

    void copiesCarryTheirSpritesAndKeepTheirPlaceInTheOrder() {
        const Level level = test::newestLevelFrom(
            "<group id='g' spawns='3'/><walker id='w' parent='g' x='100'/>"
            "<sprite image='a.png' on='w' parent='g' x='100.5'/><sprite image='b.png' order='1'/>");
        const Handle walker = level.handleOf("w");
        Frame frame;
        frame.gone = {walker};
        frame.copies = {{walker, 1, {{2, 0}}, true}, {walker, 2, {{-2, 0}}, false}};
        const DrawList list = drawn(level, {.frame = &frame});
        QCOMPARE(list.items().size(), 3U);
        QCOMPARE(list.items().back().picture, idOf('b'));
        JW_NEAR(list.pointsOf(list.items()[0])[1].x, 400 + 3 * 40, 1e-3);
        JW_NEAR(list.pointsOf(list.items()[1])[1].x, 400 - 3 * 40, 1e-3);
    }

    void aTurretsBarrelAimsAndItsMountStays() {
        const Level level = test::newestLevelFrom("<turret id='t' aims='true'/>");
        Frame frame;
        frame.poses = {{level.handleOf("t"), {{}, 90}}};
        const DrawList list = drawn(level, {.frame = &frame});
        const auto barrel = list.pointsOf(itemsOf(list, pictureOf(Art::Turret)).at(0));
        const auto mount = list.pointsOf(itemsOf(list, pictureOf(Art::TurretMount)).at(0));
        JW_NEAR(barrel[0].x, barrel[1].x, 1e-3);
        JW_NEAR(mount[0].y, mount[1].y, 1e-3);
    }

    void aLookDressesAllOfItsRoleButWhatHasASprite() {
        const Level level = test::newestLevelFrom(
            "<look for='lever' image='l.png' scale-x='2'/><look for='lever-pulled' image='p.png'/>"
            "<look for='plate' image='q.png'/><look for='key' image='k.png'/><look for='shot' image='s.png'/>"
            "<lever id='a'/><lever id='b' x='2'/><lever id='c' x='4'/><sprite image='o.png' on='c' x='4'/>"
            "<plate id='d'/><key colour='red'/><sign/>");
        Frame frame;
        frame.pressed = {level.handleOf("b"), level.handleOf("d")};
        frame.shots = {{1, {}, {1, 0}}};
        const DrawList list = drawn(level, {.frame = &frame});
        for (const char letter : {'l', 'p', 'o', 'q', 'k', 's'})
            QCOMPARE(itemsOf(list, idOf(letter)).size(), 1U);
        const auto lever = list.pointsOf(itemsOf(list, idOf('l')).front());
        JW_NEAR(lever[1].x - lever[0].x, 80, 1e-3);
        QVERIFY(!shows(list, Art::LeverBase) && !shows(list, Art::KeyBlank) && !shows(list, Art::Shot));
        QVERIFY(shows(list, Art::EmblemRed) && shows(list, Art::Sign));
    }

    void theHeroSquashesOntoItsSolesAndBlinks() {
        const Level level =
            test::newestLevelFrom("<player id='p' width='1' height='1'/><sprite image='a.png' on='p'/>");
        const DrawList list = drawn(level, {.asPlayed = true, .heroSquash = {1.5, 0.5}, .heroOpacity = 0.2});
        const auto corners = list.pointsOf(list.items().front());
        JW_NEAR(corners[1].x - corners[0].x, 60, 1e-3);
        JW_NEAR(corners[0].y, 300, 1e-3);
        JW_NEAR(corners[2].y, 320, 1e-3);
        QCOMPARE(strongestAlpha(list), 51);
    }

    void wiresToOneTargetBowApartAndReachIntoGroups() {
        const Level level = test::newestLevelFrom(
            "<plate id='p'><wire target='g' action='show'/><wire target='g' action='spawn'/></plate>"
            "<group id='g'/><box parent='g' x='4'/><box parent='g' x='8' y='2'/>");
        const auto routes = wireRoutes(level, *level.find("p"));
        QCOMPARE(routes.size(), 2U);
        QCOMPARE(routes[0].points.back(), (Vec2{6, 1}));
        QVERIFY(distance(routes[0].middle(), routes[1].middle()) > 0.6);
    }
};
JW_TEST(GameLooksTest)

} // namespace jw

#include "game_looks_test.moc"
