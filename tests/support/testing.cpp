#include "tests/support/testing.h"

#include "game/xml/level_xml.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <map>

namespace jw::test {
namespace {

constexpr int skipStatus = 77;
bool skipped = false;

struct Registered {
    QString source;
    Factory factory;
};

std::map<QString, Registered>& registry() {
    static std::map<QString, Registered> tests;
    return tests;
}

/// moc loses its place in some raw strings, and then leaves out the functions that follow without a word.
QStringList functionsLostByMoc(const QObject& test, const QString& source) {
    static const QRegularExpression function(R"(^    void (\w+\(\)))", QRegularExpression::MultilineOption);
    const QString testSlots =
        QString::fromUtf8(contentsOf(source)).section("\nprivate slots:", 1).section("\nprivate:", 0, 0);
    QStringList lost;
    for (const QRegularExpressionMatch& match : function.globalMatch(testSlots)) {
        if (test.metaObject()->indexOfSlot(qPrintable(match.captured(1))) < 0)
            lost << match.captured(1);
    }
    return lost;
}

Level readOrDie(std::string_view text) {
    Result<Level> level = readLevel(text);
    if (!level)
        qFatal("%s", problemLine(level.problem(), "level", level.problem().message.english()).c_str());
    return std::move(*level);
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    // The compiler's cache makes the path relative to the build folder.
    const QString source = QString(file).remove(QRegularExpression("^.*/(?=tests/)"));
    return registry()
        .emplace(QFileInfo(file).baseName().chopped(QByteArray("_test").size()),
                 Registered{sourcePath(source), factory})
        .second;
}

int runNamedTest(QStringList arguments) {
    const auto test = registry().find(arguments.value(1));
    if (test == registry().end()) {
        qWarning("Name one of these tests:");
        for (const auto& entry : registry())
            qWarning("  %s", qPrintable(entry.first));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> object = test->second.factory();
    if (const QStringList lost = functionsLostByMoc(*object, test->second.source); !lost.isEmpty()) {
        qWarning("moc has left out %s. Look for a raw string before it with a lone quote or \"//\".",
                 qPrintable(lost.join(", ")));
        return 1;
    }
    if (QTest::qExec(object.get(), arguments) != 0)
        return 1;
    if (skipped && !qEnvironmentVariableIsEmpty("JW_NO_SKIPS")) {
        qWarning("Something was skipped, which JW_NO_SKIPS forbids.");
        return 1;
    }
    return skipped ? skipStatus : 0;
}

void skipTest(const char* reason, const char* file, int line) {
    skipped = true;
    QTest::qSkip(reason, file, line);
}

bool isInstalled(const char* program) { return !QStandardPaths::findExecutable(program).isEmpty(); }

Level levelFrom(std::string_view objects, std::string_view rootAttributes) {
    return readOrDie("<level version=\"1\" " + std::string(rootAttributes) + ">" + std::string(objects) + "</level>");
}

Level levelFromFile(const QString& path) { return readOrDie(contentsOf(path).toStdString()); }

QString codesOf(const Problems& problems) {
    QStringList codes;
    for (const Problem& problem : problems)
        codes << QString::fromStdString(std::string(problem.code));
    return codes.join(' ');
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QFileInfo(JW_SOURCE).absoluteFilePath() + '/' + relative);
}

QString sharedPath(const QString& relative) { return sourcePath("../shared/" + relative); }

QString programPath() { return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/jumpwright"); }

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void putFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

int caseCount(int quick) {
    const int asked = qEnvironmentVariableIntValue("JW_CASES");
    return asked > 0 ? asked : quick;
}

} // namespace jw::test
