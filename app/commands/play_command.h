#pragma once

#include "app/commands/command.h"

namespace jw {

Command playCommand();

} // namespace jw
