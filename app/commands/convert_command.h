#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command convertCommand();

} // namespace jw::inline commands
