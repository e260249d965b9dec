#include "app/commands/check_command.h"

#include "app/commands/picture_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw::inline commands {
namespace {

QJsonObject countsAsJson(const Level& level) {
    const Handles bodies = level.ofKind(Kind::Body);
    qint64 shapes = 0;
    for (const Handle body : bodies)
        shapes += std::ssize(level[body].as<Body>()->shapes);
    return {{"bodies", qint64{std::ssize(bodies)}},
            {"shapes", shapes},
            {"joints", qint64{std::ssize(level.ofKind(Kind::Joint))}},
            {"sprites", qint64{std::ssize(level.ofKind(Kind::Sprite))}}};
}

QJsonArray problemsAsJson(const Problems& problems, const QString& path) {
    QJsonArray list;
    for (const Problem& problem : problems) {
        QJsonObject entry{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                          {"code", toQt(problem.code)},
                          {"id", problem.id.empty() ? QJsonValue() : toQt(problem.id)},
                          {"line", std::max(problem.line, 1)},
                          {"message", toQt(problem.message.english())}};
        if (!problem.file.empty() && toQt(problem.file) != path)
            entry["file"] = toQt(problem.file);
        list.append(entry);
    }
    return list;
}

ExitCode checkFile(const QString& path, bool asJson) {
    const Result<LoadedLevel> loaded = loadLevel(path);
    ImageStore images;
    const Problems problems = loaded ? problemsWithPictures(*loaded, images) : Problems{loaded.problem()};
    if (asJson) {
        const QJsonObject report{{"path", path},
                                 {"counts", countsAsJson(loaded ? loaded->level : Level())},
                                 {"problems", problemsAsJson(problems, path)}};
        printResult(QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString());
    } else if (loaded) {
        for (const Problem& problem : problems)
            printResult(describeProblem(problem, path));
    }
    if (!loaded) {
        printProblem(loaded.problem(), path);
        return ExitCode::Unusable;
    }
    return hasErrors(problems) ? ExitCode::Failed : ExitCode::Fine;
}

ExitCode runCheck(const QCommandLineParser& parser) {
    ExitCode worst = ExitCode::Fine;
    for (const QString& path : parser.positionalArguments())
        worst = std::max(worst, checkFile(path, parser.isSet("json")));
    return worst;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .arguments = "FILE...",
            .summary = translated(JW_TEXT("Prints each problem of the levels.")),
            .options = {{"json", translated(JW_TEXT("A line of JSON for each file."))}},
            .maxArguments = Command::anyNumber,
            .run = runCheck};
}

} // namespace jw::inline commands
