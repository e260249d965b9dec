#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/sheets/picture_picker.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/level/tiles/ground.h"
#include "tests/editor/sheets/drawn_sheets.h"
#include "tests/support/window/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace jw {

/// Sheets in the window. The level is game/l.jwl.
class SheetDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> w_;

    void open(const QByteArray& objects, const QString& name = "game/l.jwl") {
        test::putFile(w_->filePath(name), "<level version='2'>" + objects + "</level>");
        w_->workbench().open(w_->filePath(name));
    }
    QString putSheet(const QString& name, const test::DrawnSheet& sheet = {}) {
        QFileInfo(w_->filePath(name)).dir().mkpath(".");
        return test::drawSheet(sheet).save(w_->filePath(name)) ? w_->filePath(name) : QString();
    }
    void accept(const std::function<void(QWidget&)>& first = [](QWidget&) {}) {
        w_->onDialog([first](QWidget& dialog) {
            first(dialog);
            static_cast<QDialog&>(dialog).accept();
        });
    }
    void addSheet(
        const QString& path, const std::function<void(QWidget&)>& correct = [](QWidget&) {}) {
        w_->chooseFile(path);
        accept(correct);
        w_->trigger("paint.addSheet");
    }
    static void dropOn(QWidget& widget, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(widget.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &enter);
        QDropEvent drop(widget.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &drop);
    }
    static void pick(QWidget& dialog, const char* name, QPoint cell, Qt::KeyboardModifiers modifiers = {}) {
        auto* picker = dialog.findChild<PicturePicker*>(name);
        QTest::mouseClick(picker, Qt::LeftButton, modifiers, picker->rectOf(cell).center().toPoint());
    }
    const Material& material(const char* id) { return *w_->level().find(id)->as<Material>(); }
    QImage picture() { return renderLevel(w_->level(), w_->document().folder(), {200, 200}); }
    const Problems& problems() { return ProblemTracker::of(w_->document()).problems(); }
    /// The code of what `check` finds in the level's file.
    QString checked() {
        QProcess check;
        check.start(test::programPath(), {"check", w_->document().path()});
        check.waitForFinished(test::patience);
        return QString(check.readAllStandardOutput()).section('[', 1).section(']', 0, 0);
    }
    void applyFix() {
        const Fix fix = problems().front().fix.value();
        w_->document().edit("Fix", fix.apply);
    }
    static QByteArray ground() {
        return "<player id='p' x='1' y='0.5'/><goal id='g' x='2.5' y='1'/><material id='rock'/>"
               "<terrain id='t' materials='rock'><row row='0' cells='1*3'/><row row='1' cells='1*3'/></terrain>";
    }

private slots:
    void init() { w_ = std::make_unique<test::WindowDriver>(); }
    void cleanup() { w_.reset(); }

    void fromAnEmptyLevelToPlayingOnOnesOwnSheet() {
        w_->canvas().useTool("tool.paint");
        accept();
        dropOn(w_->canvas(), putSheet("moss.png", {"blob-12x4"}));
        w_->settle();
        QCOMPARE(material("moss").rules.size(), 47U);
        QCOMPARE(w_->document().stepCount(), 1U);
        w_->look({{-6, -6}, {6, 6}});
        w_->drag({-3.5, -1.5}, {3.5, -1.5});
        const Terrain& terrain = *w_->level()[w_->level().firstOfKind(Kind::Terrain)].as<Terrain>();
        QVERIFY(terrain.materials == std::vector<std::string>{"moss"});
        w_->canvas().useTool("tool.player");
        w_->click({0, 0});
        QVERIFY(w_->level().player() != Handle::None);
        w_->trigger("play.start");
        QTRY_VERIFY_WITH_TIMEOUT(w_->action("play.stop").isEnabled(), test::patience);
    }

    void otherDropsStaySprites() {
        const QString sheet = putSheet("moss.png");
        dropOn(w_->canvas(), sheet);
        w_->canvas().useTool("tool.paint");
        dropOn(w_->canvas(), putSheet("block.png", {"single", test::SheetStyle::Rounded}));
        QCOMPARE(w_->level().ofKind(Kind::Sprite).size(), 2U);
        accept([](QWidget& dialog) {
            auto* use = dialog.findChild<QComboBox*>("sheet.use");
            use->setCurrentIndex(use->count() - 1);
        });
        dropOn(*w_->find<QWidget>("paint"), sheet);
        QCOMPARE(w_->level().ofKind(Kind::Tileset), w_->document().selection());
        QCOMPARE(w_->level().ofKind(Kind::Tileset).size(), 1U);
        QVERIFY(!w_->level().find("moss"));
    }

    void theArtIsOpenedAgainAsItIsAndItsLeftSideMirrored() {
        open(ground());
        w_->select({"rock"});
        addSheet(putSheet("game/moss.png"), [](QWidget& dialog) {
            pick(dialog, "sheet.shape", {12, 1});
            pick(dialog, "sheet.tiles", {1, 2});
        });
        const Material corrected = material("rock");
        accept();
        w_->trigger("paint.editArt");
        QVERIFY(material("rock") == corrected);

        accept([](QWidget& dialog) { dialog.findChild<QPushButton*>("sheet.mirror")->click(); });
        w_->trigger("paint.editArt");
        std::vector<int> masks;
        for (const TileRule& rule : material("rock").rules)
            masks.push_back(rule.mask);
        std::ranges::sort(masks);
        QCOMPARE(masks, (std::vector{7, 28, 31, 124, 199, 255}));
        QCOMPARE(w_->level().ofKind(Kind::Tileset).size(), 1U);
        w_->document().undo();
        QVERIFY(material("rock") == corrected);
    }

    void inAProjectASheetAndItsCorrectionsServeEveryLevel() {
        test::putFile(w_->filePath("game/game.jwp"),
                      "<project version='1'><level path='l.jwl'/><level path='m.jwl'/></project>");
        open("", "game/m.jwl");
        const Document& other = w_->document();
        open("");
        addSheet(putSheet("game/moss.png"));
        const auto rulesThere = [&] { return other.level().find("moss")->as<Material>()->rules.size(); };
        QVERIFY(other.level().find("moss") && other.level().find("moss-tiles"));
        QCOMPARE(rulesThere(), 9U);

        w_->select({"moss"});
        accept([](QWidget& dialog) { dialog.findChild<QPushButton*>("sheet.mirror")->click(); });
        w_->trigger("paint.editArt");
        QCOMPARE(rulesThere(), 6U);
        QCOMPARE(w_->banner(), QString());

        w_->select({"moss-tiles"});
        w_->trigger("edit.delete");
        w_->settle();
        QVERIFY(w_->level().find("moss-tiles"));
        QCOMPARE(material("moss").tileset, "moss-tiles");

        w_->select({"moss"});
        w_->setField("friction", "0.5");
        w_->document().undo();
        QCOMPARE(w_->banner(), QString());
        w_->setField("friction", "0.25");
        QVERIFY2(w_->banner().contains("this level only"), qPrintable(w_->banner()));
        w_->find<QToolButton>("bannerOffer")->click();
        QCOMPARE(other.level().find("moss")->as<Material>()->surface.friction, 0.25);
        QCOMPARE(w_->banner(), QString());
    }

    void aSkinAndAPickupsPictureAreOfferedToTheProject() {
        test::putFile(w_->filePath("game/game.jwp"),
                      "<project version='1'><level path='l.jwl'/><level path='m.jwl'/></project>");
        open("<player id='q'/>", "game/m.jwl");
        const Document& other = w_->document();
        open("<player id='p'/><pickup id='gem' x='3'/>");
        for (const char* id : {"p", "gem"}) {
            w_->select({id});
            w_->chooseFile(putSheet("game/art.png"));
            w_->trigger("sprite.add");
            QVERIFY(w_->find<QToolButton>("bannerOffer")->isVisible());
            w_->find<QToolButton>("bannerOffer")->click();
        }
        for (const Level& level : {w_->level(), other.level()}) {
            QCOMPARE(level.ofKind(Kind::Sprite).size(), 1U);
            const Look& look = *level[level.ofKind(Kind::Look).at(0)].as<Look>();
            QVERIFY(look.role == LookRole::Pickup && look.picture.image == "art.png");
        }
    }

    void aDeadlyTileThatIsPaintedOnTerrainKills() {
        putSheet("game/moss.png");
        open(ground() + "<tileset id='s' image='moss.png' tile-width='16' tile-height='16' columns='3'>"
                        "<tile index='0' acts='hazard'/></tileset>");
        w_->select({"s"});
        w_->canvas().useTool("tool.paint");
        w_->look({{-6, -6}, {6, 6}});
        w_->click({1.5, -0.5});
        const Ground painted(w_->level(), *w_->level().find("t"));
        QVERIFY(painted.surfaces().at(static_cast<std::size_t>(painted.grid().at({1, 0}).tile - 1)).acts ==
                Acts::Hazard);
        QVERIFY(painted.solidAt({0.5, -0.5}));
        QCOMPARE(std::ranges::count(problems(), "idle-tiles", &Problem::code), 0);

        w_->click({1.5, -0.5}, Qt::ControlModifier);
        w_->click({0.5, -0.5}, Qt::ControlModifier);
        const Ground erased(w_->level(), *w_->level().find("t"));
        QCOMPARE(erased.grid().at({1, 0}).tile, 0);
        QVERIFY(erased.solidAt({0.5, -0.5}));
    }

    void aTileThatBecomesDeadlyDoesSoInEveryLevelAndOffersToAct() {
        putSheet("game/moss.png");
        test::putFile(w_->filePath("game/game.jwp"),
                      "<project version='1'><level path='l.jwl'/><tileset id='s' image='moss.png' tile-width='16' "
                      "tile-height='16' columns='3'/></project>");
        open("<terrain id='t' tilesets='s'><pinned cells='1'/></terrain>");
        accept([](QWidget& dialog) {
            auto* acts = dialog.findChild<QComboBox*>();
            acts->setCurrentIndex(acts->findText("Hazard"));
            emit acts->activated(acts->currentIndex());
        });
        w_->trigger("paint.editTileset");
        const Level& shared = w_->workbench().project().file()->project.shared;
        QVERIFY(shared.find("s")->as<Tileset>()->tiles.at(0).surface.acts == Acts::Hazard);
        QVERIFY2(w_->banner().contains("only pictures"), qPrintable(w_->banner()));
        w_->find<QToolButton>("bannerOffer")->click();
        QVERIFY(w_->level().find("t-solid"));
    }

    void editingTheArtKeepsTheMaterialsOwnTileset() {
        putSheet("game/moss.png");
        const QByteArray cut = "image='moss.png' tile-width='16' tile-height='16' columns='3'/>";
        open("<tileset id='a' " + cut + "<tileset id='b' first='50' " + cut +
             "<material id='m' tileset='b'><rule mask='255' tile='1'/></material>");
        w_->select({"m"});
        accept();
        w_->trigger("paint.editArt");
        QCOMPARE(material("m").tileset, "b");
        QCOMPARE(w_->document().stepCount(), 0U);
    }

    void theTilesHeightFollowsTheirWidthWhileTheyAreSquare() {
        open(ground());
        addSheet(putSheet("game/moss.png"), [](QWidget& dialog) {
            for (const auto& [name, value] : {std::pair("sheet.width", 8), {"sheet.height", 9}, {"sheet.width", 10}}) {
                dialog.findChild<QSpinBox*>(name)->setValue(value);
                QCOMPARE(dialog.findChild<QSpinBox*>("sheet.height")->value(), std::min(value, 9));
            }
        });
    }

    void correctionsAndVariantsDressTheSelectedMaterialInOneStep() {
        open(ground());
        const QImage plain = picture();
        w_->select({"rock"});
        w_->chooseFile(putSheet("elsewhere/my moss.png"));
        accept([](QWidget& dialog) {
            pick(dialog, "sheet.shape", {12, 1});
            pick(dialog, "sheet.tiles", {1, 2});
            pick(dialog, "sheet.tiles", {1, 1}, Qt::ShiftModifier);
            dialog.findChildren<QSpinBox*>("sheet.weight").back()->setValue(5);
        });
        w_->answerMessage(QMessageBox::Yes);
        w_->trigger("paint.addSheet");
        std::vector<TileRule> tops = material("rock").rules;
        std::erase_if(tops, [](const TileRule& rule) { return rule.mask != 124; });
        QVERIFY(tops == (std::vector<TileRule>{{.mask = 124, .tile = 7}, {.mask = 124, .tile = 4, .weight = 5}}));
        QCOMPARE(w_->level().find("my-moss-tiles")->as<Tileset>()->image, "art/my moss.png");
        QCOMPARE(w_->document().selection(), Handles{w_->level().handleOf("rock")});
        QVERIFY(picture() != plain);
        w_->document().undo();
        QCOMPARE(picture(), plain);
        QVERIFY(!w_->document().canUndo());
    }

    void derivedAndPinnedTilesAreDrawnAnimated() {
        QImage sheet(32, 16, QImage::Format_RGB32);
        for (int i = 0; i < 32 * 16; ++i)
            sheet.setPixelColor(i % 32, i / 32, i % 32 < 16 ? Qt::red : Qt::blue);
        open("<tileset id='s' image='s.png' tile-width='16' tile-height='16' columns='2'>"
             "<tile index='0' frames='0*100 1*100'/></tileset><material id='m' tileset='s'><rule mask='255' tile='0'/>"
             "</material><terrain id='t' materials='m' tilesets='s'><row row='0' cells='1 1'/>"
             "<pinned row='0' cells='0 2 1'/></terrain>");
        QVERIFY(sheet.save(w_->filePath("game/s.png")));
        const auto coloursAt = [&](double seconds) {
            ImageStore images;
            const QImage shown = renderLevel(w_->level(), w_->document().folder(), images, {{1.5, -0.5}, 20, {60, 20}},
                                             {.seconds = seconds});
            return QList<QColor>{shown.pixelColor(10, 10), shown.pixelColor(30, 10), shown.pixelColor(50, 10)};
        };
        QCOMPARE(coloursAt(0.05), QList<QColor>({Qt::red, Qt::blue, Qt::red}));
        QCOMPARE(coloursAt(0.15), QList<QColor>({Qt::blue, Qt::blue, Qt::blue}));
    }

    void anImageThatCannotBeReadIsRefused() {
        test::putFile(w_->filePath("bad.png"), "no image");
        w_->chooseFile(w_->filePath("bad.png"));
        w_->trigger("paint.addSheet");
        QVERIFY(w_->banner().contains("bad.png"));
        QCOMPARE(w_->level().size(), 0U);
    }

    void learningDressesTheMaterialUnderTheExample() {
        putSheet("game/s.png");
        open(ground() + "<tileset id='s' image='s.png' tile-width='16' tile-height='16' columns='3'/>"
                        "<tiles id='e' tilesets='s'><row row='0' cells='1 2 3'/><row row='1' cells='7 8 9'/></tiles>");
        w_->trigger("paint.learn");
        QCOMPARE(material("rock").tileset, "s");
        QCOMPARE(material("rock").rules.size(), 6U);
    }

    void materialsAreSavedAndLoadedByContent() {
        open(ground());
        w_->select({"rock"});
        addSheet(putSheet("game/s.png"));
        const std::vector<TileRule> rules = material("rock").rules;
        w_->chooseFile(w_->filePath("game/l.jwl"));
        w_->trigger("paint.saveMaterials");
        QVERIFY(test::contentsOf(w_->filePath("game/l.jwl")).contains("<terrain"));
        QVERIFY(!w_->banner().isEmpty());
        QDir(w_->folder()).mkpath("game/rules");
        w_->chooseFile(w_->filePath("game/rules/m.jwl"));
        w_->trigger("paint.saveMaterials");

        open("<tileset id='s-tiles' image='other.png'/><material id='rock' acts='hazard'/>", "game/second.jwl");
        for (int time = 0; time < 2; ++time) {
            w_->chooseFile(w_->filePath("game/rules/m.jwl"));
            w_->trigger("paint.loadMaterials");
            QCOMPARE(w_->level().size(), 4U);
        }
        const Material& loaded = *w_->level()[w_->document().selection().front()].as<Material>();
        const Tileset& tileset = *w_->level().find(loaded.tileset)->as<Tileset>();
        QVERIFY(loaded.rules == rules && tileset.first > 1);
        QCOMPARE(tileset.image, "s.png");
    }

    void aSheetThatGoesWrongIsAProblemWithAFix() {
        open(ground());
        const QImage plain = picture();
        const Object terrain = *w_->level().find("t");
        w_->select({"rock"});
        addSheet(putSheet("game/s.png"));
        w_->trigger("file.save");
        QCOMPARE(checked(), "");

        putSheet("game/s.png", {.side = 32});
        QCOMPARE(checked(), "sheet-size");
        QTRY_COMPARE_WITH_TIMEOUT(test::codesOf(problems()), "sheet-size", test::patience);
        applyFix();
        QCOMPARE(test::codesOf(problems()), "");

        test::putFile(w_->filePath("game/s.png"), "no image");
        QCOMPARE(checked(), "bad-image");
        QTRY_COMPARE_WITH_TIMEOUT(test::codesOf(problems()), "bad-image", test::patience);
        QCOMPARE(picture(), plain);
        w_->chooseFile(putSheet("game/new.png", {.side = 32}));
        applyFix();
        QCOMPARE(test::codesOf(problems()), "");

        QFile::remove(w_->filePath("game/new.png"));
        QTRY_COMPARE_WITH_TIMEOUT(test::codesOf(problems()), "missing-image", test::patience);
        QVERIFY(problems().front().fix);
        QCOMPARE(picture(), plain);
        QVERIFY(*w_->level().find("t") == terrain);
    }
};
JW_TEST(SheetDialogTest)

} // namespace jw

#include "sheet_dialog_test.moc"
