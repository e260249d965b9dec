#include "editor/playtest/prove/explanation.h"

#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "tests/editor/playtest/play_driver.h"
#include "tests/support/newest_level.h"

#include <QLabel>
#include <QTreeWidget>

namespace jw {

class ExplanationTest : public QObject {
    Q_OBJECT

    static QString words(test::PlayDriver& app) { return app.find<QLabel>("proofWords")->text(); }

private slots:
    void theChainIsToldAndMarkedUntilAnEdit() {
        test::PlayDriver app(test::newestLevelFrom("<player id='hero' y='0.4'/><box id='floor' x='8' y='-0.5' "
                                                   "width='20'/><goal id='exit' name='Exit' x='16' y='0.5'/>"
                                                   "<gate id='gate' name='Gate' x='10' y='3' height='6'/><key id='key' "
                                                   "name='Key' x='4' y='4.1' width='1' height='1'/>",
                                                   "left='-2' right='18'"));
        app.look({{-3, -2}, {19, 8}});
        const int before = app.canvasPixels(ink::error);
        app.trigger("prove.route");
        JW_SOON(words(app).endsWith("Key is 0.6 m higher than a jump reaches."));
        QVERIFY(words(app).contains("Exit is behind Gate.") && words(app).contains("Gate needs Key."));
        QVERIFY(app.canvasPixels(ink::error) > before + 30);

        app.clickButton("prove.survey");
        JW_SOON(app.part<Prover>().proof().surveyCurrent);
        QVERIFY(words(app).contains("Gate needs Key."));
        app.document().edit("Move",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("key")).position.y = 1; });
        QVERIFY(!words(app).contains("Key") && app.part<Explanation>().why().chain.empty());
    }

    void aClickOnATrapReplaysTheWayIn() {
        test::PlayDriver app(
            test::levelFrom("<player id='hero' y='4.4'/><box id='top' x='-1' y='2' width='8' height='4'/><pickup "
                            "id='coin' name='Coin' x='-3' y='4.5'/>"
                            "<box id='low' x='9' y='-0.5' width='12'/><goal id='exit' x='12' y='0.5' pickups='1'/>",
                            "left='-5' right='15'"));
        app.trigger("prove.survey");
        const QString cause = "Coin can be left behind for good, and the goal needs it.";
        auto* list = app.find<QTreeWidget>("problems");
        QTreeWidgetItem* row = nullptr;
        const auto isListed = [&] {
            for (int column = 0; column < list->columnCount(); ++column)
                for (QTreeWidgetItem* item : list->findItems(cause, Qt::MatchContains | Qt::MatchRecursive, column))
                    row = item;
            return row != nullptr;
        };
        JW_SOON(isListed() && list->isVisible());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
        const Trap* trap = app.part<Explanation>().trap();
        QVERIFY(trap && words(app).contains(cause) && words(app).contains("last chance"));
        JW_SOON(app.run().isReady() && app.run().tick() == std::ssize(trap->input));
        QCOMPARE(app.player().position, trap->position);
        QVERIFY(app.canvasPixels(runInk::good) > 20);
    }
};

JW_TEST(ExplanationTest)

} // namespace jw

#include "explanation_test.moc"
