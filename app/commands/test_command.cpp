#include "app/commands/test_command.h"

#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/validators/validate.h"
#include "game/replay/run_check.h"
#include "game/solver/game/required.h"
#include "game/solver/game/route_cache.h"
#include "game/solver/repair.h"

#include <QElapsedTimer>
#include <QXmlStreamWriter>

#include <algorithm>

namespace jw::inline commands {
namespace {

struct RunCase {
    enum class State : std::uint8_t { Passed, Failed, Error };
    QString name;
    State state = State::Error;
    QString message; ///< In English, so that a report is the same in every language.
    int line = 0;
    double seconds = 0;
};

struct RepairedRun {
    std::string id;
    Run before;
    Run after;
};

struct RunSuite {
    QString path;
    std::vector<RunCase> cases{};
    ExitCode code = ExitCode::Fine;
    std::vector<RepairedRun> repaired{};
};

void printRunLine(const QString& path, const RunCase& run, const QString& state, const QString& words) {
    printResult(
        QString("%1:%2: %3: %4: %5").arg(path, QString::number(run.line), state, run.name, words).toStdString());
}

RunCase playRunCase(const GameSource& game, const Object& object, const QString& path) {
    QElapsedTimer timer;
    timer.start();
    const Result<RunVerdict> verdict = checkRun(game, *object.as<Run>());
    const Message& message = verdict ? verdict->message : verdict.problem().message;
    RunCase result{toQt(displayName(object)), RunCase::State::Error, toQt(message.english()), object.line,
                   static_cast<double>(timer.elapsed()) / 1000};
    QString words = translated(message);
    if (!verdict && !verdict.problem().file.empty()) {
        const Problem& problem = verdict.problem();
        const QString place = QString("%1:%2: ").arg(pathAsGiven(problem.file, path), QString::number(problem.line));
        result.message.prepend(place);
        words.prepend(place);
    }
    if (verdict)
        result.state = verdict->passed ? RunCase::State::Passed : RunCase::State::Failed;
    if (result.state == RunCase::State::Failed) {
        const Message where{JW_TEXT("It goes wrong at tick %1."), {std::to_string(verdict->tick)}};
        result.message += ' ' + toQt(where.english());
        words += ' ' + translated(where);
    }
    printRunLine(path, result, result.state == RunCase::State::Passed ? "pass" : "FAIL", words);
    return result;
}

/// Of the suite's last case.
void repairRunCase(const LoadedGame& game, const Level& level, const Object& object, RunSuite& suite) {
    RunCase& result = suite.cases.back();
    Result<RunRepair> repair =
        RunRepair{.message = {JW_TEXT("Only a level can be repaired; convert this file first.")}};
    if (isProjectPath(suite.path.toStdString()))
        repair = RunRepair{.message = {JW_TEXT("It is a run of the whole game; play it again, and keep the new run.")}};
    else if (!game.opened || !game.opened->imported())
        repair = repairRun(level, *object.as<Run>());
    const bool repaired = repair && repair->run;
    printRunLine(suite.path, result, repaired ? "repaired" : "not repaired",
                 translated(repair ? repair->message : repair.problem().message));
    if (!repaired)
        return;
    result.state = RunCase::State::Passed;
    suite.repaired.push_back({object.id, *object.as<Run>(), std::move(*repair->run)});
}

/// Changes the runs and nothing else, in the file as it is now, since a search may have taken minutes.
Failure saveRepairs(const RunSuite& suite) {
    Result<LoadedLevel> stored = loadStoredLevel(suite.path);
    if (!stored)
        return stored.problem();
    EditBuilder edit(stored->level);
    for (const RepairedRun& run : suite.repaired) {
        const Object* object = stored->level.find(run.id);
        const Run* now = object ? object->as<Run>() : nullptr;
        if (!now || (*now != run.before && *now != run.after))
            return Problem{.code = "cannot-write",
                           .message = {JW_TEXT("the run \"%1\" was changed while it was being repaired"), {run.id}}};
        *edit.change(stored->level.handleOf(run.id)).as<Run>() = run.after;
    }
    stored->level.apply(edit.finish());
    const Result<Exported> exported = makeExport(*stored->format, exportJobFor(*stored, suite.path));
    return exported ? writeExport(*stored->format, suite.path, *exported) : exported.problem();
}

/// Plays the runs of a level, or those of a project and of each of its levels: a suite for each file.
class GameTester {
public:
    GameTester(QString asked, WriteGate& gate, bool repairs)
        : asked_(std::move(asked)), gate_(gate), repairs_(repairs) {}

    std::vector<RunSuite> test() {
        const ReadLog log;
        const Result<LoadedGame> game = loadGame(asked_);
        if (const Failure failure = game ? startProblem(game->source) : game.problem()) {
            refuse(asked_, *failure);
        } else if (!game->source.whole) {
            testLevel(*game, game->source.start, asked_);
        } else {
            playRuns(*game, game->source, game->source.project->shared, asked_);
            for (const std::string& level : game->source.levels)
                testLevel(*game, level, pathAsGiven(level, asked_));
        }
        gate_.protect(log.files() + QStringList{asked_});
        if (std::ranges::all_of(suites_, [](const RunSuite& suite) { return suite.cases.empty(); }))
            printMessage(translated(JW_TEXT("%1 has no runs to test.")).arg(asked_));
        return std::move(suites_);
    }

private:
    void addError(const QString& path, const char* step, const Problem& problem, ExitCode code) {
        suites_.push_back({path, {{step, RunCase::State::Error, toQt(problem.message.english()), problem.line}}, code});
    }

    void refuse(const QString& path, Problem problem) {
        problem.file.clear();
        printProblem(problem, path);
        addError(path, "load", problem, ExitCode::Unusable);
    }

    void testLevel(const LoadedGame& game, const std::string& level, const QString& path) {
        const Result<LoadedLevel> loaded = loadLevelOf(game, level);
        if (!loaded) {
            refuse(path, loaded.problem());
            return;
        }
        reportUnusablePrefabs(*loaded, path);
        gate_.protectFilesOf(loaded->level, loaded->folder);
        if (reportErrors(loaded->level, path)) {
            addError(path, "check", findErrors(loaded->level).at(0), ExitCode::Failed);
        } else {
            playRuns(game, gameFrom(game.source, level), loaded->level, path);
            checkRequiredObjects(game.source, level, loaded->level);
        }
    }

    /// Adds a case for each to the level's suite, which is the last.
    void checkRequiredObjects(const GameSource& game, const std::string& file, const Level& level) {
        RunSuite& suite = suites_.back();
        for (const Handle handle : requiredObjects(level)) {
            QElapsedTimer timer;
            timer.start();
            const Object& object = level[handle];
            const Result<RequiredVerdict> verdict = checkRequired(game, {file, object.id}, routes_);
            const Message& message = verdict ? verdict->message : verdict.problem().message;
            const RunCase::State state = !verdict           ? RunCase::State::Error
                                         : verdict->skipped ? RunCase::State::Failed
                                                            : RunCase::State::Passed;
            suite.cases.push_back({toQt(displayName(object)), state, toQt(message.english()), object.line,
                                   static_cast<double>(timer.elapsed()) / 1000});
            printRunLine(suite.path, suite.cases.back(), state == RunCase::State::Passed ? "pass" : "FAIL",
                         translated(message));
            if (state != RunCase::State::Passed)
                suite.code = ExitCode::Failed;
        }
    }

    /// `holder` has the runs.
    void playRuns(const LoadedGame& game, const GameSource& source, const Level& holder, const QString& path) {
        RunSuite& suite = suites_.emplace_back(RunSuite{path});
        for (const Handle handle : holder.ofKind(Kind::Run)) {
            suite.cases.push_back(playRunCase(source, holder[handle], path));
            if (repairs_ && suite.cases.back().state == RunCase::State::Failed)
                repairRunCase(game, holder, holder[handle], suite);
            if (suite.cases.back().state != RunCase::State::Passed)
                suite.code = ExitCode::Failed;
        }
    }

    QString asked_;
    WriteGate& gate_;
    bool repairs_;
    std::vector<RunSuite> suites_;
    RouteCache routes_;
};

std::ptrdiff_t countCases(const RunSuite& suite, RunCase::State state) {
    return std::ranges::count(suite.cases, state, &RunCase::state);
}

QByteArray junitReport(const std::vector<RunSuite>& suites) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    for (const RunSuite& suite : suites) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", suite.path);
        xml.writeAttribute("tests", QString::number(suite.cases.size()));
        xml.writeAttribute("failures", QString::number(countCases(suite, RunCase::State::Failed)));
        xml.writeAttribute("errors", QString::number(countCases(suite, RunCase::State::Error)));
        for (const RunCase& each : suite.cases) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("name", each.name);
            xml.writeAttribute("classname", suite.path);
            xml.writeAttribute("file", suite.path);
            xml.writeAttribute("line", QString::number(each.line));
            xml.writeAttribute("time", QString::number(each.seconds, 'f', 3));
            if (each.state != RunCase::State::Passed) {
                xml.writeStartElement(each.state == RunCase::State::Failed ? "failure" : "error");
                xml.writeAttribute("message", each.message);
                xml.writeCharacters(each.message);
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

ExitCode runTestCommand(const QCommandLineParser& parser) {
    WriteGate gate;
    std::vector<RunSuite> suites;
    ExitCode code = ExitCode::Fine;
    for (const QString& path : parser.positionalArguments()) {
        std::ranges::move(GameTester(path, gate, parser.isSet("repair")).test(), std::back_inserter(suites));
    }
    for (const RunSuite& suite : suites)
        code = std::max(code, suite.code);
    if (parser.isSet("junit")) {
        if (const Failure failure = gate.write(parser.value("junit"), junitReport(suites))) {
            printProblem(*failure, parser.value("junit"));
            return ExitCode::Unusable;
        }
    }
    for (const RunSuite& suite : suites) {
        if (const Failure failure = suite.repaired.empty() ? Failure{} : saveRepairs(suite)) {
            printProblem(*failure, suite.path);
            code = ExitCode::Unusable;
        }
    }
    return code;
}

} // namespace

Command testCommand() {
    return {.name = "test",
            .arguments = "FILE...",
            .summary = translated(JW_TEXT("Replays each stored run and compares the outcome with what it expects.")),
            .options = {{"junit", translated(JW_TEXT("Also writes a JUnit report to this file.")), "OUT"},
                        {"repair", translated(JW_TEXT(
                                       "Finds new inputs for each run that fails, and saves them in its level."))}},
            .maxArguments = Command::anyNumber,
            .run = runTestCommand};
}

} // namespace jw::inline commands
