#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command simulateCommand();

} // namespace jw::inline commands
