#include "tests/support/testing.h"

#include "game/xml/level_xml.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace jw::test {
namespace {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> tests;
    return tests;
}

Level readOrDie(std::string_view text) {
    Result<Level> level = readLevel(text);
    if (!level)
        qFatal("%s", problemLine(level.problem(), "level", level.problem().message.english()).c_str());
    return std::move(*level);
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    return registry().emplace(QFileInfo(file).baseName().chopped(QByteArray("_test").size()), factory).second;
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
    return QTest::qExec(test->second().get(), arguments);
}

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

QString sourcePath(const QString& relative) { return QDir::cleanPath(JW_SOURCE "/" + relative); }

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
