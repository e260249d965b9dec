#include "game/draw/dressed_ghost.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/hosts/qt/render.h"
#include "game/sim/frame.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <QPainter>
#include <QTemporaryDir>

namespace jw {

class DressingTest : public QObject {
    Q_OBJECT

    static Level levelOfVersionTwo(const std::string& objects) {
        return *readLevel("<level version='2'>" + objects + "</level>");
    }
    static constexpr QRgb earth = 0xff804000, grass = 0xff00c000, clear = 0;
    static constexpr Viewport view{{}, 40, {400, 400}};
    static constexpr const char* slope = "<body id='b' material='m'><polygon points='-4,-2 4,-2 4,2'/></body>";
    QTemporaryDir folder_;
    ImageStore images_;

    /// Tile 0 is earth, tile 1 has grass in its top quarter, and tile 2 has it about its middle.
    static Level levelWith(const std::string& material, const std::string& objects = slope) {
        return levelOfVersionTwo("<tileset id='t' image='sheet.png' tile-width='8' tile-height='8' "
                                 "columns='3'/><material id='m' tileset='t' " +
                                 material + "</material>" + objects);
    }
    static QRgb at(const QImage& image, Vec2 point) {
        const Vec2 pixel = view.toScreen(point);
        return image.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }
    QImage painted(const std::function<void(DrawList&, PictureSource&)>& draw) {
        DrawList list;
        list.begin(view);
        draw(list, images_.pictures(folder_.path()));
        QImage image(400, 400, QImage::Format_ARGB32_Premultiplied);
        image.fill(clear);
        RasterPainter(images_).paint(list, image);
        return image;
    }
    QImage played(const Level& level, const Frame* frame = nullptr) {
        return painted([&](DrawList& list, PictureSource& pictures) {
            drawScene(list, level, Scene(level), pictures, {.asPlayed = true, .sky = false, .frame = frame});
        });
    }
    QImage ghostOf(const Level& level, const Pose& pose, double opacity) {
        return painted([&](DrawList& list, PictureSource& pictures) {
            drawDressedGhost(list, level, pictures, *level.find("b"), pose, opacity);
        });
    }

private slots:
    void initTestCase() {
        QImage sheet(24, 8, QImage::Format_ARGB32);
        sheet.fill(earth);
        QPainter(&sheet).fillRect(8, 0, 8, 2, QColor(grass));
        QPainter(&sheet).fillRect(16, 2, 8, 4, QColor(grass));
        sheet.save(folder_.filePath("sheet.png"));
    }

    void thePlayersGhostWearsItsSkinAndTurnsWithIt() {
        const Level level = levelOfVersionTwo("<player id='p' x='9'/><sprite on='p' x='10' image='sheet.png'/>");
        const auto ghost = [&](bool facesLeft) {
            return painted([&](DrawList& list, PictureSource& pictures) {
                drawPlayerGhost(list, level, pictures, {.position = {0, 2}, .facesLeft = facesLeft}, 1);
            });
        };
        QCOMPARE(at(ghost(false), {0.7, 2}), earth);
        QCOMPARE(at(ghost(false), {1.3, 2}), grass);
        QCOMPARE(at(ghost(false), {0, 2}), clear);
        QCOMPARE(at(ghost(true), {-1.3, 2}), grass);
    }

    void aPaintedSlopeLeavesNoHairlineBesideItsNeighbours() {
        const QImage image = played(levelWith(
            "><rule mask='255' tile='0'/>",
            "<terrain x='0.31' y='0.31' materials='m'><row cells='1s 1'/><row row='1' cells='1*2'/></terrain>"));
        for (double along = -0.1; along < 0.1; along += 0.01) {
            QCOMPARE(at(image, {1.31 + along, -0.5}), earth);
            QCOMPARE(at(image, {1.1, -0.69 + along}), earth);
        }
    }

    void aStripFollowsTheTopOfAFilledSlope() {
        const Level level =
            levelWith("><rule mask='0' tile='2'/><rule mask='255' tile='0'/><rule mask='124' tile='1'/>");
        const QImage image = played(level);
        for (const double x : {-2.5, 0.0, 1.3, 3.8}) {
            QCOMPARE(at(image, {x, x / 2 + 0.1}), clear);
            QCOMPARE(at(image, {x, x / 2 - 0.12}), grass);
            QCOMPARE(at(image, {x, x / 2 - 0.4}), earth);
            QCOMPARE(at(image, {x, -1.9}), earth);
            QCOMPARE(at(image, {x, -2.1}), clear);
        }
        QCOMPARE(at(ghostOf(level, {{}, 180}, 1), {0, 0.12}), grass);
    }

    void onTheDualGridTheStripLiesAstrideTheOutline() {
        const QImage image = played(levelWith("grid='dual'><rule mask='15' tile='0'/><rule mask='12' tile='2'/>"));
        QCOMPARE(at(image, {0, 0.12}), grass);
        QCOMPARE(at(image, {0, -0.12}), grass);
        QCOMPARE(at(image, {0, -0.4}), earth);
        QCOMPARE(at(image, {0, 0.6}), clear);
    }

    void tilesAreAsLargeAsTheTerrainsCells() {
        const QImage image =
            played(levelWith("><rule mask='255' tile='0'/><rule mask='124' tile='1'/>",
                             std::string(slope) + "<terrain materials='m' cell-width='2' cell-height='2'/>"));
        QCOMPARE(at(image, {0, -0.4}), grass);
        QCOMPARE(at(image, {0, -0.6}), earth);
    }

    void aSheetOfCornersGivesItsInsideFromQuarters() {
        QImage island(16, 16, QImage::Format_ARGB32);
        island.fill(grass);
        QPainter(&island).fillRect(2, 2, 12, 12, QColor(earth));
        island.save(folder_.filePath("island.png"));
        const QImage image = played(levelOfVersionTwo(
            "<tileset id='t' image='island.png' tile-width='8' tile-height='8' columns='2'/><material id='m' "
            "tileset='t'>"
            "<rule mask='28' tile='0'/><rule mask='112' tile='1'/><rule mask='7' tile='2'/><rule mask='193' tile='3'/>"
            "</material>" +
            std::string(slope)));
        for (const double x : {0.1, 0.5, 0.9}) {
            QCOMPARE(at(image, {x, x / 2 - 0.12}), grass);
            for (double y = -1.9; y < x / 2 - 0.3; y += 0.1)
                QCOMPARE(at(image, {x, y}), earth);
        }
    }

    void aMaterialWithoutArtLeavesTheDefaultLook() {
        QCOMPARE(played(levelWith(">")), played(test::levelFrom("<body><polygon points='-4,-2 4,-2 4,2'/></body>")));
    }

    void aGhostWearsTheSkin() {
        const QImage image = ghostOf(
            test::levelFrom("<box id='b' x='-3'/><sprite on='b' x='-3' y='1' image='sheet.png' crop-width='8'/>"),
            {{2, 0}}, 0.5);
        QCOMPARE(at(image, {2, 0}), clear);
        JW_NEAR(qAlpha(at(image, {2, 1})), 128, 2);
    }

    void aSkinIsMirroredAboutThePlayerAtRestAsInPlay() {
        Level level;
        level.add(Object::make("p", {1, 0}, Player{.facesLeft = true}));
        level.add(Object::make("s", {3, 0}, Sprite{.image = "sheet.png", .on = "p", .crop = {0, 0, 8, 8}}));
        Frame frame;
        frame.player.emplace();
        frame.player->position = {1, 0};
        frame.player->facesLeft = true;
        QCOMPARE(at(played(level), {-1, 0}), earth);
        QCOMPARE(played(level), played(level, &frame));
    }
};
JW_TEST(DressingTest)

} // namespace jw

#include "dressing_test.moc"
