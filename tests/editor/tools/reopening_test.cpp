#include "editor/document/linked_files.h"
#include "editor/operations/body_operations.h"
#include "editor/operations/containers.h"
#include "editor/operations/copies.h"
#include "editor/operations/cut.h"
#include "editor/operations/drawing_order.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/xml/level_xml.h"
#include "tests/editor/tools/designer.h"

#include <QTemporaryDir>

namespace jw::test {

class ReopeningTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString put(const QString& name, const QByteArray& objects) {
        putFile(folder_.filePath(name), "<level version='1'>" + objects + "</level>");
        return folder_.filePath(name);
    }
    static QString xmlOf(const Document& document) { return QString::fromStdString(writeLevel(document.level())); }
    /// Empty if the level, saved and opened again, is unmodified.
    static QString changeOnReopening(const Document& document) {
        Document again(*readLevel(writeLevel(document.level())), document.path());
        LinkedFiles::of(again);
        return again.isModified() ? xmlOf(document) + "became\n" + xmlOf(again) : QString();
    }
    static const Tileset& tilesetOfLast(const Level& level) {
        return *level.find(level[level.ofKind(Kind::Tiles).back()].as<Tiles>()->tilesets.at(0))->as<Tileset>();
    }

    static Transform randomTransform(Random& random) {
        const Vec2 point{random.real(-5, 5), random.real(-5, 5)};
        return random.pick(std::array<Transform, 6>{{{.offset = point},
                                                     {.pivot = point, .scale = {-1, 1}},
                                                     {.pivot = point, .scale = {1, -1}},
                                                     {.pivot = point, .angle = 90},
                                                     {.pivot = point, .angle = random.real(-180, 180)},
                                                     {.pivot = point, .scale = {random.real(0.7, 1.5), 1.2}}}});
    }

    static void changeProperty(EditBuilder& edit, Handle handle, Random& random) {
        Object& object = edit.change(handle);
        object.name = "n" + std::to_string(random.integer(0, 2));
        if (Tileset* tileset = object.as<Tileset>())
            ++tileset->margin;
        else if (Body* body = object.as<Body>())
            body->shapes.push_back({.type = ShapeType::Circle, .position = {1, 0}});
    }

    static void editAtRandom(Document& document, Random& random, std::optional<Cut>& cut) {
        const Level level = document.level();
        Handles some;
        for (int i = random.integer(1, 3); i > 0; --i)
            some.push_back(random.pick(level.handles()));
        some = outermostOf(level, some);
        some.erase(std::unique(some.begin(), some.end()), some.end());
        const Handle other = random.pick(level.handles());
        const int choice = random.integer(0, 15);
        if (choice == 0) {
            cut = cutObjects(level, some, document.folder());
            return document.apply("Cut", cut->removal.edit);
        }
        if (choice <= 2 && cut && objectsOfCut(level, *cut).empty())
            return document.apply("Paste", pasteBack(level, *cut, {1, 2}, document.folder()));
        if (choice == 3) {
            QVERIFY(!LinkedFiles::of(document).revert(level.ofKind(Kind::Instance)));
            return;
        }
        document.edit("Edit", [&](EditBuilder& edit) {
            switch (choice) {
            case 4: removeWithDependants(edit, some); break;
            case 5: addCopies(edit, excerpt(level, some), {.offset = {3, 1}}); break;
            case 6: groupObjects(edit, some); break;
            case 7: ungroupObjects(edit, some); break;
            case 8: mergeBodies(edit, withDescendants(level, some)); break;
            case 9: splitBodies(edit, withDescendants(level, some)); break;
            case 10: restack(edit, some, static_cast<Restack>(random.integer(0, 3))); break;
            case 11: changeProperty(edit, other, random); break;
            case 12: placeObjects(edit, some, canHold(level, other, some) ? other : Handle::None); break;
            default: transformObjects(edit, some, randomTransform(random));
            }
        });
    }

private slots:
    void aMovedNestedInstanceReopensUnmodified() {
        put("one.jwl", "<crate id='c' y='0.5'/>");
        Document document({}, folder_.filePath("level.jwl"));
        QVERIFY(!LinkedFiles::of(document).place(put("two.jwl", "<instance id='in' x='1' prefab='one.jwl'/>"), {}));
        document.edit("Move", [&](EditBuilder& edit) {
            transformObjects(edit, document.selection(), {.offset = {1, 0}});
        });
        QCOMPARE(changeOnReopening(document), "");
        QVERIFY(!xmlOf(document).contains("overrides"));
    }

    void flippingAnInstanceLeavesAMemberOnThePivotWhereItIs() {
        Document document({}, folder_.filePath("level.jwl"));
        QVERIFY(!LinkedFiles::of(document).place(put("lone.jwl", "<box id='b' x='2'/>"), {}));
        document.edit("Flip", [&](EditBuilder& edit) {
            transformObjects(edit, document.selection(), {.pivot = {2, 0}, .scale = {-1, 1}});
        });
        QCOMPARE(document.level()[document.level().ofKind(Kind::Body).at(0)].position, (Vec2{2, 0}));
    }

    void aPrefabsTilesetIsMatchedByContentAndFollowsIt() {
        const auto putPond = [this](const QByteArray& image) {
            return put("prefabs/pond.jwl", "<tileset id='t' image='../" + image + "'/><tiles id='w' tilesets='t'/>");
        };
        Document document(levelFrom("<tileset id='t' image='red.png'/><tiles tilesets='t'/>"),
                          folder_.filePath("l.jwl"));
        const Level& level = document.level();
        LinkedFiles& links = LinkedFiles::of(document);
        QVERIFY(!links.place(putPond("blue.png"), {}) && !links.place(putPond("blue.png"), {5, 0}));
        QCOMPARE(tilesetOfLast(level).image, "blue.png");
        putPond("green.png");
        links.update();
        QCOMPARE(tilesetOfLast(level).image, "green.png");
        QCOMPARE(level.ofKind(Kind::Tileset).size(), 2U);
        QCOMPARE(level.find("t")->as<Tileset>()->image, "red.png");

        document.edit(
            "Edit", [&](EditBuilder& edit) { edit.change(level.ofKind(Kind::Tileset)[1]).as<Tileset>()->margin = 2; });
        QCOMPARE(changeOnReopening(document), "");
        links.update();
        QCOMPARE(tilesetOfLast(level).margin, 2);
    }

    void aPrefabBringsASharedTypeAsItsFileHasIt() {
        put("types.jwl", "<entity-type id='npc' icon='star'/>");
        Document document({}, folder_.filePath("level.jwl"));
        const QString stale =
            put("stale.jwl", "<entity-type id='npc' library='types.jwl'/><marker id='m' type='npc'/>");
        QVERIFY(!LinkedFiles::of(document).place(stale, {}));
        QCOMPARE(document.level().find("npc")->as<EntityType>()->icon, EntityIcon::Star);
        QCOMPARE(changeOnReopening(document), "");
    }

    void afterAnyEditsALevelReopensUnmodified() {
        put("prefabs/cart.jwl",
            "<group id='g'/><crate id='a' parent='g' angle='20'/><crate id='b' x='2' parent='g'/><crate id='c' x='4'/>"
            "<joint id='j' type='revolute' a='b' b='c' ax='1' bx='-1'/><sprite id='s' on='a' image='a.png'/>"
            "<hazard id='h' x='4' y='1' on='c'/><plate id='p' x='-2'><wire target='j' action='break'/></plate>"
            "<enemy id='e' y='3' travel-x='2'/><sprite id='skin' on='e' y='3' image='e.png'/>"
            "<tileset id='t' image='t.png'/><tiles id='w' tilesets='t'><row cells='1 2h'/><row row='1' "
            "cells='3'/></tiles>");
        put("prefabs/yard.jwl", "<layer id='l'/><instance id='in' parent='l' x='3' angle='90' prefab='cart.jwl'/>"
                                "<entity-type id='npc'/><marker id='m' type='npc'/><box id='floor' width='9'/>");
        const Level start = levelFrom("<layer id='back'/><box id='own' parent='back'/><tileset id='t' image='own.png'/>"
                                      "<instance id='x' prefab='prefabs/yard.jwl' parent='back'/>"
                                      "<instance id='y' prefab='prefabs/cart.jwl' x='20'/>"
                                      "<plate id='switch'><wire target='x.in.c' action='remove'/></plate>");
        for (int seed = 0; seed < caseCount(60); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Document document(start, folder_.filePath("level.jwl"));
            LinkedFiles::of(document);
            std::optional<Cut> cut;
            for (int step = 0; step < 15 && document.level().size() > 0; ++step) {
                editAtRandom(document, random, cut);
                if (const QString change = changeOnReopening(document); !change.isEmpty()) {
                    std::fputs(qPrintable(change), stderr);
                    QFAIL(qPrintable(QString("Seed %1, step %2").arg(seed).arg(step)));
                }
            }
        }
    }
};

JW_TEST(ReopeningTest)

} // namespace jw::test

#include "reopening_test.moc"
