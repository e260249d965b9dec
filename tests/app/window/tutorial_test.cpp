#include "app/window/tutorial/control_ring.h"
#include "app/window/tutorial/steps.h"
#include "app/window/tutorial/tutorial.h"
#include "editor/canvas/canvas.h"
#include "editor/formats/web/web_format.h"
#include "editor/playtest/publish/publish_dialog.h"
#include "game/hosts/qt/data_folder.h"
#include "game/solver/solver.h"
#include "tests/editor/playtest/play_driver.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QWindow>
#include <QtTest/qtest_widgets.h>

namespace jw {
namespace {

/// Knows only what the guide shows: its words, the control in its ring and its mark. It counts what it does.
class Pupil : public test::PlayDriver {
public:
    int clicks = 0; ///< A drag is one.
    int keys = 0;

    Pupil() { startAgain(); }

    void startAgain() {
        restart();
        const QSize laptop(1366, 700);
        window().resize(laptop);
        JW_SOON(window().size() == laptop);
    }
    void clickOn(QWidget* widget) {
        QVERIFY(widget && widget->isVisible());
        ++clicks;
        QTest::mouseClick(widget, Qt::LeftButton);
        settle();
    }
    /// Takes the folder that is offered.
    void begin(const char* button) {
        onDialog([this](QWidget& dialog) {
            ++keys;
            QTest::keyClick(dialog.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return);
        });
        clickOn(find<QWidget>(button));
    }
    QString title() { return find<QLabel>("guide.title")->text(); }
    /// Waits until the guide has come to the step with those words.
    bool reads(const QString& words) {
        const auto shown = [&] {
            const QLabel* label = find<QLabel>("guide.words");
            return label->isVisible() && label->text().contains(words);
        };
        return QTest::qWaitFor(shown, test::patience);
    }
    /// One of those that the words have in bold.
    QKeyCombination namedKey(int index = 0) {
        auto bold = QRegularExpression("<b>(.*?)</b>").globalMatch(find<QLabel>("guide.words")->text());
        for (int i = 0; i < index; ++i)
            bold.next();
        return QKeySequence(bold.next().captured(1), QKeySequence::NativeText)[0];
    }
    void pressNamedKey(int index = 0) {
        ++keys;
        const QKeyCombination named = namedKey(index);
        key(named.key(), named.keyboardModifiers());
    }
    bool isPointedAt(const char* name) {
        const auto ringed = [&] {
            const auto* ring = find<ControlRing>("guide.ring");
            return ring->isVisible() && window().childAt(ring->ringed().center()) == find<QWidget>(name);
        };
        return QTest::qWaitFor(ringed, test::patience);
    }
    void clickInRing(const char* name) {
        QVERIFY2(isPointedAt(name), name);
        clickOn(find<QWidget>(name));
    }
    /// A little off the mark, as a hand is.
    void followMark() {
        const auto step = static_cast<std::size_t>(part<Tutorial>().progress().step);
        const StepMark mark = tutorialSteps()[step].mark(level()).value();
        const Vec2 slip{0.1, -0.05};
        JW_SOON(canvas().view().visible().contains(mark.area.min) && canvas().view().visible().contains(mark.area.max));
        ++clicks;
        if (mark.from)
            drag(*mark.from + Vec2{0.35, 0.1}, mark.to + Vec2{0.35, 0.1});
        else
            click(mark.to + slip);
    }
    /// For the Publish dialog, once it opens.
    void willPublish() {
        onDialog([this](QWidget& dialog) {
            JW_SOON(!static_cast<PublishDialog&>(dialog).isBusy());
            proof = dialog.findChild<QLabel*>("publishProof")->text();
            clickOn(dialog.findChild<QWidget*>("publishButton"));
            JW_SOON(!static_cast<PublishDialog&>(dialog).isBusy());
            dialog.close();
        });
    }
    QString proof;
};

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT

    static bool isWinnable(const Level& level) {
        const Result<Solution> solution = findRoute(level, {.limits = {.seconds = 300}, .polish = false});
        return solution && solution->found();
    }

    static void paintBothBanks(Pupil& ui) {
        QVERIFY(ui.reads("for the Paint tool, and drag along the arrow"));
        QVERIFY(ui.isPointedAt("button.tool.paint"));
        ui.pressNamedKey();
        ui.followMark();
        QVERIFY(ui.reads("Click the rectangle brush in the Paint panel, and drag along the arrow"));
        ui.clickInRing("button.paint.rectangle");
        ui.followMark();
        QVERIFY(ui.reads("Click Add Sheet, open ruins.png, and click OK"));
    }

    QList<QUrl> opened_;

public slots:
    void noteOpened(const QUrl& url) { opened_ << url; }

private slots:
    void init() {
        opened_.clear();
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
    }
    void cleanup() { QDesktopServices::unsetUrlHandler("file"); }

    void theStarterAndTheFinishedLevelCanBeWon() {
        for (const char* name : {"starter.jwl", "tutorial/finished.jwl"})
            QVERIFY2(isWinnable(test::levelFromFile(dataPath(name))), name);
    }

    void itsWordsLeadToAPublishedGame() {
        Pupil ui;
        ui.begin("welcome.tutorial");
        paintBothBanks(ui);
        ui.onDialog([&ui](QWidget& dialog) {
            QVERIFY(qobject_cast<QFileDialog*>(&dialog)->directory().exists("ruins.png"));
            // A double click on it.
            ui.clicks += 2;
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText("ruins.png");
            static_cast<QDialog&>(dialog).accept();
        });
        ui.onDialog([&ui](QWidget& dialog) {
            ui.clickOn(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        });
        ui.clickInRing("button.paint.addSheet");

        QVERIFY(ui.reads("Click Player among the tools on the left, then click in the mark"));
        QCOMPARE(ui.level().ofKind(Kind::Material).size(), 1U);
        QCOMPARE(ui.level()[ui.level().firstOfKind(Kind::Tileset)].as<Tileset>()->tileWidth, 32);
        ui.clickInRing("button.tool.player");
        ui.followMark();
        for (const char* words : {"for the Goal tool, and click in the mark", "for a moving platform, and click in"}) {
            QVERIFY(ui.reads(words));
            ui.pressNamedKey();
            ui.followMark();
        }
        QVERIFY(ui.reads("Drag the ghost into the mark"));
        ui.followMark();
        QVERIFY(ui.reads("for a lever, and click in the mark"));
        QCOMPARE(ui.level().ofKind(Kind::Body).size(), 1U);
        QVERIFY(ui.isPointedAt("button.tool.trigger"));
        ui.pressNamedKey();
        ui.followMark();
        QVERIFY(ui.reads("for the Wire tool, and drag from the lever to the platform"));
        ui.pressNamedKey();
        ui.followMark();
        QVERIFY(ui.reads("at the lever to pull it, then hop on the ferry"));
        QCOMPARE(ui.document().stepCount(), 10U); // The sheet is added, and then shared.
        const Object ferry = ui.level()[ui.level().ofKind(Kind::Body).front()];
        QVERIFY(ferry.path()->paused);
        JW_NEAR(ferry.position.x + ferry.path()->travel.x, 14, 0.01);

        // Tick by tick, so that a busy machine changes nothing.
        const Qt::Key up = ui.namedKey(2).key();
        ui.pressNamedKey();
        ui.trigger("play.pause");
        ui.awaitRun();
        while (ui.run().frame().lever == Handle::None && ui.run().tick() < 2000)
            ui.perform("right*4");
        QTest::keyPress(ui.game(), up);
        ui.perform("idle*2");
        QTest::keyRelease(ui.game(), up);
        QCOMPARE(ui.run().frame().pressed.size(), 1U);
        ui.perform("right*75");
        ui.keys += 3;
        QVERIFY(ui.reads("while you play, and time runs backwards"));
        const Qt::Key rewind = ui.namedKey().key();
        ++ui.keys;
        QTest::keyPress(ui.game(), rewind);
        QVERIFY(ui.reads("When you have played enough, press"));
        QTest::keyRelease(ui.game(), rewind);

        QVERIFY(ui.isPointedAt("button.play.stop"));
        ++ui.keys;
        ui.gameKey(ui.namedKey().key());
        QVERIFY(ui.isPointedAt("button.prove.route"));
        ui.pressNamedKey(1);
        QVERIFY(ui.reads("to save the level"));
        ui.pressNamedKey();
        QVERIFY(ui.reads("Click the globe on the toolbar, then Publish"));
        if (!hasWebPlayer())
            QSKIP("This build has no web player.");
        ui.willPublish();
        ui.clickInRing("button.file.publish");
        QVERIFY(ui.reads("Go on with it"));
        QVERIFY2(ui.proof.startsWith("Proven"), qPrintable(ui.proof));
        QCOMPARE(opened_, {QUrl::fromLocalFile(ui.filePath("My First Game/My First Game-web/index.html"))});
        // As docs/first-level.md has them.
        QCOMPARE(ui.clicks, 17);
        QCOMPARE(ui.keys, 14);

        ui.clickButton("guide.next");
        QVERIFY(!ui.find<QWidget>("guide")->isVisible());
        ui.trigger("help.welcome");
        QCOMPARE(ui.find<QPushButton>("welcome.tutorial")->text(), "Start the Tutorial…");
    }

    void aNewProjectIsPublishedInThreeClicksAndAKey() {
        if (!hasWebPlayer())
            QSKIP("This build has no web player.");
        Pupil ui;
        ui.begin("welcome.newProject");
        ui.willPublish();
        ui.clickOn(ui.find<QWidget>("button.file.publish"));
        QCOMPARE(opened_, {QUrl::fromLocalFile(ui.filePath("My Game/My Game-web/index.html"))});
    }

    void aStepWaitsForItsWorkAndCanBeSkippedOrReadAgain() {
        Pupil ui;
        ui.begin("welcome.tutorial");
        QVERIFY(ui.reads("for the Paint tool"));
        ui.pressNamedKey();
        ui.drag({9.5, 2.5}, {12.5, 2.5});
        // Had that counted, this would go on to the third step.
        ui.clickButton("guide.next");
        QCOMPARE(ui.title(), "2 of 14: Paint the far bank");
        ui.clickButton("guide.back");
        ui.followMark();
        QVERIFY(ui.reads("rectangle"));
        ui.clickButton("guide.back");
        QCOMPARE(ui.title(), "1 of 14: Paint the ground");
        QCOMPARE(ui.find<QAbstractButton>("guide.next")->text(), "Next");
        ui.clickButton("guide.next");
        QCOMPARE(ui.title(), "2 of 14: Paint the far bank");
        for (int step = 2; step <= 14; ++step)
            ui.clickButton("guide.next");
        QCOMPARE(ui.title(), "You have made a game");
    }

    void itIsLeftAndGoesOnFromWhatWasSaved() {
        Pupil ui;
        ui.begin("welcome.tutorial");
        QVERIFY(ui.reads("for the Paint tool"));
        ui.pressNamedKey();
        ui.followMark();
        ui.trigger("file.save");
        QVERIFY(ui.reads("rectangle"));
        ui.clickInRing("button.paint.rectangle");
        ui.followMark();
        QVERIFY(ui.reads("Add Sheet"));

        ui.trigger("file.new");
        QVERIFY(!ui.find<QWidget>("guide")->isVisible() && !ui.find<QWidget>("guide.ring")->isVisible());
        ui.trigger("window.previousTab");
        QVERIFY(ui.reads("Add Sheet"));
        ui.clickButton("guide.leave");
        QVERIFY(!ui.find<QWidget>("guide")->isVisible() && !ui.find<QWidget>("guide.ring")->isVisible());
        ui.trigger("help.tutorial");
        QVERIFY(ui.reads("Add Sheet"));

        ui.startAgain();
        QCOMPARE(ui.find<QPushButton>("welcome.tutorial")->text(), "Go On at Step 3");
        ui.clickButton("welcome.tutorial");
        QVERIFY(ui.reads("rectangle"));

        ui.trigger("help.welcome");
        ui.begin("welcome.tutorialAgain");
        QVERIFY(ui.reads("for the Paint tool"));
        QCOMPARE(ui.document().path(), ui.filePath("My First Game-2/crossing.jwl"));
    }

    void itNamesTheKeysAsTheyAreBound() {
        Pupil ui;
        ui.workbench().actions().setShortcuts("tool.paint", {QKeySequence("Ctrl+Alt+9")});
        ui.begin("welcome.tutorial");
        QVERIFY(ui.reads("Press <b>Ctrl+Alt+9</b> for the Paint tool"));
        for (const TutorialStep& step : tutorialSteps()) {
            QVERIFY2(!wordsOfStep(step, ui.workbench()).contains('%'), step.id);
            for (const char* id : {step.tool, step.control})
                QVERIFY2(!*id || ui.workbench().actions().find(id), id);
        }
    }
};
JW_TEST(TutorialTest)

} // namespace jw

#include "tutorial_test.moc"
