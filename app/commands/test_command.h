#pragma once

#include "app/commands/command.h"

namespace jw {

Command testCommand();

} // namespace jw
