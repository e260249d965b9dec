#include "tests/editor/formats/paths/paths_fixture.h"

namespace jw {

class OnWindowsTest : public test::InFolder {
    Q_OBJECT

private slots:
    void init() { top_.emplace(); }

    void drivesAndShares() {
        const FileSystem& files = editorFiles();
        QCOMPARE(absolutePath("c:\\games\\..\\Cave\\a.jwl"), "C:/Cave/a.jwl");
        QCOMPARE(files.resolvePath("C:/Cave", "D:\\art\\a.png"), "D:/art/a.png");
        QCOMPARE(files.resolvePath("C:/Cave", "../../a.png"), "C:/a.png");
        QCOMPARE(files.storedPath("C:/Cave", "D:/art/a.png"), "D:/art/a.png");
        QCOMPARE(folderOf("C:/a.jwl"), "C:/");
        QCOMPARE(folderOf("//server/share/a.jwl"), "//server/share/");
        QCOMPARE(folderOf("//server/share/"), "//server/share/");
    }

    void aReservedNameIsRefused() {
        for (const char* name : {"nul.jwl", "con", "a.jwl:stream", "a.jwl.", "aux/a.jwl"}) {
            const Failure failure = WriteGate().place(top_->path(), {{name, "<level/>"}});
            QVERIFY2(failure && failure->code == "cannot-write", name);
        }
        QVERIFY(QDir(top_->path()).isEmpty());
    }

    void anInputIsProtectedInAnyCase() {
        test::putFile(path("Hero.png"), "picture");
        WriteGate gate;
        gate.protect({path("Hero.png")});
        QVERIFY(gate.write(path("hero.PNG"), "other"));
        QCOMPARE(test::contentsOf(path("Hero.png")), "picture");
    }

    void aFileThatIsHeldOpenStaysWhole() {
        test::putFile(path("a.jwl"), "<level name='old'/>");
        QFile held(path("a.jwl"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Failure failure = WriteGate().write(path("a.jwl"), "<level name='new'/>", allFormats().data());
        QVERIFY(failure && failure->message.english().starts_with("another program has the file open"));
        QCOMPARE(test::contentsOf(path("a.jwl")), "<level name='old'/>");
        QCOMPARE(QDir(top_->path()).entryList(QDir::Files), {"a.jwl"});

        held.close();
        QVERIFY(!WriteGate().write(path("a.jwl"), "<level name='new'/>", allFormats().data()));
        QCOMPARE(test::contentsOf(path("a.jwl")), "<level name='new'/>");
    }
};
JW_TEST(OnWindowsTest)

} // namespace jw

#include "on_windows_test.moc"
