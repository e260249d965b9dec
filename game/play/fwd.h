#pragma once

namespace jw::inline play {

class GameLoop;
class Playable;
struct Hud;

} // namespace jw::inline play
