#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// Snaps to the grid and to the edges, centres and vertices of the objects in view, whichever is nearer, and draws
/// guide lines to the objects. Ctrl turns snapping off, or on if it is off.
class Snapper {
public:
    /// Takes the objects as they are now.
    Snapper(const ToolContext& context, std::span<const Handle> ignored = {});

    Vec2 point(const Pointer& pointer);
    /// How far to move the selection, which has those bounds; `wanted.at` is how far the pointer has gone.
    Vec2 offset(const Bounds& bounds, const Pointer& wanted);
    void paint(Overlay& overlay) const;

private:
    struct Match {
        double shift = 0;
        double line = 0;
        Bounds other;
    };
    std::optional<Match> nearestLine(double Vec2::*axis, std::span<const double> values, double within) const;
    void addGuide(double Vec2::*axis, const Match& match, const Bounds& own);
    bool usesObjects(const Pointer& pointer) const;

    ToolContext context_;
    std::vector<Bounds> boxes_;
    Points vertices_;
    std::vector<std::pair<Vec2, Vec2>> guides_;
    std::optional<Vec2> vertex_;
};

} // namespace jw::inline tools
