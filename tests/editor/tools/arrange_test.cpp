#include "editor/operations/arrange.h"
#include "editor/operations/containers.h"
#include "editor/operations/copies.h"
#include "editor/operations/drawing_order.h"
#include "game/level/validators/validate.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class ArrangeTest : public QObject {
    Q_OBJECT

    static QString order(const Designer& d) {
        QString ids;
        for (const Handle handle : d.level().handles())
            ids += QString::fromStdString(d.level()[handle].id);
        return ids;
    }
    static void paste(Designer& d, const std::string& xml, const QString& folder = "/levels") {
        const Result<Level> model = readClipboardXml(xml, folder);
        QVERIFY(model);
        d.edit([&](EditBuilder& edit, const Handles&) { addCopies(edit, *model, {{10, 0}, std::string(), false}); });
    }
    static std::string copied(Designer& d, const std::vector<std::string>& ids) {
        d.select(ids);
        return clipboardXml(d.level(), d.document.selection(), "/levels");
    }

private slots:
    void aligningAndDistributing() {
        Designer d("<box id='a' y='1'/><box id='b' x='2' y='4' width='2' height='2'/><group id='g'/><box id='c' x='9' "
                   "parent='g'/>"
                   "<box id='e' x='9' y='-3' parent='g'/>");
        d.select({"a", "b", "g"});
        d.edit([](EditBuilder& edit, const Handles& all) { align(edit, all, &Vec2::y, 1); });
        d.edit([](EditBuilder& edit, const Handles& all) { distribute(edit, all, &Vec2::x); });
        QCOMPARE(d["a"].position, (Vec2{0, 4.5}));
        QCOMPARE(d["b"].position, (Vec2{4.5, 4}));
        QCOMPARE(d["e"].position, (Vec2{9, 1.5}));
        QVERIFY(d.undoesIn(2));
    }

    void anArrayRepeatsJointsToo() {
        Designer d("<crate id='bob'/><joint id='j' type='distance' b='bob' ay='3'/>");
        d.select({"bob"});
        d.edit([](EditBuilder& edit, const Handles& all) { repeatAsArray(edit, all, {3, 2, {1.1, 5}}); });
        QCOMPARE(d.level().size(), 12U);
        QVERIFY2(
            d.xml().endsWith("<crate id='#9' x='2.2' y='5'/><joint id='#10' type='distance' b='#9' ax='2.2' ay='8'/>"),
            qPrintable(d.xml()));
        QVERIFY(d.undoesIn(1));
    }

    void theDrawingOrderChanges() {
        Designer d("<box id='a'/><box id='f' x='9'/><box id='b'/><box id='c'/>");
        d.select({"a"});
        for (const auto& step : {std::pair{Restack::Up, "fbac"},
                                 {Restack::ToFront, "fbca"},
                                 {Restack::Up, "fbca"},
                                 {Restack::Down, "fbac"},
                                 {Restack::ToBack, "afbc"},
                                 {Restack::ToBack, "afbc"}}) {
            d.edit([&](EditBuilder& edit, const Handles& all) { restack(edit, all, step.first); });
            QCOMPARE(order(d), step.second);
        }
        QVERIFY(d.undoesIn(4));
    }

    void groupingTakesInnerJointsAndUngroupingGivesAllBack() {
        Designer d(
            "<layer id='l'/><crate id='a' parent='l'/><crate id='b' x='2' parent='l'/><crate id='c' x='4'/>"
            "<joint id='in' type='distance' a='a' b='b' parent='l'/><joint id='out' type='distance' a='b' b='c'/>");
        const QString before = d.xml();
        d.select({"a", "b"});
        d.edit(groupObjects);
        const Object group = d.last();
        QVERIFY(group.parent == "l" && d["a"].parent == group.id && d["in"].parent == group.id &&
                d["out"].parent.empty());
        d.select({group.id});
        d.edit(ungroupObjects);
        QCOMPARE(d.xml(), before);
        QVERIFY(d.undoesIn(2));
    }

    void copiesPointAtCopies() {
        Designer d(
            "<crate id='a'/><crate id='b' x='2'/><box id='door' x='5'/><joint id='j' type='distance' a='a' b='b'/>"
            "<joint id='tie' type='distance' a='b' b='door'/>"
            "<plate id='t' y='3' on='a'><wire target='j' action='break'/><wire target='door' "
            "action='remove'/></plate>");
        const std::string xml = copied(d, {"a", "b"});
        paste(d, xml);
        QVERIFY2(d.xml().endsWith(
                     "<crate id='#1' x='10'/><crate id='#2' x='12'/><joint id='#3' type='distance' a='#1' b='#2'/>"
                     "<plate id='#4' x='10' y='3' on='#1'><wire target='#3' action='break'/><wire target='door' "
                     "action='remove'/></plate>"),
                 qPrintable(d.xml()));
        Designer other;
        paste(other, xml);
        QCOMPARE(other.last().as<Zone>()->wires.size(), 1U);
        QCOMPARE(codesOf(findErrors(other.level())), "");
        QVERIFY(d.undoesIn(1));
    }

    void aCopiedJointToSomethingLeftBehindHoldsOnToTheWorld() {
        Designer d("<box id='post' x='3' y='3'/><crate id='a'/><joint id='j' type='distance' a='post' b='a'/>");
        paste(d, copied(d, {"a", "j"}));
        QVERIFY2(d.xml().endsWith("<joint id='#2' type='distance' b='#1' ax='13' ay='3'/>"), qPrintable(d.xml()));
    }

    void pathsAreRebasedAndTypesComeAlongOnce() {
        Designer d(
            "<entity-type id='chest'/><marker id='m' type='chest'/><sprite id='s' image='art/a.png'/><player id='p'/>");
        const std::string xml = copied(d, {"m", "s", "p"});
        Designer other;
        paste(other, xml, "/levels/world2");
        paste(other, xml, "/levels/world2");
        QCOMPARE(other.last().as<Sprite>()->image, "../art/a.png");
        QCOMPARE(other.level().ofKind(Kind::EntityType).size(), 1U);
        QCOMPARE(other.level().ofKind(Kind::Marker).size(), 2U);
        QCOMPARE(other.level().ofKind(Kind::Player).size(), 1U);
        QCOMPARE(codesOf(findErrors(other.level())), "");
    }

    void typedXmlPastesAndBrokenXmlIsRefused() {
        Designer d;
        paste(d, "<level version='1'><!-- hello --><box/><box id='x'/><box id='x'/><joint type='weld' a='x' "
                 "b='gone'/></level>");
        QCOMPARE(d.xml(), "<box id='#1' x='10'/><box id='#2' x='10'/><box id='#3' x='10'/>");
        QVERIFY(!readClipboardXml("<level version='1'><box", "/"));
    }

    void raisingPassesWhatIsInTheSameLayer() {
        Designer d("<layer id='l'/><box id='a'/><box id='s' parent='l'/><box id='b'/>");
        d.select({"a"});
        d.edit([](EditBuilder& edit, const Handles& all) { restack(edit, all, Restack::Up); });
        QCOMPARE(order(d), "lsba");
    }

    void aRiderIsAlignedWithTheGroupThatCarriesIt() {
        Designer d(
            "<box id='a'/><group id='g'/><platform id='p' x='5' parent='g'/><hazard id='h' x='5' y='1' on='p'/>");
        d.select({"a", "g", "h"});
        d.edit([](EditBuilder& edit, const Handles& all) { align(edit, all, &Vec2::x, 0); });
        QCOMPARE(d["p"].position, Vec2{});
        QCOMPARE(d["h"].position, (Vec2{0, 1}));
    }
};

JW_TEST(ArrangeTest)

} // namespace jw::test

#include "arrange_test.moc"
