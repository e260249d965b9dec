#include "editor/playtest/advice/mend_offers.h"
#include "tests/editor/soak/soak.h"
#include "tests/support/newest_level.h"

#include <QAbstractButton>

namespace jw::test {
namespace {

bool levelsDiffer(const Level& before, const Level& after) { return before != after; }

void openLevelToMend(Soak& s, const QString& objects, const char* root = "") {
    s.showCanvas();
    s.w.workbench().adopt(std::make_unique<Document>(newestLevelFrom(objects.toStdString(), root)));
}

/// Too wide to jump, between boxes or painted ground.
void openGap(Soak& s) {
    const int width = s.random.integer(7, 8);
    const QString ground =
        s.random.chance(0.5)
            ? QString("<box id='near' y='-0.5' width='4'/><box id='far' x='%1' y='-0.5' width='6'/>").arg(5 + width)
            : QString("<material id='m'/><terrain id='t' x='-2' materials='m'><row cells='1*4 0*%1 1*6'/></terrain>")
                  .arg(width);
    openLevelToMend(s, ground + QString("<player id='hero' x='-1' y='0.4'/><goal x='%1' y='0.5'/>").arg(7 + width));
}

void awaitMends(Soak& s) {
    s.await("the mends", [&] { return !s.part<MendOffers>().isBusy(); });
}

void applySomeMend(Soak& s, std::string_view deed) {
    MendOffers& offers = s.part<MendOffers>();
    if (offers.mends().empty())
        return;
    const int index = s.random.integer(0, static_cast<int>(offers.mends().size()) - 1);
    auto* button = s.w.find<QAbstractButton>(QString("mendApply%1").arg(index + 1));
    button->setFocus();
    s.w.settle();
    s.countSteps(deed, levelsDiffer, [button] { button->click(); });
}

const Proof& provenBy(Soak& s, const char* action) {
    s.trigger(action);
    awaitSoakProver(s);
    return s.part<Prover>().proof();
}

void mendAGap(Soak& s) {
    openGap(s);
    s.trigger("prove.mend");
    awaitMends(s);
    applySomeMend(s, "gaps mended");
    provenBy(s, "prove.route");
    QVERIFY(s.part<Prover>().winningRoute());
    if (s.random.chance(0.7))
        closeSoakTab(s);
}

void strengthenPlayer(Soak& s) {
    openGap(s);
    const TimeToThink time;
    provenBy(s, "prove.route");
    s.await("a stronger player", [&] { return s.part<MendOffers>().feel().has_value(); });
    s.countSteps("players strengthened", levelsDiffer, [&] { s.trigger("prove.feel"); });
    provenBy(s, "prove.route");
    QVERIFY(s.part<Prover>().winningRoute());
    closeSoakTab(s);
}

void mendATrap(Soak& s) {
    openLevelToMend(s,
                    "<player y='0.4'/><box y='-3' width='4' height='6'/><box id='pit' x='3.5' y='-5.5' width='3'/>"
                    "<box x='7' y='-3' width='4' height='6'/><goal x='8' y='0.5'/>",
                    "left='-2' right='9'");
    QCOMPARE(codesOf(provenBy(s, "prove.survey").problems), "trap");
    s.trigger("prove.mend");
    awaitMends(s);
    applySomeMend(s, "traps mended");
    QCOMPARE(codesOf(provenBy(s, "prove.survey").problems), QString());
    closeSoakTab(s);
}

void editWhileMending(Soak& s) {
    openGap(s);
    provenBy(s, "prove.route");
    s.trigger("prove.mend");
    const MendOffers& offers = s.part<MendOffers>();
    const bool wasBusy = offers.isBusy();
    if (s.random.chance(0.5))
        s.w.settle();
    s.trigger("edit.selectAll");
    s.trigger("edit.nudgeRight");
    s.w.settle();
    QVERIFY(!offers.isBusy() && offers.mends().empty());
    s.count("mends cut short", wasBusy ? 1 : 0);
    closeSoakTab(s);
}

/// In whatever the other habits have made. The search goes on behind what is done next.
void mendThisLevel(Soak& s) {
    s.showCanvas();
    applySomeMend(s, "gaps mended");
    s.trigger("prove.mend");
}

} // namespace

std::vector<Habit> mendingHabits() {
    return {{1, mendAGap}, {1, strengthenPlayer}, {1, mendATrap}, {1, editWhileMending}, {2, mendThisLevel}};
}

} // namespace jw::test
