#include "editor/document/document.h"
#include "editor/document/entity_library.h"
#include "editor/document/linked_files.h"
#include "editor/document/prefab_making.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/data_folder.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/validators/validate.h"
#include "game/project/instances.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

namespace jw {

class PrefabsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Document> document_;

    QString put(const QString& name, const QByteArray& objects) {
        test::putFile(folder_->filePath(name), "<level version='1'>" + objects + "</level>");
        return folder_->filePath(name);
    }
    QString putSeesaw(const QByteArray& plank = "width='4'", const QByteArray& more = {}) {
        return put("prefabs/seesaw.jwl",
                   "<crate id='plank' y='1' height='0.2' " + plank + "/><joint id='pivot' b='plank' ay='1'/>" + more);
    }
    LinkedFiles& links() { return LinkedFiles::of(*document_); }
    const Level& level() { return document_->level(); }
    Handle instance() { return level().firstOfKind(Kind::Instance); }
    Handle member(const std::string& source) {
        const auto found = std::ranges::find(level().handles(), source,
                                             [this](Handle handle) { return level()[handle].extras->source; });
        return found == level().handles().end() ? Handle::None : *found;
    }
    const Shape& plank() { return level()[member("plank")].as<Body>()->shapes[0]; }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        document_ = std::make_unique<Document>(Level(), folder_->filePath("level.jwl"));
        QVERIFY(!links().place(putSeesaw(), {10, 0}));
    }

    void anInstanceIsStoredWholeWithItsJointsInPlace() {
        QVERIFY(!links().place(putSeesaw(), {20, 0}));
        QCOMPARE(level().size(), 6U);
        QCOMPARE(test::codesOf(validate(level())), "");
        QCOMPARE(level()[instance()].as<Instance>()->prefab, "prefabs/seesaw.jwl");
        QVERIFY((level()[member("pivot")].as<Joint>()->anchorA == Vec2{10, 1}));
    }

    void eachInstanceHasItsOwnDoorsAndCircuit() {
        const QString path = folder_->filePath("prefabs/vault.jwl");
        test::putFile(
            path, "<level version='2'><door id='in' at='out'/><door id='out' x='4' at='in'/><turret id='gun' y='3'/>"
                  "<walker id='guard' x='2'/><logic id='clock' type='timer' y='5'><wire target='gun' "
                  "action='start'/></logic></level>");
        QVERIFY(!links().place(path, {20, 0}));
        const Handle vault = level().handleOf(level()[member("in")].parent);
        document_->edit("Flip", [&](EditBuilder& edit) { transformObjects(edit, {&vault, 1}, {.scale = {-1, 1}}); });
        QCOMPARE(level()[member("in")].as<Zone>()->at, level()[member("out")].id);
        QCOMPARE(level()[member("clock")].wires()->at(0).target, level()[member("gun")].id);
        QCOMPARE(level()[member("gun")].angle, 180.0);
        QVERIFY(level()[member("guard")].as<Walker>()->facesLeft);
        for (const char* source : {"in", "out", "gun", "guard", "clock"})
            QVERIFY2(level()[member(source)].extras->overrides.empty(), source);
    }

    void followsThePrefabButKeepsOverrides() {
        document_->edit("Heavier",
                        [this](EditBuilder& edit) { edit.change(member("plank")).as<Body>()->shapes[0].density = 5; });
        putSeesaw("width='6' density='2'", "<box id='foot'/>");
        QTRY_COMPARE_WITH_TIMEOUT(plank().size.x, 6.0, 60'000);
        QCOMPARE(plank().density, 5.0);
        QVERIFY((level()[member("foot")].position == Vec2{10, 0}));
        QVERIFY(!links().revert(std::array{instance()}));
        QCOMPARE(plank().density, 2.0);
    }

    void movingTurningAndFlippingTheWholeIsNoOverride() {
        for (const Transform& transform : {Transform{.offset = {0.3, 2}}, Transform{.angle = 30},
                                           Transform{.scale = {-1, 1}}, Transform{.scale = {2, 2}}})
            document_->edit("Transform",
                            [&](EditBuilder& edit) { transformObjects(edit, std::array{instance()}, transform); });
        document_->edit("Inspector", [this](EditBuilder& edit) { edit.change(instance()).position.x += 1; });
        QVERIFY(level()[member("plank")].extras->overrides.empty());
        const std::string before = writeLevel(level());
        links().update();
        QCOMPARE(writeLevel(level()), before);
    }

    void aDeletedMemberStaysDeleted() {
        document_->edit("Delete",
                        [this](EditBuilder& edit) { removeWithDependants(edit, std::array{member("pivot")}); });
        putSeesaw("width='6'");
        links().update();
        QCOMPARE(plank().size.x, 6.0);
        QCOMPARE(member("pivot"), Handle::None);
    }

    void aDetachedInstanceStopsFollowing() {
        links().detach(std::array{instance()});
        putSeesaw("width='6'");
        links().update();
        QCOMPARE(instance(), Handle::None);
        QCOMPARE(level()[level().ofKind(Kind::Body).at(0)].size()->x, 4.0);
    }

    void aMissingPrefabLosesNothing() {
        const std::string before = writeLevel(level());
        QVERIFY(QFile::remove(putSeesaw()));
        links().update();
        QCOMPARE(writeLevel(level()), before);
        ProblemTracker::of(*document_).recheck();
        QCOMPARE(test::codesOf(ProblemTracker::of(*document_).problems()), "missing-prefab");
    }

    void prefabsNest() {
        QVERIFY(!links().place(put("park.jwl", "<instance id='s' x='5' prefab='prefabs/seesaw.jwl'/>"), {100, 0}));
        QCOMPARE(level()[member("s.plank")].position.x, 105.0);
        QCOMPARE(test::codesOf(validate(level())), "");
    }

    void refusesAPrefabThatContainsItself() {
        put("a.jwl", "<instance prefab='b.jwl'/>");
        const Failure failure = links().place(put("b.jwl", "<instance prefab='a.jwl'/>"), {});
        QVERIFY(failure && failure->code == "prefab-cycle");
        QCOMPARE(level().size(), 3U);
    }

    void refusesAnExpansionPastTheLimit() {
        put("small.jwl", QByteArray("<box/>").repeated(2000));
        const Failure failure =
            links().place(put("vast.jwl", QByteArray("<instance prefab='small.jwl'/>").repeated(1000)), {});
        QVERIFY(failure && failure->code == "too-large");
    }

    void refusesANestedExpansionWithoutBeginningIt() {
        put("0.jwl", "<box/>");
        for (int depth = 1; depth <= 7; ++depth)
            put(QString("%1.jwl").arg(depth),
                QString("<instance prefab='%1.jwl'/>").arg(depth - 1).repeated(10).toUtf8());
        PrefabFiles files(editorFiles());
        QCOMPARE(files.stored(folder_->filePath("3.jwl").toStdString())->size, 2110U);
        QCOMPARE(files.stored(folder_->filePath("3.jwl").toStdString())->level.size(), 10U);
        QCOMPARE(files.get(folder_->filePath("3.jwl").toStdString())->level.size(), 2110U);
        QCOMPARE(links().place(folder_->filePath("7.jwl"), {}).value().code, "too-large");
        Document many(test::levelFrom(QByteArray("<instance prefab='5.jwl'/>").repeated(8).toStdString()),
                      folder_->filePath("many.jwl"));
        LinkedFiles::of(many);
        QCOMPARE(test::codesOf(ProblemTracker::of(many).problems()), "too-large");
    }

    void aStarterPrefabIsFoundWhereverTheLevelGoes() {
        // An example's copy starts out in the installation.
        Document copy(Level(), {}, dataPath("examples"));
        QVERIFY(!LinkedFiles::of(copy).place(dataPath("prefabs/car.jwl"), {}));
        copy.markSaved(folder_->filePath("mine.jwl"));
        QCOMPARE(copy.level()[copy.level().firstOfKind(Kind::Instance)].as<Instance>()->prefab,
                 "jumpwright:prefabs/car.jwl");
        Document moved(copy.level(), folder_->filePath("far/far/away/mine.jwl"));
        LinkedFiles::of(moved);
        QCOMPARE(test::codesOf(ProblemTracker::of(moved).problems()), "");
        QCOMPARE(moved.stepCount(), 0U);
    }

    void anInstanceGoesWhereItsOriginalsWere() {
        Document scene(test::levelFrom("<layer id='back'/><layer id='front'/><group id='g' parent='back'/>"
                                       "<box id='a' parent='g'/>"),
                       folder_->filePath("scene.jwl"));
        scene.setActiveLayer("front");
        const Handles originals{scene.level().handleOf("a"), scene.level().handleOf("g")};
        QVERIFY(!LinkedFiles::of(scene).place(putSeesaw(), {}, originals));
        QCOMPARE(scene.level()[scene.level().firstOfKind(Kind::Instance)].parent, "back");
    }

    void anObjectWithATwinIsNotReplacedByAnInstance() {
        const Level scene = test::levelFrom("<box id='a'/><box id='a' x='5'/><box id='b' x='9'/>");
        QVERIFY(!originalsOf(prefabFrom(scene, scene.handles().subspan(1, 1), {}), scene));
        QVERIFY(originalsOf(prefabFrom(scene, scene.handles().last(1), {}), scene) == Handles{scene.handleOf("b")});
    }

    void aSelectionBecomesAPrefabWithItsJoints() {
        const Level scene =
            test::levelFrom("<layer id='l'/><crate id='a' x='5' parent='l'/><crate id='b' x='8'/>"
                            "<joint id='own' b='a' ax='5'/><joint id='shared' type='rope' a='a' b='b'/>");
        QVERIFY(prefabFrom(scene, std::array{scene.handleOf("a")}, {4, 0}) ==
                test::levelFrom("<crate id='a' x='1'/><joint id='own' b='a' ax='1'/>"));
    }

    void theStarterLibraryIsSound() {
        const QFileInfoList files = QDir(dataPath("prefabs")).entryInfoList({"*.jwl"});
        QVERIFY(files.size() >= 8);
        double x = 0;
        for (const QFileInfo& file : files)
            QVERIFY2(!links().place(file.filePath(), {x += 50, 0}), qPrintable(file.fileName()));
        QCOMPARE(test::codesOf(validate(level())), "");
    }

    void levelsShareEntityTypes() {
        const auto typeWith = [](const char* hearts) {
            return test::levelFrom(std::string("<entity-type id='npc'><property name='hearts' value='") + hearts +
                                   "'/></entity-type>");
        };
        QVERIFY(!writeLibrary(folder_->filePath("types.jwl"), typeWith("3")));
        document_->edit("Load", [this](EditBuilder& edit) {
            QVERIFY(!loadEntityTypes(edit, folder_->path(), folder_->filePath("types.jwl")));
        });
        QCOMPARE(level().find("npc")->extras->properties.at(0).value, "3");
        QVERIFY(!writeLibrary(folder_->filePath("types.jwl"), typeWith("12")));
        QTRY_COMPARE_WITH_TIMEOUT(level().find("npc")->extras->properties.at(0).value, "12", 60'000);
    }
};
JW_TEST(PrefabsTest)

} // namespace jw

#include "prefabs_test.moc"
