#pragma once

namespace jw::inline qt {

class ImageStore;
class PlayView;
struct Hud;

} // namespace jw::inline qt
