#include "editor/panels/sheets/sheet_dialog.h"
#include "game/hosts/qt/image_store.h"
#include "game/level/tiles/rule_book.h"
#include "tests/editor/sheets/drawn_sheets.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QPainter>

#include <set>

namespace jw {

class DetectionTest : public QObject {
    Q_OBJECT

    static SheetGuess guessOf(const QImage& image) { return guessSheet(pixelsOfSheet(image)); }
    static QString gridOf(const Tileset& tileset) {
        return QString("%1+%2+%3").arg(tileset.tileWidth).arg(tileset.margin).arg(tileset.spacing);
    }
    static QString layoutOf(const SheetGuess& guess) {
        return guess.layout ? QString::fromUtf8(guess.layout->key.data(), std::ssize(guess.layout->key)) : "none";
    }

private slots:
    void eachBlobLayoutHasEachOfThe47MasksOnce() {
        for (const char* key : {"blob-12x4", "blob-11x5", "blob-8x6"}) {
            std::vector<int> masks = test::layoutNamed(key).masks;
            std::erase(masks, -1);
            QCOMPARE(masks.size(), 47U);
            QCOMPARE(std::set<int>(masks.begin(), masks.end()).size(), 47U);
            QVERIFY(std::ranges::all_of(masks, [](int mask) { return (mask & withDiagonals(mask)) == mask; }));
        }
    }

    void a2TakesItsQuartersWhereRpgMakerDoes() {
        const QImage image = test::drawSheet({"a2"});
        const SheetGuess guess = guessOf(image);
        QCOMPARE(layoutOf(guess), "a2");
        RuleBook book({.rules = rulesOfLayout(pixelsOfSheet(image), guess.tileset, *guess.layout, {})});
        const auto tilesFor = [&](int mask) {
            QList<int> tiles;
            for (const RuleBook::Variants& variants : book.forMask(mask))
                tiles << variants.front().tile;
            return tiles;
        };
        QCOMPARE(tilesFor(0), QList({2, 3, 4, 5}));
        QCOMPARE(tilesFor(255), QList({5, 4, 3, 2}));
        QCOMPARE(tilesFor(124), QList({3, 2, 3, 2}));
        QCOMPARE(tilesFor(127), QList({1, 4, 3, 2}));
    }

    void drawnSheetsAreDetected() {
        test::Random random(16);
        int sheets = 0;
        int grids = 0;
        int right = 0;
        for (int round = 0; round < test::caseCount(5); ++round)
            for (const SheetLayout& layout : sheetLayouts().first(sheetLayouts().size() - 1))
                for (int style = 0; style < static_cast<int>(test::SheetStyle::Count); ++style) {
                    test::DrawnSheet sheet{layout.key, static_cast<test::SheetStyle>(style),
                                           random.pick(std::array{8, 12, 16, 16, 18, 20, 24, 32, 32, 48})};
                    sheet.seed = ++sheets;
                    if (random.chance(0.6)) {
                        sheet.gutters = static_cast<test::Gutters>(random.integer(0, 2));
                        const bool extruded = sheet.gutters == test::Gutters::Extruded;
                        sheet.margin = random.integer(extruded ? 1 : 0, extruded ? 2 : 4);
                        sheet.spacing = extruded ? 2 * sheet.margin : random.integer(0, 4);
                    }
                    const SheetGuess guess = guessOf(test::drawSheet(sheet));
                    const QString drawn =
                        gridOf({.tileWidth = sheet.side, .margin = sheet.margin, .spacing = sheet.spacing});
                    const bool found = gridOf(guess.tileset) == drawn && guess.layout == &layout;
                    grids += gridOf(guess.tileset) == drawn ? 1 : 0;
                    right += found ? 1 : 0;
                    if (!found)
                        qInfo("missed %s in style %d at %s: %s at %s", layout.key.data(), style, qPrintable(drawn),
                              qPrintable(layoutOf(guess)), qPrintable(gridOf(guess.tileset)));
                }
        qInfo("Of %d drawn sheets, the grid is right on %d, and grid and layout on %d.", sheets, grids, right);
        QVERIFY(right >= 0.85 * sheets);
    }

    void aLayoutIsFoundInALargerSheetAndItsGapsGetNoRule() {
        QImage image(16 * 20, 16 * 9, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        {
            QPainter painter(&image);
            painter.drawImage(16 * 5, 16 * 2, test::drawSheet({"blob-11x5"}));
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(16 * 8, 16 * 2, 16, 16, Qt::black);
        }
        const SheetGuess guess = guessOf(image);
        QCOMPARE(gridOf(guess.tileset) + ' ' + layoutOf(guess), "16+0+0 blob-11x5");
        QVERIFY(guess.start == (CellPlace{5, 2}));
        QCOMPARE(rulesOfLayout(pixelsOfSheet(image), guess.tileset, *guess.layout, guess.start).size(), 46U);
    }

    void plainAndTinyImagesAreNoSheets() {
        for (const QSize size : {QSize(1, 1), QSize(96, 96), QSize(5000, 2), QSize(7, 4000)})
            for (const Qt::GlobalColor colour : {Qt::transparent, Qt::red}) {
                QImage image(size, QImage::Format_ARGB32_Premultiplied);
                image.fill(colour);
                QVERIFY(!guessOf(image).isSheet);
            }
    }

    /// The grids are those that the samples' own maps state. None of these sheets is in a layout as a whole; one has
    /// two blocks of 3 by 3 with their inner corners.
    void otherPeoplesSheetsAndPictures() {
        JW_NEED_SHARED("samples/ldtk");
        const QMap<QString, QString> sheets{{"Cavernas_by_Adam_Saltsman.png", "8+0+0"},
                                            {"Inca_front_by_Kronbits-extended.png", "16+0+0"},
                                            {"SunnyLand_by_Ansimuz-extended.png", "16+0+0"},
                                            {"0x72-industrial-tileset-32px-extruded.png", "32+1+2"},
                                            {"kenney-tileset-64px-extruded.png", "64+1+2"},
                                            {"tilesheet.png", "32+0+0"},
                                            {"spritesheet_tiles.png", "128+0+0"},
                                            {"spritesheet_ground.png", "128+0+0"}};
        int grids = 0;
        int pictures = 0;
        int mistaken = 0;
        for (QDirIterator file(test::sharedPath("samples"), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const Result<QImage> image = loadImage(file.next());
            // Thumbnails show tiled maps, and so are neither.
            if (!image || file.filePath().contains("/thumbs/"))
                continue;
            const SheetGuess guess = guessOf(*image);
            const bool isSheet = sheets.contains(file.fileName());
            grids += isSheet && guess.isSheet && gridOf(guess.tileset) == sheets[file.fileName()] ? 1 : 0;
            pictures += isSheet ? 0 : 1;
            mistaken += !isSheet && guess.isSheet ? 1 : 0;
            if (file.fileName() == "tilesheet.png")
                QVERIFY(layoutOf(guess) == "3x3-inner" && guess.start.column == 5 && guess.start.row % 3 == 0);
            if (isSheet || guess.isSheet)
                qInfo("%s: %s at %s, %s from tile %d,%d", qPrintable(file.fileName()),
                      guess.isSheet ? "a sheet" : "no sheet", qPrintable(gridOf(guess.tileset)),
                      qPrintable(layoutOf(guess)), guess.start.column, guess.start.row);
        }
        qInfo("The grid is right on %d of %d sheets; %d of %d other pictures are taken for sheets.", grids,
              static_cast<int>(sheets.size()), mistaken, pictures);
        QVERIFY(grids >= 6);
        QVERIFY(mistaken <= pictures / 10);
    }
};
JW_TEST(DetectionTest)

} // namespace jw

#include "detection_test.moc"
