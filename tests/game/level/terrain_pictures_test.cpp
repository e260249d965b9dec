#include "game/level/edits/edit_builder.h"
#include "game/level/tiles/neighbours.h"
#include "game/level/tiles/terrain_pictures.h"
#include "game/level/validators/sheet_size.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {

class TerrainPicturesTest : public QObject {
    Q_OBJECT

    static std::string rulesOf(const std::vector<int>& masks) {
        std::string rules;
        for (std::size_t i = 0; i < masks.size(); ++i)
            rules += "<rule mask='" + std::to_string(masks[i]) + "' tile='" + std::to_string(i) + "'/>";
        return rules;
    }
    static std::string nine() { return rulesOf({28, 124, 112, 31, 255, 241, 7, 199, 193}); }

    static Level painted(const std::string& rules, const std::vector<CellSpan>& cells, const std::string& more = {},
                         const std::vector<CellSpan>& pinned = {}) {
        Level level = *readLevel("<level version='2'><tileset id='s' image='s.png' tile-width='16' tile-height='16' "
                                 "columns='3'/><material id='m' tileset='s' " +
                                 more + ">" + rules + "</material></level>");
        Terrain terrain{.materials = {"m"}, .tilesets = {"s"}};
        paintCells(terrain.rows, cells);
        paintCells(terrain.rows, pinned, true);
        level.add(Object::make("t", {}, terrain));
        return level;
    }
    static std::vector<CellSpan> block(int width, int height) {
        std::vector<CellSpan> spans;
        spans.reserve(static_cast<std::size_t>(height));
        for (int row = 0; row < height; ++row)
            spans.push_back({0, row, width, {1}});
        return spans;
    }
    static std::vector<TerrainPicture> picturesOf(const Level& level, const CellRect& area = {-99, -99, 999, 999}) {
        std::vector<TerrainPicture> found;
        forEachTerrainPicture(level, *level.find("t"), area, [&](const TerrainPicture& one) { found.push_back(one); });
        return found;
    }
    static QString tilesOf(const Level& level, const CellRect& area = {-99, -99, 999, 999}) {
        QStringList words;
        for (const TerrainPicture& picture : picturesOf(level, area))
            words << QString::number(picture.index) + (picture.flipX ? "h" : "") + (picture.isWholeTile() ? "" : "q");
        return words.join(' ');
    }
    static Failure problemAt(const Level& level, int width, int height) {
        return sheetSizeProblem(level, level.handleOf("s"), width, height);
    }
    static void mend(Level& level, int width, int height) {
        EditBuilder edit(level);
        problemAt(level, width, height).value().fix.value().apply(edit);
        level.apply(edit.finish());
    }

private slots:
    void theExactTileComesFirstThenAFlipThenQuartersThenTheNearest() {
        QCOMPARE(tilesOf(painted(nine(), block(3, 3))), "0 1 2 3 4 5 6 7 8");
        QCOMPARE(tilesOf(painted(rulesOf({28, 7}), block(2, 2))), "0 0h 1 1h");
        QCOMPARE(tilesOf(painted(nine(), block(1, 1))), "0q 2q 6q 8q");
        QCOMPARE(tilesOf(painted(nine(), block(3, 1)), {1, 0, 2, 1}), "1q 1q 7q 7q");
        QCOMPARE(tilesOf(painted(rulesOf({124, 255}), block(1, 3))), "0 1 1");
    }

    void anInnerCornerThatTheSheetLacksIsFilledIn() {
        std::vector<CellSpan> cells = block(3, 3);
        cells.push_back({0, 0, 1, {}});
        QCOMPARE(tilesOf(painted(nine(), cells), {1, 1, 2, 2}), "4");
        QCOMPARE(tilesOf(painted(nine() + "<rule mask='85' tile='9'/>", cells), {1, 1, 2, 2}), "9q 4q 4q 4q");
    }

    void theDualGridLiesHalfACellOff() {
        const Level level = painted(rulesOf({8, 4, 2, 1}), block(1, 1), "grid='dual'");
        QCOMPARE(tilesOf(level), "0 1 2 3");
        QVERIFY(picturesOf(level).front().place == (Bounds{{-0.5, -0.5}, {0.5, 0.5}}));
    }

    void noRulesLeaveAHoleAndNoAreaChangesAPicture() {
        test::Random random(7);
        for (int round = 0; round < test::caseCount(60); ++round) {
            const bool dual = random.chance(0.5);
            std::vector<int> masks(static_cast<std::size_t>(random.integer(1, 12)));
            for (int& mask : masks)
                mask = random.integer(0, dual ? 15 : 255);
            std::vector<CellSpan> cells;
            for (int i = 0; i < 64; ++i)
                if (random.chance(0.65))
                    cells.push_back({i % 8, i / 8, 1, {1}});
            const Level level = painted(rulesOf(masks), cells, dual ? "grid='dual'" : "");
            const std::vector<TerrainPicture> all = picturesOf(level);
            for (const CellSpan& cell : cells)
                for (const Quarter quarter : allQuarters) {
                    const Vec2 point{cell.column + (isRight(quarter) ? 0.75 : 0.25),
                                     -cell.row - (isLow(quarter) ? 0.75 : 0.25)};
                    QCOMPARE(std::ranges::count_if(all, [&](const auto& one) { return one.place.contains(point); }), 1);
                }
            QCOMPARE((tilesOf(level, {0, 0, 8, 4}) + ' ' + tilesOf(level, {0, 4, 8, 8})).trimmed(), tilesOf(level));
        }
    }

    void variantsFollowTheirWeightsAndTheSeed() {
        const std::string rules = "<rule mask='255' tile='0' weight='3'/><rule mask='255' tile='1'/>"
                                  "<rule mask='255' tile='2' weight='0'/>";
        const QString tiles = tilesOf(painted(rules, block(60, 60)));
        JW_NEAR(static_cast<double>(tiles.count('1')) / 3600, 0.25, 0.03);
        QCOMPARE(tiles.count('2'), 0);
        QVERIFY(tiles != tilesOf(painted(rules, block(60, 60), "seed='1'")));
    }

    void aSlopeHasItsOwnRuleOrElseTheEdgeAlongIt() {
        const Cell falling{.tile = 1, .flipX = true, .shape = CellShape::Slope};
        QCOMPARE(tilesOf(painted(nine() + "<rule mask='0' shape='slope' tile='9'/>", {{0, 0, 1, falling}})), "9h");
        const Level level = painted(nine(), {{0, 0, 1, falling}});
        QCOMPARE(tilesOf(level), "4q 1q 1q");
        const TerrainPicture edge = picturesOf(level).back();
        QVERIFY(edge.place == (Bounds{{0.5, -1}, {1, -0.5}}));
        QCOMPARE(edge.rise, -0.5);
        QCOMPARE(edge.outline.size(), 3U);
    }

    void aPinnedTileTakesTheDerivedOnesPlace() {
        QCOMPARE(tilesOf(painted(nine(), block(2, 2), {}, {{0, 0, 1, {5, false, true}}, {7, 7, 1, {2}}})),
                 "2 6 8 4h 1");
    }

    void aSheetOfAnotherSizeIsAProblemWithAFix() {
        Level level = painted(nine(), block(2, 2), {}, {{5, 5, 1, {5}}});
        QVERIFY(!problemAt(level, 48, 48) && !problemAt(level, 48, 80));
        mend(level, 96, 96);
        QCOMPARE(level.find("s")->as<Tileset>()->tileWidth, 32);
        QCOMPARE(tilesOf(level), "0 2 6 8 4");
        mend(level, 160, 96);
        QCOMPARE(tilesOf(level), "0 2 10 12 6");
        mend(level, 64, 96);
        QCOMPARE(tilesOf(level), "0 0h 4 4h 3");
        QVERIFY(!problemAt(level, 64, 96));
        QVERIFY2(!problemAt(level, 32, 96).value().fix, "It would lose the pinned tile.");
    }
};

JW_TEST(TerrainPicturesTest)

} // namespace jw

#include "terrain_pictures_test.moc"
