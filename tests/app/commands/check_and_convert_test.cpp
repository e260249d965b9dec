#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QThread>

namespace jw {

class CheckAndConvertTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray out;
        QByteArray err;
    };
    std::unique_ptr<QTemporaryDir> folder_;

    /// `before` is shell commands, such as a limit, for the program to run under.
    Outcome run(const QStringList& arguments, const QString& before = {}) {
        QProcess process;
        process.setWorkingDirectory(folder_->path());
        process.start("bash", QStringList{"-c",
                                          "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_RUNTIME_DIR; " + before +
                                              " exec \"$0\" \"$@\"",
                                          test::programPath()} +
                                  arguments);
        process.waitForFinished(300'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }
    void put(const QString& name, const QByteArray& bytes) { test::putFile(folder_->filePath(name), bytes); }
    QByteArray read(const QString& name) { return test::contentsOf(folder_->filePath(name)); }
    static QByteArray boxes(int count) {
        QByteArray text = "<level version=\"1\">\n";
        for (int i = 0; i < count; ++i)
            text += "  <box id=\"b" + QByteArray::number(i) + "\" x=\"" + QByteArray::number(1 + i % 1000) + "\" y=\"" +
                    QByteArray::number(1 + i / 1000) + "\"/>\n";
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text + "</level>\n";
    }

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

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
        put("a.jwl", boxes(1));
        put("real.jwl", "old");
        const auto permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        QFile::setPermissions(folder_->filePath("real.jwl"), permissions);
        QFile::link("real.jwl", folder_->filePath("link.jwl"));
        QCOMPARE(run({"convert", "a.jwl", "link.jwl"}).status, 0);
        QVERIFY(QFileInfo(folder_->filePath("link.jwl")).isSymLink());
        QCOMPARE(read("real.jwl"), boxes(1));
        QCOMPARE(QFile::permissions(folder_->filePath("real.jwl")) & ~(QFile::ReadUser | QFile::WriteUser),
                 permissions);
    }

    void aWriteThatFailsHalfwayLosesNothing() {
        for (const int count : {50, 5000}) {
            put("a.jwl", boxes(count));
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

    void limitsHoldUnderTwoGigabytes() {
        const QString cap = "ulimit -v 2097152;";
        put("million.jwl", boxes(1'000'000));
        QCOMPARE(run({"convert", "million.jwl", "out.jwl"}, cap).status, 0);
        QVERIFY(read("out.jwl") == read("million.jwl"));
        const auto refusal = [&](const QByteArray& objects) {
            put("a.jwl", "<level>" + objects + "</level>");
            const Outcome outcome = run({"check", "a.jwl"}, cap);
            return outcome.status > 0 && (outcome.out + outcome.err).contains("limit");
        };
        QVERIFY(refusal(QByteArray("<box/>").repeated(2'000'000)));
        QVERIFY(refusal("<body>" + QByteArray("<rect/>").repeated(4'000'000) + "</body>"));
        QVERIFY(refusal("<body><polygon points='" + QByteArray("1,2 3,4 ").repeated(500'000) + "'/></body>"));
        QVERIFY(refusal("<run input='idle*999999999'/>"));
        QVERIFY(run({"check", "vast.jwl"}, cap + "truncate -s 3G vast.jwl;").err.contains("limit"));
    }
};
JW_TEST(CheckAndConvertTest)

} // namespace jw

#include "check_and_convert_test.moc"
