#include "app/commands/commands.h"
#include "app/startup/fonts.h"
#include "app/startup/language.h"
#include "app/startup/process.h"
#include "app/window/run_editor.h"
#include "game/hosts/qt/words.h"

#include <QApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <iostream>

namespace jw {
namespace {

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv) {
    if (needs == Needs::Display)
        return std::make_unique<QApplication>(argc, argv);
    if (needs == Needs::Core)
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // There the platform "offscreen" has no fonts, and the usual one needs no screen.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("QT_QPA_PLATFORMTHEME", "");
    // Qt looks for a desktop even so, and warns where there is none, as on a build server.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

std::optional<Command> commandCalled(const QString& name) {
    const std::vector<Command> all = allCommands();
    const auto found = std::ranges::find(all, name, &Command::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

int runProgram(int argc, char** argv) {
    prepareProcess();
    QCoreApplication::setApplicationName("jumpwright");
    QCoreApplication::setApplicationVersion(JW_VERSION);
    QGuiApplication::setDesktopFileName("jumpwright");

    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const QString first = arguments.value(0);
    const bool asksHelp = arguments.contains("--help") || arguments.contains("-h");
    const std::optional<Command> command = commandCalled(first);
    const auto option = std::ranges::find_if(arguments, [](const QString& word) { return word.startsWith('-'); });
    const Needs needs = asksHelp                    ? Needs::Core
                        : command                   ? command->needs
                        : option != arguments.end() ? Needs::Core
                                                    : Needs::Display;
    const bool screenless = needs == Needs::Display && !hasDisplay();

    int nameOnly = 1; // The words are ours: Qt is not to take "-style" and the like out of them.
    const auto application = makeApplication(screenless ? Needs::Core : needs, nameOnly, argv);
    installTranslators();
    if (needs != Needs::Core && !screenless)
        addBundledFonts();

    ExitCode code = ExitCode::Fine;
    if (screenless)
        code = usageError(translated(command ? JW_TEXT("playing needs a display, and there is none")
                                             : JW_TEXT("no command was given, and the editor needs a display")));
    else if (command)
        code = runCommand(*commandCalled(first), arguments.mid(1)); // Made again, now in the user's language.
    else if (asksHelp)
        printResult(generalHelp().toStdString());
    else if (first == "--version" || first == "-v")
        printResult("jumpwright " JW_VERSION);
    else if (option != arguments.end())
        code = usageError(translated({JW_TEXT("\"%1\" is no command or option"), {first.toStdString()}}));
    else
        return runEditor(arguments);
    if (!std::cout.flush()) {
        printMessage("jumpwright: " + translated(JW_TEXT("the results cannot be written")));
        code = ExitCode::Unusable;
    }
    return static_cast<int>(code);
}

} // namespace
} // namespace jw

int main(int argc, char** argv) { return jw::runProgram(argc, argv); }
