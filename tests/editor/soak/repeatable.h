#pragma once

#include "game/base/tasks.h"

#include <vector>

/// Nothing outside this test program has a say in what happens in its window. Its windows are off the screen, with no
/// window manager to wait for, and its main thread has a clock of its own, which moves only in three ways: by
/// passTime(), by skipping ahead wherever the event loop would sleep, and by a millisecond for each look once work has
/// looked at it often.
namespace jw::test {

/// While one lives, background work takes turns on the main thread, and new ids come from the seed. Make it before the
/// window.
class Repeatable {
public:
    explicit Repeatable(std::uint64_t seed);
    ~Repeatable();

private:
    SerialMode serial_;
};

/// Runs the event loop for that long by the driven clock.
void passTime(std::chrono::milliseconds time);

/// While one lives, a look at the clock takes a hundredth as long, so that a search has time for a million ticks and
/// more. Otherwise most that find no route are cut short, which keeps the soak quick.
class TimeToThink {
public:
    TimeToThink();
    ~TimeToThink();
};

/// Keeps every processor busy while it lives. Make it before a Repeatable.
class MachineLoad {
public:
    MachineLoad();

private:
    std::vector<BackgroundTask> spinners_;
};

} // namespace jw::test
