#include "tests/editor/project/project_fixture.h"

namespace jw {

class WorldMapTest : public QObject {
    Q_OBJECT

    struct MapWindow : test::ProjectWindow {
        MapWindow() {
            showMap();
            awaitLinks(2);
        }
    };

private slots:
    void showsTheLevelsToScaleWithTheirLinks() {
        MapWindow ui;
        const WorldRooms& world = ui.map->world();
        QCOMPARE(world.rooms.size(), 3U);
        QVERIFY(world.rooms[0].isStart && !world.rooms[0].bounds().meets(world.rooms[1].bounds()));
        JW_NEAR(world.rooms[1].bounds().size().x, 22, 0.1);
        QVERIFY(world.links[0].bothWays && !world.links[1].bothWays);
        const QImage shown = ui.map->grab().toImage();
        QCOMPARE(shown.pixelColor(ui.spot(0, {-4, 1})), QColor(Qt::red));
    }

    void draggingArrangesAndTheOthersStay() {
        MapWindow ui;
        const Vec2 first = ui.map->world().rooms[0].origin;
        const Vec2 last = ui.map->world().rooms[2].origin;
        ui.pull(ui.spot(0, {0, 3}), ui.spot(0, {-3, 5}));
        const std::vector<ListedLevel>& levels = ui.project().file()->project.levels;
        QVERIFY(levels[0].x == first.x - 3 && levels[0].y == first.y + 2);
        QVERIFY(ui.map->world().rooms[2].origin == last);
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(ui.map->world().rooms[0].origin == first, test::patience);

        const Vec2 centre = ui.map->view().centre;
        ui.pull({3, 3}, {53, 3});
        JW_NEAR(ui.map->view().centre.x, centre.x - 50 / ui.map->view().scale, 1e-6);
    }

    void draggingFromDoorToDoorJoinsThemBothWays() {
        MapWindow ui;
        ui.pull(ui.spot(0, {-8, 1}), ui.spot(1, {8, 1}));
        ui.awaitLinks(3);
        QCOMPARE(ui.level().find("out")->as<Zone>()->at, "roof");
        QVERIFY(!ui.document().isModified());
        QVERIFY(ui.read("hall.jwl").contains("to=\"rooms/tower.jwl\" at=\"roof\""));
        QVERIFY(ui.read("rooms/tower.jwl").contains("to=\"../hall.jwl\" at=\"out\""));
        QVERIFY(!ui.read("rooms/tower.jwl").contains("run-speed"));
        ui.trigger("edit.undo");
        ui.awaitLinks(2);
        QCOMPARE(ui.level().find("out")->as<Zone>()->to, "");
        QVERIFY(!ui.read("rooms/tower.jwl").contains("\"out\""));
    }

    void draggingIntoARoomStandsADoorThere() {
        MapWindow ui;
        ui.pull(ui.spot(0, {-8, 1}), ui.spot(2, {-6, 1.6}));
        ui.awaitLinks(3);
        const Level yard = test::levelFromFile(ui.filePath("yard.jwl"));
        const Object* door = yard.find(ui.level().find("out")->as<Zone>()->at);
        QVERIFY(door && door->position == (Vec2{-6, 1}));
        QCOMPARE(door->as<Zone>()->to, "hall.jwl");
        ui.trigger("edit.undo");
        QVERIFY(!ui.read("yard.jwl").contains("<door"));
    }

    void aDoubleClickEditsTheLevel() {
        MapWindow ui;
        QTest::mouseDClick(ui.map, Qt::LeftButton, {}, ui.spot(1, {0, 2}));
        QCOMPARE(ui.document().title(), "tower.jwl");
        QVERIFY(!ui.map->isVisible() && !ui.action("project.map").isChecked() && !ui.project().takesUndo());
        ui.trigger("project.map");
        ui.key(Qt::Key_Escape);
        QVERIFY(!ui.map->isVisible());
    }
};

JW_TEST(WorldMapTest)

} // namespace jw

#include "world_map_test.moc"
