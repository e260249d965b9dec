#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command packCommand();

} // namespace jw::inline commands
