#include "editor/panels/prefabs/prefab_library.h"
#include "tests/support/window/window_driver.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace jw {

/// Art from outside the project folder, in the window. The level is game/l.jwl.
class OutsideArtTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> w_;

    void open(const QByteArray& objects) {
        test::putFile(w_->filePath("game/l.jwl"), "<level version='1'>" + objects + "</level>");
        w_->workbench().open(w_->filePath("game/l.jwl"));
    }
    std::string lastImage() { return w_->level()[w_->level().ofKind(Kind::Sprite).back()].as<Sprite>()->image; }
    void addImage(const QString& name, int answer) {
        w_->document().select({});
        w_->chooseFile(w_->filePath(name));
        if (answer != 0)
            w_->answerMessage(answer);
        w_->trigger("sprite.add");
    }

private slots:
    void init() {
        w_ = std::make_unique<test::WindowDriver>();
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        test::putFile(w_->filePath("private/set.atlas"), "photo.png\nsize:8,8\nface\nbounds:0,0,4,4\n");
        QVERIFY(picture.save(w_->filePath("private/photo.png")));
    }
    void cleanup() { w_.reset(); }

    void addingAPictureOffersToCopyItIn() {
        open({});
        addImage("private/photo.png", QMessageBox::Cancel);
        QCOMPARE(w_->level().size(), 0U);
        addImage("private/photo.png", QMessageBox::No);
        QVERIFY(w_->lastMessage().contains("private/photo.png"));
        QCOMPARE(lastImage(), "../private/photo.png");
        QVERIFY(!QFile::exists(w_->filePath("game/art")));
        addImage("private/set.atlas", QMessageBox::Yes);
        QCOMPARE(lastImage(), "art/set.atlas");
        QCOMPARE(QDir(w_->filePath("game/art")).entryList(QDir::Files), QStringList({"photo.png", "set.atlas"}));
        addImage("private/photo.png", 0);
        QCOMPARE(lastImage(), "art/photo.png");
    }

    void theInspectorAndLocatingOfferItToo() {
        open("<sprite id='s' image='gone.png'/>");
        w_->select({"s"});
        w_->settle();
        w_->chooseFile(w_->filePath("private/photo.png"));
        w_->answerMessage(QMessageBox::Yes);
        w_->find<QLineEdit>("field.image")->actions().constFirst()->trigger();
        QCOMPARE(lastImage(), "art/photo.png");
        w_->document().undo();
        w_->chooseFile(w_->filePath("private/photo.png"));
        w_->trigger("sprite.locate");
        QCOMPARE(lastImage(), "art/photo.png");
    }

    void pastingAndTypingAPathOfferItToo() {
        test::putFile(w_->filePath("private/p.jwl"), "<level version='1'><sprite id='s' image='photo.png'/></level>");
        w_->workbench().open(w_->filePath("private/p.jwl"));
        w_->select({"s"});
        w_->trigger("edit.copy");
        open({});
        w_->answerMessage(QMessageBox::Yes);
        w_->trigger("edit.paste");
        QCOMPARE(lastImage(), "art/photo.png");
        QVERIFY(QFile::copy(w_->filePath("private/photo.png"), w_->filePath("private/other.png")));
        w_->settle();
        w_->answerMessage(QMessageBox::Yes);
        w_->setField("image", "../private/other.png");
        QCOMPARE(lastImage(), "art/other.png");
    }

    void placingAPrefabOffersToCopyItWithItsArt() {
        test::putFile(w_->filePath("private/inner.jwl"),
                      "<level version='1'><sprite id='s' image='photo.png'/></level>");
        test::putFile(w_->filePath("private/p.jwl"),
                      "<level version='1'><instance id='i' prefab='inner.jwl'/></level>");
        open({});
        auto* library = w_->window().findChild<PrefabLibrary*>();
        w_->workbench().showDock("prefabs");
        library->setFolders({w_->filePath("private")});
        QTRY_COMPARE(library->count(), 2);
        library->setCurrentRow(1);
        w_->answerMessage(QMessageBox::Yes);
        w_->trigger("prefab.place");
        QCOMPARE(lastImage(), "art/photo.png");
        w_->trigger("file.save");
        w_->restart({w_->filePath("game/l.jwl")});
        QCOMPARE(lastImage(), "art/photo.png");
        QVERIFY(QFile::exists(w_->filePath("game/prefabs/p.jwl")) && !w_->document().isModified());
    }

    void theExportDialogListsTheFilesAndOneClickAllowsThem() {
        open("<sprite image='../private/photo.png'/>");
        QString listed;
        w_->onDialog([&](QWidget& dialog) {
            auto* formats = dialog.findChild<QComboBox*>("exportFormat");
            formats->setCurrentIndex(formats->findData("json"));
            auto* allow = dialog.findChild<QPushButton*>("exportAllow");
            auto* button = dialog.findChild<QPushButton*>("exportButton");
            if (QTest::qWaitFor([&] { return allow->isVisible(); }, test::patience) && !button->isEnabled())
                listed = dialog.findChild<QListWidget*>("exportLosses")->item(0)->text();
            QTest::mouseClick(allow, Qt::LeftButton);
            if (QTest::qWaitFor([&] { return button->isEnabled(); }, test::patience))
                button->click();
            else
                dialog.close();
        });
        w_->trigger("file.export");
        QVERIFY(listed.endsWith("private/photo.png"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(w_->filePath("game/l.json")), test::patience);
        QVERIFY(QFile::remove(w_->filePath("game/l.json")));
        QVERIFY(QFile::exists(w_->filePath("game/l_images/photo.png")));
        w_->trigger("file.exportAgain");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(w_->filePath("game/l.json")), test::patience);
    }

    void savingAnImportElsewhereTakesItsArtAlong() {
        test::putFile(w_->filePath("private/scene.rube"),
                      R"({"gravity": 0, "body": [], "image": [{"file": "photo.png", "scale": 1, "center": 0}]})");
        QVERIFY(QDir(w_->folder()).mkpath("game"));
        w_->workbench().open(w_->filePath("private/scene.rube"));
        w_->chooseFile(w_->filePath("game/l.jwl"));
        w_->trigger("file.save");
        QVERIFY(test::contentsOf(w_->filePath("game/l.jwl")).contains("\"art/photo.png\""));
        QVERIFY(QFile::exists(w_->filePath("game/art/photo.png")) && !w_->document().isModified());
    }
};

JW_TEST(OutsideArtTest)

} // namespace jw

#include "outside_art_test.moc"
