#pragma once

#include "app/commands/command.h"

namespace jw {

Command checkCommand();

} // namespace jw
