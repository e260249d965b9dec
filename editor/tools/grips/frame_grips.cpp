#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/figures.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/picker.h"
#include "game/base/message.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

Qt::CursorShape resizeCursor(double degrees) {
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return cursors[static_cast<std::size_t>(std::lround(std::remainder(degrees, 180) / 45) + 4) % 4];
}

Vec2 timesEach(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

/// `side` is -1, 0 or 1 on each axis.
Grip resizeGrip(const GripFrame& frame, Vec2 side, const Resize& resize) {
    const Vec2 edge = timesEach(side, frame.size / 2);
    Grip grip{.at = frame.centre.toWorld(edge),
              .look = GripLook::Square,
              .hint = JW_TEXT("Drag to resize. Shift keeps the proportions, Alt the centre."),
              .cursor = resizeCursor(frame.centre.angle + angleOf(side))};
    grip.move = [=](EditBuilder& edit, const Pointer& to) {
        const Vec2 fixed = to.alt ? Vec2{} : -edge;
        const Vec2 reached = frame.centre.toLocal(to.at) - fixed;
        Vec2 scale{1, 1};
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (side.*axis == 0)
                continue;
            const double size = reached.*axis * side.*axis * (to.alt ? 2 : 1);
            // A snapped point says nothing round about a turned frame's sides.
            const double round = std::remainder(frame.centre.angle, 90) == 0 ? size : std::round(size * 100) / 100;
            scale.*axis = std::max(round, std::min(frame.minimum.*axis, frame.size.*axis)) / frame.size.*axis;
        }
        if (to.shift)
            scale.x = scale.y = side.x == 0 ? scale.y : side.y == 0 ? scale.x : std::max(scale.x, scale.y);
        resize(edit, frame.centre.toWorld(fixed), scale);
        return sizeText(timesEach(frame.size, scale));
    };
    return grip;
}

/// Gathers the selection's followers on the first move, not for each handle that is drawn.
class LazyTransformSet {
public:
    explicit LazyTransformSet(const Document& document, const Picker& picker) : document_(document), picker_(picker) {}
    void apply(EditBuilder& edit, const Transform& transform) {
        if (!set_)
            set_.emplace(document_.base(), picker_.selected().roots);
        const Handles& roots = picker_.selected().roots;
        set_->apply(edit, roots.size() == 1 ? neatTransform(edit.level()[roots.front()], transform) : transform);
    }

private:
    const Document& document_;
    const Picker& picker_;
    std::optional<TransformSet> set_;
};

} // namespace

void addResizeGrips(Grips& grips, const ToolContext& context, const GripFrame& frame, const char* step,
                    const Resize& resize, QColor colour) {
    const Vec2 pixels = frame.size * context.view.zoom;
    if (std::max(pixels.x, pixels.y) < 18)
        return;
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            // A thin frame keeps its middle free, so that it can still be moved.
            const bool crowded = (x != 0 && y != 0 && std::min(pixels.x, pixels.y) < 18) ||
                                 (x == 0 && (pixels.x < 30 && pixels.x >= 18)) ||
                                 (y == 0 && (pixels.y < 30 && pixels.y >= 18));
            const bool flat = (x != 0 && frame.size.x < 1e-6) || (y != 0 && frame.size.y < 1e-6);
            if ((x == 0 && y == 0) || crowded || flat)
                continue;
            const Vec2 standOff{x * std::max(0.0, 9 - pixels.x / 2), y * std::max(0.0, 9 - pixels.y / 2)};
            Grip grip = resizeGrip(frame, {x, y}, resize);
            grip.snapsAt = grip.at;
            grip.at += rotated(standOff, frame.centre.angle) / context.view.zoom;
            grip.step = step;
            grip.colour = colour;
            grips.push_back(std::move(grip));
        }
    }
}

void addTurnGrip(Grips& grips, const ToolContext& context, const GripFrame& frame, Vec2 pivot,
                 const std::function<void(EditBuilder&, double)>& turn) {
    const Vec2 at = frame.centre.toWorld(Vec2{0, frame.size.y / 2 + context.view.metres(28)});
    const double before = frame.centre.angle;
    grips.push_back({.at = at,
                     .look = GripLook::Turn,
                     .step = JW_TEXT("Rotate"),
                     .hint = JW_TEXT("Drag to rotate. Shift turns in steps of 15 degrees, Ctrl in tenths of one."),
                     .move =
                         [=](EditBuilder& edit, const Pointer& to) {
                             const double free = before + angleOf(to.at - pivot) - angleOf(at - pivot);
                             const double step = to.control ? 0.1 : 1;
                             const double after = to.shift ? toAngleStep(free) : std::round(free / step) * step;
                             turn(edit, after - before);
                             return degreesText(tidyAngle(after));
                         },
                     .cursor = Qt::OpenHandCursor,
                     .snaps = false});
}

std::optional<GripFrame> selectionFrame(const ToolContext& context) {
    const Level& level = context.document.level();
    const Picker::Selected& selected = context.picker.selected();
    if (selected.bounds.empty() ||
        std::ranges::all_of(selected.objects, [&](Handle handle) { return level[handle].kind() == Kind::Joint; }))
        return std::nullopt;
    if (const Handle sole = context.soleSelection(); sole != Handle::None) {
        const Object& object = level[sole];
        if (const Sprite* sprite = object.as<Sprite>())
            return GripFrame{spriteCentre(object, *sprite), sprite->size};
        if (const Vec2* size = object.size())
            return GripFrame{object.pose(), *size, object.kind() == Kind::Player ? Vec2{0.2, 0.2} : Vec2{0.05, 0.05}};
        if (const Body* body = object.as<Body>(); body && !body->shapes.empty()) {
            Bounds local;
            for (const Shape& shape : body->shapes)
                local.add(shapeBounds(shape, {}));
            return GripFrame{object.pose().toWorld(Pose{local.centre()}), local.size()};
        }
    }
    return GripFrame{{selected.bounds.centre()}, selected.bounds.size(), selected.bounds.size() / 50};
}

void addSelectionGrips(Grips& grips, const ToolContext& context, Vec2 pivot) {
    const auto frame = selectionFrame(context);
    const Handle sole = context.soleSelection();
    const Object* object = sole == Handle::None ? nullptr : &context.document.level()[sole];
    const Kind kind = object ? object->kind() : Kind::Group;
    if (!frame || hasTrait(kind, Trait::FixedSize))
        return;
    const bool alone = !isContainer(kind);
    const Body* body = object ? object->as<Body>() : nullptr;
    const bool round = (object && object->radius()) ||
                       (body && body->shapes.size() == 1 && body->shapes.front().type == ShapeType::Circle);
    const auto set = std::make_shared<LazyTransformSet>(context.document, context.picker);
    const double axes = frame->centre.angle;
    addResizeGrips(grips, context, *frame, JW_TEXT("Resize"), [=](EditBuilder& edit, Vec2 fixed, Vec2 scale) {
        if (round)
            scale.x = scale.y = std::abs(scale.x - 1) > std::abs(scale.y - 1) ? scale.x : scale.y;
        set->apply(edit, {.pivot = fixed, .scale = scale, .axes = axes, .keepsPaths = alone});
    });
    if (!staysUpright(kind))
        addTurnGrip(grips, context, *frame, pivot, [=](EditBuilder& edit, double degrees) {
            set->apply(edit, {.pivot = pivot, .angle = degrees, .keepsPaths = alone});
        });
}

} // namespace jw::inline tools
