#include "tests/editor/formats/engines/love_runner.h"

#include "editor/formats/love/love_format.h"
#include "tests/editor/formats/engines/engine_support.h"

#include <QJsonDocument>

namespace jw::test {

QJsonObject playInLove(const Level& level, const QString& script, const ExportOptions& options, Love version) {
    const QTemporaryDir folder;
    const auto source = [](const QString& name) {
        return contentsOf(sourcePath("tests/editor/formats/engines/love/" + name));
    };
    putFile(folder.filePath("conf.lua"), source("conf.lua"));
    putFile(folder.filePath("main.lua"), (version == Love::Twelve ? source("twelve.lua") : "") + source("main.lua"));
    exportTo(loveFormat(), level, folder.path(), {}, options);
    const Outcome outcome = runProgram("love", QStringList{folder.path()} + script.split(' '));
    if (outcome.status != 0)
        QTest::qFail(qPrintable(outcome.output + outcome.errors), __FILE__, __LINE__);
    return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
}

} // namespace jw::test
