#include "tests/game/sim/trial.h"

#include "tests/support/newest_level.h"

#include <algorithm>

namespace jw::test {
namespace {

template <class T> T valueOrEnd(Result<T> result) {
    if (!result)
        qFatal("%s", result.problem().message.english().c_str());
    return std::move(*result);
}

} // namespace

Trial::Trial(const Level& level, const SimulationOptions& options)
    : sim(valueOrEnd(Simulation::create(level, options))) {}

Trial::Trial(std::string_view objects, std::string_view rootAttributes)
    : Trial(newestLevelFrom(objects, rootAttributes)) {}

Trial& Trial::play(std::string_view script, const std::function<void()>& eachTick) {
    for (const Buttons buttons : valueOrEnd(parseInputScript(script))) {
        sim.tick(buttons);
        events.insert(events.end(), sim.events().begin(), sim.events().end());
        if (eachTick)
            eachTick();
    }
    return *this;
}

Trial& Trial::wait(int ticks, const std::function<void()>& eachTick) {
    return ticks == 0 ? *this : play("idle*" + std::to_string(ticks), eachTick);
}

BodyMotion Trial::motion(std::string_view id) const {
    const std::optional<BodyMotion> motion = sim.motion(handle(id));
    if (!motion)
        qFatal("%s does not move", std::string(id).c_str());
    return motion.value_or(BodyMotion{});
}

double Trial::apex(std::string_view script) {
    double highest = feet();
    play(script, [&] { highest = std::max(highest, feet()); });
    return highest;
}

int Trial::count(EventType type) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& it) { return it.type == type; }));
}

int Trial::firstTick(EventType type) const {
    const auto found = std::find_if(events.begin(), events.end(), [&](const Event& it) { return it.type == type; });
    return found == events.end() ? -1 : found->tick;
}

QString Trial::ids(EventType type) const {
    QStringList ids;
    for (const Event& event : events)
        if (event.type == type)
            ids << (event.object == Handle::None ? "-" : QString::fromStdString(sim.level()[event.object].id));
    return ids.join(' ');
}

} // namespace jw::test
