#pragma once

#include "editor/tools/tool.h"
#include "game/level/edits/edit_builder.h"

namespace jw::inline tools {

/// A handle on the canvas. It is good only for the level that it was made for.
struct Grip {
    Vec2 at;
    GripLook look = GripLook::Round;
    QColor colour = ink::selection;
    const char* step = ""; ///< Names the undo step; a JW_TEXT, as is `hint`.
    const char* hint = "";
    /// Puts it at `to.at`, in an edit to the level as it was at the press. Returns a figure to show, if any.
    std::function<QString(EditBuilder&, const Pointer& to)> move{};
    /// What a double click does.
    std::function<void(EditBuilder&)> remove{};
    Qt::CursorShape cursor = Qt::PointingHandCursor;
    std::optional<Vec2> snapsAt{}; ///< The point that it moves, if it is drawn beside that.
    bool snaps = true;
    bool actsOnClick = false;      ///< As one that inserts a point does.
    bool drawsLead = false;        ///< A line follows the pointer from where it was taken.
    Handle selects = Handle::None; ///< Afterwards.
};
using Grips = std::vector<Grip>;

/// The handles that a tool offers, and the one under the pointer.
class GripSet {
public:
    using Source = std::function<Grips(const ToolContext&)>;
    /// Says of which movers the ghost can be dragged, as the handle at the end of the path is.
    using Ghosts = std::function<bool(const Object&)>;
    explicit GripSet(Source source, Ghosts ghosts = {}) : source_(std::move(source)), ghosts_(std::move(ghosts)) {}

    /// Returns whether the pointer is on one.
    bool hover(const ToolContext& context, const Pointer& pointer);
    void leave() { lit_.reset(); }
    /// Null if the pointer is on none.
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) const;
    /// Removes what the handle at that place stands for, if it can be removed.
    bool removeAt(const ToolContext& context, Vec2 point);
    void paint(const ToolContext& context, Overlay& overlay) const;

    struct Lit {
        Vec2 at;
        const char* hint;
        Qt::CursorShape cursor;
    };
    const std::optional<Lit>& lit() const { return lit_; }

private:
    std::optional<Grip> gripAt(const ToolContext& context, Vec2 point) const;

    Source source_;
    Ghosts ghosts_;
    std::optional<Lit> lit_;
};

/// A rectangle, perhaps turned, that handles resize.
struct GripFrame {
    Pose centre;
    Vec2 size;
    Vec2 minimum{0.05, 0.05};
};
/// `scale` is along the frame's axes, about `pivot`. Shift keeps the proportions, and Alt the centre.
using Resize = std::function<void(EditBuilder&, Vec2 pivot, Vec2 scale)>;
void addResizeGrips(Grips& grips, const ToolContext& context, const GripFrame& frame, const char* step,
                    const Resize& resize, QColor colour = ink::selection);
/// Above the frame. Shift turns in steps of 15 degrees.
void addTurnGrip(Grips& grips, const ToolContext& context, const GripFrame& frame, Vec2 pivot,
                 const std::function<void(EditBuilder&, double degrees)>& turn);

/// The frame round the selection: an object's own if it is one rectangle. Nothing for joints alone.
std::optional<GripFrame> selectionFrame(const ToolContext& context);
/// Resize and turn the selection.
void addSelectionGrips(Grips& grips, const ToolContext& context, Vec2 pivot);
/// These add nothing for an object that has no such part.
void addPathGrips(Grips& grips, const ToolContext& context, Handle handle);
void addWireGrips(Grips& grips, const ToolContext& context, Handle handle);
void addWindGrip(Grips& grips, const ToolContext& context, Handle handle);
void addTurretGrip(Grips& grips, const ToolContext& context, Handle handle);
void addDoorGrip(Grips& grips, const ToolContext& context, Handle handle);
void addJointGrips(Grips& grips, const ToolContext& context, Handle handle);
/// The ghost at that place, of a mover that `wanted` accepts, unless something as small lies there.
std::optional<Grip> ghostGripAt(const ToolContext& context, Vec2 point, const GripSet::Ghosts& wanted);
/// Those of the logic gates in view, from which a wire can be drawn without selecting them first.
void addGatePorts(Grips& grips, const ToolContext& context);
/// The axis, limits and rope length that those handles set.
void paintJointGuides(Overlay& overlay, const Level& level, const Joint& joint);
/// The far end of a turret's line of fire.
Vec2 turretReach(const Object& object, const Turret& turret);
/// Turns a turret to the pointer, in steps of 15 degrees without Ctrl, and has it fire that far. Returns a figure.
QString aimTurret(const ToolContext& context, Object& object, Pointer to);
/// The tip of a wind zone's arrow.
Vec2 windTip(const Object& object, const Zone& zone);

} // namespace jw::inline tools
