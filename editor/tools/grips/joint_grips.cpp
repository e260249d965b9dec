#include "editor/document/document.h"
#include "editor/tools/figures.h"
#include "editor/tools/grips/grip.h"
#include "game/base/geometry.h"
#include "game/base/message.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr double arcPixels = 56;
constexpr double axisPixels = 84;

/// A joint as it lies in the world.
struct JointLayout {
    JointLayout(const Level& level, const Joint& joint, const CanvasView& view)
        : a(frameOf(level, joint.a)), b(frameOf(level, joint.b)), ends(jointAnchors(level, joint)),
          axis(rotated({1, 0}, a.angle + joint.axisAngle())), arc(view.metres(arcPixels)),
          slides(joint.type == JointType::Prismatic || joint.type == JointType::Wheel) {
        // Limits are shown as the places that the arm to b's centre can reach.
        const Vec2 arm = b.position - ends[1];
        armAngle = !joint.b.empty() && length(arm) > 0.05 ? angleOf(arm) : b.angle;
        zeroAngle = armAngle - (b.angle - a.angle - jointReferenceAngle(level, joint));
        const bool unset = !joint.limit && joint.lower == 0 && joint.upper == 0;
        const double spare = slides ? std::max(0.25, std::round(view.metres(40) * 4) / 4) : 45;
        limits = unset ? std::array{-spare, spare} : std::array{joint.lower, joint.upper};
    }
    Vec2 limitPoint(double value) const {
        return slides ? ends[0] + axis * value : ends[0] + rotated({arc, 0}, zeroAngle + value);
    }

    Pose a;
    Pose b;
    std::array<Vec2, 2> ends;
    Vec2 axis;
    double arc;
    bool slides;
    double armAngle = 0;
    double zeroAngle = 0;
    std::array<double, 2> limits{};
};

Grip jointGrip(Handle handle, Vec2 at, const char* hint, const std::function<QString(Joint&, const Pointer&)>& move) {
    return {.at = at,
            .colour = ink::joint,
            .step = JW_TEXT("Edit joint"),
            .hint = hint,
            .move = [=](EditBuilder& edit, const Pointer& to) { return move(*edit.change(handle).as<Joint>(), to); }};
}

void addAnchorGrips(Grips& grips, Handle handle, const Joint& joint, const JointLayout& layout) {
    if (!jointSpans(joint.type) && joint.type != JointType::Motor &&
        distance(layout.ends[0], layout.ends[1]) < weldDistance) {
        grips.push_back(jointGrip(handle, layout.ends[0], JW_TEXT("Drag to move the pin. Alt moves only one anchor."),
                                  [=](Joint& changed, const Pointer& to) {
                                      changed.anchorA = tidy(layout.a.toLocal(to.at));
                                      if (!to.alt)
                                          changed.anchorB = tidy(layout.b.toLocal(to.at));
                                      return QString();
                                  }));
        return;
    }
    for (std::size_t end = 0; end < (joint.type == JointType::Motor ? 1U : 2U); ++end)
        grips.push_back(jointGrip(
            handle, layout.ends[end], JW_TEXT("Drag to move this anchor."), [=](Joint& changed, const Pointer& to) {
                const Vec2 at = lockedDirection(layout.ends[1 - end], to.at, to);
                (end == 0 ? changed.anchorA : changed.anchorB) = tidy((end == 0 ? layout.a : layout.b).toLocal(at));
                return metresText(distance(at, layout.ends[1 - end]));
            }));
}

void addLimitGrips(Grips& grips, const ToolContext& context, Handle handle, const JointLayout& layout) {
    for (std::size_t end = 0; end < 2; ++end) {
        const auto move = [=](Joint& changed, Pointer to) {
            std::array limits = layout.limits;
            if (layout.slides) {
                to.at = {dot(to.at - layout.ends[0], layout.axis), 0};
                limits[end] = context.onGrid(to).x;
            } else {
                const double free =
                    limits[end] + std::remainder(angleOf(to.at - layout.ends[0]) - layout.zeroAngle - limits[end], 360);
                limits[end] = to.shift ? toAngleStep(free) : std::round(free) + 0.0;
            }
            limits[end] = end == 0 ? std::min(limits[0], limits[1]) : std::max(limits[0], limits[1]);
            changed.limit = true;
            changed.lower = limits[0];
            changed.upper = limits[1];
            return layout.slides ? metresText(limits[end]) : degreesText(limits[end]);
        };
        Grip grip = jointGrip(handle, layout.limitPoint(layout.limits[end]),
                              JW_TEXT("Drag to set this limit. Double-click to switch the limits off."), move);
        grip.snapsAt = grip.at;
        // Beside the bar, where it leaves the anchor free.
        if (layout.slides)
            grip.at += rotated(layout.axis, end == 0 ? -90 : 90) * context.view.metres(14);
        grip.look = GripLook::Square;
        grip.snaps = false;
        grip.remove = [handle](EditBuilder& edit) { edit.change(handle).as<Joint>()->limit = false; };
        grips.push_back(std::move(grip));
    }
}

Grip axisGrip(const ToolContext& context, Handle handle, const JointLayout& layout) {
    Grip grip = jointGrip(handle, layout.ends[0] + layout.axis * context.view.metres(axisPixels),
                          JW_TEXT("Drag to turn the axis. Shift turns in steps of 15 degrees."),
                          [=](Joint& changed, const Pointer& to) {
                              const double free = angleOf(to.at - layout.ends[0]);
                              const double angle = to.shift ? toAngleStep(free) : std::round(free);
                              changed.axis = tidyAngle(angle - layout.a.angle);
                              return degreesText(angle);
                          });
    grip.look = GripLook::Diamond;
    grip.snaps = false;
    return grip;
}

Grip lengthGrip(const ToolContext& context, Handle handle, const Joint& joint, const JointLayout& layout) {
    const Vec2 way = rotated({1, 0}, angleOf(layout.ends[1] - layout.ends[0]));
    const Vec2 end = layout.ends[0] + way * jointLength(context.document.level(), joint);
    Grip grip = jointGrip(handle, end + rotated(way, 90) * context.view.metres(18),
                          JW_TEXT("Drag to set the length. Double-click for the length as placed."),
                          [=](Joint& changed, Pointer to) {
                              to.at = {dot(to.at - layout.ends[0], way), 0};
                              changed.length = std::max(0.05, context.onGrid(to).x);
                              return metresText(*changed.length);
                          });
    grip.look = GripLook::Diamond;
    grip.snaps = false;
    grip.remove = [handle](EditBuilder& edit) { edit.change(handle).as<Joint>()->length.reset(); };
    return grip;
}

} // namespace

void addJointGrips(Grips& grips, const ToolContext& context, Handle handle) {
    const Joint* joint = context.document.level()[handle].as<Joint>();
    if (!joint || joint->type == JointType::Gear)
        return;
    const JointLayout layout(context.document.level(), *joint, context.view);
    if (layout.slides)
        grips.push_back(axisGrip(context, handle, layout));
    if (layout.slides || joint->type == JointType::Revolute)
        addLimitGrips(grips, context, handle, layout);
    if (joint->type == JointType::Distance || joint->type == JointType::Rope)
        grips.push_back(lengthGrip(context, handle, *joint, layout));
    if (joint->type == JointType::Pulley) {
        for (const auto wheel : {&Joint::pulleyA, &Joint::pulleyB})
            grips.push_back(jointGrip(handle, joint->*wheel, JW_TEXT("Drag to move this pulley."),
                                      [wheel](Joint& changed, const Pointer& to) {
                                          changed.*wheel = to.at;
                                          return QString();
                                      }));
    }
    addAnchorGrips(grips, handle, *joint, layout);
}

void paintJointGuides(Overlay& overlay, const Level& level, const Joint& joint) {
    const CanvasView& view = overlay.view();
    const JointLayout layout(level, joint, view);
    const Qt::PenStyle style = joint.limit ? Qt::SolidLine : Qt::DotLine;
    const Vec2 pin = layout.ends[0];
    if (layout.slides) {
        const Vec2 reach = layout.axis * view.metres(axisPixels);
        const Vec2 across = rotated(layout.axis, 90) * view.metres(14);
        overlay.line(pin - reach, pin + reach, ink::joint, Qt::DashLine, 1);
        overlay.line(layout.limitPoint(layout.limits[0]), layout.limitPoint(layout.limits[1]), ink::joint, style, 3);
        for (const double limit : layout.limits)
            overlay.line(layout.limitPoint(limit) - across, layout.limitPoint(limit) + across, ink::joint, style, 2);
    } else if (joint.type == JointType::Revolute) {
        Points sector{pin};
        const double sweep = std::clamp(layout.limits[1] - layout.limits[0], 0.0, 360.0);
        for (int i = 0; i <= 36; ++i)
            sector.push_back(layout.limitPoint(layout.limits[0] + sweep * i / 36));
        overlay.outline(sector, ink::joint, joint.limit ? 0.25 : 0, style);
        overlay.line(pin, pin + rotated({layout.arc, 0}, layout.armAngle), ink::joint, Qt::DashLine, 1);
    } else if (joint.type == JointType::Distance || joint.type == JointType::Rope) {
        Points arc;
        const double radius = jointLength(level, joint);
        const double half = std::min(60.0, toDegrees(view.metres(60) / std::max(radius, 0.01)));
        for (int i = -8; i <= 8; ++i)
            arc.push_back(pin + rotated({radius, 0}, angleOf(layout.ends[1] - pin) + half * i / 8));
        overlay.polyline(arc, ink::joint, Qt::DashLine);
    }
}

} // namespace jw::inline tools
