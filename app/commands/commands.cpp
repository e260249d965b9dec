#include "app/commands/commands.h"

#include "app/commands/check_command.h"
#include "app/commands/convert_command.h"
#include "app/commands/pack_command.h"
#include "app/commands/play_command.h"
#include "app/commands/render_command.h"
#include "app/commands/simulate_command.h"
#include "app/commands/solve/solve_command.h"
#include "app/commands/test_command.h"
#include "game/hosts/qt/words.h"

namespace jw::inline commands {
namespace {

QString optionUsage(const QCommandLineOption& option) {
    return ("--" + option.names().constLast() + ' ' + option.valueName()).trimmed();
}

QString commandHelp(const Command& command) {
    QString help = "jumpwright " + command.name + ' ' + command.arguments;
    QString details;
    for (const QCommandLineOption& option : command.options) {
        help += " [" + optionUsage(option) + ']';
        details += "\n      " + optionUsage(option).leftJustified(22) + ' ' + option.description();
    }
    return help + "\n    " + command.summary + details;
}

} // namespace

std::vector<Command> allCommands() {
    return {
        playCommand(),   checkCommand(), simulateCommand(), convertCommand(),
        renderCommand(), packCommand(),  testCommand(),     solveCommand(),
    };
}

ExitCode runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(QStringList("jumpwright") + arguments))
        return usageError(parser.errorText());
    if (parser.isSet("help")) {
        printResult(commandHelp(command).toStdString());
        return ExitCode::Fine;
    }
    const qsizetype count = parser.positionalArguments().size();
    if (count < command.minArguments || count > command.maxArguments)
        return usageError(
            translated({JW_TEXT("\"%1\" takes %2"), {command.name.toStdString(), command.arguments.toStdString()}}));
    return command.run(parser);
}

QString generalHelp() {
    QString help = translated(JW_TEXT("Jumpwright is a level editor for physics platformers.")) +
                   "\n\njumpwright [FILE...]\n    " + translated(JW_TEXT("Opens the editor."));
    for (const Command& command : allCommands())
        help += "\n\n" + commandHelp(command);
    return help + "\n\njumpwright --help\njumpwright --version\n\n" +
           translated(JW_TEXT("Exit status: 0 fine; 1 the level has errors, a run failed or no route was found;\n"
                              "2 wrong usage, or a file that cannot be read or written."));
}

} // namespace jw::inline commands
