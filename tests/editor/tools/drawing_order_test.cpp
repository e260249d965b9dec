#include "editor/operations/drawing_order.h"
#include "game/draw/scene.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class DrawingOrderTest : public QObject {
    Q_OBJECT

    /// The ids from back to front.
    static QString drawn(const Designer& d) {
        const Scene scene(d.level());
        Handles all = scene.query(scene.bounds());
        scene.sortForDrawing(all);
        QString ids;
        for (const Handle handle : all)
            ids += QString::fromStdString(d.level()[handle].id);
        return ids;
    }
    static QString after(Designer& d, const std::string& id, Restack how) {
        d.select({id});
        d.edit([&](EditBuilder& edit, const Handles& all) { restack(edit, all, how); });
        return drawn(d);
    }

private slots:
    void aSpritePassesOtherOrdersAndThePlayer() {
        Designer d("<sprite id='a'/><sprite id='b' order='1'/><sprite id='c' order='1'/><player id='p'/>");
        QCOMPARE(after(d, "a", Restack::Up), "pabc");
        QCOMPARE(after(d, "a", Restack::Up), "pbac");
        QCOMPARE(after(d, "b", Restack::ToFront), "pacb");
        QCOMPARE(after(d, "c", Restack::ToBack), "cpab");
    }

    void aBodyPassesOnlyTheSpritesInItsWay() {
        Designer d("<box id='a'/><sprite id='b' order='2'/><sprite id='far' x='9' order='1'/>");
        QCOMPARE(after(d, "a", Restack::ToFront), "bafar");
        QCOMPARE(d["far"].as<Sprite>()->order, 1.0);
    }

    void aBodyTakesItsPictureAlong() {
        Designer d("<box id='a'/><sprite id='s' on='a' order='-1'/><box id='b'/>");
        QCOMPARE(after(d, "a", Restack::ToFront), "bsa");
    }

    void aLayerMovesAmongTheLayers() {
        Designer d("<layer id='l'/><layer id='m'/><layer id='n'/><box id='a' parent='l'/><box id='b' parent='m'/>"
                   "<box id='c' parent='n'/>");
        QCOMPARE(after(d, "l", Restack::Up), "bac");
        QCOMPARE(after(d, "n", Restack::ToBack), "cba");
    }

    void inAnyHeapOnlyTheChosenOneMoves() {
        for (int seed = 0; seed < caseCount(300); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            QString xml;
            for (const char id : std::string("abcdef"))
                xml += random.chance(0.4) ? QString("<box id='%1'/>").arg(id)
                                          : QString("<sprite id='%1' order='%2'/>").arg(id).arg(random.integer(-2, 2));
            Designer d(xml.toStdString());
            QString expected = drawn(d);
            const int from = random.integer(0, 5);
            const Restack how = random.pick(std::array{Restack::ToFront, Restack::Up, Restack::Down, Restack::ToBack});
            const int to = how == Restack::ToFront  ? 5
                           : how == Restack::ToBack ? 0
                                                    : from + (how == Restack::Up ? 1 : -1);
            const QString id = expected.mid(from, 1);
            expected.remove(from, 1).insert(std::clamp(to, 0, 5), id);
            QVERIFY2(after(d, id.toStdString(), how) == expected, qPrintable(xml + ' ' + id + ' ' + expected));
        }
    }
};

JW_TEST(DrawingOrderTest)

} // namespace jw::test

#include "drawing_order_test.moc"
