#pragma once

#include "app/commands/command.h"

namespace jw::inline commands {

Command testCommand();

} // namespace jw::inline commands
