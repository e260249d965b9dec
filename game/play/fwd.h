#pragma once

namespace jw::inline play {

class GameLoop;
struct Hud;

} // namespace jw::inline play
