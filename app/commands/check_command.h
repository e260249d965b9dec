#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command checkCommand();

} // namespace jw::inline commands
