#pragma once

#include "app/commands/command.h"

namespace jw {

Command solveCommand();

} // namespace jw
