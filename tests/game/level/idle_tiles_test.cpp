#include "game/level/edits/edit_builder.h"
#include "game/level/tiles/ground.h"
#include "game/level/validators/live_problems.h"
#include "game/level/validators/validate.h"
#include "tests/support/newest_level.h"

namespace jw {

class IdleTilesTest : public QObject {
    Q_OBJECT

    /// Tile 2 is lava.
    static Level levelWith(const QString& layer) {
        return test::newestLevelFrom("<tileset id='s' image='a.png' columns='4'><tile index='1' acts='hazard'/>"
                                     "</tileset><material id='rock'/><material id='fire' acts='hazard'/>" +
                                     layer.toStdString());
    }
    static QString terrain(const QString& ground) {
        return "<terrain id='t' x='10' materials='rock fire' tilesets='s'><row cells='" + ground +
               "'/><pinned cells='1 2*2'/></terrain>";
    }
    /// What the first three cells from x = 10 do: solid, hazard or nothing.
    static QString actsOf(const Level& level) {
        QString acts = "...";
        for (const Handle layer : groundLayers(level)) {
            const Ground ground(level, level[layer]);
            ground.forEachPiece([&](const GroundPiece& piece) {
                for (int cell = 0; cell < 3; ++cell)
                    if (piece.bounds.contains(Vec2{10.5 + cell, -0.5}))
                        acts[cell] = ground.surfaceOf(piece).acts == Acts::Hazard ? 'h' : 's';
            });
        }
        return acts;
    }

private slots:
    void areFoundAndMadeToAct_data() {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("acts");
        QTest::addColumn<int>("newLayers");
        QTest::newRow("pinned over nothing") << terrain("1") << "shh" << 1;
        QTest::newRow("pinned over rock and fire") << terrain("1 1 2") << "shh" << 1;
        QTest::newRow("beside an earlier fix")
            << terrain("1") + "<tiles id='t-solid' x='10' solid='true' tilesets='s'/>"
            << "shh" << 0;
        QTest::newRow("among pictures") << "<tiles x='10' tilesets='s'><row cells='1 2'/></tiles>"
                                        << ".h." << 1;
        QTest::newRow("alone") << "<tiles x='10' tilesets='s'><row cells='0 2'/></tiles>"
                               << ".h." << 0;
    }
    void areFoundAndMadeToAct() {
        QFETCH(QString, layer);
        QFETCH(QString, acts);
        QFETCH(int, newLayers);
        Level level = levelWith(layer);
        const std::size_t before = level.size();
        const Problems problems = validate(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().code, "idle-tiles");
        QVERIFY(problems.front().where == (Vec2{11.5, -0.5}));
        EditBuilder edit(level);
        problems.front().fix->apply(edit);
        level.apply(edit.finish());
        QCOMPARE(actsOf(level), acts);
        QCOMPARE(level.size(), before + static_cast<std::size_t>(newLayers));
        QVERIFY(validate(level).empty());
    }

    void aHazardInsideABoxIsFoundAndFollowsEdits() {
        Level level = levelWith(terrain("1 2*2") + "<box id='lid' x='12' y='-1' width='4' height='2'/>");
        LiveProblems live(level, {});
        const auto codesAfter = [&](const std::function<void(EditBuilder&)>& build) {
            EditBuilder builder(level);
            build(builder);
            const Edit edit = builder.finish();
            level.apply(edit);
            live.update(level, edit);
            return std::ranges::count(live.all(level), "buried-hazard", &Problem::code);
        };
        const auto acting = [&](Acts acts) {
            return [&level, acts](EditBuilder& edit) {
                edit.change(level.handleOf("fire")).as<Material>()->surface.acts = acts;
            };
        };
        QCOMPARE(validate(level).at(0).code, "buried-hazard");
        QCOMPARE(codesAfter(acting(Acts::Solid)), 0);
        QCOMPARE(codesAfter(acting(Acts::Hazard)), 1);
        const Zone lever{.type = ZoneType::Lever, .wires = {{"lid", WireAction::Remove, {}}}};
        QCOMPARE(codesAfter([&](EditBuilder& edit) { edit.add(Object::make("lever", {}, lever)); }), 0);
    }

    void thoseThatActAreNoProblem() {
        QVERIFY(validate(levelWith(terrain("1 2*2"))).empty());
        QVERIFY(validate(levelWith("<tiles solid='true' tilesets='s'><row cells='1 2'/></tiles>")).empty());
        QVERIFY(validate(levelWith("<tiles tilesets='s'><row cells='1 3'/></tiles>")).empty());
    }
};
JW_TEST(IdleTilesTest)

} // namespace jw

#include "idle_tiles_test.moc"
