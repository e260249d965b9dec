#pragma once

#include <functional>
#include <vector>

namespace jw::bench {

struct PlainBox {
    enum class Role : unsigned char { Ground, Crate, Player } role;
    float x;
    float y;
    float width;
    float height;
};

/// Builds the boxes in Box2D as it was released, and gives the function that runs the player right for one tick.
/// The crates never sleep.
[[gnu::visibility("default")]] std::function<void()> plainWorld(const std::vector<PlainBox>& boxes);

} // namespace jw::bench
