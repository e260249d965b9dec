#include "tests/editor/formats/engines/love_runner.h"

#include "editor/formats/love/love_format.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QJsonDocument>

namespace jw::test {

QJsonObject playInLove(const Level& level, const QString& script, const ExportOptions& options) {
    const QTemporaryDir folder;
    for (const QString name : {"main.lua", "conf.lua"})
        putFile(folder.filePath(name), contentsOf(sourcePath("tests/editor/formats/engines/love/" + name)));
    exportTo(loveFormat(), level, folder.path(), {}, options);
    const Outcome outcome = runProgram("love", QStringList{folder.path()} + script.split(' '));
    if (outcome.status != 0)
        QTest::qFail(qPrintable(outcome.output + outcome.errors), __FILE__, __LINE__);
    return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
}

} // namespace jw::test
