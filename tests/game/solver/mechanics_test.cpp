#include "tests/game/solver/solving.h"
#include "tests/support/newest_level.h"

namespace jw {

class MechanicsTest : public QObject {
    Q_OBJECT

    /// A floor from x = -10 to 10 at y = 0, with the player at x = 0.
    static Level levelWith(const QString& objects, const QString& player = {}) {
        return test::newestLevelFrom(
            QString("<player y='0.4' %1/><box id='floor' y='-0.5' width='20'/>%2").arg(player, objects).toStdString());
    }

    static Solution routeOf(const Level& level, RouteAim aim = {}) {
        return *findRoute(level, {.limits = {.seconds = 400, .threads = 1, .ticks = 400'000}, .aim = std::move(aim)});
    }

    static bool hasEvent(const Solution& route, const Level& level, const char* id) {
        return std::ranges::count(route.trail.events, level.handleOf(id), &Event::object) > 0;
    }

private slots:
    /// "key" is what must be used. The far detours and the few ticks show that the heuristic knows the errand.
    void puzzles_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("player");
        const auto row = [](const char* name, const QString& objects, const char* player = "") {
            QTest::newRow(name) << objects << player;
        };
        const QString wing = "<box x='-40' y='-0.5' width='60'/>";
        const QString wall = "<box id='wall' x='6' y='5' height='10'/><goal x='9' y='0.5'/>";
        const QString chasm = "<box x='26' y='-0.5' width='8'/><goal x='28' y='0.5'/>";
        const QString bridge = "<box id='bridge' x='16' y='-0.25' width='12' height='0.5' enabled='false'/>" + chasm;
        const QString opens = "<wire target='wall' action='switch-off'/>";
        const QString builds = "<wire target='bridge' action='switch-on'/>";
        const QString signal = "<wire target='logic' action='signal'/>";
        const auto lever = [](const char* id, int x, const QString& wire) {
            return QString("<lever id='%1' x='%2' y='0.5'>%3</lever>").arg(id).arg(x).arg(wire);
        };
        const auto plate = [](const char* id, int x, const QString& wire) {
            return QString("<plate id='%1' x='%2' y='0.1' height='0.2'>%3</plate>").arg(id).arg(x).arg(wire);
        };

        row("dash", "<box x='21' y='-0.5' width='8'/><goal x='23' y='0.5'/>", "dashes='true'");
        row("dash from a pickup", wing + "<pickup id='key' x='-60' y='0.5' gives='dash'/>"
                                         "<box x='21' y='-0.5' width='8'/><goal x='23' y='0.5'/>");
        row("dash under a roof",
            "<box x='11' y='5' width='12' height='8'/><box x='16.6' y='-0.5' width='8'/>"
            "<goal x='19' y='0.5'/>",
            "dashes='true'");
        row("air jump from a pickup", wing + "<pickup id='key' x='-60' y='0.5' gives='air-jump'/>"
                                             "<box x='8' y='1.8' width='4' height='3.6'/><goal x='9' y='4.1'/>");
        row("wall jump from a pickup", wing + "<pickup id='key' x='-60' y='0.5' gives='wall-jump'/>"
                                              "<box x='3.5' y='6' height='9'/><box x='8' y='5' width='4' height='10'/>"
                                              "<goal x='9' y='10.5'/>");
        row("one ability leads to the next", "<pickup x='-9' y='0.5' gives='air-jump'/>"
                                             "<box x='-4' y='3.5' width='2' height='0.2'/>"
                                             "<pickup id='key' x='-4' y='5' gives='dash'/>"
                                             "<box x='25' y='-0.5' width='8'/><goal x='27' y='0.5'/>");
        row("shot from a pickup",
            "<pickup id='key' x='-9' y='0.5' gives='shot'/><box x='6' y='5' width='8' height='8'/>"
            "<enemy x='6' y='0.3' travel-x='1'/><goal x='9.5' y='0.5'/>",
            "shoots='false'");
        row("key and gate",
            wing + "<key id='key' x='-60' y='0.5'/><gate x='6' y='5' height='10'/><goal x='9' y='0.5'/>");
        row("a key behind another gate",
            wing + "<key id='key' x='-60' y='0.5'/><gate x='-50' y='5' height='10' key='red'/>"
                   "<key x='4' y='2.5' colour='red'/><gate x='6' y='5' height='10'/><goal x='9' y='0.5'/>");
        row("a key is used up", wing + "<key id='key' x='-60' y='0.5'/><key x='2' y='0.5'/>"
                                       "<gate x='4' y='5' height='10' uses-key='true'/>"
                                       "<gate x='7' y='5' height='10' uses-key='true'/><goal x='9' y='0.5'/>");
        row("lever", wing + wall + lever("key", -60, opens));
        row("lever in the air", wall + "<lever id='key' x='-6' y='2.6'>" + opens + "</lever>");
        row("three levers", wing + wall + lever("key", -60, signal) + lever("b", -20, signal) + lever("c", 4, signal) +
                                "<logic id='logic' type='and'>" + opens + "</logic>");
        row("one lever but not the other",
            wing + wall + lever("key", -60, signal) + lever("b", 3, "<wire target='not' action='signal'/>") +
                "<logic id='not' type='not'>" + signal + "</logic><logic id='logic' type='and'>" + opens + "</logic>");
        row("two plates", wall + plate("key", -8, signal) + plate("b", 3, signal) + "<crate x='-3' y='0.5'/>" +
                              "<logic id='logic' type='and' hold='false'>" + opens + "</logic>");
        row("two plates, two crates", wall + plate("key", -8, signal) + plate("b", -1, signal) +
                                          "<crate x='-4' y='0.5'/><crate x='2' y='0.5'/>" +
                                          "<logic id='logic' type='and'>" + opens + "</logic>");
        row("toggle",
            wing + wall + plate("key", -60, signal) + "<logic id='logic' type='toggle'>" + opens + "</logic>");
        row("counter",
            wall + plate("key", -8, signal) + "<logic id='logic' type='counter' count='5'>" + opens + "</logic>");
        row("long delay",
            wall + lever("key", -8, signal) + "<logic id='logic' type='delay' seconds='30'>" + opens + "</logic>");
        row("switched bridge", wing + bridge + lever("key", -60, builds));
        row("timed bridge", bridge + plate("key", -5, signal) +
                                "<logic id='logic' type='delay' seconds='0' lasts='6'>" + builds + "</logic>");
        row("blinking bridge", bridge + "<logic id='key' type='timer' seconds='9' lasts='3'>" + builds + "</logic>");
        row("switched hazard",
            wing + lever("key", -60, opens) + "<hazard id='wall' x='6' y='5' height='10'/><goal x='9' y='0.5'/>");
        row("switched goal", wing + lever("key", -60, builds) + "<goal id='bridge' x='9' y='0.5' enabled='false'/>");
        row("switched ladder", wing + lever("key", -60, builds) +
                                   "<ladder id='bridge' x='5.5' y='4' height='8' enabled='false'/>"
                                   "<box x='8' y='4' width='4' height='8'/><goal x='9' y='8.5'/>");
        row("teleport", wing + wall +
                            "<trigger id='key' x='-60' y='0.5'><wire target='pad' action='teleport'/></trigger>"
                            "<trigger id='pad' x='7.5' y='0.5'/>");
        row("teleport by lever", wing + wall + lever("key", -60, "<wire target='pad' action='teleport'/>") +
                                     "<trigger id='pad' x='7.5' y='3'/>");
        row("spawned crate", lever("key", -8, "<wire target='supply' action='spawn'/>") +
                                 "<group id='supply' spawns='1'/><crate parent='supply' x='2' y='3'/>"
                                 "<box x='11' y='1.4' width='4' height='2.8'/><goal x='12' y='3.3'/>");
        row("spawned crate on a plate", wall + lever("key", -8, "<wire target='supply' action='spawn'/>") +
                                            "<group id='supply' spawns='1'/><crate parent='supply' x='-3' y='3'/>"
                                            "<plate x='2' y='0.1' height='0.2' by='crate' hold='true'>" +
                                            opens + "</plate>");
        row("walkers",
            "<walker x='3' y='0.3' stompable='false'/><walker x='7' y='0.3' faces-left='true'/>"
            "<goal x='9.5' y='0.5'/>",
            "shoots='false'");
        row("turrets",
            "<turret x='4' y='4' angle='-90' interval='0.5'/><turret x='9.9' y='0.4' angle='180' interval='1'/>"
            "<goal x='8.5' y='0.5'/>");
        row("a wound on the way",
            "<box x='5' y='5' width='6' height='8'/><hazard id='key' x='5' y='0.5' width='2'/>"
            "<goal x='9.5' y='0.5'/>",
            "hit-points='2'");
        row("painted ground", "<material id='rock'/><material id='spikes' acts='hazard'/>"
                              "<terrain x='10' y='2' materials='rock spikes'><row row='0' cells='0*8 1*4'/>"
                              "<row row='1' cells='0*3 2*2 0*3 1*4'/><row row='2' cells='1*12'/></terrain>"
                              "<key id='key' x='21' y='2.5'/><gate x='-6' y='5' height='10'/><goal x='-9' y='0.5'/>");
    }

    void puzzles() {
        QFETCH(QString, objects);
        QFETCH(QString, player);
        const Level level = levelWith(objects, player);
        const Solution route = routeOf(level);
        qInfo("%lld ticks: %s", static_cast<long long>(route.progress.ticks), formatInputScript(route.input).c_str());
        QCOMPARE(test::nameOf(route.end), "finished");
        QVERIFY(test::winsAlive(level, route.input));
        QVERIFY(route.progress.ticks < 15'000);
        QVERIFY(!level.find("key") || hasEvent(route, level, "key"));
    }

    void aKeyBehindItsOwnGateIsNoWay() {
        const QString shut = "<gate x='4' y='5' height='10'/><key x='6' y='0.5'/><goal x='9' y='0.5'/>";
        QCOMPARE(test::nameOf(routeOf(levelWith(shut)).end), "out-of-moves");
        RouteAim withAKey;
        withAKey.arrival.inventory.keys[static_cast<std::size_t>(KeyColour::Gold)] = 1;
        QVERIFY(routeOf(levelWith(shut), withAKey).found());
    }

    void aLoopOfGatesEnds() {
        const Level level = levelWith("<logic id='a' type='or'><wire target='b' action='signal'/></logic>"
                                      "<logic id='b' type='or'><wire target='a' action='signal'/>"
                                      "<wire target='wall' action='remove'/></logic>"
                                      "<box id='wall' x='4' y='5' height='10'/><goal x='9' y='0.5'/>");
        QCOMPARE(test::nameOf(routeOf(level).end), "out-of-moves");
    }

    void eachTargetIsReached() {
        const Level level =
            levelWith("<door id='west' x='-9' y='1' height='2'/><door id='east' x='5' y='0.4' height='0.8'/>"
                      "<box id='shelf' x='-4' y='1.8' height='0.2'/><lever id='lever' x='2' y='0.5'/>"
                      "<goal id='goal' x='9' y='0.5'/>");
        const auto lastEvent = [&](const RouteAim& aim) {
            const Solution route = routeOf(level, aim);
            return route.found() ? QString::fromStdString(level[route.trail.events.back().object].id) : "none";
        };
        QCOMPARE(lastEvent({}), "goal");
        QCOMPARE(lastEvent({.target = RouteTarget::WayOut}), "east");
        for (const char* id : {"west", "east", "goal", "lever"})
            QCOMPARE(lastEvent({.target = RouteTarget::Object, .object = id}), id);
        QCOMPARE(lastEvent({.arrival = {.door = "west"}, .target = RouteTarget::WayOut}), "west");
        QCOMPARE(lastEvent({.arrival = {.door = "west"}, .target = RouteTarget::WayOn}), "east");
        const Solution toShelf = routeOf(level, {.target = RouteTarget::Object, .object = "shelf"});
        QVERIFY(toShelf.found() && std::abs(toShelf.progress.furthest.x + 4) < 1);
        QVERIFY(hasEvent(routeOf(level, {.target = RouteTarget::Object, .object = "west", .via = {"lever"}}), level,
                         "lever"));
    }

    void whatWasDoneBeforeStaysDone() {
        const Level level = levelWith("<pickup id='a' x='-9' y='0.5'/><pickup id='b' x='-5' y='0.5'/>"
                                      "<lever id='lever' y='20'><wire target='wall' action='remove'/></lever>"
                                      "<box id='wall' x='4' y='5' height='10'/><goal x='9' y='0.5' pickups='4'/>");
        const Solution route = routeOf(level, {.arrival = {.inventory = {.pickups = 3}, .done = {"b", "lever"}}});
        QVERIFY(route.found());
        QVERIFY(hasEvent(route, level, "a") && !hasEvent(route, level, "b"));
    }
};
JW_TEST(MechanicsTest)

} // namespace jw

#include "mechanics_test.moc"
