#include "editor/operations/cells/tile_details.h"
#include "editor/tools/paint/paint_tool.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class PaintTest : public QObject {
    Q_OBJECT

    static constexpr const char* sheet = "<tileset id='s' image='s.png' tile-width='16' tile-height='16' columns='4'/>";
    static constexpr Pointer rightButton{.right = true};

    static Level levelOf(const std::string& objects) {
        return *readLevel("<level version='2'>" + objects + "</level>");
    }
    static Vec2 at(int column, int row) { return {column + 0.5, -row - 0.5}; }
    static std::string groundOf(const std::vector<std::string>& rows) {
        std::string xml = "<material id='a'/><material id='b'/><terrain id='terrain' materials='a b'>";
        for (std::size_t row = 0; row < rows.size(); ++row)
            xml += "<row row='" + std::to_string(row) + "' cells='" + rows[row] + "'/>";
        return xml + "</terrain>";
    }
    static PaintTool& toolIn(Designer& d, BrushMode mode, const char* material = nullptr) {
        PaintTool& tool = d.use<PaintTool>();
        if (material)
            tool.takeBrush(d.level(), stampOfMaterial(d.level().share(d.level().handleOf(material))));
        tool.setMode(mode);
        return tool;
    }
    static void takeTiles(Designer& d, PaintTool& tool, const std::vector<int>& indices, int columns,
                          const char* id = "s") {
        tool.takeBrush(d.level(), stampOfTiles(d.level().share(d.level().handleOf(id)), indices, columns));
    }
    /// The rows parted by "|". A slope shows as "s", "l" or "u", and a flipped cell has "d", "h" or "v" after it.
    static QString cells(const Designer& d, const char* id = "terrain", bool pinned = false) {
        const CellGrid grid(*rowsOf(d[id]), pinned);
        QStringList rows;
        for (int row = grid.bounds().top; row < grid.bounds().bottom; ++row) {
            QString text;
            for (int column = grid.bounds().left; column < grid.bounds().right; ++column) {
                const Cell cell = grid.at({column, row});
                text += cell.shape != CellShape::Full ? QString(QChar(" slu"[static_cast<int>(cell.shape)]))
                        : cell.tile == 0              ? QString(".")
                                                      : QString::number(cell.tile);
                text += QString(cell.flipDiagonal ? "d" : "") + (cell.flipX ? "h" : "") + (cell.flipY ? "v" : "");
            }
            rows << text;
        }
        return rows.join('|');
    }

private slots:
    void aFirstStrokeMakesTheTerrainAndItsMaterialInOneStep() {
        Designer d(levelOf("<player y='9'/><goal x='4' y='9'/><box id='solid' y='5'/>"));
        toolIn(d, BrushMode::Pencil);
        d.drag(at(-3, -1), at(2, -1));
        QCOMPARE(cells(d), "111111");
        QCOMPARE(CellGrid(*rowsOf(d["terrain"])).bounds().left, -3);
        QVERIFY(d["terrain"].as<Terrain>()->materials == std::vector<std::string>{"solid-2"});
        QCOMPARE(codesOf(validate(d.level())), "");
        d.click(at(2, -1));
        QVERIFY(d.undoesIn(1));
        d.document.undo();
        d.click(at(0, 0));
        QCOMPARE(cells(d), "1");
    }

    void escapeLeavesNoTrace() {
        for (int mode = 0; mode <= static_cast<int>(BrushMode::Eraser); ++mode) {
            for (const std::string& level : {std::string(), groundOf({"2*4", "2*4"})}) {
                Designer d(levelOf(level));
                const QString before = d.xml();
                toolIn(d, static_cast<BrushMode>(mode));
                d.startDrag(at(0, 0), at(3, 1));
                QVERIFY(level.empty() || d.xml() != before);
                d.driver.cancel();
                QCOMPARE(d.xml(), before);
                QVERIFY(d.undoesIn(0));
            }
        }
    }

    void figures() {
        const auto drawn = [](BrushMode mode, Vec2 to, Pointer keys = {}) {
            Designer d;
            toolIn(d, mode);
            d.drag(at(0, 0), to, keys);
            return d.undoesIn(1) ? cells(d) : QString();
        };
        QCOMPARE(drawn(BrushMode::Line, at(3, 1)), "11..|..11");
        QCOMPARE(drawn(BrushMode::Pencil, at(3, 1), shiftKey), "11..|..11");
        QCOMPARE(drawn(BrushMode::Line, at(3, 1), shiftKey), "1111");
        QCOMPARE(drawn(BrushMode::Rectangle, at(-2, -1)), "111|111");
        QCOMPARE(drawn(BrushMode::Rectangle, at(2, 1), shiftKey), "111|111|111");
        QCOMPARE(drawn(BrushMode::Ellipse, at(4, 4)), ".111.|11111|11111|11111|.111.");
    }

    void aShiftClickGoesOnFromTheLastStroke() {
        Designer d;
        toolIn(d, BrushMode::Pencil);
        d.click(at(0, 0));
        d.click(at(2, 2), shiftKey);
        QCOMPARE(cells(d), "1..|.1.|..1");
        QVERIFY(d.undoesIn(2));
    }

    void theBucketStopsAtWallsAndAtThePaintedBounds() {
        Designer d(levelOf(groundOf({"1 0*2 1 0 1", "1 0 1s 0*2 1"})));
        PaintTool& tool = toolIn(d, BrushMode::Bucket, "b");
        d.click(at(9, 0));
        QVERIFY(tool.hint().contains("only within"));
        d.click(at(1, 1));
        QCOMPARE(cells(d), "1221.1|12s..1");
        d.click(at(2, 1));
        QVERIFY(CellGrid(*rowsOf(d["terrain"])).at({2, 1}) == (Cell{.tile = 2, .shape = CellShape::Slope}));
        d.click(at(1, 0), controlKey);
        QCOMPARE(cells(d), "1..1.1|1....1");
        QVERIFY(d.undoesIn(3));
    }

    void slopesFollowTheDrag() {
        const auto drawn = [](Vec2 to, Pointer keys = {}, const std::string& level = {}) {
            Designer d(levelOf(level));
            toolIn(d, BrushMode::Slope, level.empty() ? nullptr : "a");
            d.drag({0, -1}, to + Vec2{0, -1}, keys);
            return cells(d);
        };
        QCOMPARE(drawn({2, 2}), ".s|s1");
        QCOMPARE(drawn({-2, -2}), ".s|s1");
        QCOMPARE(drawn({2, -2}), "sh.|1sh");
        QCOMPARE(drawn({4.2, 1.8}), "..lu|lu11");
        QCOMPARE(drawn({-4, 2}), "uhlh..|11uhlh");
        QCOMPARE(drawn({2, -2}, shiftKey), "sv1|.sv");
        QCOMPARE(drawn({2, -1}, {}, groundOf({"1*2"})), "11|lvuv");
        QCOMPARE(drawn({}, {}, groundOf({"0", "0 1", "1*2"})), "s1|11");
    }

    void aStampIsLaidWholeFlippedAndTurned() {
        Designer d(levelOf(sheet));
        PaintTool& tool = toolIn(d, BrushMode::Pencil);
        takeTiles(d, tool, {0, 1, 4, 5}, 2);
        d.drag(at(1, 1), at(3, 1));
        QCOMPARE(cells(d, "tiles"), "1212|5656");
        QCOMPARE(d["tiles"].as<Tiles>()->pixelsPerMetre, 16);
        const auto stamped = [&] {
            d.document.undo();
            d.click(at(1, 1));
            return cells(d, "tiles");
        };
        tool.flipBrush(true);
        QCOMPARE(stamped(), "2h1h|6h5h");
        tool.flipBrush(true);
        tool.turnBrush(true);
        QCOMPARE(stamped(), "5dh1dh|6dh2dh");
        tool.turnBrush(false);
        tool.flipBrush(false);
        QCOMPARE(stamped(), "5v6v|1v2v");
    }

    void randomModeMixesTheBrushsTiles() {
        Designer d(levelOf(sheet));
        PaintTool& tool = toolIn(d, BrushMode::Rectangle);
        takeTiles(d, tool, {0, -1, 2}, 3);
        tool.setRandom(true);
        d.drag(at(0, 0), at(19, 19));
        const QString text = cells(d, "tiles");
        QCOMPARE(text.count('1') + text.count('3'), 400);
        QVERIFY(text.count('1') > 120 && text.count('3') > 120 && text.contains("111"));
    }

    void aTileOnTerrainIsPinnedAndOutlastsTheMaterialUnderIt() {
        Designer d(levelOf(sheet + groundOf({"1*3"})));
        PaintTool& tool = toolIn(d, BrushMode::Pencil);
        takeTiles(d, tool, {6}, 1);
        d.drag(at(0, 0), at(2, 0));
        tool.setMode(BrushMode::Eraser);
        d.click(at(0, 0));
        QCOMPARE(cells(d) + " " + cells(d, "terrain", true), "111 77");
        toolIn(d, BrushMode::Pencil, "b");
        d.click(at(1, 0));
        d.click(at(2, 0), controlKey);
        QCOMPARE(cells(d) + " " + cells(d, "terrain", true), "12 7");
    }

    void aSecondTilesetDoesNotTakeTheFirstOnesNumbers() {
        Designer d(levelOf(sheet + std::string("<tileset id='t' image='t.png'/>")));
        PaintTool& tool = toolIn(d, BrushMode::Pencil);
        takeTiles(d, tool, {2}, 1);
        d.click(at(0, 0));
        takeTiles(d, tool, {1}, 1, "t");
        d.drag(at(1, 0), at(3, 0));
        const Tiles& tiles = *d["tiles"].as<Tiles>();
        for (const int column : {0, 1, 3}) {
            const TileRef tile = tileNumbered(d.level(), tiles.tilesets, CellGrid(tiles.rows).at({column, 0}).tile);
            QVERIFY(tile.tileset == d[column == 0 ? "s" : "t"].as<Tileset>());
            QCOMPARE(tile.index, column == 0 ? 2 : 1);
        }
    }

    void aRightDragCapturesAndThePickerPicks() {
        Designer d(levelOf(groundOf({"1 2sh"})));
        PaintTool& tool = toolIn(d, BrushMode::Eraser);
        d.drag(at(0, 0), at(1, 0), rightButton);
        tool.flipBrush(true);
        d.click(at(1, 1));
        QCOMPARE(cells(d), "1sh|s1");
        tool.setMode(BrushMode::Picker);
        d.click(at(1, 0));
        d.click(at(2, 0));
        QCOMPARE(cells(d), "1sh2|s1.");
        QVERIFY(d.undoesIn(2));
    }

    void cellsAreSelectedMovedCopiedAndErased() {
        Designer d(levelOf(groundOf({"1 2 1"})));
        PaintTool& tool = toolIn(d, BrushMode::Select);
        d.drag(at(0, 0), at(1, 0));
        d.drag(at(0, 0), at(1, 1));
        QCOMPARE(cells(d), ".1|12");
        d.drag(at(1, 1), at(1, 2), controlKey);
        QCOMPARE(cells(d), ".1|12|12");
        tool.copyCells(d.driver.context());
        tool.setMode(BrushMode::Same);
        d.click(at(2, 0));
        QVERIFY(d.driver.key(ToolKey::Erase));
        QCOMPARE(cells(d), "2|2");
        QVERIFY(d.undoesIn(3));

        Designer other;
        other.driver.setTool(tool);
        tool.pasteCells(other.document);
        other.click(at(0, 0));
        QCOMPARE(cells(other), "12");
        QVERIFY(other["a"].as<Material>() && other["b"].as<Material>());

        Designer clashing(*readLevel("<level version='2'><material id='a' acts='hazard'/></level>"));
        clashing.driver.setTool(tool);
        tool.pasteCells(clashing.document);
        clashing.click(at(0, 0));
        const Terrain& pasted = *clashing["terrain"].as<Terrain>();
        QVERIFY(clashing[pasted.materials.at(0)].as<Material>()->surface == d["a"].as<Material>()->surface);
    }

    void lockedAndHiddenLayersAreLeftAlone() {
        for (const std::string state : {"locked", "hidden"}) {
            Designer d(levelOf("<layer id='l' " + state + "='true'/><terrain id='terrain' parent='l'/>"));
            const PaintTool& tool = toolIn(d, BrushMode::Pencil);
            d.drag(at(0, 0), at(2, 0));
            QVERIFY(d.undoesIn(0));
            QVERIFY(tool.hint().contains(state.c_str()));
        }
    }

    void strokesPastTheLimitsAreRefused() {
        Designer d(levelOf(groundOf({"1"})));
        const PaintTool& tool = toolIn(d, BrushMode::Rectangle, "a");
        d.drag(at(0, 0), at(8000, 8000));
        QVERIFY2(tool.hint().contains("cannot have more than 64"), qPrintable(tool.hint()));
        d.click({100'000, 0.5});
        QVERIFY(tool.hint().contains("from the origin"));
        QVERIFY(d.undoesIn(0));
        d.drag(at(0, 0), at(999, 999));
        QVERIFY(CellGrid(*rowsOf(d["terrain"])).bounds() == (CellRect{0, 0, 1000, 1000}));
    }

    void aStrokeSharesTheRowsThatItDoesNotTouch() {
        Designer d(levelOf(groundOf({"1*9", "1*9"})));
        const Object before = d["terrain"];
        toolIn(d, BrushMode::Pencil, "b");
        d.drag(at(0, 1), at(5, 1));
        QCOMPARE(cells(d), "111111111|222222111");
        QVERIFY(&rowsOf(before)->front().cells.runs() == &rowsOf(d["terrain"])->front().cells.runs());
    }

    void aLayerIsPickedByItsCells() {
        Designer d(levelOf(groundOf({"1 0*3 1"})));
        d.click(at(2, 0));
        QCOMPARE(d.selection(), "");
        d.click(at(4, 0));
        QCOMPARE(d.selection(), "terrain");
    }

    void aTilesShapesAndFramesLeaveEachOtherAlone() {
        Tileset tileset;
        const std::vector<TileShape> shapes{{{{0, 0}, {8, 0}, {0, 8}}},
                                            {{{9, 9}, {16, 9}, {9, 16}}, {.acts = Acts::Hazard}}};
        const std::vector<TileRun> frames{{0, 100}, {3, 50}};
        setShapesOfTile(tileset, 3, shapes);
        setFramesOfTile(tileset, 3, frames);
        QVERIFY(shapesOfTile(tileset, 3) == shapes);
        setShapesOfTile(tileset, 3, {TileShape{}});
        QVERIFY(framesOfTile(tileset, 3) == frames);
        setFramesOfTile(tileset, 3, {});
        QVERIFY(tileset.tiles.empty());
    }
};

JW_TEST(PaintTest)

} // namespace jw::test

#include "paint_test.moc"
