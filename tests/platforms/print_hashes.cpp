#include "game/sim/recording.h"
#include "game/xml/level_xml.h"

#include <cinttypes>
#include <cstdio>

// Reads what gather_levels wrote, plays each run of each level, and prints the hash of every tick.
namespace jw {
namespace {

std::string readField() {
    std::string text;
    for (int next = std::getchar(); next > 0; next = std::getchar())
        text += static_cast<char>(next);
    return text;
}

Failure playRuns(const std::string& name, const std::string& text) {
    const Result<Level> level = readLevel(text);
    if (!level)
        return level.problem();
    for (const Handle run : level->ofKind(Kind::Run)) {
        const Result<Recording> recording = recordingOf(*level, *(*level)[run].as<Run>());
        if (!recording)
            return recording.problem();
        Result<Simulation> simulation = Simulation::create(*level, {recording->start});
        if (!simulation)
            return simulation.problem();
        for (const Input& input : recording->inputs) {
            simulation->tick(input);
            std::printf("%s, run %s, tick %d: %016" PRIx64 "\n", name.c_str(), (*level)[run].id.c_str(),
                        simulation->ticks(), simulation->hash());
        }
    }
    return {};
}

} // namespace
} // namespace jw

int main() {
    for (std::string name = jw::readField(); !name.empty(); name = jw::readField())
        if (const jw::Failure failure = jw::playRuns(name, jw::readField())) {
            std::fprintf(stderr, "%s cannot be played: %s\n", name.c_str(), std::string(failure->code).c_str());
            return 1;
        }
}
