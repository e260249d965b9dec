#include "editor/tools/create/bridge_tool.h"

#include "editor/document/document.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/sweep.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <QCoreApplication>

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr double usualPlank = 0.75;
constexpr double shortestPlank = 0.1;
constexpr double plankThickness = 0.2;
/// Heavy enough that the hinges do not stretch under the player. A short plank is denser, and as heavy.
constexpr double plankDensity = 8;
/// As a share of the span. A chain that is laid straight pulls its hinges apart.
constexpr double bridgeSag = 0.04;
/// Box2D lets a longer chain stretch by the square of its count, until it falls apart. So its planks weigh less, and
/// have more inertia against the player.
constexpr double steadyPlanks = 12;
constexpr const char* bridgeName = JW_TEXT("Rope bridge");

std::string postAt(const ToolContext& context, const Level& base, Vec2 point) {
    const Handle post = context.picker.topmostNamed(point, context.reach(), [&](const Object& object) {
        return object.kind() == Kind::Body && base.find(object.id);
    });
    return post == Handle::None ? std::string() : context.document.level()[post].id;
}

/// Returns the group.
Handle layBridge(EditBuilder& edit, const ToolContext& context, Vec2 from, Vec2 to, int count) {
    Object group = Object::make(randomId("bridge"), {}, Group{});
    group.name = translated(bridgeName).toStdString();
    const Handle handle = addToActiveLayer(edit, context.document, group);
    const auto hinge = [&](int i) {
        const double t = static_cast<double>(i) / count;
        return lerp(from, to, t) - Vec2{0, 4 * t * (1 - t) * bridgeSag * std::abs(to.x - from.x)};
    };
    const double excess = std::max(count / steadyPlanks, 1.0);
    std::string before = postAt(context, edit.level(), from);
    Pose frameBefore = frameOf(edit.level(), before);
    for (int i = 0; i <= count; ++i) {
        std::string next = i == count ? postAt(context, edit.level(), to) : randomId("plank");
        Pose frame = frameOf(edit.level(), next);
        if (i < count) {
            const Vec2 way = hinge(i + 1) - hinge(i);
            const double angle = tidy(std::remainder(angleOf(way), 180));
            // The hinges are on its top, so that the deck has no lip at either bank.
            const Vec2 centre = hinge(i) + way / 2 + rotated({0, -plankThickness / 2}, angle);
            Object plank = makeBox(next, BodyType::Dynamic, tidy(centre), {tidy(length(way)), plankThickness});
            plank.angle = angle;
            plank.parent = group.id;
            plank.as<Body>()->shapes.front().density =
                std::round(plankDensity * excess * std::max(usualPlank / length(way), 1.0));
            plank.as<Body>()->angularDamping = 1;
            plank.as<Body>()->gravityScale = tidy(1 / (excess * excess));
            frame = plank.pose();
            edit.add(std::move(plank));
        }
        Joint pin{.a = before,
                  .b = next,
                  .anchorA = tidy(frameBefore.toLocal(hinge(i))),
                  .anchorB = tidy(frame.toLocal(hinge(i)))};
        if (i == count) {
            std::swap(pin.a, pin.b);
            std::swap(pin.anchorA, pin.anchorB);
        }
        Object joint = Object::make(randomId("joint"), {}, pin);
        joint.parent = group.id;
        edit.add(std::move(joint));
        before = std::move(next);
        frameBefore = frame;
    }
    return handle;
}

} // namespace

QString BridgeTool::hint() const {
    return translated(
        JW_TEXT("Drag from one end of the bridge to the other. The status bar sets the number of planks."));
}

std::unique_ptr<Gesture> BridgeTool::press(const ToolContext& context, const Pointer& pointer) {
    const auto group = std::make_shared<Handle>();
    const auto build = [context, group, wanted = planks_](EditBuilder& edit, Vec2 from, Vec2 to) {
        const double span = distance(from, to);
        const int most = static_cast<int>(std::min<double>(mostPlanks, span / shortestPlank));
        if (most < 2)
            return QString();
        const int count = std::clamp(wanted > 0 ? wanted : static_cast<int>(std::lround(span / usualPlank)), 2, most);
        *group = layBridge(edit, context, from, to, count);
        return QCoreApplication::translate("jw::tools::BridgeTool", "%n plank(s)", nullptr, count);
    };
    return sweepGesture(context, pointer,
                        {JW_TEXT("Add rope bridge"), JW_TEXT("Let go at the far end of the bridge."), true, build,
                         [context, group] { context.document.select({*group}); }});
}

} // namespace jw::inline tools
