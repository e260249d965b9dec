#include "editor/operations/containers.h"
#include "editor/operations/links.h"
#include "editor/panels/containers.h"
#include "editor/panels/outliner/outliner_model.h"
#include "game/level/edits/references.h"
#include "tests/support/window/window_driver.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeView>

namespace jw {

class OutlinerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> ui;
    QTreeView* view = nullptr;
    OutlinerModel* model = nullptr;

    void load(Level level) {
        ui->workbench().adopt(std::make_unique<Document>(std::move(level)));
        ui->settle();
    }
    static Level manyBoxes(int count) {
        Level level;
        for (int i = 0; i < count; ++i)
            level.add(makeBox("b" + std::to_string(i), BodyType::Static, {i * 2.0, 0}));
        return level;
    }
    static Object skinOn(const std::string& id, const std::string& carrier) {
        Sprite skin;
        skin.on = carrier;
        return Object::make(id, {}, skin);
    }
    static QString outline(const QAbstractItemModel& tree, const QModelIndex& parent = {}) {
        QStringList rows;
        for (int row = 0; row < tree.rowCount(parent); ++row) {
            const QModelIndex index = tree.index(row, 0, parent);
            rows << index.data().toString() + (tree.hasChildren(index) ? "(" + outline(tree, index) + ")" : QString());
        }
        return rows.join(' ');
    }
    QModelIndex indexOfId(const char* id) { return model->indexFor(ui->level().handleOf(id)); }
    bool drop(const char* id, int row, const QModelIndex& parent) {
        const std::unique_ptr<QMimeData> data(model->mimeData({indexOfId(id)}));
        const bool taken = model->dropMimeData(data.get(), Qt::MoveAction, row, 0, parent);
        ui->settle();
        return taken;
    }

private slots:
    void initTestCase() {
        ui = std::make_unique<test::WindowDriver>();
        view = ui->find<QTreeView>("outliner");
        model = qobject_cast<OutlinerModel*>(view->model());
    }
    void cleanupTestCase() { ui.reset(); }

    void listsEverythingEvenWithBrokenParents() {
        load(test::levelFrom("<layer id='l'/><box id='a' parent='l'/><!-- c --><box id='lost' parent='nobody'/>"
                             "<group id='g' parent='h'/><group id='h' parent='g'/><box id='b' parent='g'/>"));
        QCOMPARE(outline(*model), "h g(b) lost l(a)");
    }

    void callsUnnamedObjectsByWhatTheyAre() {
        load(test::levelFrom("<entity-type id='type-0k3x9q2fd' name='Villager'/><box id='door-secondary'/>"
                             "<crate id='crate-k3x9q2fdz'/><marker id='marker-abcdefghi' type='type-0k3x9q2fd'/>"
                             "<sprite id='sprite-k3x9q2fdz' image='art/tree.png'/><group id='g'/>"
                             "<box id='instance-k3x9q2fdz.plank' source='plank'/>"));
        QCOMPARE(outline(*model), "plank g tree.png Villager Crate door-secondary Villager");
        QVERIFY(model->setData(indexOfId("crate-k3x9q2fdz"), "Crate", Qt::EditRole));
        QCOMPARE(ui->document().stepCount(), 0U);
        ui->find<QLineEdit>("outliner.search")->setText("tree");
        ui->settle();
        QCOMPARE(outline(*model), "tree.png");
    }

    void callsBodiesByWhatTheyServeAs() {
        const std::vector<std::pair<std::string, QString>> bodies{{"<box width='12'/>", "Floor"},
                                                                  {"<box width='3'/>", "Ledge"},
                                                                  {"<box height='4'/>", "Wall"},
                                                                  {"<box width='4' angle='90'/>", "Wall"},
                                                                  {"<box width='4' angle='20'/>", "Slope"},
                                                                  {"<box/>", "Block"},
                                                                  {"<box grip='0.1'/>", "Ice"},
                                                                  {"<box one-way='true'/>", "One-way ledge"},
                                                                  {"<box springboard='9'/>", "Springboard"},
                                                                  {"<box conveyor='2'/>", "Conveyor"},
                                                                  {"<box crumble='1'/>", "Crumbling ledge"},
                                                                  {"<body type='dynamic'><circle/></body>", "Ball"}};
        for (auto [element, title] : bodies) {
            load(test::levelFrom(element.insert(element.find_first_of(" /"), " id='box-k3x9q2fdz'")));
            QCOMPARE(outline(*model), title);
        }
    }

    void aNoteTellsLikeRowsApart() {
        load(test::levelFrom("<box id='a' x='3.04' y='-2' width='4' height='0.5'/><crate id='c'/><layer id='art'/>"
                             "<joint id='j' a='a' b='c'/><plate id='p'><wire target='c' action='remove'/></plate>"
                             "<sprite id='s' on='c' parent='art' image='a.png'/>"));
        const auto note = [this](const char* id) { return indexOfId(id).data(OutlinerModel::noteRole).toString(); };
        QCOMPARE(note("a"), "4 × 0.5  ·  x 3  y -2");
        QCOMPARE(note("j"), "a – c");
        QCOMPARE(note("p"), "→ c");
        QCOMPARE(note("s"), "in art");
    }

    void ridersLieUnderTheirCarriers() {
        load(test::levelFrom(
            "<platform id='p'/><box id='b'/><hazard id='h' on='p'/><sprite id='s' on='h' image='a.png'/>"
            "<hazard id='x' on='y'/><hazard id='y' on='x'/><sprite id='lost' on='n' image='a.png'/>"));
        QCOMPARE(outline(*model), "lost y x b p(h(s))");
        ui->document().edit("add", [](EditBuilder& edit) { edit.add(makeBox("n", BodyType::Static, {})); });
        ui->settle();
        QCOMPARE(outline(*model), "n(lost) y x b p(h(s))");
        ui->document().undo();
        ui->select({"s"});
        QCOMPARE(outline(*model), "lost y x b p(h(s))");
        QVERIFY(view->isExpanded(indexOfId("p")) && view->isExpanded(indexOfId("h")));
    }

    void dropsAttachAndTakeOff() {
        load(test::levelFrom("<layer id='l'/><platform id='p'/><hazard id='h'/><pickup id='c' on='p'/>"));
        QVERIFY(drop("h", 0, indexOfId("p")));
        QCOMPARE(outline(*model), "p(h c) l");
        QCOMPARE(indexOfId("p").data(OutlinerModel::noteRole).toString(), "with h +1");
        QVERIFY(!drop("h", -1, indexOfId("c")));
        QVERIFY(drop("p", -1, indexOfId("l")));
        QCOMPARE(outline(*model), "l(p(h c))");
        QCOMPARE(ui->level().find("h")->parent, "l");
        QVERIFY(drop("c", 0, {}));
        QCOMPARE(outline(*model), "c l(p(h))");
        QVERIFY(ui->level().find("c")->carrier().empty());
        QCOMPARE(ui->document().stepCount(), 3U);
    }

    void selectionGoesBothWays() {
        load(test::levelFrom("<layer id='l'/><box id='a' parent='l'/><box id='b' x='3'/>"));
        ui->select({"a"});
        QCOMPARE(view->selectionModel()->selectedRows(), QModelIndexList{indexOfId("a")});
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(indexOfId("b")).center());
        QCOMPARE(ui->document().selection(), Handles{ui->level().handleOf("b")});
        // The arrows move through the list, and do not nudge.
        view->setFocus();
        ui->key(Qt::Key_Down);
        QCOMPARE(ui->document().selection(), Handles{ui->level().handleOf("l")});
        QCOMPARE(ui->document().stepCount(), 0U);
    }

    void searchesAndRenames() {
        load(test::levelFrom("<group id='g'/><crate id='a' name='Ящик' parent='g'/><box id='b' x='3'/>"));
        ui->key(Qt::Key_F, Qt::ControlModifier);
        ui->type("ящ");
        QCOMPARE(outline(*model), "Ящик");
        ui->key(Qt::Key_Return);
        ui->key(Qt::Key_F2);
        ui->type("<b>big");
        ui->key(Qt::Key_Return);
        QCOMPARE(ui->level().find("a")->name, "<b>big");
        QCOMPARE(outline(*model), "");
        ui->find<QLineEdit>("outliner.search")->setText("crate");
        ui->settle();
        QCOMPARE(outline(*model), "<b>big");
    }

    void dropsReorderAndReparent() {
        load(test::levelFrom("<layer id='l'/><group id='g'/><box id='a' parent='g'/><box id='b'/><box id='c'/>"));
        QVERIFY(drop("b", 0, {}));
        QCOMPARE(outline(*model), "b c g(a) l");
        QVERIFY(drop("c", 1, indexOfId("g")));
        QVERIFY(drop("g", -1, indexOfId("l")));
        QCOMPARE(outline(*model), "b l(g(a c))");
        QVERIFY(!drop("g", -1, indexOfId("g")));
        QVERIFY(!drop("l", -1, indexOfId("g")));
        QVERIFY(!drop("a", -1, indexOfId("b")));
        ui->document().goToStep(0);
        ui->settle();
        QCOMPARE(outline(*model), "c b g(a) l");
    }

    void definitionsComeAfterAllThatIsDrawn() {
        load(test::levelFrom("<box id='a'/><entity-type id='t'/><box id='b'/><entity-type id='u'/>"));
        QCOMPARE(outline(*model), "b a u t");
        QVERIFY(drop("b", 3, {}));
        QCOMPARE(outline(*model), "a b u t");
        QVERIFY(drop("t", 2, {}));
        QCOMPARE(outline(*model), "a b t u");
        ui->document().edit("Add", [](EditBuilder& edit) { edit.add(Object::make("v", {}, EntityType())); });
        ui->settle();
        QCOMPARE(outline(*model), "a b v t u");
    }

    void aLargeLevelComesInPages() {
        load(manyBoxes(5'001));
        QCOMPARE(model->rowCount(), 11);
        ui->select({"b0"});
        ui->select({"b2500"});
        QCOMPARE(view->selectionModel()->selectedRows().value(0).data().toString(), "b2500");
        QVERIFY(view->isExpanded(model->index(5, 0)));
        QVERIFY(!view->isExpanded(model->index(10, 0)));
        ui->trigger("edit.selectAll");
        ui->trigger("edit.delete");
        QTRY_COMPARE_WITH_TIMEOUT(model->rowCount(), 0, test::patience);
    }

    void manySkinsAddNoRowsAtTheTop() {
        Level level = manyBoxes(1'000);
        for (int i = 0; i < 1'000; ++i)
            level.add(skinOn("s" + std::to_string(i), i < 400 ? "b" + std::to_string(i) : "late"));
        load(level);
        QCOMPARE(model->rowCount(), 4);
        ui->document().edit("add", [](EditBuilder& edit) { edit.add(makeBox("late", BodyType::Static, {})); });
        ui->settle();
        QCOMPARE(model->rowCount(), 3);
        QCOMPARE(model->rowCount(indexOfId("late")), 2);
        QCOMPARE(indexOfId("s7").parent(), indexOfId("b7"));
    }

    void followsRandomEditsAsAFreshModelWould() {
        load(manyBoxes(OutlinerModel::pageSize - 4));
        const QAbstractItemModelTester tester(model);
        test::Random random(7);
        Document& document = ui->document();
        for (int step = 0; step < test::caseCount(60); ++step) {
            const Handle some = random.pick(ui->level().handles());
            const Handles groups = ui->level().ofKind(Kind::Group);
            const Handle group = groups.empty() || random.chance(0.3) ? Handle::None : random.pick(groups);
            const std::string id = "n" + std::to_string(step);
            const int what = random.integer(0, 9);
            if (what == 0)
                document.undo();
            document.edit("step", [&](EditBuilder& edit) {
                if (what == 1)
                    edit.add(Object::make(id, {}, Group{}));
                else if (what == 2)
                    removeWithDependants(edit, {&some, 1});
                else if (what == 3 && canHold(edit.level(), group, {&some, 1}))
                    placeObjects(edit, {&some, 1}, group, random.pick(edit.level().handles()));
                else if (what == 4 && canRide(edit.level()[some]))
                    attach(edit, some, random.pick(edit.level().handles()));
                else if (what == 4 || what == 5)
                    edit.add(skinOn(id, "n" + std::to_string(step + random.integer(-3, 3))));
                else if (what > 3)
                    edit.add(makeBox(id, BodyType::Static, {step * 2.0, 5}));
            });
            if (random.chance(0.5))
                continue;
            ui->settle();
            OutlinerModel fresh(ui->workbench());
            fresh.refresh();
            QCOMPARE(outline(*model), outline(fresh));
        }
        QVERIFY(ui->level().size() > OutlinerModel::pageSize);
    }

    void restsWhileBehindAnotherTab() {
        load(test::levelFrom("<box id='a'/>"));
        ui->workbench().showDock("history");
        QTRY_VERIFY_WITH_TIMEOUT(!view->isVisible(), test::patience);
        ui->document().edit("add", [](EditBuilder& edit) { edit.add(makeBox("b", BodyType::Static, {3, 0})); });
        ui->settle();
        QCOMPARE(model->rowCount(), 1);
        ui->workbench().showDock("outliner");
        QTRY_COMPARE_WITH_TIMEOUT(model->rowCount(), 2, test::patience);
    }
};
JW_TEST(OutlinerTest)

} // namespace jw

#include "outliner_test.moc"
