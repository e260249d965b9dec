#include "app/startup/language.h"
#include "app/window/flyout_button.h"
#include "editor/canvas/canvas.h"
#include "editor/tools/tool_driver.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/data_folder.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QTextBrowser>
#include <QToolBar>
#include <QToolButton>
#include <QTranslator>
#include <QTreeWidget>
#include <QtTest/qtest_widgets.h>

namespace jw {

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void everyActionIsDescribedAndNoneClashes() {
        test::WindowDriver ui;
        const Actions& actions = ui.workbench().actions();
        QStringList faults;
        for (const Actions::Entry& entry : actions.entries()) {
            const QString& id = entry.spec.id;
            if (actions.find(id) != entry.action)
                faults << id + " is declared twice";
            if (entry.spec.tooltip.isEmpty() ||
                !entry.action->toolTip().contains(
                    entry.action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped()))
                faults << id + " lacks its tooltip or its shortcut there";
            if ((!entry.spec.icon.isEmpty() || entry.spec.toolbar != Toolbar::None) &&
                !QFile::exists(":/icons/" + entry.spec.icon + ".pic"))
                faults << id + " lacks its icon";
            for (const QKeySequence& shortcut : entry.action->shortcuts())
                if (const Actions::Entry* other = actions.holderOf(shortcut, id))
                    faults << id + " clashes with " + other->spec.id;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void everyControlHasANameAndTakesTheKeyboard() {
        test::WindowDriver ui(test::levelFrom("<crate id='a'/>"));
        ui.select({"a"});
        QStringList faults;
        for (const QWidget* widget : ui.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool control = button || widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                 widget->inherits("QAbstractItemView") || widget->inherits("QSlider") ||
                                 widget->inherits("QAbstractSpinBox") || widget->inherits("jw::Canvas");
            // Qt's own parts of a larger control, which are reached through that.
            const QWidget* owner = widget->parentWidget();
            const bool part = widget->objectName().startsWith("qt_") || qobject_cast<const QHeaderView*>(widget) ||
                              owner->inherits("QTabBar") || owner->inherits("QLineEdit") ||
                              widget->window() != &ui.window();
            if (!control || part)
                continue;
            const QString which =
                widget->metaObject()->className() + (" " + widget->objectName() + " " + widget->toolTip().left(40));
            if (widget->accessibleName().isEmpty() && !(button && !button->text().isEmpty()))
                faults << which + " has no name";
            if (!(widget->focusPolicy() & Qt::TabFocus))
                faults << which + " is not reached by Tab";
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void aShortcutIsReboundTakenOverAndRemembered() {
        test::WindowDriver ui;
        ui.onDialog([&ui](QWidget& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>("shortcuts");
            list->setCurrentItem(list->findItems("Crate", Qt::MatchExactly).front());
            auto* keys = dialog.findChild<QKeySequenceEdit*>("shortcuts.keys");
            keys->setKeySequence(Qt::Key_B);
            ui.answerMessage(QMessageBox::Yes);
            emit keys->editingFinished();
            ui.settle();
            dialog.close();
        });
        ui.trigger("edit.preferences");
        QVERIFY(ui.lastMessage().contains("Static Box"));
        ui.restart();
        QVERIFY(ui.action("tool.box").shortcuts().isEmpty());
        QVERIFY(ui.action("tool.crate").toolTip().contains("(B)"));
        ui.key(Qt::Key_B);
        QCOMPARE(ui.canvas().toolId(), "tool.crate");
    }

    void theThemeTintsTheIconsAndIsRemembered() {
        test::WindowDriver ui;
        const auto inkLightness = [&ui] {
            const QImage icon = ui.action("file.new").icon().pixmap(48, 48).toImage();
            return icon.pixelColor(icon.width() / 2, icon.height() * 14 / 24).lightness();
        };
        QVERIFY(inkLightness() < 80);
        ui.onDialog([](QWidget& dialog) {
            dialog.findChild<QComboBox*>("preference.theme")->setCurrentText("Dark");
            dialog.findChild<QComboBox*>("preference.language")->setCurrentText("Français");
            dialog.close();
        });
        ui.trigger("edit.preferences");
        QVERIFY(inkLightness() > 180);
        QCOMPARE(ui.workbench().settings().value("language").toString(), "fr");
        ui.restart();
        QVERIFY(ui.window().palette().color(QPalette::Window).lightness() < 80);
    }

    void aDisabledIconIsFainterWhicheverIsDrawnFirst() {
        const auto alpha = [](QIcon::Mode mode) {
            const QImage icon = themedIcon("plus").pixmap(QSize(47, 47), mode).toImage();
            return icon.pixelColor(icon.rect().center()).alpha();
        };
        QVERIFY(alpha(QIcon::Disabled) < 128);
        QCOMPARE(alpha(QIcon::Normal), 255);
        QVERIFY(alpha(QIcon::Disabled) < 128);
    }

    void theLayoutIsRememberedAndCanBeReset() {
        test::WindowDriver ui;
        ui.trigger("window.inspector");
        ui.trigger("window.problems");
        QVERIFY(ui.window().close());
        ui.restart();
        ui.trigger("file.new");
        QVERIFY(!ui.find<QDockWidget>("dock.inspector")->isVisible());
        QVERIFY(!ui.action("window.inspector").isChecked());
        QVERIFY(ui.find<QWidget>("problems")->isVisible());
        ui.trigger("window.resetLayout");
        QVERIFY(ui.find<QWidget>("inspector.title")->isVisible());
        QVERIFY(ui.find<QWidget>("outliner")->isVisible());
        QVERIFY(!ui.find<QWidget>("problems")->isVisible());
    }

    void theDocksKeepTheirWidthBehindTheWelcomePage() {
        test::WindowDriver ui;
        const int width = ui.find<QDockWidget>("dock.inspector")->width();
        QVERIFY(ui.window().close());
        ui.restart();
        ui.trigger("file.new");
        ui.settle();
        QCOMPARE(ui.find<QDockWidget>("dock.inspector")->width(), width);
    }

    void fitsASmallScreenWithMostRoomForTheCanvas() {
        test::WindowDriver ui;
        const QSize room(1280, 690);
        ui.window().resize(room);
        QTRY_COMPARE_WITH_TIMEOUT(ui.window().size(), room, test::patience);
        ui.settle();
        QVERIFY(ui.canvas().width() * ui.canvas().height() > room.width() * room.height() / 2);
        for (const QToolBar* bar : ui.window().findChildren<QToolBar*>())
            for (const QToolButton* button : bar->findChildren<QToolButton*>())
                if (button->objectName().startsWith("button.tool."))
                    QVERIFY2(button->isVisible(), qPrintable(button->objectName()));
    }

    void aFlyoutShowsTheToolLastUsed() {
        test::WindowDriver ui;
        auto* button = ui.find<QToolButton>("button.tool.goal");
        ui.key(Qt::Key_K);
        ui.key(Qt::Key_V);
        QVERIFY(!button->isChecked());
        QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(ui.canvas().toolId(), "tool.checkpoint");
        for (const char* id : {"tool.goal", "tool.checkpoint"}) {
            ui.trigger(id);
            QCOMPARE(button->defaultAction(), &ui.action(id));
            QVERIFY(button->isChecked());
        }
    }

    void theToolsAreNamedUnlessThatIsTurnedOff() {
        test::WindowDriver ui;
        const auto* bar = ui.find<QToolBar>("toolbar.tools");
        const int named = bar->width();
        for (const FlyoutButton* button : bar->findChildren<FlyoutButton*>())
            QVERIFY2(button->width() >= button->iconSize().width() + button->widthForNames(),
                     qPrintable(button->objectName()));
        ui.trigger("window.toolNames");
        ui.restart();
        QVERIFY(ui.find<QToolBar>("toolbar.tools")->sizeHint().width() < named / 2);
    }

    void theStatusBarFollowsThePointerAndTheDrag() {
        test::WindowDriver ui(test::levelFrom("<crate id='a'/>"));
        const auto* hint = ui.find<QLabel>("hint");
        ui.hover({3, 2});
        QVERIFY(hint->text().startsWith("Click to select"));
        ui.hover({0, 0});
        QVERIFY(hint->text().startsWith("Crate: click to select it"));
        ui.press({0, 0});
        ui.moveTo({2, 0});
        QCOMPARE(hint->text(), "Let go to leave it here. Shift locks an axis, Ctrl toggles snapping. Esc cancels.");
        ui.release({2, 0});
        QVERIFY(hint->text().startsWith("Crate: drag to move it"));
        QTest::keyPress(&ui.canvas(), Qt::Key_Space);
        QVERIFY(hint->text().startsWith("Drag to pan"));
        QTest::keyRelease(&ui.canvas(), Qt::Key_Space);
        ui.key(Qt::Key_Q);
        ui.hover({3, 2}, Qt::ControlModifier);
        QVERIFY(hint->text().contains("erases while Ctrl is held"));
    }

    void everyToolSaysWhatItDoesWithinASmallScreen() {
        test::WindowDriver ui(test::levelFrom("<crate id='a'/>"));
        const QSize laptop(1366, 700);
        ui.window().resize(laptop);
        QTRY_COMPARE_WITH_TIMEOUT(ui.window().size(), laptop, test::patience);
        const auto* hint = ui.find<QLabel>("hint");
        QStringList faults;
        const auto read = [&](const QString& tool) {
            if (hint->text().isEmpty() ||
                hint->fontMetrics().horizontalAdvance(hint->text()) > hint->contentsRect().width())
                faults << tool + ": " + hint->text();
        };
        for (const Actions::Entry& entry : ui.workbench().actions().entries()) {
            if (entry.spec.toolbar != Toolbar::Tools)
                continue;
            ui.trigger(entry.spec.id);
            for (const Vec2 from : {Vec2{0, 0}, Vec2{2, 2}}) {
                ui.hover(from);
                read(entry.spec.id);
                ui.press(from);
                ui.moveTo({4, 3});
                read(entry.spec.id);
                ui.canvas().driver().cancel();
                ui.release({4, 3});
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void manyTabsScrollAndKeepTheirTitles() {
        test::WindowDriver ui;
        for (int i = 0; i < 25; ++i)
            ui.trigger("file.new");
        const auto* tabs = ui.find<QTabBar>("tabs");
        for (int tab = 0; tab < tabs->count(); ++tab)
            QVERIFY(tabs->tabRect(tab).width() > tabs->fontMetrics().horizontalAdvance(tabs->tabText(tab)) +
                                                     tabs->tabButton(tab, QTabBar::RightSide)->width() + 16);
        QVERIFY(tabs->rect().contains(tabs->tabRect(tabs->currentIndex())));
    }

    void theShowcaseOpensAsACopyThatIsWhole() {
        test::WindowDriver ui;
        ui.restart();
        ui.chooseFile(ui.filePath("Mine"));
        ui.find<QAbstractButton>("welcome.editShowcase")->click();
        QVERIFY(ui.canvas().isVisible());
        QVERIFY(ui.document().path().startsWith(ui.filePath("Mine/")));
        QCOMPARE(QProcess::execute(test::programPath(), {"check", ui.filePath("Mine/Mine.jwp")}), 0);
        ui.restart();
        QCOMPARE(ui.find<QListWidget>("welcome.recent")->item(0)->text(), "Mine.jwp");
    }

    void theFirstStartOffersEachWayToBegin() {
        test::WindowDriver ui;
        ui.restart();
        for (const char* name : {"tutorial", "newProject", "playShowcase", "editShowcase", "recent", "file.open"})
            QVERIFY2(ui.find<QWidget>(QString("welcome.") + name)->isVisible(), name);
        auto* examples = ui.find<QListWidget>("welcome.examples");
        QVERIFY(examples->isVisible());
        const QListWidgetItem* first = examples->item(0);
        QTRY_VERIFY_WITH_TIMEOUT(!first->data(Qt::DecorationRole).value<QImage>().isNull(), test::patience);
        QTest::mouseClick(examples->viewport(), Qt::LeftButton, {}, examples->visualItemRect(first).center());
        QVERIFY(ui.canvas().isVisible());
        QCOMPARE(ui.document().title(), first->text());
    }

    void theShippedLevelsAreCleanAndCanonical() {
        for (const char* name : {"starter.jwl", "tutorial/finished.jwl"}) {
            const Level level = test::levelFromFile(dataPath(name));
            QCOMPARE(test::codesOf(validate(level)), "");
            QCOMPARE(QByteArray::fromStdString(writeLevel(level)), test::contentsOf(dataPath(name)));
        }
    }

    void helpOpensTheManualAndFollowsItsLinks() {
        test::WindowDriver ui;
        ui.trigger("help.manual");
        auto* manual = ui.find<QTextBrowser>("manual");
        emit manual->anchorClicked(QUrl("first-level.md"));
        QVERIFY(manual->toPlainText().startsWith("Your first level"));
        QString sheet;
        ui.onDialog([&sheet](QWidget& dialog) {
            sheet = dialog.findChild<QTextBrowser*>()->toPlainText();
            dialog.close();
        });
        ui.trigger("help.shortcuts");
        QVERIFY(sheet.contains("Ctrl+Shift+P"));
        QVERIFY(sheet.contains("Jump\nSpace"));
    }

    void aLanguageThatWeLackGetsProperEnglish() {
        installTranslators(); // Tests run in the C locale.
        const QString words = QCoreApplication::translate("jw::panels::Inspector", "%n object(s)", nullptr, 3);
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QCOMPARE(words, "3 objects");
    }

    void aButtonLeavesOutAnAddedMnemonic() {
        test::WindowDriver ui;
        QToolButton button;
        button.setDefaultAction(ui.workbench().actions().find("file.open"));
        button.defaultAction()->setText("打开(&O)…");
        QCOMPARE(button.text(), QString("打开…"));
        button.defaultAction()->setText("&Open");
        QCOMPARE(button.text(), "Open");
    }
};
JW_TEST(ShellTest)

} // namespace jw

#include "shell_test.moc"
