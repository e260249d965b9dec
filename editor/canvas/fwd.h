#pragma once

namespace jw::inline canvas {

class Canvas;

} // namespace jw::inline canvas
