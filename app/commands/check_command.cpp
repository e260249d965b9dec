#include "app/commands/check_command.h"

#include "app/commands/game_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/json/data_writer.h"

namespace jw::inline commands {
namespace {

struct Counts {
    std::size_t bodies = 0;
    std::size_t joints = 0;
    std::size_t shapes = 0;
    std::size_t sprites = 0;

    void add(const Level& level) {
        for (const Handle body : level.ofKind(Kind::Body)) {
            ++bodies;
            shapes += level[body].as<Body>()->shapes.size();
        }
        joints += level.ofKind(Kind::Joint).size();
        sprites += level.ofKind(Kind::Sprite).size();
    }
};

void writeCounts(DataWriter& out, const Counts& counts) {
    out.beginObject();
    for (const auto& [key, count] : {std::pair{"bodies", counts.bodies},
                                     {"joints", counts.joints},
                                     {"shapes", counts.shapes},
                                     {"sprites", counts.sprites}})
        out.key(key).number(static_cast<double>(count));
    out.end();
}

void writeProblem(DataWriter& out, const Problem& problem, const std::string& path) {
    out.beginObject();
    out.key("code").text(problem.code);
    if (!problem.file.empty() && problem.file != path)
        out.key("file").text(problem.file);
    if (problem.id.empty())
        out.key("id").null();
    else
        out.key("id").text(problem.id);
    out.key("line").number(std::max(problem.line, 1));
    out.key("message").text(problem.message.english());
    out.key("severity").text(problem.severity == Severity::Error ? "error" : "warning");
    out.end();
}

std::string checkReport(const std::string& path, const Counts& counts, const Problems& problems) {
    DataWriter out;
    out.beginObject(DataWriter::Layout::Compact);
    writeCounts(out.key("counts"), counts);
    out.key("path").text(path);
    out.key("problems").beginArray();
    for (const Problem& problem : problems)
        writeProblem(out, problem, path);
    out.end();
    out.end();
    return out.finish();
}

ExitCode checkFile(const QString& path, bool asJson) {
    const Result<LoadedGame> loaded = loadGame(path);
    ImageStore images;
    Counts counts;
    const Problems problems = loaded ? gameProblems(*loaded, path, images, [&](const Level& it) { counts.add(it); })
                                     : Problems{loaded.problem()};
    if (asJson) {
        printResult(checkReport(path.toStdString(), counts, problems));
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
            .summary = translated(JW_TEXT("Prints each problem of the levels or projects.")),
            .options = {{"json", translated(JW_TEXT("A line of JSON for each file."))}},
            .maxArguments = Command::anyNumber,
            .run = runCheck};
}

} // namespace jw::inline commands
