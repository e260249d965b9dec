#include "editor/canvas/canvas.h"
#include "editor/playtest/play/game_preferences.h"
#include "editor/playtest/play/key_field.h"
#include "game/hosts/qt/play_settings.h"
#include "tests/editor/playtest/play_driver.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

namespace jw {

/// Real X events, by the numbers that X gives to the places of a keyboard.
class LayoutsTest : public QObject {
    Q_OBJECT

    enum Place : std::uint8_t { Q = 24, W = 25, Ctrl = 37, A = 38, S = 39, D = 40, H = 43, Z = 52 };

    static void useLayout(const QString& layout) {
        QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0);
        // The server gives the layout to xdotool's own keyboard at its first key.
        press({Ctrl});
        QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0);
        QCoreApplication::processEvents();
    }
    /// Holds them all, and lets go.
    static void press(const QList<Place>& keys) {
        QStringList arguments;
        for (const Place key : keys)
            arguments << "keydown" << QString::number(key);
        for (auto key = keys.rbegin(); key != keys.rend(); ++key)
            arguments << "keyup" << QString::number(*key);
        QCOMPARE(QProcess::execute("xdotool", arguments), 0);
    }
    /// What a tap of that key gives, in a paused game. The step key follows it, so the tap has been heard by then.
    static Buttons tapped(test::PlayDriver& app, Place key) {
        const int before = app.run().length();
        press({key});
        QProcess::execute("xdotool", {"key", "F8"});
        if (!QTest::qWaitFor([&] { return app.run().length() > before; }, test::patience))
            qFatal("The step key was not heard");
        return app.run().recording().inputs.back().buttons;
    }
    static QStringList capsIn(const GamePreferences& page, Control control) {
        const QList<KeyField*> fields = page.findChildren<KeyField*>().mid(2 * static_cast<qsizetype>(control), 2);
        return {fields[0]->text(), fields[1]->text()};
    }

private slots:
    void cleanup() { useLayout("us"); }

    void wasdGoesByPlace_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("capOfW");
        QTest::addColumn<QString>("capOfR");
        QTest::newRow("AZERTY") << "fr"
                                << "Z"
                                << "R";
        QTest::newRow("Dvorak") << "us(dvorak)"
                                << ","
                                << "P";
        QTest::newRow("Russian") << "ru"
                                 << "Ц"
                                 << "К";
    }
    void wasdGoesByPlace() {
        QFETCH(QString, layout);
        QFETCH(QString, capOfW);
        QFETCH(QString, capOfR);
        useLayout(layout);
        test::PlayDriver app(test::wideGapLevel());
        app.startPaused();
        QVERIFY(tapped(app, W) == Button::Up);
        QVERIFY(tapped(app, A) == Button::Left);
        QVERIFY(tapped(app, S) == Button::Down);
        QVERIFY(tapped(app, D) == Button::Right);
        QVERIFY(tapped(app, Z) == Button::Jump);
        QVERIFY(tapped(app, Q) == Buttons());
        app.playback().takeOver();
        QVERIFY(QString::fromStdString(app.playback().hud().hint).contains("Hold " + capOfR + " to rewind"));
        QCOMPARE(capsIn(GamePreferences(app.workbench().settings()), Control::Up), (QStringList{"Up", capOfW}));
    }

    void keysThatWereSavedByTheirCapsKeepWorking() {
        useLayout("fr");
        test::PlayDriver app(test::wideGapLevel());
        QSettings& settings = app.workbench().settings();
        settings.setValue("play/keys/left", QStringList{"Left", "Q"});
        settings.setValue("play/keys/up", QStringList{"Z"});
        settings.setValue("play/keys/jump", QStringList{"A", "Space"});
        settings.setValue("play/keys/fire", QStringList{"4"});
        app.startPaused();
        QVERIFY(tapped(app, A) == Button::Left);
        QVERIFY(tapped(app, W) == Button::Up);
        QVERIFY(tapped(app, Q) == Button::Jump);
        QVERIFY(savedKeys(settings).keysOf(Control::Fire) == (KeyCodes{"Digit4", "Numpad4"}));
        app.playback().stop();

        GamePreferences page(settings);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page, test::patience));
        page.findChildren<KeyField*>().at(2 * static_cast<qsizetype>(Control::Fire))->setFocus();
        press({Z});
        JW_SOON(capsIn(page, Control::Fire) == (QStringList{"W", "Num 4"}));
        QCOMPARE(capsIn(page, Control::Jump), (QStringList{"A", "Space"}));
        QVERIFY(savedKeys(settings).keysOf(Control::Jump) == (KeyCodes{"KeyQ", "Space"}));
    }

    void shortcutsWorkWithOnlyARussianLayout() {
        useLayout("ru");
        test::PlayDriver app;
        test::putFile(app.filePath("a.jwl"), "<level version='1'><player id='hero'/></level>");
        app.workbench().open(app.filePath("a.jwl"));
        JW_SOON(app.level().find("hero"));
        app.canvas().setFocus();
        press({H});
        JW_SOON(app.canvas().toolId() == "tool.hazard");
        app.document().edit("Move", [&](EditBuilder& edit) { edit.change(app.level().player()).position.x = 2; });
        press({Ctrl, S});
        JW_SOON(!app.document().isModified());
        QCOMPARE(test::levelFromFile(app.document().path()).find("hero")->position.x, 2.0);

        QLineEdit field(app.workbench().window());
        field.show();
        field.setFocus();
        press({S});
        press({H});
        JW_SOON(field.text() == "ыр");
        press({Ctrl, A});
        JW_SOON(field.selectedText() == "ыр");
    }

    void onAzertyUndoIsTheKeyThatSaysZ() {
        useLayout("fr");
        test::PlayDriver app(test::wideGapLevel());
        app.canvas().setFocus();
        app.document().edit("Move", [&](EditBuilder& edit) { edit.change(app.level().player()).position.x = 2; });
        press({Ctrl, W});
        JW_SOON(app.level() == test::wideGapLevel() && app.action("edit.redo").isEnabled());
    }
};

JW_TEST(LayoutsTest)

} // namespace jw

#include "layouts_test.moc"
