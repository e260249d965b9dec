#pragma once

#include "game/draw/draw_scene.h"
#include "game/session/session.h"

namespace jw::inline web {

/// A playthrough that JavaScript ticks.
struct HeldRun {
    Session session;
    VisitPtr drawn{}; ///< The visit that `scene` is of.
    Scene scene{};
    DrawList list{};
};

} // namespace jw::inline web
