#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

/// Every command, in the order of the help. Their words are in the language of the moment.
std::vector<Command> allCommands();

/// Parses the words that follow the command's name, and runs it.
ExitCode runCommand(const Command& command, const QStringList& arguments);

/// What "jumpwright --help" prints.
QString generalHelp();

} // namespace jw::inline commands
