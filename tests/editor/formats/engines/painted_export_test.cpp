#include "game/xml/level_xml.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/editor/formats/engines/love_runner.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

namespace jw {

class PaintedExportTest : public QObject {
    Q_OBJECT

    /// A floor at y = 0 from x = 0 to 40, with a ladder at 1, a slope up to a step at 4, and spikes at 36.
    static inline const std::string painted =
        "<material id='rock' colour='#ff0000'/><material id='spikes' acts='hazard'/><material id='rungs' "
        "acts='ladder'/>"
        "<terrain id='land' y='1' materials='rock spikes rungs'><row cells='0 3 0*2 1s 1*2 0*29 2'/>"
        "<row row='1' cells='1*40'/><row row='2' cells='1*40'/></terrain>";

    static Level levelOf(const std::string& objects) {
        return *readLevel("<level version='2'>" + objects + "</level>");
    }
    static Exported made(const char* format, const Level& level) {
        return *formatByKey(format)->write({level, {}, "level.x", {}});
    }

private slots:
    void jsonHasItsCellsItsCollisionAndItsLook() {
        const Exported exported = made("json", levelOf(painted));
        QCOMPARE(test::wordsOf(exported.losses), QStringList());
        const QJsonDocument json = QJsonDocument::fromJson(exported.files.back().bytes);
        QCOMPARE(json["terrains"][0]["rows"][0]["cells"][3].toArray(), (QJsonArray{1, 1, 0, 1}));
        QCOMPARE(json["bodies"].toArray().size(), 2);
        QCOMPARE(json["bodies"][0]["name"].toString(), "land");
        QCOMPARE(json["zones"].toArray().size(), 2);

        const QJsonValue map = json["terrain-tiles"][0];
        QCOMPARE(map["y"].toDouble(), 1);
        QCOMPARE(map["cell-width"].toDouble(), 1);
        const auto file = std::ranges::find(exported.files, map["sheets"][0].toString(), &OutputFile::path);
        QVERIFY(file != exported.files.end());
        const QImage sheet = QImage::fromData(file->bytes);
        const auto colourAt = [&](Vec2 point) {
            const QPoint pixel(qRound(32 * point.x), qRound(32 * (1 - point.y)));
            for (const QJsonValue row : map["rows"].toArray()) {
                const int tile = row["tiles"][pixel.x() / 32 - row["column"].toInt()].toInt(-1);
                if (row["row"] == pixel.y() / 32 && tile >= 0)
                    return sheet.pixelColor(1 + tile % map["columns"].toInt() * 34 + pixel.x() % 32,
                                            1 + tile / map["columns"].toInt() * 34 + pixel.y() % 32);
            }
            return QColor(Qt::transparent);
        };
        QVERIFY(colourAt({20.5, -1}).red() > 150 && colourAt({20.5, -1}).green() < 80);
        QCOMPARE(colourAt({20.5, 0.8}).alpha(), 0);
    }

    void theHeroWalksOnItInLove() {
        JW_NEED_PROGRAM("love");
        const Level level = levelOf(painted + "<player id='hero' x='2.5' y='0.4'/><crate id='c' x='6' y='3'/>");
        JW_NEAR(test::playInLove(level, "idle*90")["places"][u"c"][1].toDouble(), 1.5, 0.03);
        const Level nearSpikes = levelOf(painted + "<player id='hero' x='30' y='0.4'/>");
        QCOMPARE(test::playInLove(nearSpikes, "idle*60")["deaths"].toInt(), 0);
        QCOMPARE(test::playInLove(nearSpikes, "right*90")["deaths"].toInt(), 1);
    }

    void aSceneHasItsCollision() {
        const QTemporaryDir folder;
        const Level level = levelOf(painted + "<tiles id='ledge' x='50' solid='true'><row cells='1*2'/></tiles>"
                                              "<crate id='c' x='6' y='3'/><crate id='d' x='51' y='3'/>");
        test::exportTo(*formatByKey("rube"), level, folder.filePath("scene.json"), folder.path());
        const Level back = test::importRube(folder.filePath("scene.json"))->level;
        test::Playing playing(back);
        playing.run(90);
        std::vector<int> heights;
        for (const Handle handle : back.ofKind(Kind::Body))
            if (back[handle].as<Body>()->type == BodyType::Dynamic)
                heights.push_back(qRound(10 * playing.position(back[handle].id).y));
        QCOMPARE(heights, (std::vector{15, 5}));
    }

    void whatIsLostIsToldOfTheLayer() {
        const Level level =
            levelOf("<material id='ice' grip='0.1'/><terrain id='rink' materials='ice'><row "
                    "cells='1*99'/></terrain><tileset id='set'><tile index='0' frames='0*9 1*9'/></tileset>");
        for (const char* format : {"rube", "godot4"}) {
            const Exported exported = made(format, level);
            QStringList lost{"rink: this is left out: Surface (Grip).", "set: this is left out: Tile (Animation)."};
            if (format == std::string_view("rube"))
                lost.prepend("rink: its tiles are painted into images, and cannot be edited as tiles.");
            QCOMPARE(test::wordsOf(exported.losses), lost);
            QVERIFY(std::ranges::all_of(exported.losses, [&](const Problem& it) { return level.contains(it.handle); }));
        }
        const QByteArray scene = made("godot4", level).files.back().bytes;
        QCOMPARE(scene.count("type=\"StaticBody2D\""), 4);
        QVERIFY(scene.contains("type=\"TileMap\""));
        QVERIFY(scene.contains("type=\"TileSetAtlasSource\""));
        QVERIFY(!scene.contains("type=\"Sprite2D\""));
    }

    void groundTooLargeToPaintShowsAsBodies() {
        const Exported exported =
            made("json", levelOf("<material id='m'/><terrain id='t' materials='m'><row cells='1*20000'/></terrain>"));
        QCOMPARE(test::wordsOf(exported.losses),
                 QStringList{"t: it is too large to paint into images, and shows as plain bodies."});
        const QJsonValue body = QJsonDocument::fromJson(exported.files.back().bytes)["bodies"][0];
        QCOMPARE(body["fill"].toString(), "#7d6650");
    }

    void anSvgShowsIt() { QVERIFY(made("svg", levelOf(painted)).files.back().bytes.contains("fill=\"#ff0000\"")); }
};
JW_TEST(PaintedExportTest)

} // namespace jw

#include "painted_export_test.moc"
