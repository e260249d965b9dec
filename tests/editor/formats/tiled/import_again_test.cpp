#include "editor/formats/again/import_record.h"
#include "editor/formats/again/level_merge.h"
#include "editor/formats/again/matching.h"
#include "game/level/tiles/cell_grid.h"
#include "game/level/tiles/tilesets.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

class ImportAgainTest : public QObject {
    Q_OBJECT

    using Build = std::function<void(EditBuilder&)>;

    static Level edited(Level level, const Build& build) {
        EditBuilder edit(level);
        build(edit);
        level.apply(edit.finish());
        return level;
    }
    static Object& change(EditBuilder& edit, const char* id) { return edit.change(edit.level().handleOf(id)); }

    Level merged(const Level& ours, const Level& base, const Level& fresh) {
        return edited(ours,
                      [&](EditBuilder& edit) { report_ = mergeLevel(edit, base, withLastingIds(fresh, base, ours)); });
    }
    Level mergedText(const char* ours, const char* base, const char* theirs) {
        return merged(test::levelFrom(ours), test::levelFrom(base), test::levelFrom(theirs));
    }
    Level importOf(const QByteArray& layers) const { return test::importedLevel(folder_.putMap(layers), {}); }

    static QString idsOf(const Level& level) {
        QStringList ids;
        for (const Handle handle : level.handles())
            ids << level[handle].id.c_str();
        return ids.join(' ');
    }

    test::TiledFolder folder_;
    MergeReport report_;

private slots:
    void eachSideKeepsThePropertiesThatItChanged() {
        const Level level =
            mergedText("<box id='a' x='1' y='7' friction='0.1'><property name='mine' value='1'/></box>",
                       "<box id='a' x='1'/>", "<box id='a' x='2' width='3'><property name='theirs' value='2'/></box>");
        QCOMPARE(writeLevel(level),
                 writeLevel(test::levelFrom("<box id='a' x='2' y='7' width='3' friction='0.1'><property "
                                            "name='mine' value='1'/><property name='theirs' value='2'/></box>")));
        QCOMPARE(report_.changed, 1);
        QCOMPARE(report_.kept.size(), 0);
    }

    void whereBothChangedOursStaysAndIsNamed() {
        const Level level =
            mergedText("<box id='a' x='5'/><box id='c' y='1'/>", "<box id='a'/><box id='b'/><box id='c'/>",
                       "<box id='a' x='6' y='2'/><box id='b' x='1'/>");
        QCOMPARE(idsOf(level), "a c");
        QCOMPARE(level.find("a")->position, (Vec2{5, 2}));
        QCOMPARE(report_.kept.size(), 3);
    }

    void whatWasAddedHereKeepsWhatItNeedsAndRidesAlong() {
        const Level level = mergedText("<box id='a'/><box id='b'/><box id='c'/><hazard id='spike' on='a' y='1'/>"
                                       "<pickup id='coin' on='b' y='1'/>",
                                       "<box id='a'/><box id='b'/><box id='c'/>", "<box id='b' x='4'/>");
        QCOMPARE(idsOf(level), "a b spike coin");
        QCOMPARE(level.find("coin")->position, (Vec2{4, 1}));
        QCOMPARE(report_.removed, 1);
    }

    void theOrderOfDrawingIsMergedToo() {
        const char* base = "<box id='a'/><box id='b'/>";
        const char* theirs = "<box id='first'/><box id='b'/><box id='new'/><box id='a'/>";
        QCOMPARE(idsOf(mergedText("<box id='a'/><box id='b'/><box id='mine'/>", base, theirs)), "first b new a mine");
        QCOMPARE(idsOf(mergedText("<box id='b'/><box id='a'/>", base, "<box id='a'/><box id='new'/><box id='b'/>")),
                 "b a new");
    }

    void cellsMergeThoughALayerIsInsertedAndOneRenamed() {
        const Level base = importOf(test::csvLayer("Ground", "0,0,0,0,1,1,1,1"));
        const Level ours = edited(base, [](EditBuilder& edit) {
            paintCells(*rowsOf(change(edit, "layer-1-tiles")),
                       std::array{CellSpan{0, 1, 1, {}}, CellSpan{2, 0, 1, {2}}});
        });
        const Level level =
            merged(ours, base,
                   importOf(test::csvLayer("Sky", "3,3,3,3,3,3,3,3") + test::csvLayer("Ground", "0,0,0,1,1,1,1,1")));
        QCOMPARE(test::actsOfCells(level, 4, 2), "..##/.###");
        QCOMPARE(report_.cells, 1);
        QCOMPARE(report_.kept.size(), 0);
        const Handles layers = level.ofKind(Kind::Layer);
        QCOMPARE(level[layers.at(0)].name + ' ' + level[layers.at(1)].id, "Sky layer-1");

        const Level renamed = merged(ours, base, importOf(test::csvLayer("Floor", "0,0,0,0,1,1,1,1")));
        QCOMPARE(idsOf(renamed), idsOf(ours));
        QCOMPARE(renamed.find("layer-1")->name, "Floor");
    }

    void cellsPaintedHereFollowTheirTilesetsNumbers() {
        const Level base = importOf(test::csvLayer("Ground", "0,0,0,0,1,1,1,1"));
        const Level ours = edited(base, [](EditBuilder& edit) {
            paintCells(*rowsOf(change(edit, "layer-1-tiles")), std::array{CellSpan{3, 0, 1, {2}}});
        });
        const QString shifted =
            folder_.put("map.tmx", test::contentsOf(folder_.putMap(test::csvLayer("Ground", "0,0,0,0,11,11,11,13")))
                                       .replace("firstgid='1'", "firstgid='11'"));
        const Level level = merged(ours, base, test::importedLevel(shifted, {}));
        const Tiles& tiles = *level.find("layer-1-tiles")->as<Tiles>();
        QCOMPARE(level.ofKind(Kind::Tileset).size(), 1);
        QCOMPARE(tileNumbered(level, tiles.tilesets, CellGrid(tiles.rows).at({3, 0}).tile).index, 1);
        QCOMPARE(tileNumbered(level, tiles.tilesets, CellGrid(tiles.rows).at({3, 1}).tile).index, 2);
        QCOMPARE(report_.cells, 1);
    }

    void terrainMergesByMaterialNotByNumber() {
        const auto terrain = [](std::vector<std::string> materials, std::initializer_list<TileRun> cells) {
            Level level;
            for (const std::string& id : materials)
                level.add(Object::make(id, {},
                                       Material{.surface = {id == "lava"   ? Acts::Hazard
                                                            : id == "rope" ? Acts::Ladder
                                                                           : Acts::Solid}}));
            level.add(Object::make("ground", {},
                                   Terrain{.materials = std::move(materials), .rows = {TileRow{.cells = cells}}}));
            return level;
        };
        const Level level = merged(terrain({"rock", "rope"}, {{2, 1}, {1, 2}}), terrain({"rock"}, {{1, 3}}),
                                   terrain({"lava", "rock"}, {{2, 2}, {1, 1}}));
        QCOMPARE(test::actsOfCells(level, 3, 1), "H#^");
    }

    void thePlayerKeepsItsFeelWhenTheMapGainsOne() {
        const QByteArray ground = test::csvLayer("Ground", "0,0,0,0,1,1,1,1");
        const Level base = importOf(ground);
        const Level ours = edited(base, [](EditBuilder& edit) { change(edit, "player").name = "Ada"; });
        const Level level = merged(
            ours, base, importOf(ground + "<objectgroup><object id='7' type='player' x='48' y='16'/></objectgroup>"));
        QCOMPARE(level.ofKind(Kind::Player).size(), 1);
        QCOMPARE(level[level.player()].name, "Ada");
        QCOMPARE(level[level.player()].position.x, 3);
    }

    void aRecordComesBackAsItWasWritten() {
        const ImportRecord record{importOf(test::csvLayer("Ground", "0,0,0,0,1,1,1,1")),
                                  folder_.path("maps/a.ldtk"),
                                  {24, QStringList{"A & B", ""}, {{"class:a=<b>", "goal"}}},
                                  {},
                                  {{"x:1", {"One.jwl", {1.5, -2}}}}};
        const QString project = folder_.path("game.jwp");
        const OutputFile file = *importRecordFile(record, project);
        QVERIFY(!file.bytes.contains(folder_.path().toUtf8()));
        folder_.put(file.path, file.bytes);
        const ImportRecord read = *readImportRecord(project);
        QVERIFY(read.level == record.level);
        QCOMPARE(read.source, record.source);
        QVERIFY(read.options.pixelsPerMetre == 24 && read.options.solidLayers == record.options.solidLayers);
        QVERIFY(read.options.roles == record.options.roles);
        QCOMPARE(read.rooms.at("x:1").place, (Vec2{1.5, -2}));
        folder_.put(file.path, QByteArray(file.bytes).replace("goal", "gaol"));
        QCOMPARE(readImportRecord(project).problem().code, "bad-value");
    }

    void aSavedSampleIsUnchangedByItsSource_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name :
             {"tmx/sticker-knight/map/sandbox.tmx", "tmx/bevy_ecs_tiled/demo.tmx", "tmx/arcade/tmx_maps/level_1.tmx",
              "ldtk/ldtk/Typical_2D_platformer_example.ldtk", "ldtk/ldtk/Test_file_for_API_showing_all_features.ldtk"})
            QTest::newRow(name) << test::sharedPath(QString("samples/") + name);
    }
    void aSavedSampleIsUnchangedByItsSource() {
        QFETCH(QString, sample);
        JW_NEED_SHARED("samples");
        const Level fresh = loadStoredLevel(sample)->level;
        const Level saved = *readLevel(writeLevel(fresh));
        QVERIFY(merged(saved, saved, fresh) == saved);
        QCOMPARE(report_.changed + report_.added + report_.removed, 0);
    }
};

JW_TEST(ImportAgainTest)

} // namespace jw

#include "import_again_test.moc"
