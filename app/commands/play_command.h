#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command playCommand();

} // namespace jw::inline commands
