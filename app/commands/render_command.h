#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command renderCommand();

} // namespace jw::inline commands
