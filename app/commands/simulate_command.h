#pragma once

#include "app/commands/command.h"

namespace jw {

Command simulateCommand();

} // namespace jw
