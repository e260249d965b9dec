#include "editor/sheets/learning.h"
#include "game/level/tiles/neighbours.h"
#include "game/level/tiles/terrain_pictures.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace jw {

class LearningTest : public QObject {
    Q_OBJECT

    static QString learnt(const std::string& objects, const char* example = "e") {
        const Level level = *readLevel("<level version='2'><tileset id='s' image='s.png' columns='3'>"
                                       "<tile index='20' acts='none'/></tileset><material id='a'/><material id='b'/>" +
                                       objects + "</level>");
        QStringList words;
        for (const LearntArt& art : learnFromExample(level, *level.find(example))) {
            words << QString::fromStdString(art.material + ':');
            for (const TileRule& rule : art.rules)
                words << QString("%1=%2%3").arg(rule.mask).arg(rule.tile).arg(rule.flipX ? "h" : "") +
                             (rule.weight == 1 ? "" : QString("*%1").arg(rule.weight)) +
                             (rule.shape == CellShape::Full ? "" : "s");
        }
        return words.join(' ');
    }
    static std::string rowsFrom(const std::vector<std::string>& rows, const std::string& element = "row") {
        std::string xml;
        for (std::size_t i = 0; i < rows.size(); ++i)
            xml += '<' + element + " row='" + std::to_string(i) + "' cells='" + rows[i] + "'/>";
        return xml;
    }
    static std::string example(const std::vector<std::string>& rows) {
        return "<tiles id='e' tilesets='s'>" + rowsFrom(rows) + "</tiles>";
    }

    struct Score {
        int edges = 0;
        int sameRule = 0;
        int sameTile = 0;
        int plainCount = 0;
    };

    /// Learns from the left half of an LDtk layer, and compares on the right half.
    static void addScore(const QJsonObject& layer, Score& score) {
        const int width = layer["__cWid"].toInt();
        const int side = layer["__gridSize"].toInt();
        struct Top {
            int rule;
            Cell cell;
        };
        std::map<CellPlace, Top> tops;
        std::map<int, std::set<int>> tilesOfRule;
        for (const QJsonValue tile : layer["autoLayerTiles"].toArray()) {
            const int flips = tile["f"].toInt();
            const Top top{tile["d"][0].toInt(), {tile["t"].toInt() + 1, false, (flips & 1) != 0, (flips & 2) != 0}};
            tops[{(tile["px"][0].toInt() + side / 2) / side, (tile["px"][1].toInt() + side / 2) / side}] = top;
            tilesOfRule[top.rule].insert(top.cell.tile - 1);
        }
        Terrain terrain{.materials = {"1", "2", "3"}};
        Tiles left{.tilesets = {"s"}};
        std::vector<CellSpan> spans;
        for (int i = 0; const QJsonValue value : layer["intGridCsv"].toArray()) {
            spans.push_back({i % width, i / width, 1, {value.toInt()}});
            ++i;
        }
        paintCells(terrain.rows, spans);
        spans.clear();
        for (const auto& [place, top] : tops)
            if (place.column < width / 2)
                spans.push_back({place.column, place.row, 1, top.cell});
        paintCells(left.rows, spans);

        Level level;
        level.add(Object::make("s", {}, Tileset{}));
        level.add(Object::make("t", {}, terrain));
        for (const LearntArt& art : learnFromExample(level, Object::make("e", {}, left)))
            level.add(Object::make(art.material, {}, Material{.tileset = "s", .rules = art.rules}));

        const CellGrid grid(terrain.rows);
        // What lies past the border is not in the file.
        const CellRect inner = CellRect{0, 0, width, layer["__cHei"].toInt()}.grown(-1);
        std::map<std::pair<int, int>, std::map<int, int>> counts;
        forEachCellAround(grid, inner.within({0, 0, width / 2, inner.bottom}),
                          [&](CellPlace at, const NineCells& near) {
                              if (tops.contains(at))
                                  ++counts[{near[4].tile, maskOf(near)}][tops[at].rule];
                          });
        forEachCellAround(grid, {width / 2, 1, inner.right, inner.bottom}, [&](CellPlace at, const NineCells& near) {
            if (maskOf(near) == 255 || !tops.contains(at))
                return;
            const Top& top = tops[at];
            std::vector<TerrainPicture> shown;
            forEachTerrainPicture(level, *level.find("t"), {at.column, at.row, at.column + 1, at.row + 1},
                                  [&](const TerrainPicture& picture) { shown.push_back(picture); });
            const auto all = [&](const auto& is) { return !shown.empty() && std::ranges::all_of(shown, is) ? 1 : 0; };
            const auto& seen = counts[{near[4].tile, maskOf(near)}];
            const auto most = std::ranges::max_element(seen, {}, [](const auto& one) { return one.second; });
            ++score.edges;
            score.sameRule += all([&](const auto& one) { return tilesOfRule[top.rule].contains(one.index); });
            score.sameTile += all([&](const auto& one) {
                return Cell{one.index + 1, false, one.flipX, one.flipY} == top.cell;
            });
            score.plainCount += most != seen.end() && most->first == top.rule ? 1 : 0;
        });
    }

private slots:
    void aPatchTeachesItsEdgesAndVariants() {
        QCOMPARE(learnt(example({"1 2 2 1h 21", "4 5 10 6", "7 8 8 9"})),
                 ": 7=6 28=0 31=3 112=0h 124=1*2 193=8 199=7*2 241=5 255=4 255=9");
    }

    void aMapThatIsCutOffTeachesNoEdgesAtItsBorder() {
        QCOMPARE(learnt(example({"0 0 1", "2 2 5 2 2", "5*5", "5*5", "5*5"})), ": 17=0 124=1*4 255=4*16");
    }

    void eachMaterialUnderTheExampleLearnsItsOwn() {
        const std::string ground = rowsFrom({"1s 1 0 2"});
        const QString expected = "a: 0=3s 64=1 b: 0=8";
        QCOMPARE(learnt("<terrain id='t' materials='a b'>" + ground + "</terrain>" + example({"4 2 7 9"})), expected);
        QCOMPARE(learnt("<terrain id='t' materials='a b' tilesets='s'>" + ground + rowsFrom({"4 2 7 9"}, "pinned") +
                            "</terrain>",
                        "t"),
                 expected);
    }

    void theUnseenHalvesOfLdtksSamples() {
        JW_NEED_SHARED("samples/ldtk");
        Score all;
        const auto report = [](const QString& name, const Score& score) {
            qInfo("%s: of %d edge cells, %d show a tile of LDtk's topmost rule and %d its very tile; a plain count "
                  "names that rule for %d.",
                  qPrintable(name), score.edges, score.sameRule, score.sameTile, score.plainCount);
        };
        for (const QFileInfo& file : QDir(test::sharedPath("samples/ldtk/ldtk")).entryInfoList({"*.ldtk"})) {
            Score score;
            const QJsonDocument project = QJsonDocument::fromJson(test::contentsOf(file.filePath()));
            for (const QJsonValue level : project["levels"].toArray())
                for (const QJsonValue layer : level["layerInstances"].toArray())
                    if (layer["__type"].toString() == "IntGrid" && !layer["autoLayerTiles"].toArray().isEmpty())
                        addScore(layer.toObject(), score);
            if (score.edges > 0)
                report(file.fileName(), score);
            all = {all.edges + score.edges, all.sameRule + score.sameRule, all.sameTile + score.sameTile,
                   all.plainCount + score.plainCount};
        }
        report("All", all);
        QVERIFY(all.edges > 100);
        QVERIFY(all.sameRule >= all.plainCount);
    }
};
JW_TEST(LearningTest)

} // namespace jw

#include "learning_test.moc"
