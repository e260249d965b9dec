#include "game/sim/recording.h"

#include "game/level/limits.h"
#include "game/level/properties/property.h"

#include <algorithm>

namespace jw::inline sim {

Recording recordingOf(std::span<const Buttons> script) {
    Recording recording;
    recording.inputs.reserve(script.size());
    for (const Buttons buttons : script)
        recording.inputs.push_back({buttons});
    return recording;
}

Result<Recording> recordingOf(const Level& level, const Run& run) {
    const Result<InputScript> script = parseInputScript(run.input);
    if (!script)
        return script.problem();
    Recording recording = recordingOf(*script);
    for (const std::string& name : run.abilities) {
        if (abilityNamed(name) == Ability::None)
            return Problem{
                .code = "bad-value",
                .message = {JW_TEXT("\"%1\" is no ability; use air-jump, wall-jump, dash or shot."), {name}}};
        recording.abilities.add(abilityNamed(name));
    }
    if (run.startX || run.startY) {
        const Vec2 placed = level.player() == Handle::None ? Vec2{} : level[level.player()].position;
        recording.start = Vec2{run.startX.value_or(placed.x), run.startY.value_or(placed.y)};
    }
    for (const Drag& drag : run.drags) {
        const auto first = static_cast<std::size_t>(drag.tick);
        const std::size_t end = first + drag.points.size();
        if (drag.tick < 0 || end > static_cast<std::size_t>(limits::scriptTicks))
            return Problem{.code = "bad-drag",
                           .message = {JW_TEXT("A drag must lie between tick 0 and tick %1."),
                                       {std::to_string(limits::scriptTicks)}}};
        recording.inputs.resize(std::max(recording.inputs.size(), end));
        for (std::size_t tick = first; tick < end; ++tick)
            recording.inputs[tick].drag = drag.points[tick - first];
    }
    return recording;
}

Run runOf(const Recording& recording) {
    Run run;
    InputScript script;
    script.reserve(recording.inputs.size());
    bool dragging = false;
    for (const Input& input : recording.inputs) {
        if (input.drag) {
            if (!dragging)
                run.drags.push_back({.tick = static_cast<int>(script.size())});
            run.drags.back().points.push_back(*input.drag);
        }
        dragging = input.drag.has_value();
        script.push_back(input.buttons);
    }
    run.input = formatInputScript(script);
    for (const Ability ability : allAbilities)
        if (recording.abilities.has(ability))
            run.abilities.emplace_back(choiceOf(ability).key);
    if (recording.start) {
        run.startX = recording.start->x;
        run.startY = recording.start->y;
    }
    return run;
}

} // namespace jw::inline sim
