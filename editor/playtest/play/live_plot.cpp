#include "editor/playtest/play/live_plot.h"

#include "game/draw/draw_list.h"
#include "game/hosts/qt/words.h"
#include "game/sim/simulation.h"

#include <QLocale>

namespace jw::inline playtest {

namespace {

constexpr int plottedTicks = 5 * ticksPerSecond;
constexpr Colour plotColours[] = {rgb(0x5cb8ff), rgb(0xffa94d)};

/// The least of 1, 2, 5, 10, 20 and so on that is not below the value.
double plotCeiling(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(std::max(value, 1.0))));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (value <= factor * decade)
            return factor * decade;
    }
    return 10 * decade;
}

Vec2 anchorInPlay(const Simulation& simulation, const std::string& body, Vec2 anchor) {
    const Handle handle = body.empty() ? Handle::None : simulation.level().handleOf(body);
    if (handle == Handle::None)
        return anchor;
    const std::optional<BodyMotion> motion = simulation.motion(handle);
    return (motion ? motion->pose : simulation.level()[handle].pose()).toWorld(anchor);
}

/// Half way between its anchors.
Vec2 jointInPlay(const Simulation& simulation, const Joint& joint) {
    return lerp(anchorInPlay(simulation, joint.a, joint.anchorA), anchorInPlay(simulation, joint.b, joint.anchorB),
                0.5);
}

void drawPlotCurve(DrawList& list, const std::deque<LivePlot::Sample>& samples, std::size_t which, const Bounds& area,
                   const QString& label) {
    double peak = 0;
    for (const LivePlot::Sample& sample : samples)
        peak = std::max(peak, sample.values[which]);
    const double ceiling = plotCeiling(peak);
    const Bounds graph{area.min, {area.max.x, area.max.y - 20}};
    list.block(graph, rgb(0xffffff, 18));
    Points line;
    for (const LivePlot::Sample& sample : samples) {
        line.push_back({graph.max.x - graph.size().x * (samples.back().tick - sample.tick) / plottedTicks,
                        graph.min.y + graph.size().y * sample.values[which] / ceiling});
    }
    if (line.size() > 1)
        list.line(line, false, plotColours[which], 1.6);
    const QLocale locale;
    list.text(label.arg(locale.toString(samples.back().values[which], 'f', 2)).toStdString(),
              {{area.min.x, graph.max.y}, area.max}, {12, plotColours[which], false, false});
    list.text(locale.toString(ceiling, 'g', 6).toStdString(),
              {{graph.min.x + 3, graph.max.y - 14}, {graph.min.x + 80, graph.max.y}},
              {10, rgb(0xffffff, 150), false, false});
}

} // namespace

void LivePlot::watch(Handle handle) {
    subject_ = handle;
    samples_.clear();
}

void LivePlot::sample(const Simulation& simulation) {
    if (!simulation.level().contains(subject_)) {
        samples_.clear();
        return;
    }
    const int now = simulation.ticks();
    while (!samples_.empty() && samples_.back().tick >= now)
        samples_.pop_back();
    while (!samples_.empty() && samples_.front().tick < now - plottedTicks)
        samples_.pop_front();
    if (const Joint* joint = simulation.level()[subject_].as<Joint>()) {
        place_ = jointInPlay(simulation, *joint);
        const JointReaction reaction = simulation.reaction(subject_).value_or(JointReaction{});
        samples_.push_back({now, {length(reaction.force), std::abs(reaction.torque)}});
    } else if (const std::optional<BodyMotion> motion = simulation.motion(subject_)) {
        place_ = motion->pose.position;
        samples_.push_back({now, {length(motion->velocity), std::abs(motion->spin)}});
    }
}

void LivePlot::draw(DrawList& list, const Level& level) const {
    if (samples_.empty() || !level.contains(subject_))
        return;
    const Viewport world = list.viewport();
    const Object& object = level[subject_];
    const Joint* joint = object.as<Joint>();
    if (object.kind() != Kind::Player) {
        list.ring(place_, 9 / world.scale, rgb(0x141924, 160), 4);
        list.ring(place_, 9 / world.scale, plotColours[0], 2);
    }

    list.setViewport(Viewport::ofPixels(world.size));
    const Bounds card{{world.size.x - 252, world.size.y - 192}, {world.size.x - 12, world.size.y - 12}};
    list.roundedRectangle({card.centre()}, card.size(), 8, rgb(0x141924, 248));
    const Bounds inside = card.grown(-10);
    const std::string title = object.name.empty() ? translated(kindLabel(object)).toStdString() : object.name;
    list.text(title, {{inside.min.x, inside.max.y - 18}, inside.max}, {13, rgb(0xffffff), true, false});
    drawPlotCurve(list, samples_, 0, {{inside.min.x, inside.min.y + 72}, {inside.max.x, inside.min.y + 140}},
                  translated(joint ? JW_TEXT("Force %1 N") : JW_TEXT("Speed %1 m/s")));
    drawPlotCurve(list, samples_, 1, {inside.min, {inside.max.x, inside.min.y + 68}},
                  translated(joint ? JW_TEXT("Torque %1 N·m") : JW_TEXT("Spin %1 °/s")));
    list.setViewport(world);
}

Handle plottableAt(const Simulation& simulation, Vec2 point, double reach) {
    Handle nearest = Handle::None;
    for (const Handle handle : simulation.level().ofKind(Kind::Joint)) {
        const Joint& joint = *simulation.level()[handle].as<Joint>();
        if (joint.type == JointType::Gear || simulation.isGone(handle))
            continue;
        if (const double off = distance(jointInPlay(simulation, joint), point); off < reach) {
            nearest = handle;
            reach = off;
        }
    }
    return nearest != Handle::None ? nearest : simulation.draggableAt(point);
}

} // namespace jw::inline playtest
