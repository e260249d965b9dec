#include "game/draw/looks/palette.h"
#include "game/hosts/qt/image_store.h"
#include "game/play/game_loop.h"
#include "tests/editor/playtest/play_driver.h"
#include "tests/support/newest_level.h"

namespace jw {

class LiveLogicTest : public QObject {
    Q_OBJECT

    template <class Wanted> static std::ptrdiff_t countShown(test::PlayDriver& app, Wanted wanted) {
        const DrawList& list = app.playback().loop().draw({1600, 600}, 1, app.workbench().images().pictures({}));
        return std::ranges::count_if(list.items(), wanted);
    }
    static std::ptrdiff_t countArt(test::PlayDriver& app, Art art) {
        return countShown(app, [art](const DrawItem& item) {
            return item.type == DrawItem::Type::Picture && item.picture == pictureOf(art);
        });
    }

private slots:
    void gatesAndWiresLightUpUntilTheyAreSwitchedOff() {
        test::PlayDriver app(test::newestLevelFrom("<player y='0.4'/><box y='-0.5' width='30'/><plate x='2' y='0.1' "
                                                   "width='3' height='0.2'><wire target='g' action='signal'/></plate>"
                                                   "<logic id='g' type='or' x='2' y='3'/>"));
        const auto litWires = [&] {
            return countShown(app, [](const DrawItem& item) {
                return item.type == DrawItem::Type::Line && item.colour == palette::lit;
            });
        };
        app.startPaused();
        QCOMPARE(countArt(app, Art::LogicOr), 1);
        QCOMPARE(litWires(), 0);
        app.perform("right*20");
        QCOMPARE(litWires(), 1);
        app.trigger("play.logic");
        QCOMPARE(countArt(app, Art::LogicOr) + litWires(), 0);
    }

    void eachSpawnedCopyIsDrawnOnceWithItsSprite() {
        test::PlayDriver app(test::newestLevelFrom(
            "<player y='0.4'/><box y='-0.5' width='30'/><group id='g' spawns='3'/><walker parent='g' x='3' y='0.3'/>"
            "<crate id='c' parent='g' x='-4' y='3'/><sprite parent='g' on='c' x='-4' y='3' image='none.png'/>"
            "<logic type='timer' seconds='0.5' y='4'><wire target='g' action='spawn'/></logic>"));
        app.startPaused();
        QCOMPARE(countArt(app, Art::Walker) + countArt(app, Art::Missing), 0);
        app.perform("idle*100");
        QCOMPARE(countArt(app, Art::Walker), 3);
        QCOMPARE(countArt(app, Art::Missing), 3);
    }
};
JW_TEST(LiveLogicTest)

} // namespace jw

#include "live_logic_test.moc"
