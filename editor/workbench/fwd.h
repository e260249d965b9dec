#pragma once

namespace jw::inline workbench {

class Actions;
class Workbench;

} // namespace jw::inline workbench
