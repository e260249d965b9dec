#include "editor/formats/desktop/desktop_player.h"
#include "editor/formats/web/web_format.h"
#include "game/hosts/qt/data_folder.h"
#include "game/level/validators/validate.h"
#include "game/session/attempt.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace jw {

class ManualTest : public QObject {
    Q_OBJECT

    static QStringList matches(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    static void listPages() {
        QTest::addColumn<QString>("path");
        QTest::newRow("README.md") << test::sourcePath("README.md");
        for (const QFileInfo& page : QDir(test::sourcePath("docs")).entryInfoList({"*.md"}))
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

private slots:
    void linksLeadSomewhere_data() { listPages(); }
    void linksLeadSomewhere() {
        QFETCH(QString, path);
        for (const QString& link : matches(test::contentsOf(path), "\\]\\(([^)#:]+)[#)]"))
            QVERIFY2(QFileInfo(path).dir().exists(link), qPrintable(link));
        const QString name = QFileInfo(path).fileName();
        QVERIFY(name == "index.md" || name == "README.md" ||
                test::contentsOf(test::sourcePath("docs/index.md")).contains('(' + name.toUtf8() + ')'));
    }

    void levelsLoadCleanly_data() { listPages(); }
    void levelsLoadCleanly() {
        QFETCH(QString, path);
        for (const QString& xml : matches(test::contentsOf(path), "```xml\n(.*?)```")) {
            const std::string text = xml.toStdString();
            if (xml.startsWith("<attempt")) {
                QVERIFY2(readAttempt(text), qPrintable(xml));
            } else if (xml.startsWith("<project")) {
                QVERIFY2(readProject(text), qPrintable(xml));
            } else {
                const Result<Level> level = readLevel(text);
                QVERIFY2(level, qPrintable(xml));
                QCOMPARE(test::codesOf(validate(*level)), "");
            }
        }
    }

    /// Each runs in a folder that has what the manual's examples name: a level, a project, a Tiled map, a R.U.B.E.
    /// scene and art.
    void commandsWork_data() { listPages(); }
    void commandsWork() {
        QFETCH(QString, path);
        QStringList commands;
        for (const QString& block : matches(test::contentsOf(path), "```sh\n(.*?)```"))
            commands << block.split('\n').filter(
                QRegularExpression("^jumpwright (check|simulate|convert|render|test|solve|pack) "));
        if (!hasWebPlayer())
            commands.removeIf([](const QString& it) { return it.contains(QRegularExpression("--to web|\\.zip")); });
        if (!findDesktopPlayer(thisSystem()))
            commands.removeIf([](const QString& it) { return it.contains("--to desktop"); });
        if (commands.empty())
            return;
        const QTemporaryDir folder;
        const QString example =
            matches(test::contentsOf(test::sourcePath("docs/format.md")), "```xml\n(.*?)```").value(0);
        test::putFile(folder.filePath("level.jwl"), example.toUtf8());
        test::putFile(folder.filePath("map.tmx"), test::contentsOf(test::sourcePath("tests/app/commands/map.tmx")));
        commands.prepend(
            "mkdir art && jumpwright render level.jwl art/hero.png --pixels-per-metre 8 && jumpwright convert "
            "level.jwl scene.json --to rube && jumpwright convert level.jwl cave.jwp");
        for (const QString& command : commands) {
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.start("bash", {"-c", "PATH=$0:$PATH; " + command, QFileInfo(test::programPath()).path()});
            QVERIFY(shell.waitForFinished(300'000));
            QVERIFY2(shell.exitCode() == 0, qPrintable(command + '\n' + shell.readAllStandardError()));
        }
    }
};
JW_TEST(ManualTest)

} // namespace jw

#include "manual_test.moc"
