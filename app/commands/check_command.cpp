#include "app/commands/check_command.h"

#include "app/commands/picture_problems.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/json/data_writer.h"
#include "game/level/validators/sheet_size.h"

namespace jw::inline commands {
namespace {

void writeCounts(DataWriter& out, const Level& level) {
    const Handles bodies = level.ofKind(Kind::Body);
    std::size_t shapes = 0;
    for (const Handle body : bodies)
        shapes += level[body].as<Body>()->shapes.size();
    out.beginObject();
    for (const auto& [key, count] : {std::pair{"bodies", bodies.size()},
                                     {"joints", level.ofKind(Kind::Joint).size()},
                                     {"shapes", shapes},
                                     {"sprites", level.ofKind(Kind::Sprite).size()}})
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

std::string checkReport(const std::string& path, const Level& level, const Problems& problems) {
    DataWriter out;
    out.beginObject(DataWriter::Layout::Compact);
    writeCounts(out.key("counts"), level);
    out.key("path").text(path);
    out.key("problems").beginArray();
    for (const Problem& problem : problems)
        writeProblem(out, problem, path);
    out.end();
    out.end();
    return out.finish();
}

Problems problemsWithSheets(const LoadedLevel& loaded) {
    ImageStore images;
    Problems problems = problemsWithPictures(loaded, images);
    for (const Handle handle : loaded.level.ofKind(Kind::Tileset)) {
        const Result<QSize> size =
            images.checkedSize(resolvePath(loaded.folder, loaded.level[handle].as<Tileset>()->image));
        if (Failure problem = size ? sheetSizeProblem(loaded.level, handle, size->width(), size->height()) : Failure())
            problems.push_back(std::move(*problem));
    }
    return problems;
}

ExitCode checkFile(const QString& path, bool asJson) {
    const Result<LoadedLevel> loaded = loadLevel(path);
    const Problems problems = loaded ? problemsWithSheets(*loaded) : Problems{loaded.problem()};
    if (asJson) {
        printResult(checkReport(path.toStdString(), loaded ? loaded->level : Level(), problems));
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
