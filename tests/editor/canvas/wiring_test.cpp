#include "editor/canvas/canvas.h"
#include "editor/panels/outliner/level_tree.h"
#include "tests/support/newest_level.h"
#include "tests/support/window/wire_menu_driver.h"

#include <QContextMenuEvent>
#include <QInputDialog>

namespace jw {

class WiringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> ui;

    void load(std::string_view objects) {
        ui = std::make_unique<test::WindowDriver>(test::newestLevelFrom(objects));
        ui->look({{-2, -3}, {14, 7}});
    }
    const Object& object(const std::string& id) { return *ui->level().find(id); }
    const Object& selected() { return ui->level()[ui->document().selection().at(0)]; }
    Vec2 middleOfWire(const Object& sender, std::size_t index = 0) { return test::middleOfWire(*ui, sender, index); }
    void choose(const QStringList& path) { test::chooseInWireMenu(*ui, path); }

private slots:
    void cleanup() { ui.reset(); }

    void aTimedBridgeIsADragAndTwoChoices() {
        load("<plate id='p'/><box id='bridge' x='10' width='4'/>");
        ui->trigger("tool.wire");
        ui->drag({0, 0}, {10, 0});
        ui->click(middleOfWire(object("p")));
        choose({"Switch on"});
        ui->click(middleOfWire(object("p")));
        choose({"Through a Gate", "For a While"});
        QVERIFY(!object("bridge").as<Body>()->enabled);
        QVERIFY(*object("p").wires() == (std::vector<Wire>{{selected().id, WireAction::Signal, {}}}));
        QVERIFY(
            *selected().as<Logic>() ==
            (Logic{
                .type = LogicType::Delay, .seconds = 0, .lasts = 3, .wires = {{"bridge", WireAction::SwitchOn, {}}}}));
    }

    void aDoorNeedsTwoPlatesAfterTwoDragsAndAChoice() {
        load("<plate id='a'/><plate id='b' x='2' y='-2'/><door id='d' x='10'/>");
        ui->trigger("tool.wire");
        ui->drag({0, 0}, {10, 0});
        ui->click(middleOfWire(object("a")));
        choose({"Through a Gate", "And"});
        const Object gate = selected();
        ui->drag({2, -2}, gate.position);
        for (const char* plate : {"a", "b"})
            QVERIFY(*object(plate).wires() == (std::vector<Wire>{{gate.id, WireAction::Signal, {}}}));
        QVERIFY(*gate.wires() == (std::vector<Wire>{{"d", WireAction::SwitchOn, {}}}));
        QVERIFY(!object("d").as<Zone>()->enabled);
    }

    void aWireGainsAnActionMovesToALayerAndIsDeleted() {
        load("<trigger id='t'><wire target='m' action='teleport'/></trigger><layer id='secret'/>"
             "<marker id='m' x='10' parent='secret'/><sprite x='10' y='4' image='a.png' parent='secret'/>");
        ui->select({"m"});
        ui->click(middleOfWire(object("t")));
        choose({"Also", "Move the camera"});
        ui->click(middleOfWire(object("t"), 1));
        choose({"Act Instead On", "secret"});
        ui->select({});
        const QPoint at = ui->toCanvas(middleOfWire(object("t"))).toPoint();
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, at, ui->canvas().mapToGlobal(at));
        QCoreApplication::sendEvent(&ui->canvas(), &rightClick);
        choose({"Delete Wire"});
        QVERIFY(*object("t").wires() == (std::vector<Wire>{{"secret", WireAction::Hide, {}}}));
    }

    void cutAndPasteKeepsDoorsAndGatesConnected() {
        load("<door id='a' at='b'/><door id='b' x='6' at='a'/><logic id='g' y='3'><wire target='b' "
             "action='switch-off'/></logic>");
        const Level before = ui->level();
        ui->select({"b"});
        ui->trigger("edit.cut");
        QVERIFY(object("a").as<Zone>()->at.empty() && object("g").wires()->empty());
        ui->trigger("edit.pasteInPlace");
        QVERIFY(ui->level() == before);
    }

    void aSignAsksForItsTextAtOnce() {
        load("");
        ui->onDialog([](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("Mind <the> gap");
            qobject_cast<QInputDialog*>(&dialog)->accept();
        });
        ui->trigger("tool.sign");
        ui->click({3, 1});
        QTRY_COMPARE_WITH_TIMEOUT(selected().as<Zone>()->text, "Mind <the> gap", test::patience);
    }

    void theOutlinerLeavesOutSoundsAndLooks() {
        LevelTree tree;
        tree.rebuild(test::newestLevelFrom("<sound for='jump'/><look for='key'/><speaker/>"));
        QCOMPARE(tree.childCount(Handle::None), 1);
    }
};
JW_TEST(WiringTest)

} // namespace jw

#include "wiring_test.moc"
