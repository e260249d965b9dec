#pragma once

#include "app/commands/command.h"

namespace jw {

Command packCommand();

} // namespace jw
