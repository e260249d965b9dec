#include "game/sim/box2d_values.h"
#include "game/sim/simulation.h"
#include "tests/bench/sim/plain/plain_world.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/levels.h"

namespace jw {
namespace {

using Tick = std::function<void()>;

Tick ourTick(const Level& level) {
    return [simulation = std::make_shared<Simulation>(std::move(*Simulation::create(level)))] {
        simulation->tick(Button::Right);
    };
}

Tick plainTick(const Level& level) {
    using Role = bench::PlainBox::Role;
    std::vector<bench::PlainBox> boxes;
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        const Body* body = object.as<Body>();
        const Role role = !body ? Role::Player : body->type == BodyType::Static ? Role::Ground : Role::Crate;
        boxes.push_back({role, toFloat(object.position.x), toFloat(object.position.y), toFloat(object.size()->x),
                         toFloat(object.size()->y)});
    }
    return bench::plainWorld(boxes);
}

/// The two take turns, so that a busy machine slows both alike.
void compareTicks(const std::string& work, const Tick& ourWork, const std::string& beside, const Tick& theirWork,
                  bench::Target target) {
    constexpr int warmUp = 120;
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int tick = 0; tick < warmUp + 400; ++tick) {
        const double our = bench::timeOnce(ourWork);
        const double their = bench::timeOnce(theirWork);
        if (tick >= warmUp) {
            ours.push_back(our);
            theirs.push_back(their);
        }
    }
    bench::row(work, bench::median(ours), beside, bench::median(theirs), "ms", target);
}

Level staticBoxes(int columns, int rows) {
    Level level;
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            level.add(makeBox("b" + std::to_string(level.size()), BodyType::Static, {column * 1.0, row * -3.0}));
    level.add(Object::make("hero", {0, 1}, Player{}));
    return level;
}

/// In chains of ten, each from a lever that nobody pulls.
Level withIdleGates(Level level, int gates) {
    for (int i = 0; i < gates; ++i) {
        const auto name = [](int number) { return "g" + std::to_string(number); };
        if (i % 10 == 0)
            level.add(Object::make("lever" + name(i), {i * 0.1, 20},
                                   Zone{.type = ZoneType::Lever, .wires = {{name(i), WireAction::Signal, {}}}}));
        Logic gate{.type = static_cast<LogicType>(i % 7)};
        // One whose input is on is not idle.
        if (gate.type == LogicType::Timer && i % 10 != 0)
            gate.type = LogicType::And;
        if (i % 10 != 9)
            gate.wires.push_back({name(i + 1), WireAction::Signal, {}});
        level.add(Object::make(name(i), {i * 0.1, 22}, gate));
    }
    return level;
}

} // namespace
} // namespace jw

int main() {
    using namespace jw;
    compareTicks("a tick with 100,000 static boxes and the player", ourTick(staticBoxes(1000, 100)),
                 "the same run on only the 100 boxes under it", ourTick(staticBoxes(100, 1)), bench::within(2));
    compareTicks("a tick with 1,000 idle logic gates", ourTick(withIdleGates(staticBoxes(100, 1), 1000)),
                 "the same level without them", ourTick(staticBoxes(100, 1)), bench::within(1.1));
    compareTicks("a tick with 1,000 awake crates", ourTick(bench::awakeCrates()), "plain Box2D, the same crates",
                 plainTick(bench::awakeCrates()), bench::within(1.25));
}
