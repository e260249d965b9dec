#include "app/commands/test_command.h"

#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/validators/validate.h"
#include "game/replay/run_check.h"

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

struct RunSuite {
    QString path;
    std::vector<RunCase> cases{};
    ExitCode code = ExitCode::Fine;
};

RunCase playRunCase(const Level& level, const Object& object, const QString& path) {
    QElapsedTimer timer;
    timer.start();
    const Result<RunVerdict> verdict = checkRun(level, *object.as<Run>());
    const Message& message = verdict ? verdict->message : verdict.problem().message;
    RunCase result{toQt(displayName(object)), RunCase::State::Error, toQt(message.english()), object.line,
                   static_cast<double>(timer.elapsed()) / 1000};
    QString words = translated(message);
    if (verdict)
        result.state = verdict->passed ? RunCase::State::Passed : RunCase::State::Failed;
    if (result.state == RunCase::State::Failed) {
        const Message where{JW_TEXT("It goes wrong at tick %1."), {std::to_string(verdict->tick)}};
        result.message += ' ' + toQt(where.english());
        words += ' ' + translated(where);
    }
    const QString state = result.state == RunCase::State::Passed ? "pass" : "FAIL";
    printResult(
        QString("%1:%2: %3: %4: %5").arg(path, QString::number(object.line), state, result.name, words).toStdString());
    return result;
}

RunSuite playRunSuite(const QString& path, WriteGate& gate) {
    const ReadLog log;
    const Result<LoadedLevel> loaded = loadLevel(path);
    gate.protect(log.files() + QStringList{path});
    if (!loaded) {
        printProblem(loaded.problem(), path);
        const Problem& problem = loaded.problem();
        return {
            path, {{"load", RunCase::State::Error, toQt(problem.message.english()), problem.line}}, ExitCode::Unusable};
    }
    const Level& level = loaded->level;
    gate.protectFilesOf(level, loaded->folder);
    if (reportErrors(level, path)) {
        const Problem problem = findErrors(level).at(0);
        return {
            path, {{"check", RunCase::State::Error, toQt(problem.message.english()), problem.line}}, ExitCode::Failed};
    }
    RunSuite suite{path};
    for (const Handle handle : level.ofKind(Kind::Run)) {
        suite.cases.push_back(playRunCase(level, level[handle], path));
        if (suite.cases.back().state != RunCase::State::Passed)
            suite.code = ExitCode::Failed;
    }
    if (suite.cases.empty())
        printMessage(translated(JW_TEXT("%1 has no runs to test.")).arg(path));
    return suite;
}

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
        suites.push_back(playRunSuite(path, gate));
        code = std::max(code, suites.back().code);
    }
    if (parser.isSet("junit")) {
        if (const Failure failure = gate.write(parser.value("junit"), junitReport(suites))) {
            printProblem(*failure, parser.value("junit"));
            return ExitCode::Unusable;
        }
    }
    return code;
}

} // namespace

Command testCommand() {
    return {.name = "test",
            .arguments = "FILE...",
            .summary = translated(JW_TEXT("Replays each stored run and compares the outcome with what it expects.")),
            .options = {{"junit", translated(JW_TEXT("Also writes a JUnit report to this file.")), "OUT"}},
            .maxArguments = Command::anyNumber,
            .run = runTestCommand};
}

} // namespace jw::inline commands
