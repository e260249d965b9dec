#pragma once

#include "app/commands/command.h"

namespace jw {

Command renderCommand();

} // namespace jw
