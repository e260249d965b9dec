#include "editor/document/linked_files.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QLabel>

namespace jw::test {

class ClipboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> driver_;
    int folders_ = 0;

    /// A gate that is named in every way there is.
    static constexpr const char* gate =
        "<layer id='l'/><box id='post' y='4'/><crate id='gate' name='Gate' parent='l' x='3'>"
        "<property name='opens' type='object' value='post'/></crate>"
        "<joint id='hinge' type='revolute' a='post' b='gate' ax='3' ay='-4'/><crate id='wheel' x='8'/>"
        "<joint id='axle' type='revolute' b='wheel' ax='8'/>"
        "<joint id='gear' type='gear' joint1='hinge' joint2='axle'/><pickup id='coin' x='3' y='1' on='gate'/>"
        "<plate id='switch' name='Switch' x='-2'><wire target='wheel' action='remove'/>"
        "<wire target='gate' action='remove'/><wire target='hinge' action='break'/></plate>"
        "<body id='sign' x='-5'><circle><property name='about' type='object' value='gate'/></circle>"
        "<property name='points-at' type='object' value='gate'/></body><run id='r' collect='coin' input='right*5'/>";

    QString path(const QString& name) const { return driver_->filePath(QString("%1/%2").arg(folders_).arg(name)); }
    void put(const QString& name, const QByteArray& objects) {
        putFile(path(name), "<level version='1'>" + objects + "</level>");
    }
    WindowDriver& open(const QByteArray& objects, const QString& name = "level.jwl") {
        put(name, objects);
        driver_->workbench().open(path(name));
        driver_->settle();
        return *driver_;
    }
    void take(const char* action, const std::vector<std::string>& ids) {
        driver_->select(ids);
        driver_->trigger(action);
    }
    void paste() { driver_->trigger("edit.pasteInPlace"); }
    const Object& object(std::string_view id) {
        if (!driver_->level().find(id))
            qFatal("No \"%s\" in %s", std::string(id).c_str(), qPrintable(xml()));
        return *driver_->level().find(id);
    }
    const Object& selected(std::size_t index) { return driver_->level()[driver_->document().selection().at(index)]; }
    QString xml() { return QString::fromStdString(writeLevel(driver_->level())); }
    std::size_t count(Kind kind) { return driver_->level().ofKind(kind).size(); }
    Document& openLift() {
        put("prefabs/lift.jwl", "<platform id='car' name='Car' travel-y='3'/><box id='foot' y='-1'/>");
        return open("<instance id='a' prefab='prefabs/lift.jwl'/>"
                    "<platform id='a.car' name='Car' parent='a' travel-y='3' speed='9' source='car' overrides='speed'/>"
                    "<box id='a.foot' parent='a' y='-1' source='foot'/>"
                    "<plate id='switch' x='-4'><wire target='a.car' action='start'/></plate>")
            .document();
    }

private slots:
    void initTestCase() { driver_ = std::make_unique<WindowDriver>(); }
    void cleanupTestCase() { driver_.reset(); }
    void init() { ++folders_; }

    void cutAndPasteGivesEveryReferenceBack() {
        WindowDriver& w = open(gate);
        const QString before = xml();
        take("edit.cut", {"gate"});
        QVERIFY(!xml().contains("\"gate\"") && !xml().contains("coin") && !xml().contains("gear"));
        paste();
        QCOMPARE(xml(), before);
        QCOMPARE(selected(0).id, "gate");
        QCOMPARE(w.banner(), "");
        w.trigger("edit.undo");
        paste();
        QCOMPARE(xml(), before);
    }

    void whatIsThereAlreadyIsPastedAsACopy() {
        WindowDriver& w = open(gate);
        for (const bool undoesTheCut : {false, true}) {
            take("edit.cut", {"gate"});
            undoesTheCut ? w.trigger("edit.undo") : paste();
            paste();
            QVERIFY(selected(0).name == "Gate" && selected(0).id != "gate");
            QCOMPARE(object("switch").as<Zone>()->wires.size(), 3U);
            QCOMPARE(codesOf(findErrors(w.level())), "");
        }
    }

    void pastingElsewhereMovesAsADragWould() {
        WindowDriver& w = open(gate);
        Level dragged = w.level();
        EditBuilder drag(dragged);
        take("edit.cut", {"gate"});
        w.look(Bounds::around({}, {30, 30}));
        w.hover({-6, 7});
        w.trigger("edit.paste");
        QVERIFY(distance(object("gate").position, {-6, 7}) < 1.5);
        transformObjects(drag, std::array{dragged.handleOf("gate")}, {.offset = object("gate").position - Vec2{3, 0}});
        dragged.apply(drag.finish());
        QCOMPARE(xml(), QString::fromStdString(writeLevel(dragged)));
    }

    void editsBetweenCutAndPasteStay() {
        WindowDriver& w = open(gate);
        take("edit.cut", {"gate"});
        take("edit.delete", {"wheel"});
        take("edit.stepRight", {"post"});
        w.document().edit("Rewire", [](EditBuilder& edit) {
            edit.change(edit.level().handleOf("switch")).as<Zone>()->wires.push_back({"post", WireAction::Remove, {}});
            edit.change(edit.level().handleOf("sign")).extras.edit().properties[0].value = "post";
        });
        paste();
        QCOMPARE(object("switch").as<Zone>()->wires.size(), 3U);
        QCOMPARE(object("sign").extras->properties[0].value, "post");
        QCOMPARE(object("sign").as<Body>()->shapes[0].extras->properties[0].value, "gate");
        QVERIFY(!w.level().find("gear"));
        QVERIFY(object("post").position.x > 0);
        JW_NEAR(object("post").position.x + object("hinge").as<Joint>()->anchorA.x, 3, 1e-6);
        QCOMPARE(codesOf(findErrors(w.level())), "");
    }

    void aCutOutlastsSavingAndClosing() {
        WindowDriver& w = open(gate);
        take("edit.cut", {"coin"});
        w.trigger("file.save");
        w.trigger("file.close");
        w.workbench().open(path("level.jwl"));
        paste();
        QVERIFY(object("r").as<Run>()->collect == std::vector<std::string>{"coin"});
        QCOMPARE(object("coin").carrier(), "gate");
    }

    void aCutKeepsItsIdsInAnotherLevel() {
        open(gate);
        take("edit.cut", {"gate"});
        WindowDriver& w = open("<box id='coin'/>", "other.jwl");
        paste();
        QCOMPARE(object("gate").parent, "l");
        QVERIFY(object("coin").as<Body>() && count(Kind::Zone) == 1);
        QCOMPARE(w.banner(), "Links left out, since this level lacks what they lead to: 1.");
    }

    void aCutMemberReturnsToItsInstance() {
        openLift();
        const QString before = xml();
        take("edit.cut", {"a.car"});
        QVERIFY2(driver_->banner().contains("The overrides of “Car” went with it."), qPrintable(driver_->banner()));
        paste();
        QCOMPARE(xml(), before);
    }

    void aMoveInsideAPrefabKeepsItsInstancesAsTheyAre() {
        Document& level = openLift();
        const std::string before = writeLevel(level.level());
        driver_->workbench().open(path("prefabs/lift.jwl"));
        for (const bool savesBetween : {false, true}) {
            driver_->trigger("edit.selectAll");
            driver_->trigger("edit.cut");
            if (savesBetween) {
                driver_->trigger("file.save");
                QTRY_COMPARE_WITH_TIMEOUT(level.level().size(), 2U, patience);
            }
            paste();
            driver_->trigger("file.save");
            LinkedFiles::of(level).update();
            QCOMPARE(writeLevel(level.level()), before);
        }
    }

    void anyEditSaysWhatItDrops() {
        WindowDriver& w = open(gate);
        take("edit.delete", {"coin"});
        QCOMPARE(w.banner(), "The run “r” no longer has to collect “coin”.");
        w.trigger("edit.undo");
        QCOMPARE(w.banner(), "");
        w.document().setActiveLayer("l");
        w.settle();
        w.trigger("layer.delete");
        QVERIFY2(w.banner().startsWith("“post” lost its joint to “Gate”. “axle” lost its joint to “hinge”. “coin” no "
                                       "longer rides on “Gate”. Further links and overrides lost: 4."),
                 qPrintable(w.banner()));
        w.trigger("edit.undo");
        take("object.merge", {"gate", "sign"});
        QCOMPARE(w.banner(), "");
        take("object.takeOff", {"coin"});
        QCOMPARE(w.find<QLabel>("hint")->text(), "“coin” no longer rides on “Gate”.");
    }

    void aPrefabThatDropsAMemberIsToldOfInTheLevelsTab() {
        Document& level = openLift();
        open("", "other.jwl");
        put("prefabs/lift.jwl", "<box id='foot' y='-1'/>");
        LinkedFiles::of(level).update();
        QCOMPARE(driver_->banner(), "");
        driver_->workbench().showDocument(level);
        QCOMPARE(driver_->banner(), "The overrides of “Car” went with it. “switch” lost its wire to “Car”.");
    }

    void copiesKeepTheirLayers() {
        WindowDriver& w =
            open("<layer id='far' parallax-x='0.3'/><group id='g' parent='far'/><box id='hill' parent='g'/>"
                 "<layer id='near'/><box id='ledge' parent='near'/><box id='loose'/>");
        w.document().setActiveLayer("near");
        take("edit.copy", {"hill", "ledge", "loose"});
        const auto parents = [this] {
            return selected(0).parent + ',' + selected(1).parent + ',' + selected(2).parent;
        };
        paste();
        QCOMPARE(parents(), "far,near,");
        w.trigger("edit.duplicate");
        QCOMPARE(parents(), "far,near,");
        QCOMPARE(count(Kind::Layer), 2U);

        open("<layer id='far'/><layer id='x' name='near'/>", "other.jwl");
        paste();
        paste();
        QCOMPARE(object(selected(0).parent).as<Layer>()->parallax.x, 0.3);
        QCOMPARE(selected(1).parent, "x");
        QCOMPARE(count(Kind::Layer), 3U);
    }

    void aCopiedLayerIsANewLayer() {
        open("<layer id='l'/><box parent='l'/>");
        take("edit.copy", {"l"});
        paste();
        QVERIFY(selected(0).as<Layer>() && selected(0).id != "l");
        QCOMPARE(driver_->level().children(selected(0).id).size(), 1U);
    }

    void tilesetsAndTypesAreMatchedByContent() {
        open("<tileset id='t' image='../blue.png'/><tileset id='u' first='9' image='../green.png'/>"
             "<tiles id='water' tilesets='t u'><row cells='1*3'/></tiles>"
             "<entity-type id='npc' icon='star'/><marker id='m' type='npc'/>",
             "prefabs/pond.jwl");
        take("edit.copy", {"water", "m"});
        open("<tileset id='t' image='red.png'/><tileset id='grass' first='9' image='green.png'/><entity-type "
             "id='npc'/>");
        paste();
        paste();
        QCOMPARE(count(Kind::Tileset), 3U);
        QCOMPARE(count(Kind::EntityType), 2U);
        QCOMPARE(object(selected(0).as<Tiles>()->tilesets.at(0)).as<Tileset>()->image, "blue.png");
        QCOMPARE(selected(0).as<Tiles>()->tilesets.at(1), "grass");
        QCOMPARE(object(selected(1).as<Marker>()->type).as<EntityType>()->icon, EntityIcon::Star);
    }

    void aTypeEditedSinceTheCopyIsStillItsType() {
        WindowDriver& w = open("<entity-type id='npc'/><marker id='m' type='npc'/>");
        take("edit.copy", {"m"});
        w.select({"npc"});
        w.setField("name", "Villager");
        paste();
        QCOMPARE(selected(0).as<Marker>()->type, "npc");
    }
};

JW_TEST(ClipboardTest)

} // namespace jw::test

#include "clipboard_test.moc"
