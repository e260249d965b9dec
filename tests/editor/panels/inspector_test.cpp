#include "editor/panels/inspector/describe.h"
#include "editor/panels/search_popup.h"
#include "game/xml/level_xml.h"
#include "tests/support/newest_level.h"
#include "tests/support/window/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace jw {

class InspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> ui;

    void load(std::string_view objects, const std::vector<std::string>& selected, std::string_view root = {}) {
        ui->workbench().adopt(std::make_unique<Document>(test::levelFrom(objects, root)));
        ui->select(selected);
    }
    const Object& object(const char* id) { return *ui->level().find(id); }
    const Shape& shape(const char* id, std::size_t index = 0) { return object(id).as<Body>()->shapes.at(index); }
    QLineEdit& line(const QString& id) { return *ui->find<QLineEdit>("field." + id); }
    bool offers(const QString& id) {
        return ui->find<QWidget>("field." + id) && ui->find<QWidget>("field." + id)->isVisible();
    }
    void choose(const QString& id, const QString& text) {
        auto* combo = ui->find<QComboBox>("field." + id);
        QVERIFY(combo->findText(text) >= 0);
        emit combo->activated(combo->findText(text));
        ui->settle();
    }
    QStringList choices(const QString& id) {
        const auto* combo = ui->find<QComboBox>("field." + id);
        QStringList texts;
        for (int i = 0; i < combo->count(); ++i)
            texts << combo->itemText(i);
        return texts;
    }
    void press(const QString& button) {
        QVERIFY(ui->find<QAbstractButton>(button)->isVisible());
        ui->find<QAbstractButton>(button)->click();
        ui->settle();
    }
    void pick(const QString& search) {
        auto* field = ui->find<SearchPopup>("search")->findChild<QLineEdit*>();
        QTest::keyClicks(field, search);
        QTest::keyPress(field, Qt::Key_Return);
        ui->settle();
    }
    /// Presses a button that opens the dialog of a custom property, and answers it.
    void define(const QString& button, const QString& name, const QString& type, bool allowed = true) {
        bool answered = false;
        ui->onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText(name);
            dialog.findChild<QComboBox*>("type")->setCurrentText(type);
            const bool offered = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            qobject_cast<QDialog*>(&dialog)->done(offered ? QDialog::Accepted : QDialog::Rejected);
            answered = true;
            QCOMPARE(offered, allowed);
        });
        press(button);
        QTRY_VERIFY(answered);
        ui->settle();
    }
    static std::string spelt(const Extras& extras) {
        std::string all;
        for (const CustomProperty& property : extras.properties)
            all += property.name + '=' + property.value + ';';
        return all;
    }

private slots:
    void initTestCase() { ui = std::make_unique<test::WindowDriver>(); }
    void cleanupTestCase() { ui.reset(); }

    void takesACommaOrAPointAsOneStep() {
        load("<crate id='a'/>", {"a"});
        ui->setField("x", "1,5");
        QCOMPARE(object("a").position.x, 1.5);
        ui->setField("shape.width", " 2.25 m");
        QCOMPARE(shape("a").size.x, 2.25);
        QCOMPARE(ui->document().stepCount(), 2U);
        ui->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shape("a").size.x, 1.0);
        QCOMPARE(line("shape.width").text(), "1");
    }

    void refusesWhatIsNoValueAndSaysWhy() {
        load("<player id='p'/>", {"p"});
        for (const char* text : {"3abc", "nan", "1,2,3", "", "-1", "1e999", "101"}) {
            ui->setField("run-speed", text);
            QVERIFY2(ui->find<QLabel>("refusal.run-speed")->isVisible(), text);
            QCOMPARE(line("run-speed").text(), "5");
        }
        QVERIFY(ui->find<QLabel>("refusal.run-speed")->text().contains("0 to 100 m/s"));
        ui->setField("air-jumps", "1.5");
        QCOMPARE(ui->document().stepCount(), 0U);
    }

    void showsTheLevelWhileNothingIsSelected() {
        load("<box id='a'/>", {});
        ui->setField("gravity-y", "-9,8");
        ui->setField("left", "3");
        QCOMPARE(ui->level().settings().gravity.y, -9.8);
        QCOMPARE(ui->level().settings().left, std::optional(3.0));
        ui->setField("left", "");
        QVERIFY(!ui->level().settings().left);
    }

    void editsManyAndResets() {
        load("<crate id='a' x='1' y='2'/><box id='b' x='5' y='2'/><goal id='g' x='9' y='2'/>", {"a", "b", "g"});
        QCOMPARE(line("x").text(), "");
        QCOMPARE(line("x").placeholderText(), "Mixed");
        QCOMPARE(line("y").text(), "2");
        QVERIFY(!offers("type"));
        ui->setField("x", "7");
        QCOMPARE(object("a").position.x + object("b").position.x + object("g").position.x, 21.0);
        press("reset.y");
        QCOMPARE(object("g").position, (Vec2{7, 0}));
        QVERIFY(!ui->find<QWidget>("reset.y")->isVisible());
        QCOMPARE(ui->document().stepCount(), 2U);
    }

    void thousandsOfObjectsGetTheirOwnFieldsAfterAPause() {
        std::string boxes;
        for (int i = 0; i < 2500; ++i)
            boxes += "<box id='b" + std::to_string(i) + "' x='" + std::to_string(2 * i) + "'/>";
        load(boxes, {"b0"});
        ui->document().select({ui->level().handles().begin(), ui->level().handles().end()});
        QVERIFY(!offers("x"));
        QTRY_VERIFY_WITH_TIMEOUT(offers("x"), test::patience);
        QCOMPARE(line("x").placeholderText(), "Mixed");
        ui->setField("y", "3");
        QCOMPARE(object("b2499").position.y, 3.0);
    }

    void aMixedFlagBecomesTrueForAll() {
        load("<box id='a' one-way='true'/><box id='b' x='3'/>", {"a", "b"});
        QCOMPARE(ui->find<QCheckBox>("field.shape.one-way")->checkState(), Qt::PartiallyChecked);
        press("field.shape.one-way");
        QVERIFY(shape("a").oneWay && shape("b").oneWay);
        QCOMPARE(ui->find<QCheckBox>("field.shape.one-way")->checkState(), Qt::Checked);
    }

    void typingGoesToTheObjectThatItWasFor() {
        load("<box id='a'/><box id='b' x='3'/>", {"a"});
        line("name").setFocus();
        ui->type("floor");
        ui->select({"b"});
        QCOMPARE(object("a").name, "floor");
        QCOMPARE(object("b").name, "");
        QCOMPARE(line("name").text(), "");
    }

    void aTypedPositionTakesRidersAlong() {
        load("<platform id='a' x='1'/><hazard id='h' x='1' y='1' on='a'/>", {"a"});
        ui->setField("x", "4");
        QCOMPARE(object("h").position, (Vec2{4, 1}));
    }

    void draggingALabelIsOneStepAndEscCancelsIt() {
        load("<box id='a'/>", {"a"});
        auto* label = line("x").parentWidget()->findChild<QLabel*>();
        const auto dragBy = [&](int pixels) {
            QTest::mousePress(label, Qt::LeftButton, {}, {5, 5});
            for (const int x : {pixels / 2, pixels}) {
                const QPointF at(5 + x, 5);
                QMouseEvent move(QEvent::MouseMove, at, label->mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
                QApplication::sendEvent(label, &move);
            }
        };
        dragBy(40);
        QTest::mouseRelease(label, Qt::LeftButton, {}, {45, 5});
        ui->settle();
        QCOMPARE(object("a").position.x, 1.0);
        dragBy(80);
        QCOMPARE(object("a").position.x, 3.0);
        QTest::keyClick(label, Qt::Key_Escape);
        QTest::mouseRelease(label, Qt::LeftButton, {}, {85, 5});
        QCOMPARE(object("a").position.x, 1.0);
        QCOMPARE(ui->document().stepCount(), 1U);
    }

    void editsOneShapeOrAllAndShowsTheMass() {
        load("<body id='a' type='dynamic'><rect width='2'/><rect y='1'/></body>", {"a"});
        QCOMPARE(ui->find<QLabel>("field.total-mass")->text(), "3 kg");
        choose("shape.material", "Stone");
        QCOMPARE(ui->find<QLabel>("field.total-mass")->text(), "7.8 kg");
        choose("shape", "2. Rectangle");
        choose("shape.material", "Rubber");
        QCOMPARE(shape("a", 0).restitution, 0.0);
        QCOMPARE(shape("a", 1).restitution, 0.8);
        press("reset.shape");
        QCOMPARE(object("a").as<Body>()->shapes.size(), 1U);
        QCOMPARE(ui->find<QComboBox>("field.shape.material")->currentText(), "Stone");
    }

    void namesTheCollisionCategories() {
        load("<box id='a'/>", {"a"}, "category-2='ghosts'");
        press("section.Collision");
        auto* mask = ui->find<QComboBox>("field.shape.mask");
        mask->showPopup();
        auto* menu = mask->findChild<QMenu*>();
        const QList<QAction*> entries = menu->actions();
        (*std::ranges::find(entries, QString("ghosts"), &QAction::text))->trigger();
        menu->close();
        ui->settle();
        QCOMPARE(shape("a").mask, 0xfffd);
        QCOMPARE(mask->currentText(), "All but ghosts");
    }

    void appliesAFeel() {
        load("<player id='p'/>", {"p"});
        choose("feel", "Classic");
        QCOMPARE(object("p").as<Player>()->jumpSpeed, 8.0);
        ui->setField("run-speed", "6");
        QCOMPARE(ui->find<QComboBox>("field.feel")->currentIndex(), -1);
    }

    void addsChangesAndRemovesWires() {
        load("<plate id='p'/><platform id='lift' x='4' travel-y='2'/><box id='door' x='8'/>", {"p"});
        const auto wires = [this] { return object("p").as<Zone>()->wires; };
        press("add.Wires");
        pick("lift");
        QVERIFY(wires() == (std::vector<Wire>{{"lift", WireAction::Start, {}}}));
        QVERIFY(object("lift").path()->paused);
        choose("wire.0.action", "Reverse");
        ui->find<QComboBox>("field.wire.0.target")->showPopup();
        pick("door");
        QVERIFY(wires() == (std::vector<Wire>{{"door", WireAction::Remove, {}}}));
        press("reset.wire.0.target");
        QVERIFY(wires().empty());
    }

    void offersOnlyTheActionsThatSuitTheTarget() {
        ui->workbench().adopt(std::make_unique<Document>(test::newestLevelFrom(
            "<logic id='g'><wire target='s' action='hide' seconds='2'/></logic><sprite id='s' x='4' image='a.png'/>"
            "<speaker id='bell' x='8'/>")));
        ui->select({"g"});
        QCOMPARE(choices("wire.0.action"), (QStringList{"Show", "Hide"}));
        choose("wire.0.action", "Show");
        QVERIFY(object("s").as<Sprite>()->startsHidden);
        ui->find<QComboBox>("field.wire.0.target")->showPopup();
        pick("bell");
        QVERIFY(*object("g").wires() == (std::vector<Wire>{{"bell", WireAction::Play, {}}}));
        QVERIFY(!object("s").as<Sprite>()->startsHidden);
    }

    void aDoorChoosesAmongTheProjectsLevelsAndTheirDoors() {
        test::putFile(
            ui->filePath("game.jwp"),
            "<project version='1' start='hall.jwl'><level path='hall.jwl'/><level path='cellar.jwl'/></project>");
        test::putFile(ui->filePath("hall.jwl"), "<level version='2'><door id='down'/><door id='side' x='4'/></level>");
        test::putFile(ui->filePath("cellar.jwl"),
                      "<level version='2'><door id='well'/><door id='up' x='3' to='hall.jwl'/></level>");
        test::putFile(ui->filePath("attic.jwl"), "<level version='2'/>");
        ui->workbench().open(ui->filePath("hall.jwl"));
        ui->select({"down"});
        const auto way = [this] { return object("down").as<Zone>()->to + " " + object("down").as<Zone>()->at; };
        QCOMPARE(choices("to"), (QStringList{"This level", "cellar.jwl", "Browse…"}));
        QCOMPARE(choices("at"), (QStringList{"The player's start", "side  (4.0; 0.0)"}));
        choose("to", "cellar.jwl");
        QCOMPARE(way(), "cellar.jwl up");
        choose("at", "well  (0.0; 0.0)");
        QCOMPARE(way(), "cellar.jwl well");
        Document& hall = ui->document();
        ui->workbench().open(ui->filePath("cellar.jwl"));
        ui->document().edit(
            "Unsaved", [](EditBuilder& edit) { edit.add(Object::make("hatch", {}, Zone{.type = ZoneType::Door})); });
        ui->workbench().showDocument(hall);
        ui->settle();
        QVERIFY(choices("at").contains("hatch  (0.0; 0.0)"));
        ui->chooseFile(ui->filePath("attic.jwl"));
        choose("to", "Browse…");
        QCOMPARE(way(), "attic.jwl ");
        ui->chooseFile(ui->filePath("hall.jwl"));
        choose("to", "Browse…");
        QCOMPARE(way(), " ");
    }

    void addsATypedCustomProperty() {
        load("<box id='a'/><box id='b' x='3'/>", {"a", "b"});
        ui->onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("hit points");
            dialog.findChild<QComboBox*>("type")->setCurrentText("Number");
            static_cast<QDialog&>(dialog).accept();
        });
        press("add.Custom properties");
        ui->setField("custom.hit points", "2,5");
        for (const char* id : {"a", "b"})
            QVERIFY(object(id).extras->properties ==
                    (std::vector<CustomProperty>{{"hit points", CustomType::Number, "2.5", {}, {}}}));
        press("reset.custom.hit points");
        QVERIFY(object("b").extras->properties.empty());
    }

    void renamesAndRetypesACustomProperty() {
        load("<box id='a'><property name='hp' value='7'/><property name='z' value='1'/></box>"
             "<box id='b' x='3'><property name='hp' value='many'/><property name='own' value='2'/></box>",
             {"a", "b"});
        define("redefine.custom.hp", "own", "Text", false);
        define("redefine.custom.hp", "lives", "Number");
        QCOMPARE(spelt(*object("a").extras), "lives=7;z=1;");
        QCOMPARE(spelt(*object("b").extras), "lives=0;own=2;");
        QCOMPARE(object("a").extras->properties.at(0).type, CustomType::Number);
        QCOMPARE(ui->document().stepCount(), 1U);
    }

    void aRenamedFieldKeepsItsMarkersValues() {
        load("<entity-type id='t'><property name='hp' value='3'/></entity-type><marker id='plain' type='t'/>"
             "<marker id='m' type='t'><property name='hp' value='9'/></marker>",
             {"t"});
        define("redefine.custom.hp", "lives", "Number");
        QCOMPARE(spelt(*object("t").extras), "lives=3;");
        QCOMPARE(spelt(*object("m").extras), "lives=9;");
        QCOMPARE(spelt(*object("plain").extras), "");
    }

    void addsAndRenamesAShapesProperty() {
        load("<crate id='a'/>", {"a"});
        define("add.Custom properties of the shape", "loud", "Number");
        define("redefine.shape.custom.loud", "volume", "Text");
        QCOMPARE(spelt(*shape("a").extras), "volume=0;");
        QCOMPARE(spelt(*object("a").extras), "");
    }

    void startsAtTheTopForAnotherKind() {
        load("<crate id='a'/><crate id='b' x='3'/><player id='p' x='6'/>", {"a"});
        QScrollBar* bar = ui->find<QWidget>("dock.inspector")->findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 30);
        bar->setValue(30);
        ui->select({"b"});
        QCOMPARE(bar->value(), 30);
        ui->select({"p"});
        QCOMPARE(bar->value(), 0);
    }

    void editsAShapesOwnProperties() {
        load("<body id='a' type='static'><circle><property name='sound' value='thud'/></circle></body>", {"a"});
        ui->setField("shape.custom.sound", "clang");
        QCOMPARE(shape("a").extras->properties.at(0).value, "clang");
        press("reset.shape.custom.sound");
        QVERIFY(shape("a").extras->properties.empty());
    }

    void aMarkerStoresOnlyWhatDiffersFromItsType() {
        load("<entity-type id='t'><property name='hp' type='number' value='3'/></entity-type><marker id='m' type='t'/>",
             {"m"});
        QCOMPARE(line("custom.hp").text(), "3");
        ui->setField("custom.hp", "9");
        QCOMPARE(object("m").extras->properties.at(0).value, "9");
        press("reset.custom.hp");
        QCOMPARE(line("custom.hp").text(), "3");
        ui->setField("custom.hp", "3");
        QVERIFY(object("m").extras->properties.empty());
    }

    void offersEveryPropertyOfEveryKind() {
        for (const std::string_view element : objectElements()) {
            Level level;
            Object made = *objectForElement(element);
            made.id = "it";
            level.add(made);
            ui->workbench().adopt(std::make_unique<Document>(level));
            ui->select({"it"});
            FieldSections sections = describe({ui->document(), std::make_shared<Handles>(ui->document().selection())});
            for (const Property<Object>& property : propertiesOf(made)) {
                const Field* field = findField(sections, QString::fromStdString(std::string(property.key)));
                QCOMPARE(field != nullptr, !property.internal && property.appliesTo(made));
                if (field)
                    ui->document().edit("same", [&](EditBuilder& edit) { field->write(edit, field->value); });
            }
            QCOMPARE(writeLevel(ui->level()), writeLevel(level));
        }
    }

    void aTypedNumberDoesNotMoveWhatIsLocked() {
        load("<layer id='l' locked='true'/><box id='fixed' parent='l'/><box id='free'/>", {"fixed"});
        for (const char* field : {"x", "angle", "shape.width"})
            ui->setField(field, "7");
        QCOMPARE(ui->document().stepCount(), 0U);
        QVERIFY(ui->find<QLabel>("refusal.x")->isVisible());
        ui->select({"fixed", "free"});
        ui->setField("y", "2");
        ui->setField("shape.friction", "0.25");
        QVERIFY(object("fixed").position == Vec2{} && object("free").position == (Vec2{0, 2}));
        QCOMPARE(shape("fixed").friction, 0.25);
    }
};
JW_TEST(InspectorTest)

} // namespace jw

#include "inspector_test.moc"
