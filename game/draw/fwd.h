#pragma once

namespace jw::inline draw {

class DrawList;
class PictureSource;
class Scene;

} // namespace jw::inline draw
