#include "editor/tools/select/shape_tool.h"

#include "editor/document/document.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/select/select_gestures.h"
#include "editor/tools/silhouette.h"
#include "editor/tools/sweep.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr const char* shapeStep = JW_TEXT("Edit shape");
constexpr const char* vertexStep = JW_TEXT("Edit vertex");

Shape& shapeIn(EditBuilder& edit, Handle body, std::size_t index) {
    return edit.change(body).as<Body>()->shapes[index];
}

bool isClosedShape(const Shape& shape) { return shape.type != ShapeType::Chain || shape.loop; }

void dropVertex(Shape& shape, std::size_t vertex) {
    if (shape.points.size() > (isClosedShape(shape) ? 3U : 2U))
        shape.points.erase(shape.points.begin() + static_cast<std::ptrdiff_t>(vertex));
}

} // namespace

ShapeTool::ShapeTool()
    : GripTool(JW_TEXT("Click a shape to edit it, and drag it to move it within its body. Delete removes the chosen "
                       "vertex or shape."),
               [this](const ToolContext& context) { return gripsFor(context); }) {}

const Shape* ShapeTool::shape(const ToolContext& context) const {
    const Handle sole = context.soleSelection();
    const Body* body = sole == Handle::None ? nullptr : context.document.level()[sole].as<Body>();
    return body && !body->shapes.empty() ? &body->shapes[std::min(index_, body->shapes.size() - 1)] : nullptr;
}

void ShapeTool::chooseShape(const ToolContext& context, Vec2 point) {
    vertex_.reset();
    if (!shape(context))
        return;
    const Object& object = context.document.level()[context.soleSelection()];
    const std::vector<Shape>& shapes = object.as<Body>()->shapes;
    const auto topmost = std::ranges::min_element(shapes.rbegin(), shapes.rend(), {}, [&](const Shape& each) {
        return distanceToShape(each, object.pose().toLocal(point));
    });
    index_ = static_cast<std::size_t>(shapes.rend() - topmost - 1);
}

void ShapeTool::addVertexGrips(Grips& grips, const ToolContext& context, const Shape& shape) {
    const Handle body = context.soleSelection();
    const Pose frame = context.document.level()[body].pose().toWorld(shape.pose());
    const Bounds visible = context.view.visible();
    const std::size_t count = shape.points.size();
    std::optional<Vec2> last;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 at = frame.toWorld(shape.points[i]);
        const Vec2 next = frame.toWorld(shape.points[(i + 1) % count]);
        const auto place = [=, this, index = index_](EditBuilder& edit, const Pointer& to, Vec2 from, bool inserts) {
            Points& points = shapeIn(edit, body, index).points;
            vertex_ = inserts ? i + 1 : i;
            if (inserts)
                points.emplace(points.begin() + static_cast<std::ptrdiff_t>(i + 1));
            const Vec2 end = from + lockedAxis(to.at - from, to);
            points[inserts ? i + 1 : i] = tidy(frame.toLocal(end));
            return offsetText(end);
        };
        const Vec2 middle = lerp(at, next, 0.5);
        if ((i + 1 < count || isClosedShape(shape)) && distance(at, next) > context.view.metres(30) &&
            visible.contains(middle) && count < limits::outlineVertices)
            grips.push_back(
                {.at = middle,
                 .look = GripLook::Plus,
                 .step = JW_TEXT("Insert vertex"),
                 .hint = JW_TEXT("Click or drag to insert a vertex."),
                 .move = [=](EditBuilder& edit, const Pointer& to) { return place(edit, to, middle, true); },
                 .actsOnClick = true});
        // Vertices that would lie on top of each other appear on zooming in.
        if (!visible.contains(at) || (last && distance(*last, at) < context.view.metres(4)))
            continue;
        last = at;
        grips.push_back({.at = at,
                         .colour = vertexBody_ == body && vertex_ == i ? ink::guide : ink::selection,
                         .step = vertexStep,
                         .hint = JW_TEXT("Drag to move this vertex; Shift locks an axis. Double-click to remove it."),
                         .move = [=](EditBuilder& edit, const Pointer& to) { return place(edit, to, at, false); },
                         .remove =
                             [=, this](EditBuilder& edit) {
                                 dropVertex(shapeIn(edit, body, index_), i);
                                 vertex_.reset();
                             }});
    }
}

Grips ShapeTool::gripsFor(const ToolContext& context) {
    Grips grips;
    const Shape* chosen = shape(context);
    if (!chosen)
        return grips;
    const Handle body = context.soleSelection();
    const Object& object = context.document.level()[body];
    const std::size_t index = index_ = static_cast<std::size_t>(chosen - object.as<Body>()->shapes.data());
    const Pose pose = object.pose();
    const Pose frame = pose.toWorld(chosen->pose());
    if (chosen->type == ShapeType::Rect) {
        addResizeGrips(grips, context, {frame, chosen->size}, shapeStep,
                       [=](EditBuilder& edit, Vec2 pivot, Vec2 scale) {
                           Shape& changed = shapeIn(edit, body, index);
                           const Transform scaling{.pivot = pivot, .scale = scale, .axes = frame.angle};
                           changed.position = tidy(pose.toLocal(scaling.point(frame.position)));
                           changed.size = tidy(Vec2{changed.size.x * scale.x, changed.size.y * scale.y});
                       });
        addTurnGrip(grips, context, {frame, chosen->size}, frame.position, [=](EditBuilder& edit, double degrees) {
            Shape& changed = shapeIn(edit, body, index);
            changed.angle = tidyAngle(changed.angle + degrees);
        });
    } else if (chosen->type == ShapeType::Circle) {
        const auto setRadius = [=](EditBuilder& edit, const Pointer& to) {
            const double radius = std::max(0.05, std::round(distance(frame.position, to.at) * 1000) / 1000);
            return metresText(shapeIn(edit, body, index).radius = radius);
        };
        grips.push_back({.at = frame.position + Vec2{chosen->radius, 0},
                         .look = GripLook::Diamond,
                         .step = shapeStep,
                         .hint = JW_TEXT("Drag to set the radius."),
                         .move = setRadius});
    } else {
        addVertexGrips(grips, context, *chosen);
    }
    return grips;
}

std::unique_ptr<Gesture> ShapeTool::press(const ToolContext& context, const Pointer& pointer) {
    pressRevision_ = context.document.revision();
    vertexBody_ = context.soleSelection();
    vertex_.reset();
    if (const Shape* chosen = shape(context); chosen && !chosen->points.empty()) {
        const Pose frame = context.document.level()[context.soleSelection()].pose().toWorld(chosen->pose());
        const auto away = [local = frame.toLocal(pointer.at)](Vec2 point) { return distance(point, local); };
        if (const auto nearest = std::ranges::min_element(chosen->points, {}, away); away(*nearest) <= context.reach())
            vertex_ = static_cast<std::size_t>(nearest - chosen->points.begin());
    }
    return GripTool::press(context, pointer);
}

bool ShapeTool::doubleClick(const ToolContext& context, const Pointer& pointer) {
    // The first click may have inserted the very vertex that the second would remove.
    return pressRevision_ != context.document.revision() || GripTool::doubleClick(context, pointer);
}

std::unique_ptr<Gesture> ShapeTool::pressBeside(const ToolContext& context, const Pointer& pointer) {
    const Handle body = context.picker.topmost(pointer.at, context.reach(),
                                               [](const Object& object) { return object.kind() == Kind::Body; });
    context.document.select(body == Handle::None ? Handles{} : Handles{body});
    chooseShape(context, pointer.at);
    if (!shape(context))
        return nullptr;
    if (context.document.level()[body].as<Body>()->shapes.size() == 1)
        return moveGesture(context, pointer.at, [] {});
    const auto build = [body, index = index_](EditBuilder& edit, Vec2 from, Vec2 to) {
        Shape& changed = shapeIn(edit, body, index);
        changed.position = tidy(changed.position + rotated(to - from, -edit.level()[body].angle));
        return offsetText(to - from);
    };
    return sweepGesture(context, pointer,
                        {JW_TEXT("Move shape"), JW_TEXT("Let go to leave the shape here."), true, build});
}

bool ShapeTool::key(const ToolContext& context, ToolKey key) {
    const Shape* chosen = shape(context);
    if (key != ToolKey::Erase || !chosen)
        return false;
    const Handle body = context.soleSelection();
    const std::vector<Shape>& shapes = context.document.level()[body].as<Body>()->shapes;
    const auto index = chosen - shapes.data();
    if (const auto vertex = std::exchange(vertex_, std::nullopt);
        vertex && vertexBody_ == body && *vertex < chosen->points.size()) {
        context.document.edit(translated(vertexStep), [&](EditBuilder& edit) {
            dropVertex(shapeIn(edit, body, static_cast<std::size_t>(index)), *vertex);
        });
        return true;
    }
    if (shapes.size() == 1)
        return false;
    context.document.edit(translated(JW_TEXT("Delete shape")), [&](EditBuilder& edit) {
        std::vector<Shape>& changed = edit.change(body).as<Body>()->shapes;
        changed.erase(changed.begin() + index);
    });
    return true;
}

bool ShapeTool::reset() {
    vertex_.reset();
    return false;
}

Qt::CursorShape ShapeTool::cursor() const { return isOnGrip() ? GripTool::cursor() : Qt::ArrowCursor; }

void ShapeTool::paint(const ToolContext& context, Overlay& overlay) const {
    if (const Shape* chosen = shape(context)) {
        const Object& body = context.document.level()[context.soleSelection()];
        if (body.as<Body>()->shapes.size() > 1)
            paintContour(overlay, contourOf(*chosen, body.pose(), 48), ink::guide, 0.2);
    }
    GripTool::paint(context, overlay);
}

} // namespace jw::inline tools
