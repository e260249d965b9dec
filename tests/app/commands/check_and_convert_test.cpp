#include "editor/formats/again/import_record.h"
#include "tests/app/commands/past_limits.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace jw {

class CheckAndConvertTest : public QObject {
    Q_OBJECT

    using Outcome = test::Printed;
    std::unique_ptr<test::Workspace> folder_;

    /// `before` is shell commands, such as a limit, for the program to run under.
    Outcome run(const QStringList& arguments, const QString& before = {}) {
        return folder_->run(arguments, {.shell = before});
    }
    void put(const QString& name, const QByteArray& bytes) { folder_->put(name, bytes); }
    QByteArray read(const QString& name) { return folder_->read(name); }

private slots:
    void aConvertedMapKeepsTheRecordForImportAgain() {
        const test::Workspace folder;
        for (const QByteArray x : {"16", "48"}) {
            folder.put("map.tmx",
                       "<map width='4' height='2' tilewidth='16' tileheight='16'><objectgroup><object id='1' "
                       "type='cup' width='16' height='16' x='" +
                           x + "'/></objectgroup></map>");
            QCOMPARE(folder.run({"convert", "map.tmx", "cave.jwl", "--role", "cup=goal"}).status, 0);
        }
        QCOMPARE(folder.run({"convert", "cave.jwl", "cave.jwl"}).status, 0);
        const Result<ImportRecord> record = readImportRecord(folder.path("cave.jwl"));
        QVERIFY(record);
        QVERIFY(isSameFile(record->source, folder.path("map.tmx")));
        QCOMPARE(record->options.roles.at("cup"), "goal");
        QCOMPARE(record->level.find("object-1")->position.x, 3.5);
        QCOMPARE(folder.run({"convert", "cave.jwl", "copy.jwl"}).status, 0);
        QVERIFY(!readImportRecord(folder.path("copy.jwl")));
    }

    void init() { folder_ = std::make_unique<test::Workspace>(); }

    void helpVersionAndWrongUsageNeedNoDisplay() {
        QVERIFY(run({"--version"}).out.startsWith("jumpwright 0."));
        const Outcome help = run({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* command : {"play", "check", "simulate", "convert", "render", "test", "solve", "pack"})
            QVERIFY2(help.out.contains(QByteArray("jumpwright ") + command), command);
        for (const QStringList& wrong : {QStringList{"check"},
                                         {"check", "a", "--nope"},
                                         {"convert", "a"},
                                         {"convert", "a", "b.png"},
                                         {"--nope"},
                                         {"chekc", "a"}}) {
            const Outcome outcome = run(wrong);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.out.isEmpty() && !outcome.err.isEmpty());
        }
    }

    void checkNamesFileLineAndCode() {
        put("a.jwl", "<level>\n<crate id='c'/>\n<joint id='hinge' b='gone'/>\n</level>");
        put("fine.jwl", "<level><box colur='red'/></level>");
        const Outcome text = run({"check", "a.jwl"});
        QCOMPARE(text.status, 1);
        QCOMPARE(text.out, "a.jwl:3: error: \"hinge\" has b=\"gone\", but nothing has that id [missing-body]\n");
        QCOMPARE(run({"check", "fine.jwl"}).status, 0);
        QCOMPARE(run({"convert", "fine.jwl", "b.jwl"}).err, run({"check", "fine.jwl"}).out);
        QCOMPARE(run({"check", "absent.jwl", "a.jwl"}).status, 2);
        const QByteArrayList lines = run({"check", "--json", "a.jwl", "fine.jwl"}).out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        const QJsonDocument first = QJsonDocument::fromJson(lines[0]);
        QCOMPARE(first["counts"], QJsonValue(QJsonObject{{"bodies", 1}, {"shapes", 1}, {"joints", 1}, {"sprites", 0}}));
        QCOMPARE(first["problems"][0]["id"], "hinge");
        QCOMPARE(first["problems"][0]["line"], 3);
    }

    void readsEveryUnicodeEncoding() {
        const QString text =
            "<?xml version='1.0' encoding='UTF-16'?>\r\n<level name='Прыжок 跳'>\r\n<box id='a'/>\r\n</level>\r\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            put("уровень 1.JWL", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QCOMPARE(run({"convert", "уровень 1.JWL", "out.XML"}).status, 0);
            QCOMPARE(read("out.XML"), "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<level version=\"1\" name=\"Прыжок "
                                      "跳\">\n  <box id=\"a\"/>\n</level>\n");
        }
        put("latin.jwl", "<level>\n<box name='caf\xe9'/></level>");
        QVERIFY(run({"check", "latin.jwl"}).err.startsWith("latin.jwl:2: error: the text is not valid UTF-8"));
    }

    void aLevelWithErrorsStillConvertsButOnlyToALevel() {
        put("a.jwl", "<level><box id='a' width='0'/></level>");
        QCOMPARE(run({"convert", "a.jwl", "b.jwl"}).status, 1);
        QVERIFY(read("b.jwl").contains("width=\"0\""));
        put("b.json", "old");
        QCOMPARE(run({"convert", "a.jwl", "b.json"}).status, 1);
        QCOMPARE(read("b.json"), "old");
    }

    void convertingToAnotherFolderKeepsPathsWorking() {
        put("a.jwl", "<level><sprite id='s' image='art/a.png'/></level>");
        put("sub/b.jwl", "");
        QCOMPARE(run({"convert", "a.jwl", "sub/b.jwl"}).status, 0);
        QVERIFY(read("sub/b.jwl").contains("image=\"../art/a.png\""));
    }

    void savingKeepsLinksAndPermissions() {
        put("a.jwl", test::levelOfBoxes(1));
        put("real.jwl", "old");
        const auto permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        QFile::setPermissions(folder_->path("real.jwl"), permissions);
        QFile::link("real.jwl", folder_->path("link.jwl"));
        QCOMPARE(run({"convert", "a.jwl", "link.jwl"}).status, 0);
        QVERIFY(QFileInfo(folder_->path("link.jwl")).isSymLink());
        QCOMPARE(read("real.jwl"), test::levelOfBoxes(1));
        QCOMPARE(QFile::permissions(folder_->path("real.jwl")) & ~(QFile::ReadUser | QFile::WriteUser), permissions);
    }

    void aWriteThatFailsHalfwayLosesNothing() {
        for (const int count : {50, 5000}) {
            put("a.jwl", test::levelOfBoxes(count));
            put("b.jwl", "old");
            const Outcome outcome = run({"convert", "a.jwl", "b.jwl"}, "trap '' XFSZ; ulimit -f 1;");
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.err.contains("left as it was"));
            QCOMPARE(read("b.jwl"), "old");
            QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList({"a.jwl", "b.jwl"}));
        }
    }

    void pipesDevicesAndFoldersAreProblemsNotHangs() {
        put("a.jwl", "<level><sprite image='pipe'/><sprite image='/dev/zero'/><sprite image='.'/><instance "
                     "prefab='pipe'/></level>");
        QCOMPARE(run({"check", "a.jwl"}, "mkfifo pipe;").out.count("a pipe or a device"), 4);
        QCOMPARE(run({"render", "a.jwl", "a.png"}).status, 0);
        for (const char* path : {"pipe", "/dev/zero", "."})
            QCOMPARE(run({"check", path}).status, 2);
        QCOMPARE(run({"convert", "a.jwl", "pipe", "--to", "level"}).status, 2);
    }

    void anExportNeverReplacesItsOwnSource() {
        const QByteArray scene = "{\"body\": []}";
        put("scene.json", scene);
        QCOMPARE(run({"convert", "scene.json", "./scene.json"}).status, 2);
        QCOMPARE(read("scene.json"), scene);
        put("a.jwl", "<level><box id='b0' y='1' x='1'/></level>");
        QCOMPARE(run({"convert", "a.jwl", "a.jwl", "--to", "svg"}).status, 2);
        QCOMPARE(run({"convert", "a.jwl", "a.jwl"}).status, 0);
        QCOMPARE(read("a.jwl"), test::levelOfBoxes(1));
    }

    void aScaleThatTheFormatCannotTakeIsWrongUsage() {
        put("a.jwl", test::levelOfBoxes(1));
        for (const char* format : {"love", "tmx"})
            QCOMPARE(run({"convert", "a.jwl", "out", "--to", format, "--pixels-per-metre", "0.5"}).status, 2);
    }

    void aDamagedImageOrAtlasIsAWarningWithItsCause() {
        put("a.jwl", "<level><sprite image='a.png'/><sprite image='a.png'/><sprite image='a.atlas'/></level>");
        put("a.png", "no image");
        put("a.atlas", "a.png\nhero\nbounds: 1, 2\n");
        const Outcome outcome = run({"check", "a.jwl"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.count("warning: The file is damaged"), 1);
        QVERIFY2(outcome.out.contains("a.atlas:3: warning: "), outcome.out);
        QCOMPARE(run({"render", "a.jwl", "b.png"}).err, outcome.out);
    }
};
JW_TEST(CheckAndConvertTest)

} // namespace jw

#include "check_and_convert_test.moc"
