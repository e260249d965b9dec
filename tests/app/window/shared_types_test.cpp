#include "editor/document/linked_files.h"
#include "tests/support/window/window_driver.h"

#include <QDir>
#include <QDirIterator>
#include <QMessageBox>

namespace jw {

class SharedTypesTest : public QObject {
    Q_OBJECT

    /// From fields such as "a=1 b=2".
    static QByteArray typeXml(const QByteArray& fields, const QByteArray& attributes = {}) {
        QByteArray xml = "<entity-type id='npc' " + attributes + ">";
        for (const QByteArray& field : fields.split(' '))
            xml += "<property name='" + field.split('=').at(0) + "' value='" + field.split('=').at(1) + "'/>";
        return xml + "</entity-type>";
    }

    static QString fieldsIn(const Level& level) {
        QStringList fields;
        for (const CustomProperty& field : level.find("npc")->extras->properties)
            fields << QString::fromStdString(field.name + '=' + field.value);
        return fields.join(' ');
    }

    QString library() const { return ui_->filePath("types.jwl"); }
    QString shared() const { return fieldsIn(test::levelFromFile(library())); }
    void putLibrary(const QByteArray& fields) { test::putFile(library(), "<level>" + typeXml(fields) + "</level>"); }

    void openLevel(const QString& name, const QByteArray& fields = "a=1 b=1") {
        test::putFile(ui_->filePath(name), "<level>" + typeXml(fields, "library='types.jwl'") + "</level>");
        ui_->workbench().open(ui_->filePath(name));
    }

    void setField(std::size_t index, const char* value) {
        ui_->document().edit("Set", [&](EditBuilder& edit) {
            edit.change(edit.level().handleOf("npc")).extras.edit().properties.at(index).value = value;
        });
    }

    void drawBox() {
        ui_->document().edit("Add", [](EditBuilder& edit) { edit.add(makeBox("box", BodyType::Static, {})); });
    }

    static QMap<QString, QByteArray> filesUnder(const QString& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator all(folder, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            const QString path = all.next();
            files[path] = test::contentsOf(path);
        }
        return files;
    }

    std::optional<test::WindowDriver> ui_;

private slots:
    void init() {
        ui_.emplace();
        putLibrary("a=1 b=1");
    }
    void cleanup() { ui_.reset(); }

    void undoNeverTakesBackTheirChange() {
        openLevel("a.jwl");
        setField(0, "mine");
        ui_->trigger("file.save");
        drawBox();
        putLibrary("a=theirs b=1 c=new");
        QTRY_COMPARE_WITH_TIMEOUT(fieldsIn(ui_->level()), "a=theirs b=1 c=new", test::patience);
        const QByteArray before = test::contentsOf(library());
        ui_->document().goToStep(0);
        ui_->trigger("file.save");
        QCOMPARE(test::contentsOf(library()), before);
        QCOMPARE(fieldsIn(ui_->level()), "a=theirs b=1 c=new");
    }

    void myOwnChangeIsUndoneInTheLibraryToo() {
        openLevel("a.jwl");
        setField(0, "mine");
        ui_->trigger("file.save");
        putLibrary("a=mine b=theirs");
        ui_->trigger("edit.undo");
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=1 b=theirs");
    }

    void anUnsavedChangeOutlastsTheirs() {
        openLevel("a.jwl");
        setField(1, "mine");
        putLibrary("b=1 c=new");
        QTRY_COMPARE_WITH_TIMEOUT(fieldsIn(ui_->level()), "b=mine c=new", test::patience);
        ui_->trigger("file.save");
        QCOMPARE(shared(), "b=mine c=new");
    }

    void anUnsavedChangeOutlastsCutAndPaste() {
        openLevel("a.jwl");
        setField(1, "mine");
        ui_->select({"npc"});
        ui_->trigger("edit.cut");
        QVERIFY(!ui_->level().find("npc"));
        ui_->trigger("edit.paste");
        putLibrary("a=theirs b=1");
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=theirs b=mine");
    }

    void twoTabsEachSaveTheirOwnChange() {
        openLevel("a.jwl");
        Document& first = ui_->document();
        setField(0, "first");
        openLevel("b.jwl");
        setField(1, "second");
        ui_->trigger("file.save");
        ui_->workbench().showDocument(first);
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=first b=second");
    }

    void theSameFieldChangedOnBothSidesAsks_data() {
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("inLibrary");
        QTest::newRow("mine") << int{QMessageBox::Yes} << "a=mine b=mine";
        QTest::newRow("theirs") << int{QMessageBox::No} << "a=theirs b=mine";
        QTest::newRow("cancel") << int{QMessageBox::Cancel} << "a=theirs b=1";
    }
    void theSameFieldChangedOnBothSidesAsks() {
        QFETCH(const int, answer);
        openLevel("a.jwl");
        setField(0, "mine");
        setField(1, "mine");
        putLibrary("a=theirs b=1");
        LinkedFiles::of(ui_->document()).update();
        ui_->answerMessage(answer);
        ui_->trigger("file.save");
        QVERIFY(ui_->lastMessage().contains("\n\nnpc, a: yours is “mine”, theirs is “theirs”\n\n"));
        QTEST(shared(), "inLibrary");
        QCOMPARE(ui_->document().isModified(), answer == QMessageBox::Cancel);
    }

    void aStaleCopyIsNobodysChange() {
        openLevel("a.jwl", "a=stale");
        QCOMPARE(fieldsIn(ui_->level()), "a=1 b=1");
        const QByteArray before = test::contentsOf(library());
        test::putFile(ui_->filePath("a.jwl"),
                      "<level><box id='theirs'/>" + typeXml("a=older", "library='types.jwl'") + "</level>");
        QTRY_VERIFY_WITH_TIMEOUT(ui_->level().find("theirs"), test::patience);
        QCOMPARE(fieldsIn(ui_->level()), "a=1 b=1");
        ui_->trigger("file.save");
        QCOMPARE(test::contentsOf(library()), before);
    }

    void aTypeThatTheyRemovedComesBackOnlyByShareTypes() {
        openLevel("a.jwl");
        const QByteArray without = "<level><entity-type id='renamed'/></level>";
        test::putFile(library(), without);
        setField(0, "mine");
        ui_->trigger("file.save");
        QCOMPARE(test::contentsOf(library()), without);
        QVERIFY(ui_->banner().contains("Share Types"));
        QCOMPARE(fieldsIn(test::levelFromFile(ui_->filePath("a.jwl"))), "a=mine b=1");

        ui_->chooseFile(library());
        ui_->trigger("entity.share");
        QCOMPARE(shared(), "a=mine b=1");
        QVERIFY(test::levelFromFile(library()).find("renamed"));
    }

    void aChangeWaitsWhileTheLibraryCannotBeRead() {
        openLevel("a.jwl");
        setField(0, "mine");
        test::putFile(library(), "<<<<<<< ours");
        ui_->trigger("file.save");
        QCOMPARE(test::contentsOf(library()), "<<<<<<< ours");
        QVERIFY(ui_->banner().contains("types.jwl"));
        QVERIFY(ui_->document().isModified());

        putLibrary("a=1 b=theirs");
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=mine b=theirs");
        QCOMPARE(ui_->banner(), "");
        QVERIFY(!ui_->document().isModified());
    }

    void aStrangersLevelWritesOnlyItself_data() {
        QTest::addColumn<bool>("typesEdited");
        QTest::newRow("a box is drawn") << false;
        QTest::newRow("its types are edited too") << true;
    }
    void aStrangersLevelWritesOnlyItself() {
        QFETCH(const bool, typesEdited);
        test::putFile(ui_->filePath("mine.jwl"), "<level><entity-type id='held'/><box id='b'/></level>");
        test::putFile(ui_->filePath("empty.jwl"), "<level/>");
        test::putFile(ui_->filePath("notes.txt"), "notes");
        const QString path = ui_->filePath("stranger/s.jwl");
        test::putFile(path,
                      "<level><entity-type id='held' library='../mine.jwl'/>"
                      "<entity-type id='1' library='../mine.jwl'/><entity-type id='2' library='../empty.jwl'/>"
                      "<entity-type id='3' library='../notes.txt'/><entity-type id='4' library='../made.txt'/>"
                      "<entity-type id='5' library='made.jwl'/><entity-type id='6' library='../types.jwl'/></level>");
        QMap<QString, QByteArray> expected = filesUnder(ui_->folder());
        ui_->workbench().open(path);
        drawBox();
        ui_->document().edit("Name", [&](EditBuilder& edit) {
            for (const Handle type : typesEdited ? edit.level().ofKind(Kind::EntityType) : Handles())
                edit.change(type).name = "Edited";
        });
        ui_->trigger("file.save");
        expected[path] = test::contentsOf(path);
        QVERIFY(expected[path].contains("\"box\""));
        QCOMPARE(filesUnder(ui_->folder()), expected);
        QCOMPARE(ui_->banner().isEmpty(), !typesEdited);
    }

    void typesAreNotSharedThroughALevel() {
        const QByteArray level = "<level><box id='b'/></level>";
        test::putFile(ui_->filePath("mine.jwl"), level);
        ui_->trigger("entity.newType");
        ui_->chooseFile(ui_->filePath("mine.jwl"));
        ui_->trigger("entity.share");
        QCOMPARE(test::contentsOf(ui_->filePath("mine.jwl")), level);
        QVERIFY(ui_->banner().contains("mine.jwl"));
        QCOMPARE(ui_->document().stepCount(), 1U);
    }

    void aRecoveredChangeIsMergedWithWhatCameSince() {
        openLevel("a.jwl");
        setField(0, "mine");
        const QString root = qEnvironmentVariable("XDG_DATA_HOME") + "/jumpwright/recovery";
        const auto kept = [&root] {
            QDirIterator files(root, {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
            return files.hasNext() ? test::contentsOf(files.next()) : QByteArray();
        };
        QTRY_VERIFY_WITH_TIMEOUT(kept().contains("\"mine\""), test::patience);
        test::putFile(root + "/editor-crashed/1.recovery", kept());
        putLibrary("a=1 b=theirs");
        ui_->answerMessage(QMessageBox::Open);
        ui_->restart();
        QTRY_VERIFY_WITH_TIMEOUT(ui_->level().find("npc"), test::patience);
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=mine b=theirs");
    }

    void recoveredTypesOfUnknownDescentAreAskedAbout() {
        test::putFile(qEnvironmentVariable("XDG_DATA_HOME") + "/jumpwright/recovery/editor-crashed/1.recovery",
                      QString(R"({"folder":"%1","path":"%1/a.jwl","title":"a.jwl"})").arg(ui_->folder()).toUtf8() +
                          "\n<level>" + typeXml("a=mine b=1", "library='types.jwl'") + "</level>");
        ui_->answerMessage(QMessageBox::Open);
        ui_->restart();
        QTRY_VERIFY_WITH_TIMEOUT(ui_->level().find("npc"), test::patience);
        QCOMPARE(fieldsIn(ui_->level()), "a=mine b=1");
        ui_->answerMessage(QMessageBox::No);
        ui_->trigger("file.save");
        QCOMPARE(shared(), "a=1 b=1");
    }
};
JW_TEST(SharedTypesTest)

} // namespace jw

#include "shared_types_test.moc"
