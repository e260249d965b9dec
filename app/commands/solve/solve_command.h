#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command solveCommand();

} // namespace jw::inline commands
