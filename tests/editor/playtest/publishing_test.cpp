#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/web/web_format.h"
#include "editor/playtest/publish/publish_dialog.h"
#include "tests/editor/playtest/published_rooms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace jw {

class PublishingTest : public QObject {
    Q_OBJECT

    struct Dialog {
        QWidget& widget;

        template <class Widget> Widget& get(const char* name) const { return *widget.findChild<Widget*>(name); }
        QString text(const char* name) const { return get<QLabel>(name).text(); }
        QListWidget& findings() const { return get<QListWidget>("publishFindings"); }
        bool mayPublish() const { return get<QPushButton>("publishButton").isEnabled(); }
        void await() const { JW_SOON(!static_cast<PublishDialog&>(widget).isBusy()); }
        void click(const char* name) const {
            get<QAbstractButton>(name).click();
            await();
        }
    };

    static void inDialog(test::WindowDriver& app, const std::function<void(const Dialog&)>& act) {
        app.onDialog([&](QWidget& widget) {
            act({widget});
            widget.close();
        });
        app.trigger("file.publish");
    }

    QList<QUrl> opened_;

public slots:
    void noteOpened(const QUrl& url) { opened_ << url; }

private slots:
    void init() {
        opened_.clear();
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        if (!hasWebPlayer() && QByteArray(QTest::currentTestFunction()).startsWith("publishes"))
            QSKIP("This build has no web player.");
    }
    void cleanup() { QDesktopServices::unsetUrlHandler("file"); }

    void publishesAProjectWithOneMoreClick() {
        test::PublishedRooms app;
        QVERIFY(app.find<QWidget>("button.file.publish")->isVisible());
        inDialog(app, [&](const Dialog& dialog) {
            dialog.click("publishButton");
            QVERIFY2(dialog.text("publishProof").startsWith("Proven"), qPrintable(dialog.text("publishProof")));
            qint64 bytes = 0;
            const QFileInfoList files = QDir(app.filePath("cave-web")).entryInfoList(QDir::Files);
            for (const QFileInfo& file : files)
                bytes += file.size();
            const QString size = QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
            QVERIFY2(dialog.text("publishSize").startsWith(QString("%1 in %2 file").arg(size).arg(files.size())),
                     qPrintable(dialog.text("publishSize")));
        });
        QCOMPARE(opened_, {QUrl::fromLocalFile(app.filePath("cave-web/index.html"))});
        QVERIFY(app.read("cave-web/index.html").contains("<title>Cave</title>"));
    }

    void aDesktopGameGetsAFolderOfItsOwn() {
        if (!findDesktopPlayer("linux"))
            QSKIP("This build has no desktop player.");
        test::PublishedRooms app;
        inDialog(app, [&](const Dialog& dialog) {
            auto& targets = dialog.get<QComboBox>("publishTarget");
            targets.setCurrentIndex(targets.findData("windows"));
            dialog.await();
            QVERIFY(!dialog.mayPublish() && !dialog.findings().findItems("-windows.zip", Qt::MatchContains).isEmpty());
            targets.setCurrentIndex(targets.findData("linux"));
            dialog.await();
            dialog.click("publishButton");
        });
        QVERIFY(QFileInfo(app.filePath("cave-linux/Cave")).isExecutable());
        QCOMPARE(opened_, {QUrl::fromLocalFile(app.filePath("cave-linux"))});
        inDialog(app,
                 [](const Dialog& dialog) { QCOMPARE(dialog.get<QComboBox>("publishTarget").currentData(), "linux"); });
    }

    void publishesAnArchiveAndRemembersIt() {
        test::PublishedRooms app;
        inDialog(app, [&](const Dialog& dialog) {
            dialog.get<QComboBox>("publishForm").setCurrentIndex(1);
            dialog.click("publishButton");
        });
        const QByteArray first = app.read("cave-web.zip");
        QVERIFY(first.startsWith("PK") && !QFile::exists(app.filePath("cave-web")));
        QVERIFY(QFile::exists(opened_.value(0).toLocalFile()));

        app.restart({app.filePath("cave.jwp")});
        app.document().edit("Move",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("coin")).position.x = 2; });
        inDialog(app, [&](const Dialog& dialog) {
            QCOMPARE(dialog.get<QComboBox>("publishForm").currentIndex(), 1);
            dialog.click("publishOpens");
            dialog.click("publishButton");
        });
        QVERIFY(app.read("cave-web.zip") != first);
        QVERIFY(app.document().isModified());
        QCOMPARE(opened_.size(), 1);
    }

    void publishesNothingWithAnErrorAndLeadsToIt() {
        test::PublishedRooms app;
        inDialog(app, [](const Dialog& dialog) { dialog.click("publishButton"); });
        const QByteArray before = app.read("cave-web/data-0.js");
        QVERIFY(!before.isEmpty());
        app.put("tower.jwl",
                app.read("tower.jwl").replace("</level>", "<door id='broken' x='40' to='gone.jwl'/></level>"));
        inDialog(app, [&](const Dialog& dialog) {
            dialog.click("publishButton"); // Before the checks have ended.
            QVERIFY(!dialog.mayPublish());
            QVERIFY(dialog.findings().item(0)->text().startsWith("tower.jwl: "));
            QTest::mouseClick(dialog.findings().viewport(), Qt::LeftButton, {}, {30, 8});
        });
        QCOMPARE(app.document().title(), "tower.jwl");
        QCOMPARE(app.document().selection(), Handles{app.level().handleOf("broken")});
        QCOMPARE(app.read("cave-web/data-0.js"), before);
        QCOMPARE(opened_.size(), 1);
    }

    void publishesAnUnprovenUntitledLevelAndSaysSo() {
        test::PlayDriver app(test::wideGapLevel());
        inDialog(app, [&](const Dialog& dialog) {
            dialog.await();
            QVERIFY(dialog.text("publishProof").startsWith("Not proven."));
            QVERIFY(dialog.findings().item(dialog.findings().count() - 1)->text().contains("no further"));
            dialog.get<QLineEdit>("publishPath").setText(app.filePath("site"));
            dialog.click("publishButton");
        });
        QCOMPARE(opened_, {QUrl::fromLocalFile(app.filePath("site/index.html"))});
    }

    void publishesOutsideArtOnlyOnceItIsAllowed() {
        const QTemporaryDir elsewhere;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(elsewhere.filePath("mine.png")));
        test::PublishedRooms app(
            {{"tower.jwl", "<sprite id='art' image='" + elsewhere.filePath("mine.png").toStdString() + "'/>"}});
        inDialog(app, [&](const Dialog& dialog) {
            dialog.await();
            QVERIFY(!dialog.mayPublish() && dialog.findings().item(0)->text().contains("mine.png"));
            dialog.click("publishAllow");
            dialog.click("publishButton");
        });
        QCOMPARE(opened_.size(), 1);
    }

    void publishesOverNoPageThatIsNotItsOwn() {
        test::PublishedRooms app;
        app.put("cave-web/index.html", "mine");
        inDialog(app, [&](const Dialog& dialog) {
            // The driver answers one dialog at a time.
            QTimer::singleShot(0, &dialog.widget,
                               [&] { dialog.widget.findChild<QMessageBox*>()->button(QMessageBox::Yes)->click(); });
            dialog.click("publishButton");
            QVERIFY(dialog.text("publishResult").contains("not published"));
            QVERIFY(dialog.text("publishResult").contains("index.html"));
        });
        QCOMPARE(app.read("cave-web/index.html"), "mine");
        QVERIFY(opened_.isEmpty());
    }

    void closingCallsItOff() {
        test::PublishedRooms app;
        const SerialMode serial;
        inDialog(app, [](const Dialog& dialog) { dialog.get<QPushButton>("publishButton").click(); });
        app.settle();
        QVERIFY(!QFile::exists(app.filePath("cave-web")) && opened_.isEmpty());
    }

    void saysWhetherThereIsAWebPlayer() {
        test::PublishedRooms app;
        inDialog(app, [&](const Dialog& dialog) {
            dialog.await();
            QCOMPARE(dialog.mayPublish(), hasWebPlayer());
            QCOMPARE(dialog.findings().findItems("web player", Qt::MatchContains).isEmpty(), hasWebPlayer());
        });
    }

    void exportTakesEveryLevelOfAProject_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QStringList>("files");
        QTest::newRow("a file for each") << "json" << QStringList{"hall.json", "rooms/the cellar.json", "tower.json"};
        QTest::newRow("one game") << "love" << QStringList{"level.lua", "level-2.lua", "level-3.lua"};
    }
    void exportTakesEveryLevelOfAProject() {
        QFETCH(QString, format);
        QFETCH(QStringList, files);
        test::PublishedRooms app;
        app.document().edit("Name",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("coin")).name = "Unsaved"; });
        app.onDialog([&](QWidget& widget) {
            const Dialog dialog{widget};
            dialog.get<QCheckBox>("exportEveryLevel").click();
            auto& formats = dialog.get<QComboBox>("exportFormat");
            formats.setCurrentIndex(formats.findData(format));
            auto& button = dialog.get<QPushButton>("exportButton");
            QTest::qWaitFor([&] { return button.isEnabled(); }, test::patience) ? button.click() : void(widget.close());
        });
        app.trigger("file.export");
        JW_SOON(app.find<QLabel>("hint")->text().startsWith("Exported"));
        QVERIFY(app.read("cave-" + format + '/' + files[0]).contains("Unsaved"));
        QVERIFY(app.read("cave-" + format + '/' + files[1]).contains("stairs"));
        QVERIFY(app.read("cave-" + format + '/' + files[2]).contains("top"));
    }
};

JW_TEST(PublishingTest)

} // namespace jw

#include "publishing_test.moc"
