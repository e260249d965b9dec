#pragma once

#include "app/commands/command.h"

namespace jw {

Command convertCommand();

} // namespace jw
