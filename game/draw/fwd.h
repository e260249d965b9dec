#pragma once

namespace jw::inline draw {

class DrawList;
class Scene;

} // namespace jw::inline draw
