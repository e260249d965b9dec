#include "game/solver/solver.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/memory.h"
#include "tests/game/play/headless.h"
#include "tests/game/solver/levels.h"
#include "tests/support/memory_files.h"

#include <algorithm>

namespace jw::bench {
namespace {

constexpr int minute = 60 * ticksPerSecond;

/// Three quarters of a route through the level, then seeded running, jumping and shooting, mostly away from the
/// goal so that play goes on.
Recording restlessPlay(const Level& level, int ticks) {
    Recording recording = recordingOf(findRoute(level)->input);
    recording.inputs.resize(recording.inputs.size() * 3 / 4);
    test::Random random(1);
    while (recording.ticks() < ticks) {
        Buttons buttons = random.chance(0.55) ? Button::Left : Button::Right;
        buttons.set(Button::Jump, random.chance(0.4));
        buttons.set(Button::Fire, random.chance(0.1));
        recording.inputs.insert(recording.inputs.end(), static_cast<std::size_t>(random.integer(5, 40)), {buttons});
    }
    recording.inputs.resize(static_cast<std::size_t>(ticks));
    return recording;
}

void replayRows(const Level& level) {
    const Recording tenMinutes = restlessPlay(level, 10 * minute);
    const double replay = timeMedian(3, [&] { static_cast<void>(computeTrail(level, tenMinutes)); });
    row("replay of 10 minutes", replay, "real time", 600'000, "ms", faster(300));

    const Recording brief = restlessPlay(level, 20 * ticksPerSecond);
    const Handle body = level.ofKind(Kind::Body).front();
    row("trail of a 20 s run after an edit",
        timeMedian(9,
                   [&] {
                       static_cast<void>(computeTrail(test::withObjectMoved(level, body, {0.01, 0}), brief));
                   }),
        "allowed", 100, "ms", within(1));

    Timeline timeline = std::move(*Timeline::resume(gameWithoutFiles(level), tenMinutes, tenMinutes.ticks()));
    test::Random random(2);
    std::vector<double> scrubs(300);
    std::ranges::generate(scrubs, [&] {
        return timeOnce([&] {
            timeline.seek(random.integer(0, timeline.length()));
            timeline.simulation().frame();
        });
    });
    row("slowest of 300 scrubs in a 10-minute run", std::ranges::max(scrubs), "one frame", 1000.0 / 60, "ms",
        within(1));
    row("resuming early in that run", timeOnce([&] {
            timeline.seek(minute + 29);
            timeline.advance({});
        }),
        "allowed", 250, "ms", within(1));

    const Recording hour = restlessPlay(level, 60 * minute);
    const double megabytes = peakGrowth([&] {
        Timeline recorded = std::move(*Timeline::create(gameWithoutFiles(level)));
        for (const Input& input : hour.inputs)
            recorded.advance(input);
    });
    row("an hour's recording, peak resident memory", megabytes, "allowed", 200, "MB", within(1));
}

struct QuietOwner : GameLoop::Owner {
    Hud hud() const override { return {}; }
    bool dragsFrom(Vec2) override { return false; }
    void playOn() override {}
    void takeKey(const KeyCode&) override {}
};

/// Copies of the level, each with a door beside its start that leads to the next. Without threads, so that reading
/// ahead is counted too.
void doorRow(const Level& level) {
    constexpr int rooms = 20;
    const auto pathOf = [](int room) { return "/game/" + std::to_string(room) + ".jwl"; };
    test::MemoryFiles files;
    for (int room = 0; room <= rooms; ++room) {
        Level copy = level;
        copy.add(Object::make("onwards", level[level.player()].position + Vec2{1.5, 0},
                              Zone{.type = ZoneType::Door, .to = fileNameOf(pathOf(room + 1))}));
        files.texts[pathOf(room)] = writeLevel(copy);
    }
    const SerialMode serial;
    QuietOwner owner;
    const test::PlainWords words;
    Playhead run;
    GameLoop loop(GameLoop::Purpose::Playtest, owner, run, words);
    run.adopt(std::make_shared<Timeline>(std::move(*Timeline::create(*openGame(pathOf(0), files)))));
    loop.begin();
    loop.setMode(true, false);
    loop.pressKey("ArrowRight");
    test::textsDrawnBy(loop);
    double slowest = 0;
    while (run.frame().visit < rooms) {
        if (run.tick() > minute || run.failure())
            qFatal("The player does not get through the doors");
        slowest = std::max(slowest, timeOnce([&] {
                               test::playTicks(loop, 1);
                               test::textsDrawnBy(loop);
                           }));
    }
    row("slowest tick and draw list through 20 doors", slowest, "one frame", 1000.0 / 60, "ms", within(1));
}

} // namespace
} // namespace jw::bench

int main() {
    jw::Level largest;
    for (const QString& path : jw::test::releasedLevelPaths())
        if (jw::Level level = jw::test::levelFromFile(path); level.size() > largest.size())
            largest = std::move(level);
    jw::bench::replayRows(largest);
    jw::bench::doorRow(largest);
}
