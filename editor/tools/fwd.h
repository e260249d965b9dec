#pragma once

namespace jw::inline tools {

class Overlay;
class SelectTool;
class ToolDriver;

} // namespace jw::inline tools
