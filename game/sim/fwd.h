#pragma once

#include <cstdint>

namespace jw::inline sim {

class Simulation;
enum class PlayerState : std::uint8_t;
struct Arrival;
struct DebugView;
struct Frame;
struct PlayerFrame;
struct Recording;

} // namespace jw::inline sim
