#include "tests/support/window/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace jw {

class ExportsTest : public QObject {
    Q_OBJECT

    static Level ferryLevel() {
        return test::levelFrom(R"(<box id="floor" width="8"/><platform id="ferry" y="3" travel-x="4"/>)");
    }

    static void choose(QWidget& dialog, const QString& format, const QString& path) {
        auto* formats = dialog.findChild<QComboBox*>("exportFormat");
        formats->setCurrentIndex(formats->findData(format));
        dialog.findChild<QLineEdit*>("exportPath")->setText(path);
    }

    static void pressExport(QWidget& dialog) {
        auto* button = dialog.findChild<QPushButton*>("exportButton");
        if (QTest::qWaitFor([&] { return button->isEnabled(); }, test::patience))
            QTest::mouseClick(button, Qt::LeftButton);
        else
            dialog.close();
    }

    static void exportAs(test::WindowDriver& driver, const QString& format, const QString& path, bool onSave = false) {
        driver.onDialog([&](QWidget& dialog) {
            choose(dialog, format, path);
            dialog.findChild<QCheckBox*>("exportOnSave")->setChecked(onSave);
            pressExport(dialog);
        });
        driver.trigger("file.export");
    }

    static qsizetype bodiesIn(const QString& path) {
        return QFile::exists(path) ? QJsonDocument::fromJson(test::contentsOf(path))["bodies"].toArray().size() : -1;
    }

    static void addCrate(test::WindowDriver& driver, const std::string& id, double x) {
        driver.document().edit("Add", [&](EditBuilder& edit) { edit.add(makeBox(id, BodyType::Dynamic, {x, 9})); });
    }

private slots:
    void offersEveryFormatAndWritesEach() {
        test::WindowDriver driver(ferryLevel());
        const QList<std::pair<QString, QString>> targets{{"json", "a.json"},   {"rube", "b.json"},   {"love", "c"},
                                                         {"godot3", "d.tscn"}, {"godot4", "e.tscn"}, {"tmx", "f.tmx"},
                                                         {"svg", "g.svg"},     {"png", "h.png"}};
        for (const auto& target : targets) {
            exportAs(driver, target.first, driver.filePath(target.second));
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.filePath(target.second)), test::patience);
        }
        QVERIFY(test::contentsOf(driver.filePath("b.json")).contains("autoClearForces"));
        QVERIFY(QFile::exists(driver.filePath("c/level.lua")));
        QVERIFY(test::contentsOf(driver.filePath("e.tscn")).contains("AnimatableBody2D"));
        QVERIFY(test::contentsOf(driver.filePath("f.tmx")).contains("<map"));
        QVERIFY(test::contentsOf(driver.filePath("g.svg")).contains("<svg"));
        QCOMPARE(QImage(driver.filePath("h.png")).height(), 6 * 64);
    }

    void listsLossesBeforeWritingAndLeadsToTheirObjects() {
        test::WindowDriver driver(ferryLevel());
        QString firstLoss;
        driver.onDialog([&](QWidget& dialog) {
            choose(dialog, "rube", driver.filePath("out.json"));
            auto* losses = dialog.findChild<QListWidget*>("exportLosses");
            if (QTest::qWaitFor([&] { return losses->count() > 0; }, test::patience)) {
                firstLoss = losses->item(0)->text();
                losses->setCurrentRow(0);
            }
            dialog.close();
        });
        driver.trigger("file.export");
        QCOMPARE(firstLoss, "ferry: this is left out: Path (Travel X).");
        QVERIFY(driver.document().isSelected(driver.level().handleOf("ferry")));
        QVERIFY(!QFile::exists(driver.filePath("out.json")));
    }

    void takesTheScaleAndTheReturnKey() {
        test::WindowDriver driver(ferryLevel());
        driver.onDialog([&](QWidget& dialog) {
            choose(dialog, "godot4", driver.filePath("out"));
            dialog.findChild<QDoubleSpinBox*>("exportScale")->setValue(10);
            auto* button = dialog.findChild<QPushButton*>("exportButton");
            if (QTest::qWaitFor([&] { return button->isEnabled(); }, test::patience))
                QTest::keyClick(&dialog, Qt::Key_Return);
            dialog.close();
        });
        driver.trigger("file.export");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.filePath("out.tscn")), test::patience);
        QVERIFY(test::contentsOf(driver.filePath("out.tscn")).contains("size = Vector2(80, 10)"));
    }

    void exportsAgainWithoutAsking() {
        test::WindowDriver driver(ferryLevel());
        const QString path = driver.filePath("out.json");
        exportAs(driver, "json", path);
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(path), 2, test::patience);
        addCrate(driver, "crate", 0);
        driver.trigger("file.exportAgain");
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(path), 3, test::patience);
    }

    void exportsOnEachSaveAlsoAfterARestart() {
        test::WindowDriver driver(ferryLevel());
        const QString path = driver.filePath("out.json");
        exportAs(driver, "json", path, true);
        addCrate(driver, "first", 0);
        driver.chooseFile(driver.filePath("level.jwl"));
        driver.trigger("file.save");
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(path), 3, test::patience);

        driver.restart({driver.filePath("level.jwl")});
        addCrate(driver, "second", 2);
        driver.trigger("file.save");
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(path), 4, test::patience);
    }

    void asksBeforeReplacingAnotherFile() {
        test::WindowDriver driver(ferryLevel());
        const QString path = driver.filePath("precious.json");
        test::putFile(path, "mine");
        driver.onDialog([&](QWidget& dialog) {
            choose(dialog, "json", path);
            driver.answerMessage(QMessageBox::No);
            pressExport(dialog);
            dialog.close();
        });
        driver.trigger("file.export");
        QVERIFY(driver.lastMessage().contains("already exists"));
        QCOMPARE(test::contentsOf(path), "mine");
    }

    void saysWhyAnExportFailed() {
        test::WindowDriver driver(ferryLevel());
        test::putFile(driver.filePath("file"), "not a folder");
        exportAs(driver, "json", driver.filePath("file/out.json"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.banner().contains("was not exported"), test::patience);
    }

    void refusesALevelWithErrors() {
        test::WindowDriver driver(test::levelFrom(R"(<joint id="loose" type="revolute" b="nobody"/>)"));
        QString reason;
        bool enabled = true;
        driver.onDialog([&](QWidget& dialog) {
            auto* losses = dialog.findChild<QListWidget*>("exportLosses");
            if (QTest::qWaitFor([&] { return losses->count() > 0; }, test::patience))
                reason = losses->item(0)->text();
            enabled = dialog.findChild<QPushButton*>("exportButton")->isEnabled();
            dialog.close();
        });
        driver.trigger("file.export");
        QVERIFY2(reason.contains("nobody"), qPrintable(reason));
        QVERIFY(!enabled);
    }
};
JW_TEST(ExportsTest)

} // namespace jw

#include "exports_test.moc"
