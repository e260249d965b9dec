#include "editor/tools/create/area_tools.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "editor/tools/sweep.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr const char* boundsStep = JW_TEXT("Set level bounds");
constexpr const char* hitboxStep = JW_TEXT("Set hitbox");
constexpr double narrowestBounds = 1;

Grips boundsGrips(const ToolContext& context) {
    struct Side {
        std::optional<double> Settings::*own;
        std::optional<double> Settings::*facing;
        double Vec2::*axis;
        double outwards;
    };
    const Settings& settings = context.document.level().settings();
    const Bounds seen = context.view.visible();
    const Vec2 middle = Bounds{{std::max(seen.min.x, settings.left.value_or(seen.min.x)),
                                std::max(seen.min.y, settings.bottom.value_or(seen.min.y))},
                               {std::min(seen.max.x, settings.right.value_or(seen.max.x)),
                                std::min(seen.max.y, settings.top.value_or(seen.max.y))}}
                            .centre();
    Grips grips;
    for (const Side side :
         {Side{&Settings::left, &Settings::right, &Vec2::x, -1}, Side{&Settings::right, &Settings::left, &Vec2::x, 1},
          Side{&Settings::bottom, &Settings::top, &Vec2::y, -1},
          Side{&Settings::top, &Settings::bottom, &Vec2::y, 1}}) {
        const std::optional<double> value = settings.*side.own;
        if (!value)
            continue;
        Grip grip{.at = middle,
                  .look = GripLook::Square,
                  .colour = ink::wire,
                  .step = boundsStep,
                  .hint = JW_TEXT("Drag to move this side. Double-click to leave it open."),
                  .remove = [side](EditBuilder& edit) { (edit.settings().*side.own).reset(); },
                  .cursor = side.axis == &Vec2::x ? Qt::SizeHorCursor : Qt::SizeVerCursor};
        grip.at.*side.axis = *value;
        grip.move = [side](EditBuilder& edit, const Pointer& to) {
            double place = to.at.*side.axis;
            if (const auto facing = edit.settings().*side.facing;
                facing && (place - *facing) * side.outwards < narrowestBounds)
                place = tidy(*facing + narrowestBounds * side.outwards);
            edit.settings().*side.own = place;
            return metresText(place);
        };
        grips.push_back(std::move(grip));
    }
    return grips;
}

/// `box` is in the zone's frame.
void setHitbox(Zone& zone, const Bounds& box) {
    const Vec2 size = tidy(box.size());
    zone.hitboxOffset = tidy(box.centre());
    zone.hitboxWidth = size.x == zone.size.x ? std::nullopt : std::optional(size.x);
    zone.hitboxHeight = size.y == zone.size.y ? std::nullopt : std::optional(size.y);
}

Grips hitboxGrips(const ToolContext& context) {
    Grips grips;
    const Handle handle = context.soleSelection();
    const Zone* zone = handle == Handle::None ? nullptr : context.document.level()[handle].as<Zone>();
    if (!zone)
        return grips;
    const Pose pose = context.document.level()[handle].pose();
    const Bounds box = Bounds::around(zone->hitboxOffset, zone->hitboxSize());
    const auto resize = [=](EditBuilder& edit, Vec2 pivot, Vec2 scale) {
        const Transform scaling{.pivot = pose.toLocal(pivot), .scale = scale};
        setHitbox(*edit.change(handle).as<Zone>(), {scaling.point(box.min), scaling.point(box.max)});
    };
    addResizeGrips(grips, context, {pose.toWorld(Pose{box.centre()}), box.size()}, hitboxStep, resize, ink::error);
    Grip centre{.at = pose.toWorld(box.centre()),
                .look = GripLook::Cross,
                .colour = ink::error,
                .step = hitboxStep,
                .hint = JW_TEXT("Drag to move the hitbox. Double-click to make it the whole zone again."),
                .cursor = Qt::SizeAllCursor};
    centre.move = [=](EditBuilder& edit, const Pointer& to) {
        return offsetText(edit.change(handle).as<Zone>()->hitboxOffset = tidy(pose.toLocal(to.at)));
    };
    centre.remove = [=](EditBuilder& edit) {
        Zone& changed = *edit.change(handle).as<Zone>();
        setHitbox(changed, Bounds::around({}, changed.size));
    };
    grips.push_back(std::move(centre));
    return grips;
}

Grips pathToolGrips(const ToolContext& context) {
    Grips grips;
    if (const Handle sole = context.soleSelection(); sole != Handle::None)
        addPathGrips(grips, context, sole);
    return grips;
}

bool canFollowPath(const Object& object) {
    return object.path() || (object.as<Body>() && object.as<Body>()->type == BodyType::Static);
}

} // namespace

BoundsTool::BoundsTool()
    : GripTool(
          JW_TEXT(
              "Drag round the part of the level that the player and the camera must stay in. Ctrl toggles snapping."),
          boundsGrips) {}

std::unique_ptr<Gesture> BoundsTool::pressBeside(const ToolContext& context, const Pointer& pointer) {
    const auto build = [](EditBuilder& edit, Vec2 from, Vec2 to) {
        const Bounds box = boxBetween(from, to);
        if (std::min(box.size().x, box.size().y) >= narrowestBounds) {
            Settings& settings = edit.settings();
            settings.left = box.min.x;
            settings.right = box.max.x;
            settings.bottom = box.min.y;
            settings.top = box.max.y;
        }
        return sizeText(box.size());
    };
    return sweepGesture(context, pointer,
                        {boundsStep, JW_TEXT("Let go at the opposite corner of the level."), false, build});
}

HitboxTool::HitboxTool()
    : GripTool(JW_TEXT("Click a zone, then drag its handles or draw the part of it that acts."), hitboxGrips) {}

std::unique_ptr<Gesture> HitboxTool::pressBeside(const ToolContext& context, const Pointer& pointer) {
    const Handle hit = context.picker.topmost(pointer.at, context.reach(),
                                              [](const Object& object) { return object.kind() == Kind::Zone; });
    if (hit != Handle::None)
        context.document.select({hit});
    const Handle handle = context.soleSelection();
    if (handle == Handle::None || context.document.level()[handle].kind() != Kind::Zone)
        return nullptr;
    const auto build = [handle](EditBuilder& edit, Vec2 from, Vec2 to) {
        Object& object = edit.change(handle);
        const Bounds box = boxBetween(object.pose().toLocal(from), object.pose().toLocal(to));
        if (std::min(box.size().x, box.size().y) >= 0.05)
            setHitbox(*object.as<Zone>(), box);
        return sizeText(box.size());
    };
    return sweepGesture(context, pointer,
                        {hitboxStep, JW_TEXT("Let go at the opposite corner of the hitbox."), false, build});
}

PathTool::PathTool()
    : GripTool(JW_TEXT("Click a platform, box, enemy or snake, then click each place that it should go on to. Shift "
                       "locks the direction."),
               pathToolGrips) {}

std::unique_ptr<Gesture> PathTool::pressBeside(const ToolContext& context, const Pointer& pointer) {
    Document& document = context.document;
    const Handle mover = context.soleSelection();
    const bool chosen = mover != Handle::None && canFollowPath(document.level()[mover]);
    // Once there is a mover, a click on the ground is a waypoint.
    const Handle hit = context.picker.topmost(pointer.at, context.reach(), [&](const Object& object) {
        return chosen ? object.path() != nullptr : canFollowPath(object);
    });
    if (hit != Handle::None) {
        document.select({hit});
    } else if (chosen) {
        document.edit(translated(JW_TEXT("Add waypoint")), [&](EditBuilder& edit) {
            Object& object = edit.change(mover);
            if (Body* body = object.as<Body>())
                body->type = BodyType::Kinematic;
            Path& path = *object.path();
            Pointer way = pointer;
            way.at -= object.position + path.travel;
            const Vec2 leg = lockedDirection({}, context.onGrid(way), pointer);
            if (path.moves() && leg != Vec2{})
                path.via.push_back(path.travel);
            path.travel = neat(path.travel + leg);
        });
    }
    return nullptr;
}

} // namespace jw::inline tools
