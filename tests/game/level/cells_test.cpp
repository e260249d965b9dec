#include "game/base/geometry.h"
#include "game/level/edits/references.h"
#include "game/level/properties/property.h"
#include "game/level/tiles/baked_ground.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw {
namespace {

const std::string threeMaterials =
    "<material id='rock'/><material id='plank' one-way='true'/><material id='spikes' acts='hazard'/>";

Level painted(const std::string& objects) { return *readLevel("<level version='2'>" + objects + "</level>"); }

Level terrainOf(const std::string& rows) {
    return painted(threeMaterials + "\n<terrain id='t' materials='rock plank spikes'>" + rows + "</terrain>");
}

QString rowsText(const TileRows& rows) {
    QStringList lines;
    for (const TileRow& row : rows)
        lines << QString("%1,%2: %3").arg(row.column).arg(row.row).arg(formatValue(row.cells.runs()).c_str());
    return lines.join(" | ");
}

std::vector<CellSpan> randomStroke(test::Random& random, int count) {
    std::vector<CellSpan> spans;
    for (int i = 0; i < count; ++i) {
        const auto shape = static_cast<CellShape>(random.chance(0.7) ? 0 : random.integer(1, 3));
        spans.push_back({random.integer(-40, 40),
                         random.integer(-35, 5),
                         random.integer(1, 12),
                         {random.integer(0, 2), false, random.chance(0.2), random.chance(0.2), shape}});
    }
    return spans;
}

} // namespace

class CellsTest : public QObject {
    Q_OBJECT

private slots:
    void paintingAgreesWithAPlainMap() {
        test::Random random(1);
        for (int round = 0; round < test::caseCount(20); ++round) {
            TileRows rows;
            std::map<CellPlace, Cell> plain;
            for (int stroke = 0; stroke < 10; ++stroke) {
                const std::vector<CellSpan> spans = randomStroke(random, 40);
                paintCells(rows, spans);
                for (const CellSpan& span : spans)
                    for (int i = 0; i < span.count; ++i)
                        plain[{span.column + i, span.row}] = span.cell.tile == 0 ? Cell{} : span.cell;
            }
            const CellGrid grid(rows);
            std::vector<CellSpan> atOnce;
            for (int row = -36; row < 7; ++row) {
                for (int column = -41; column < 55; ++column) {
                    QVERIFY(grid.at({column, row}) == (plain[{column, row}]));
                    atOnce.push_back({column, row, 1, plain[{column, row}]});
                }
            }
            TileRows again;
            paintCells(again, atOnce);
            QCOMPARE(rowsText(again), rowsText(rows));
        }
    }

    void aStrokeLeavesOtherRowsAsTheyWereTyped() {
        TileRows rows = *rowsOf(
            *terrainOf("<row row='0' cells='1 1 0'/><row row='1' cells='1*3'/><row row='1' column='2' cells='2 2'/>")
                 .find("t"));
        const TileRun* shared = rows[0].cells.runs().data();
        paintCells(rows, std::array{CellSpan{-2, 1, 1, {3}}, CellSpan{0, 0, 1, {1}}, CellSpan{5, -4, 2, {1}}});
        QCOMPARE(rowsText(rows), "5,-4: 1*2 | 0,0: 1 1 0 | -2,1: 3 0 1*2 2*2");
        QCOMPARE(rows[1].cells.runs().data(), shared);
    }

    void thePiecesCoverTheSolidCellsOnce() {
        test::Random random(2);
        Level level = terrainOf("");
        Object terrain = *level.find("t");
        terrain.position = {0.3, -7};
        terrain.as<Terrain>()->cell = {0.5, 0.75};
        paintCells(*rowsOf(terrain), randomStroke(random, 600));
        const Ground ground(level, terrain);
        std::vector<GroundPiece> pieces;
        ground.forEachPiece([&](const GroundPiece& piece) { pieces.push_back(piece); });
        QVERIFY(std::ssize(pieces) <= 2 * Ground::mostPieces(level, terrain));
        int inside = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec2 point{random.real(-21, 27), random.real(-12, 20)};
            const auto covering = std::ranges::count_if(pieces, [&](const GroundPiece& piece) {
                return piece.bounds.contains(point) && (piece.outline.empty() || outlineContains(piece.outline, point));
            });
            QCOMPARE(covering, ground.solidAt(point) ? 1 : 0);
            inside += static_cast<int>(covering);
        }
        QVERIFY(inside > 200 && inside < 1800);
    }

    void likeCellsMergeWithinAChunk() {
        const Level level =
            terrainOf("<row row='0' cells='1*40'/><row row='1' cells='1*40'/><row row='2' cells='0 3*2'/>");
        const std::vector<Object> baked = bakedGround(level, *level.find("t"));
        QCOMPARE(baked.size(), 3U);
        QVERIFY(*baked[0].as<Body>()->shapes.data() == (Shape{.position = {16, -1}, .size = {32, 2}}));
        QVERIFY(baked[1].as<Body>()->shapes.at(0).size == (Vec2{8, 2}));
        QVERIFY(baked[2].as<Zone>()->type == ZoneType::Hazard && baked[2].position == (Vec2{2, -2.5}));
    }

    void solidTilesCollideAsTheirTilesetSays() {
        const Level level = painted(
            "<tileset id='s' image='s.png'><tile index='1' acts='none'/><tile index='2' outline='0,32 32,32 32,0'/>"
            "</tileset><tiles id='t' tilesets='s' solid='true'><row cells='1 2 3 3h'/></tiles>");
        const Ground ground(level, *level.find("t"));
        QString seen;
        for (const double x : {0.2, 0.8, 1.2, 1.8, 2.2, 2.8, 3.2, 3.8})
            seen += ground.solidAt({x, -0.5}) ? '#' : '.';
        QCOMPARE(seen, "##...##.");
    }

    void aCellThatNamesNoMaterialIsAnErrorOnItsLine() {
        Level level = terrainOf("\n<row row='0' cells='1 2'/>\n<row row='1' cells='1 4*2 3'/>");
        const Problems errors = findErrors(level);
        QCOMPARE(test::codesOf(errors), "missing-material");
        QCOMPARE(errors[0].line, 4);
        EditBuilder edit(level);
        errors[0].fix->apply(edit);
        level.apply(edit.finish());
        QCOMPARE(rowsText(*rowsOf(*level.find("t"))), "0,0: 1 2 | 0,1: 1 0*2 3");
    }

    void whatStartsInPaintedGroundIsWarnedOf() {
        const Level level =
            painted(threeMaterials + "<terrain id='t' materials='rock plank spikes'><row cells='1 2 3'/></terrain>"
                                     "<player x='0.5' y='0.1'/><crate x='1.5' y='0.1' width='0.5'/><checkpoint x='2.5' "
                                     "y='-0.5'/><crate x='0.5' y='3'/>");
        QCOMPARE(test::codesOf(validate(level)), "player-in-wall checkpoint-on-hazard");
    }

    void groundPastALimitIsRefused() {
        QCOMPARE(test::codesOf(findErrors(terrainOf("<row cells='1*64000001'/>"))), "too-many-tiles");
        QCOMPARE(test::codesOf(findErrors(terrainOf("<row cells='1s*3000001'/>"))), "too-many-tiles");
        QCOMPARE(test::codesOf(findErrors(terrainOf("<row cells='1*100001'/>"))), "out-of-range");
    }

    void deletingAMaterialLeavesTheOtherCellsTheirs() {
        Level level = terrainOf("<row cells='1 2s*2 3'/><pinned cells='2'/>");
        EditBuilder edit(level);
        removeWithDependants(edit, std::array{level.handleOf("plank")});
        level.apply(edit.finish());
        QVERIFY(level.find("t")->as<Terrain>()->materials == (std::vector<std::string>{"rock", "spikes"}));
        QCOMPARE(rowsText(*rowsOf(*level.find("t"))), "0,0: 1 0*2 2 | 0,0: 2");
    }

    void terrainNeedsVersionTwo() {
        const std::string text = writeLevel(terrainOf("<row cells='1 1sh 1lv*2 1uhv'/>"));
        QVERIFY(text.find("<level version=\"2\">") != std::string::npos);
        QVERIFY(text.find("cells=\"1 1sh 1lv*2 1uhv\"") != std::string::npos);
        const Level old = test::levelFrom("<terrain kind='my own'/><tiles id='t' solid='mine'/>");
        QCOMPARE(test::codesOf(validate(old)), "unknown-element unknown-attribute");
        QVERIFY(writeLevel(old).find("<level version=\"1\">\n  <terrain kind=\"my own\"/>") != std::string::npos);
    }

    void anAnimationKeepsItsFrameTimes() {
        const Level level = painted("<tileset id='s' image='s.png'><tile index='4' frames='4*100 0*50'/></tileset>");
        const Tileset& tileset = *level.find("s")->as<Tileset>();
        QCOMPARE((QList{shownTile(tileset, 4, 0.09), shownTile(tileset, 4, 0.11), shownTile(tileset, 4, 0.16),
                        shownTile(tileset, 3, 0.11)}),
                 (QList{4, 0, 4, 3}));
    }
};
JW_TEST(CellsTest)

} // namespace jw

#include "cells_test.moc"
