#include "game/base/geometry.h"
#include "game/draw/draw_scene.h"
#include "game/draw/looks/sky.h"
#include "game/draw/mesh.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/objects/extent.h"
#include "game/sim/frame.h"
#include "tests/support/testing.h"

namespace jw {

class SceneTest : public QObject {
    Q_OBJECT

    /// Four frames for every sprite, whose ids tell which sprite's `order` and which frame were asked for.
    struct NumberedPictures : PictureSource {
        int frameCount(const Sprite&) override { return 4; }
        Picture frame(const Sprite& sprite, int index) override {
            return {static_cast<PictureId>(1000 + 10 * static_cast<int>(sprite.order) + index)};
        }
    };

    static DrawList drawn(const Level& level, DrawOptions options = {}, Viewport viewport = {}) {
        NumberedPictures pictures;
        DrawList list;
        list.begin(viewport);
        options.sky = false;
        drawScene(list, level, Scene(level), pictures, options);
        return list;
    }
    static int pixelsIn(const DrawList& list, Colour colour) {
        int pixels = 0;
        for (const DrawItem& item : list.items()) {
            for (const Block& block : item.type == DrawItem::Type::Blocks ? list.blocksOf(item) : std::span<Block>())
                pixels += block.colour == colour ? (block.right - block.left) * (block.bottom - block.top) : 0;
        }
        return pixels;
    }

private slots:
    void theBackdropHasNothingThatLooksLikeGround() {
        for (const Sky sky : {Sky::Day, Sky::Dusk, Sky::Night}) {
            Settings settings;
            settings.sky = sky;
            DrawList list;
            list.begin({{}, 40, {800, 600}});
            drawSky(list, settings, 0);
            Colour hills;
            Colour foot;
            for (const DrawItem& item : list.items()) {
                hills = item.type == DrawItem::Type::Polygon ? item.colour : hills;
                for (const Block& block :
                     item.type == DrawItem::Type::Blocks ? list.blocksOf(item) : std::span<Block>())
                    foot = block.bottom == list.height() ? block.colour : foot;
            }
            // Neither the green of grass nor the brown of earth, and they fade towards the bottom.
            QVERIFY(hills.b > hills.g);
            QVERIFY(foot.r + foot.g + foot.b > hills.r + hills.g + hills.b + 50);
        }
    }

    void followsAnyEditsAsIfBuiltAfresh() {
        test::Random random(5);
        Level level = test::levelFrom(R"(<layer id="l"/><group id="g" parent="l"/>)");
        Scene scene(level);
        for (int step = 0; step < test::caseCount(400); ++step) {
            EditBuilder edit(level);
            const Handle some = random.pick(level.handles());
            const Vec2 at{random.real(-20, 20), random.real(-20, 20)};
            const std::string id = "o" + std::to_string(step);
            Object added = random.chance(0.5)
                               ? makeBox(id, random.chance(0.5) ? BodyType::Static : BodyType::Dynamic, at)
                           : random.chance(0.5) ? Object::make(id, {}, Joint{.b = level[some].id, .anchorA = at})
                                                : Object::make(id, at, Sprite{.on = level[some].id, .fill = true});
            added.parent = random.pick(std::array{"", "l", "g"});
            if (level[some].kind() == Kind::Layer)
                edit.change(some).as<Layer>()->hidden = random.chance(0.5);
            if (isContainer(level[some].kind()) || random.chance(0.4))
                edit.add(added);
            else if (random.chance(0.3))
                edit.remove(some);
            else
                edit.change(some).position = at;
            const Edit done = edit.finish();
            level.apply(done);
            scene.apply(level, done);

            const Scene fresh(level);
            const Bounds area = Bounds::around(at, {15, 15});
            QVERIFY(scene.query(area) == fresh.query(area));
            for (const Handle handle : level.handles()) {
                QVERIFY(scene.bounds(handle) == fresh.bounds(handle));
                QCOMPARE(scene.carriesSprites(level[handle]), fresh.carriesSprites(level[handle]));
            }
        }
    }

    void aLargeLevelIsTheSameBuiltAtOnceOrByAnEdit() {
        Level level = test::levelFrom(R"(<layer id="off" hidden="true"/>)");
        Scene scene(level);
        EditBuilder edit(level);
        for (int i = 0; i < 3000; ++i) {
            Object box =
                makeBox("b" + std::to_string(i), i % 3 == 0 ? BodyType::Dynamic : BodyType::Static, {1.0 * i, 0});
            box.parent = i % 5 == 0 ? "off" : "";
            edit.add(Object::make("s" + std::to_string(i), box.position, Sprite{.on = i % 2 == 0 ? box.id : ""}));
            edit.add(box);
        }
        const Edit done = edit.finish();
        level.apply(done);
        scene.apply(level, done);
        const Scene fresh(level);
        QCOMPARE(fresh.live().size(), 1500U);
        QVERIFY(fresh.live() == scene.live());
        QCOMPARE(fresh.query(fresh.bounds()).size(), 5400U);
        for (const Handle handle : level.handles()) {
            QVERIFY(scene.bounds(handle) == fresh.bounds(handle));
            QCOMPARE(scene.carriesSprites(level[handle]), fresh.carriesSprites(level[handle]));
        }
    }

    void aJointShowsWhereOnlyItsRopeIsInView() {
        const Level level = test::levelFrom(R"(<crate id="a" x="-2" y="20"/><crate id="b" x="2" y="20"/>
            <joint type="rope" a="a" b="b" length="40"/>)");
        const Frame frame;
        QVERIFY(!drawn(level, {.frame = &frame}).items().empty());
        QVERIFY(drawn(level, {.frame = &frame}, {{100, 0}}).items().empty());
    }

    void ordersByLayerThenOrderThenRank() {
        const Level level = test::levelFrom(R"(<player id="hero"/><box id="loose"/><layer id="back"/><layer id="front"/>
            <box id="b" parent="front"/><sprite id="under" parent="front" order="-1"/><box id="a" parent="back"/>
            <layer id="off" hidden="true"/><box id="unseen" parent="off"/>)");
        const Scene scene(level);
        Handles handles = scene.query(Bounds::around({}, {1, 1}));
        scene.sortForDrawing(handles);
        QStringList ids;
        for (const Handle handle : handles)
            ids << QString::fromStdString(level[handle].id);
        QCOMPARE(ids.join(' '), "a under b loose hero");
    }

    void cullsAndSimplifies() {
        Level level;
        for (int i = 0; i < 1000; ++i)
            level.add(makeBox("b" + std::to_string(i), BodyType::Dynamic, {i * 2.0, 0}));
        QCOMPARE(drawn(level).items().size(), 7U);
        const DrawList far = drawn(level, {}, {{1000, 0}, 0.5});
        QCOMPARE(far.items().size(), 1U);
        QCOMPARE(far.items()[0].count, 1000U);
    }

    void touchingBoxesHaveTheGrassOfOne() {
        const Colour grass = groundUnder(Sky::Day).grass;
        const int whole = pixelsIn(drawn(test::levelFrom(R"(<box width="4" height="2"/>)")), grass);
        QVERIFY(whole > 1000);
        QCOMPARE(pixelsIn(drawn(test::levelFrom(R"(<box x="-1" y="0.5" width="2"/><box x="1" y="0.5" width="2"/>
            <box y="-0.5" width="4"/>)")),
                          grass),
                 whole);
    }

    void parallaxSlidesPictures() {
        const Level level = test::levelFrom(R"(<layer id="far" parallax-x="0.5"/><sprite parent="far" x="50"/>)");
        QVERIFY(drawn(level, {}, {{100, 0}}).items().empty());
        const DrawList list = drawn(level, {.parallax = true}, {{100, 0}});
        QCOMPARE(list.items().size(), 1U);
        JW_NEAR(list.pointsOf(list.items()[0])[0].x, 640 - 25, 0.01);
    }

    void thePlayersSpriteFollowsStateAndFacing() {
        const Level level = test::levelFrom(R"(<player id="p"/><sprite on="p" state="idle" order="1"/>
            <sprite on="p" state="jump" order="2" fps="10"/>)");
        Frame frame;
        frame.player = PlayerFrame{.position = {2, 0}, .state = PlayerState::Walk};
        QCOMPARE(static_cast<int>(drawn(level, {.frame = &frame}).items().back().picture), 1010);
        frame.player = PlayerFrame{.position = {2, 0}, .state = PlayerState::Fall, .stateTicks = 30, .facesLeft = true};
        const DrawList list = drawn(level, {.frame = &frame});
        QCOMPARE(list.items().size(), 1U);
        QCOMPARE(static_cast<int>(list.items()[0].picture), 1021);
        JW_NEAR(list.pointsOf(list.items()[0])[0].x, 640 + 125, 0.01);
        JW_NEAR(list.pointsOf(list.items()[0])[1].x, 640 + 75, 0.01);
    }

    void anEnemyFacesTheWayThatItGoesInPlay() {
        const Level level = test::levelFrom(R"(<enemy id="e" travel-x="4"/>)");
        const auto facesRight = [&](const Frame& frame) {
            const DrawList list = drawn(level, {.seconds = 0.1, .frame = &frame});
            return list.pointsOf(list.items().back())[0].x < list.pointsOf(list.items().back())[1].x;
        };
        Frame frame;
        QVERIFY(!facesRight(frame));
        frame.headingRight = {level.handleOf("e")};
        QVERIFY(facesRight(frame));
    }

    void survivesExtremeValues() {
        const Level level = test::levelFrom(R"(<box width="1e300" height="1e-300"/><crate x="1e30" width="-4"/>
            <hazard width="1e9" height="1e9"/><ladder height="1e12"/><wind width="1e5" height="1e5"/>
            <box width="1e5" height="1e5" angle="10"/><box conveyor="1e9" width="1e6"/><sprite repeat-x="1e-200"/>)");
        for (const double scale : {1e-4, 1.0, 50.0, 1e5}) {
            const DrawList list = drawn(level, {}, {{}, scale});
            QVERIFY(list.items().size() < 100'000);
            for (const DrawItem& item : list.items()) {
                if (item.type != DrawItem::Type::Blocks)
                    QVERIFY(std::ranges::all_of(list.pointsOf(item),
                                                [](PixelPoint p) { return std::isfinite(p.x + p.y); }));
            }
        }
    }

    void trianglesCoverAConcaveOutlineExactly() {
        const std::vector<PixelPoint> outline{{0, 0}, {30, 0}, {30, 10}, {10, 10}, {10, 20}, {30, 30}, {0, 30}};
        Mesh mesh;
        addFill(mesh, outline);
        double area = 0;
        for (std::size_t i = 0; i < mesh.size(); i += 3) {
            const auto at = [&](std::size_t k) { return Vec2{mesh[i + k].at.x, mesh[i + k].at.y}; };
            area += std::abs(signedArea(std::array{at(0), at(1), at(2)}));
        }
        JW_NEAR(area, 600, 1e-3);
    }
};
JW_TEST(SceneTest)

} // namespace jw

#include "scene_test.moc"
