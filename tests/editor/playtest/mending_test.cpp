#include "editor/canvas/canvas.h"
#include "editor/playtest/advice/difficulty_curve.h"
#include "editor/playtest/advice/difficulty_panel.h"
#include "editor/playtest/advice/mend_ghosts.h"
#include "editor/playtest/advice/mend_offers.h"
#include "tests/editor/playtest/play_driver.h"
#include "tests/support/newest_level.h"

#include <QLabel>

namespace jw {

class MendingTest : public QObject {
    Q_OBJECT

    static QByteArray gapOf(double width, const QString& goal = {}) {
        return QString("<player id='hero' x='-1' y='0.4'/><box id='near' y='-0.5' width='4'/>"
                       "<box id='far' x='%1' y='-0.5' width='6'/><goal id='exit' x='%2' y='0.5' %3/>")
            .arg(5 + width)
            .arg(7 + width)
            .arg(goal)
            .toUtf8();
    }

    static bool isBeatable(test::PlayDriver& app) {
        app.key(Qt::Key_F9);
        Prover& prover = app.part<Prover>();
        return QTest::qWaitFor([&] { return prover.task() == Prover::Task::None; }, test::patience) &&
               prover.winningRoute();
    }

private slots:
    void aClickOnAGhostAppliesItAsOneStep() {
        test::PlayDriver app(test::newestLevelFrom(
            "<player x='-1' y='0.4'/><box id='near' y='-0.5' width='4'/><box id='far' x='10' y='-0.5' width='3'/>"
            "<box x='14' y='-0.5' width='4'/><goal x='15' y='0.5'/>"));
        const Level before = app.level();
        MendOffers& offers = app.part<MendOffers>();
        app.look({{-3, -3}, {16, 5}});
        app.trigger("prove.mend");
        JW_SOON(offers.mends().size() == 3 && offers.feel());
        QVERIFY(app.find<QLabel>("mendWords1")->text().startsWith("Widen"));
        JW_SOON(app.part<MendGhosts>().plates().size() == 3);
        const Vec2 plate = app.canvas().view().toWorld(app.part<MendGhosts>().plates()[2].center());
        app.hover(plate);
        QCOMPARE(offers.shown(), 2);
        app.click(plate);
        QCOMPARE(app.document().stepCount(), 1U);
        QVERIFY(app.level().find("step-1") && app.document().selection().empty());
        QVERIFY(!app.find<QWidget>("mendBar")->isVisible());
        QVERIFY(isBeatable(app));
        QVERIFY(!app.action("prove.mend").isEnabled());
        app.trigger("edit.undo");
        QVERIFY(app.level() == before);
    }

    void aTrapAndAPickupOutOfReachAreMendedFromTheSurvey() {
        test::PlayDriver app(test::newestLevelFrom(
            "<player y='0.4'/><box y='-3' width='4' height='6'/><box id='pit' x='3.5' y='-5.5' width='3'/>"
            "<box x='7' y='-3' width='4' height='6'/><goal x='8' y='0.5'/><pickup id='coin' y='5'/>",
            "left='-2' right='9'"));
        Prover& prover = app.part<Prover>();
        for (const std::size_t problems : {2U, 1U, 0U}) {
            app.trigger("prove.survey");
            JW_SOON(prover.proof().surveyCurrent);
            QCOMPARE(prover.proof().problems.size(), problems);
            if (problems == 0)
                break;
            emit app.workbench().problemActivated(prover.proof().problems.back());
            app.trigger("prove.mend");
            JW_SOON(!app.part<MendOffers>().mends().empty());
            QVERIFY(app.find<QLabel>("mendHeading")->text().contains(problems == 2 ? "trap" : "coin"));
            app.clickButton("mendApply1");
        }
    }

    void anImportWithoutARouteIsOfferedAStrongerPlayer() {
        test::PlayDriver app;
        auto imported = std::make_unique<Document>(test::newestLevelFrom(gapOf(6.5).toStdString()));
        imported->setImportedFiles({app.filePath("map.tmx")});
        app.workbench().adopt(std::move(imported));
        app.part<Prover>().setLive(true);
        JW_SOON(app.find<QWidget>("mendBar")->isVisible());
        QVERIFY(app.part<MendOffers>().mends().empty());
        app.trigger("prove.feel");
        QCOMPARE(app.document().stepCount(), 1U);
        QVERIFY(*app.level().find("hero")->as<Player>() != Player{});
        QVERIFY(isBeatable(app));
    }

    void difficultyShowsRatesDeathsAndTheProjectsCurve() {
        test::PlayDriver app;
        const QStringList names{"meadow", "brook", "gorge", "summit"};
        const std::array widths{2.0, 4.8, 5.4, 5.1};
        QByteArray project = "<project version='1' start='meadow.jwl'>";
        for (int i = 0; i < names.size(); ++i) {
            const QString next = i + 1 < names.size() ? "next='" + names[i + 1] + ".jwl'" : QString();
            test::putFile(app.filePath(names[i] + ".jwl"),
                          "<level version='2'>" + gapOf(widths.at(static_cast<std::size_t>(i)), next) + "</level>");
            project += "<level path='" + names[i].toUtf8() + ".jwl'/>";
        }
        test::putFile(app.filePath("game.jwp"), project + "</project>");
        app.workbench().open(app.filePath("gorge.jwl"));
        app.look({{-3, -3}, {14, 4}});
        app.trigger("prove.difficulty");
        auto& curve = *app.find<DifficultyCurve>("difficultyCurve");
        auto& panel = *app.window().findChild<DifficultyPanel*>();
        JW_SOON(curve.points().size() == 4);
        QVERIFY(!panel.difficulty()->downfalls.empty());
        const QLabel& average = *app.find<QLabel>("clearRate.average");
        QCOMPARE(average.text(), percentWords(curve.points()[2].rates[averageSkill]));

        QTest::mouseClick(&curve, Qt::LeftButton, {}, curve.placeOf(0, 0.5).toPoint());
        QCOMPARE(app.document().path(), app.filePath("meadow.jwl"));
        QCOMPARE(average.text(), "100%");
        app.document().edit("Move",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("far")).position.x += 1; });
        QVERIFY(!panel.difficulty() && !curve.isEnabled());
    }
};

JW_TEST(MendingTest)

} // namespace jw

#include "mending_test.moc"
