#include "game/project/disk_files.h"
#include "game/project/loader.h"
#include "game/xml/level_xml.h"
#include "tests/support/special_files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>
#include <jumpwright/level.h>

namespace jw {

class LoaderTest : public QObject {
    Q_OBJECT

    struct FilesInMemory : FileSystem {
        std::map<std::string, std::string> objects;

        Result<std::string> readText(const std::string& path) const override {
            if (!exists(path))
                return Problem{.code = "cannot-read"};
            return "<level version='1'>" + objects.at(path) + "</level>";
        }
        bool exists(const std::string& path) const override { return objects.contains(path); }
        bool isLink(const std::string&) const override { return false; }
        std::string realPath(const std::string& path) const override { return path; }
        std::vector<std::string> filesIn(const std::string&, std::string_view) const override { return {}; }
    };

    static constexpr const char* oldGate = "<instance id='gate' x='5' prefab='../parts/gate.jwl'/>\n"
                                           "<box id='gate.w' parent='gate' x='5' height='8' source='w'/>";

private slots:
    void followsPrefabsAndSharedTypesWithoutADisk() {
        FilesInMemory files;
        files.objects["/game/parts/gate.jwl"] = "<box id='w' height='10'/><sprite id='s' image='gate.png'/>";
        files.objects["/game/types.jwl"] = "<entity-type id='npc' name='Villager'/>";
        Level level = test::levelFrom(std::string(oldGate) + "<entity-type id='npc' library='../types.jwl'/>");
        QVERIFY(bringUpToDate(level, "/game/levels", files).empty());
        QCOMPARE(level.find("gate.w")->size()->y, 10.0);
        QCOMPARE(level.find("npc")->name, "Villager");
        QCOMPARE(level.find("gate.s")->as<Sprite>()->image, "../parts/gate.png");
    }

    void keepsTheStoredCopyOfAPrefabThatCannotBeHad() {
        FilesInMemory files;
        Level level = test::levelFrom(oldGate);
        const std::string stored = writeLevel(level);
        QVERIFY(bringUpToDate(level, "/game/levels", files).empty());
        files.objects["/game/parts/gate.jwl"] = "<instance prefab='gate.jwl'/>";
        QCOMPARE(test::codesOf(bringUpToDate(level, "/game/levels", files)), "prefab-cycle");
        QCOMPARE(writeLevel(level), stored);
    }

    void aFaultInAPrefabIsPlacedInItsFile() {
        for (const char* fault : {"\n\n<box", "\n\n<joint type='weld' a='nobody' b='nothing'/>"}) {
            FilesInMemory files;
            files.objects["/game/parts/gate.jwl"] = fault;
            Level level = test::levelFrom(oldGate);
            const Problem problem = bringUpToDate(level, "/game/levels", files).at(0);
            QCOMPARE(problem.file, "/game/parts/gate.jwl");
            QCOMPARE(problem.line, 3);
            QCOMPARE(problem.id, "gate");
        }
    }

    void theRuntimeLibrarySeesTheSameLevelThroughALinkedFolder() {
        JW_NEED_LINKS();
        const QTemporaryDir top;
        test::putFile(top.filePath("game/levels/a.jwl"), QByteArray("<level version='1'>") + oldGate + "</level>");
        test::putFile(top.filePath("game/parts/gate.jwl"), "<level version='1'><box id='w' height='10'/></level>");
        QVERIFY(QFile::link(top.filePath("game/levels"), top.filePath("shortcut")));
        const auto height = [&] {
            return jumpwright::Level::load(top.filePath("shortcut/a.jwl").toStdString())->find("gate.w")->size()->y;
        };
        QCOMPARE(height(), 10.0);
        QVERIFY(QFile::remove(top.filePath("game/parts/gate.jwl")));
        QCOMPARE(height(), 8.0);
    }

    void pathsHoldByWhicheverLinkTheFolderIsReached() {
        JW_NEED_LINKS();
        const QTemporaryDir top;
        const DiskFiles disk;
        const std::string root = disk.realPath(top.path().toStdString());
        test::putFile(top.filePath("deep/game/art/a.png"), "a");
        test::putFile(top.filePath("art/a.png"), "another");
        test::putFile(top.filePath("art/only.png"), "only");
        QVERIFY(QDir(top.path()).mkpath("deep/game/levels"));
        QVERIFY(QFile::link(top.filePath("deep/game/levels"), top.filePath("link")));
        QCOMPARE(disk.resolvePath(root + "/link", "..\\art/./a.png"), root + "/deep/game/art/a.png");
        QCOMPARE(disk.resolvePath(root + "/link", "../art/only.png"), root + "/art/only.png");
        QCOMPARE(disk.storedPath(root + "/link", root + "/deep/game/art/a.png"), "../art/a.png");
        QCOMPARE(disk.storedPath(root + "/link", root + "/art/a.png"), "../../../art/a.png");
        QCOMPARE(disk.storedPath(root + "/link", root + "/link/b.png"), "b.png");
        QCOMPARE(disk.resolvePath("/", "../../a"), "/a");
    }
};

JW_TEST(LoaderTest)

} // namespace jw

#include "loader_test.moc"
