#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/theme/slot_list.h"
#include "tests/support/sound_samples.h"
#include "tests/support/window/window_driver.h"

#include <QDropEvent>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QToolButton>

namespace jw {

class ThemeTest : public QObject {
    Q_OBJECT

    struct Desk : test::WindowDriver {
        explicit Desk(const QByteArray& objects = {}, const QByteArray& shared = {}) {
            test::putFile(filePath("hop.wav"), test::steadyWav(0.05, 0.5));
            test::putFile(filePath("a.jwl"), "<level version='2'>\n" + objects + "</level>");
            if (!shared.isEmpty())
                test::putFile(filePath("game.jwp"),
                              "<project version='1'><level path='a.jwl'/>" + shared + "</project>");
            workbench().open(filePath("a.jwl"));
            workbench().showDock("theme");
            settle();
        }
        SlotList& list() { return *static_cast<SlotList*>(find<QTabWidget>("theme.tabs")->currentWidget()); }
        template <class Slot> QTreeWidgetItem& row(Slot slot) {
            find<QTabWidget>("theme.tabs")->setCurrentIndex(std::is_same_v<Slot, LookRole>);
            settle();
            QTreeWidgetItem* item = list().topLevelItem(static_cast<int>(slot));
            list().setCurrentItem(item);
            return *item;
        }
        template <class Slot> QString shown(Slot slot) { return row(slot).text(2); }
        void push(const QString& name) {
            QTest::mouseClick(find<QPushButton>("theme." + name), Qt::LeftButton);
            settle();
        }
        void drop(QWidget& onto, QPoint at, const QStringList& paths) {
            QMimeData data;
            data.setUrls(QUrl::fromStringList(QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
            QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&onto, &enter);
            QDropEvent dropped(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&onto, &dropped);
            settle();
        }
        template <class Slot> void dropOn(Slot slot, const QStringList& paths) {
            const QTreeWidgetItem& item = row(slot);
            drop(*list().viewport(), list().visualItemRect(&item).center(), paths);
        }
        const Problems& problems() { return ProblemTracker::of(document()).problems(); }
        QStringList soundProblems() { return test::codesOf(problems()).split(' ').filter("sound"); }
    };

private slots:
    void eachChangeToASoundIsOneStep() {
        Desk app;
        QCOMPARE(app.shown(SoundCue::Music), "None");
        QCOMPARE(app.shown(SoundCue::Jump), "Built-in");
        app.find<QSlider>("theme.volume")->setValue(40);
        QCOMPARE(app.shown(SoundCue::Jump), "Built-in, 40%");
        QCOMPARE(app.soundProblems(), QStringList());
        app.chooseFile(app.filePath("hop.wav"));
        app.push("choose");
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav, 40%");
        app.push("silence");
        QCOMPARE(app.shown(SoundCue::Jump), "Silent");
        app.push("builtIn");
        QCOMPARE(app.level().size(), 0U);
        QCOMPARE(app.document().stepCount(), 4U);
        app.trigger("edit.undo");
        app.trigger("edit.undo");
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav, 40%");
    }

    void droppedSoundsAreCopiedInAndADamagedOneIsRefused() {
        Desk app;
        const QTemporaryDir outside;
        test::putFile(outside.filePath("шаг.wav"), test::steadyWav(0.1, 0.1));
        test::putFile(outside.filePath("bad.ogg"), "OggS, but no more");
        app.answerMessage(QMessageBox::Yes);
        app.dropOn(SoundCue::Land, {outside.filePath("шаг.wav"), app.filePath("hop.wav")});
        QCOMPARE(app.shown(SoundCue::Land), "шаг.wav, hop.wav");
        QVERIFY(app.lastMessage().contains("“sounds”"));
        QCOMPARE(app.level()[app.level().firstOfKind(Kind::Sound)].as<Sound>()->file, "sounds/шаг.wav");
        QVERIFY(QFile::exists(app.filePath("sounds/шаг.wav")));

        app.dropOn(SoundCue::Land, {outside.filePath("bad.ogg")});
        QVERIFY2(app.banner().contains("damaged"), qPrintable(app.banner()));
        QCOMPARE(app.document().stepCount(), 1U);
    }

    void aLevelOverridesItsProjectAndSharesWithIt() {
        Desk app(
            {},
            "<sound id='s' for='jump' file='hop.wav'/><sound id='m' for='music' file='jumpwright:music/stroll.ogg'/>");
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav (project)");
        app.push("builtIn");
        QCOMPARE(app.shown(SoundCue::Jump), "Built-in");
        app.trigger("edit.undo");
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav (project)");
        app.find<QSlider>("theme.volume")->setValue(50);
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav, 50%");
        app.push("yield");
        QCOMPARE(app.shown(SoundCue::Jump), "hop.wav (project)");
        app.push("silence");
        app.push("share");
        QCOMPARE(app.shown(SoundCue::Jump), "Silent (project)");
        app.push("yield");
        QCOMPARE(app.shown(SoundCue::Jump), "Built-in");
        QVERIFY(!test::contentsOf(app.filePath("game.jwp")).contains("\"jump\""));
    }

    void everyRoleHasAThumbnailThatFollowsItsLook() {
        Desk app;
        const auto thumbnail = [&app](LookRole role) { return app.row(role).icon(0).pixmap(64).toImage(); };
        QList<QImage> seen;
        for (std::size_t i = 0; i < lookRoleCount; ++i) {
            const QImage image = thumbnail(static_cast<LookRole>(i));
            QVERIFY2(!seen.contains(image), qPrintable(app.list().currentItem()->text(1)));
            seen << image;
        }
        QImage red(16, 16, QImage::Format_RGB32);
        red.fill(Qt::red);
        red.save(app.filePath("red.png"));
        app.dropOn(LookRole::Goal, {app.filePath("red.png")});
        QCOMPARE(app.shown(LookRole::Goal), "red.png");
        QCOMPARE(thumbnail(LookRole::Goal).pixelColor(32, 32), QColor(Qt::red));
        app.push("adjust");
        QVERIFY(app.find<QWidget>("field.scale-x"));
        app.push("builtIn");
        QCOMPARE(thumbnail(LookRole::Goal), seen[static_cast<int>(LookRole::Goal)]);
    }

    void aRowsButtonPlaysIt() {
        JW_NEED_MIXER();
        const test::DiskDevice device;
        Desk app("<sound id='s' for='jump' file='hop.wav' volume='0.5'/><sound id='m' for='music' file='hop.wav'/>");
        QVERIFY(!QFile::exists(device.path()));
        QTest::mouseClick(app.list().itemWidget(&app.row(SoundCue::Jump), 0), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(device.peak() - 0.25) < 0.01, test::patience);
        QTest::mouseClick(app.list().itemWidget(&app.row(SoundCue::Music), 0), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(device.latest() > 0.49, test::patience);
        app.trigger("window.theme");
        QTRY_VERIFY_WITH_TIMEOUT(device.latest() == 0, test::patience);
    }

    void aSoundFromTheAssetsBecomesASpeaker() {
        Desk app;
        app.workbench().showDock("assets");
        app.settle();
        const QAbstractItemModel& assets = *app.find<QListView>("assetList")->model();
        QTRY_COMPARE_WITH_TIMEOUT(assets.rowCount(), 1, test::patience);
        const std::unique_ptr<QMimeData> dragged(assets.mimeData({assets.index(0, 0)}));
        app.look(Bounds::around({}, {24, 12}));
        app.drop(app.canvas(), app.toCanvas({3, 2}).toPoint(), {dragged->urls().value(0).toLocalFile()});
        QCOMPARE(app.document().selection().size(), 1U);
        const Object& speaker = app.level()[app.document().selection().front()];
        QCOMPARE(speaker.as<Speaker>()->file, "hop.wav");
        JW_NEAR(speaker.position.x, 3, 0.1);
    }

    void problemsFollowTheFilesAndHaveAFix() {
        Desk app("<sound id='s' for='jump' file='gone.wav'/>\n<speaker id='bell' file='gone.wav'/>");
        QCOMPARE(app.soundProblems(), QStringList({"missing-sound", "missing-sound"}));
        test::putFile(app.filePath("gone.wav"), "RIFF");
        QTRY_COMPARE_WITH_TIMEOUT(app.soundProblems(), QStringList({"bad-sound", "bad-sound"}), test::patience);
        QVERIFY(!app.row(SoundCue::Jump).icon(2).isNull());
        const Problem problem = *std::ranges::find(app.problems(), "bad-sound", &Problem::code);
        QCOMPARE(problem.line, 2);
        QCOMPARE(problem.severity, Severity::Warning);
        app.chooseFile(app.filePath("hop.wav"));
        app.document().edit("Fix", problem.fix->apply);
        QCOMPARE(app.soundProblems(), QStringList());
    }
};
JW_TEST(ThemeTest)

} // namespace jw

#include "theme_test.moc"
