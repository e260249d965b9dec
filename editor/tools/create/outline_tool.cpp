#include "editor/tools/create/outline_tool.h"

#include "editor/document/document.h"
#include "editor/operations/body_operations.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/snapper.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/limits.h"

namespace jw::inline tools {

class OutlineTool::Freehand : public Gesture {
public:
    Freehand(OutlineTool& tool, const ToolContext& context, Vec2 pressed)
        : tool_(tool), context_(context), stroke_{pressed} {}

    void drag(const Pointer& pointer) override {
        if (distance(stroke_.back(), pointer.at) > context_.view.metres(3) &&
            tool_.points_.size() + stroke_.size() < limits::outlineVertices)
            stroke_.push_back(pointer.at);
    }

    void finish(const Pointer& pointer, bool dragged) override {
        if (!dragged)
            return;
        const Points kept = simplified(stroke_, false, context_.view.metres(2));
        const Snapping off{false, false};
        const ToolContext free{context_.document, context_.picker, context_.view, off};
        for (std::size_t i = 1; i + 1 < kept.size(); ++i)
            tool_.points_.push_back(free.onGrid({kept[i]}));
        if (tool_.closesAt(context_, pointer.at))
            tool_.finish(context_, true);
        else
            tool_.points_.push_back(Snapper(context_).point(pointer));
    }

    QString hint() const override {
        return translated(JW_TEXT("Let go at the first point to close it, or elsewhere to go on by clicks."));
    }

    void paint(Overlay& overlay) const override {
        tool_.paint(context_, overlay);
        overlay.polyline(stroke_, ink::selection, Qt::SolidLine, 2);
    }

private:
    OutlineTool& tool_;
    ToolContext context_;
    Points stroke_;
};

QString OutlineTool::hint() const {
    if (points_.empty())
        return translated(makes_ == Makes::Carve
                              ? JW_TEXT("Click each corner of what to cut out of the ground, or drag to draw freehand.")
                              : JW_TEXT("Click each point, or drag to draw freehand. Ctrl toggles snapping."));
    if (points_.size() >= 3 && next_ == points_.front())
        return translated(JW_TEXT("Click to close the outline."));
    return translated(JW_TEXT("Click the next point; Shift locks the direction. Enter or a double click finishes, "
                              "Backspace takes a point back, Esc cancels."));
}

Vec2 OutlineTool::pointFor(const ToolContext& context, const Pointer& pointer) const {
    const Vec2 point = Snapper(context).point(pointer);
    return points_.empty() ? point : lockedDirection(points_.back(), point, pointer);
}

bool OutlineTool::closesAt(const ToolContext& context, Vec2 point) const {
    return points_.size() >= 3 && distance(point, points_.front()) <= context.reach();
}

std::unique_ptr<Gesture> OutlineTool::press(const ToolContext& context, const Pointer& pointer) {
    if (closesAt(context, pointer.at)) {
        finish(context, true);
        return nullptr;
    }
    if (points_.size() >= limits::outlineVertices)
        return nullptr;
    if (const Vec2 point = pointFor(context, pointer); points_.empty() || point != points_.back())
        points_.push_back(point);
    next_.reset();
    return std::make_unique<Freehand>(*this, context, pointer.at);
}

bool OutlineTool::doubleClick(const ToolContext& context, const Pointer&) {
    finish(context, false);
    return true;
}

void OutlineTool::hover(const ToolContext& context, const Pointer& pointer) {
    next_ = closesAt(context, pointer.at) ? points_.front() : pointFor(context, pointer);
}

bool OutlineTool::key(const ToolContext& context, ToolKey key) {
    if (points_.empty())
        return false;
    if (key == ToolKey::Erase)
        points_.pop_back();
    else
        finish(context, false);
    return true;
}

bool OutlineTool::reset() { return !std::exchange(points_, {}).empty(); }

void OutlineTool::finish(const ToolContext& context, bool closed) {
    const bool chain = makes_ == Makes::Chain;
    Points points = welded(points_, closed || !chain);
    if (points.size() < (chain && !closed ? 2U : 3U) || (!chain && decompose(points).empty() && !selfCrossing(points)))
        return;
    points_.clear();
    if (makes_ == Makes::Carve) {
        Handles ground = context.picker.scene().query(boundsOf(points));
        std::erase_if(ground, [&](Handle handle) {
            return !context.picker.isOpen(handle) || !isCarvable(context.document.level()[handle]);
        });
        context.document.edit(translated(JW_TEXT("Carve")), [&](EditBuilder& edit) { carve(edit, ground, {points}); });
        return;
    }
    const Vec2 centre = context.onGrid({boundsOf(points).centre()});
    for (Vec2& point : points)
        point = tidy(point - centre);
    Body body;
    body.shapes.push_back(
        {.type = chain ? ShapeType::Chain : ShapeType::Polygon, .loop = chain && closed, .points = points});
    placeObject(context.document, Object::make({}, centre, std::move(body)));
}

void OutlineTool::paint(const ToolContext&, Overlay& overlay) const {
    const QColor colour = makes_ == Makes::Carve ? ink::error : ink::selection;
    Points line = points_;
    if (next_)
        line.push_back(*next_);
    if (makes_ != Makes::Chain && line.size() > 2)
        overlay.outline(line, colour, 0.15, Qt::DotLine);
    overlay.polyline(line, colour, Qt::SolidLine, 2);
    for (const Vec2 point : line)
        overlay.grip(point, GripLook::Round, colour, point == next_);
    if (next_ && !points_.empty() && *next_ != points_.back())
        overlay.label(*next_, metresText(distance(points_.back(), *next_)), {0, -24});
}

} // namespace jw::inline tools
