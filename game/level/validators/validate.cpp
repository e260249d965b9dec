#include "game/level/validators/validate.h"

#include "game/level/stretches.h"
#include "game/level/validators/check.h"

#include <algorithm>
#include <utility>

namespace jw::inline level {
namespace {

using Validator = void (*)(const Check&);

/// A stage runs only if those before it found no error in the object, so it can trust its numbers and references.
const std::array<std::vector<Validator>, 3>& stages() {
    static const std::array<std::vector<Validator>, 3> all{{
        {checkValues, checkIdentity, checkReferences},
        {checkShapes, checkMass, checkJoint, checkContents, checkCells},
        {checkJointFit, checkPlacement, checkOverlap, checkRules, checkWiring, checkIdleTiles,
         checkBuriedHazard}, // These only warn.
    }};
    return all;
}

void runStages(const Check& check, std::size_t count) {
    const std::size_t first = check.found.size();
    for (std::size_t stage = 0; stage < count && !hasErrors(std::span(check.found).subspan(first)); ++stage) {
        for (const Validator validator : stages()[stage])
            validator(check);
    }
}

Problems runStagesOnAll(const Level& level, const Surroundings& around, std::size_t count,
                        const Cancelled& cancelled = {}) {
    std::vector<Problems> stretches = mapStretches(level, [&](std::span<const Handle> handles) {
        Problems found;
        for (const Handle handle : handles) {
            if (!cancelled())
                runStages({level, handle, level[handle], around, found}, count);
        }
        return found;
    });
    Problems all = validateSettings(level);
    for (Problems& found : stretches)
        std::ranges::move(std::exchange(found, {}), std::back_inserter(all));
    return all;
}

/// Whether any validator will ask for the surroundings, which cost as much to gather as all else does to check.
bool needsSurroundings(const Level& level) {
    return level.player() != Handle::None || !groundLayers(level).empty() ||
           level.firstOfKind(Kind::Zone) != Handle::None || level.firstOfKind(Kind::Sound) != Handle::None ||
           level.firstOfKind(Kind::Look) != Handle::None ||
           std::ranges::any_of(level.handles(), [&level](Handle handle) {
               const auto* body = level[handle].as<Body>();
               return body && body->type == BodyType::Dynamic;
           });
}

} // namespace

void validateObject(const Level& level, Handle handle, const Surroundings& around, Problems& found) {
    runStages({level, handle, level[handle], around, found}, stages().size());
}

Problems validateSettings(const Level& level) {
    Object root;
    root.name = level.settings().name.empty() ? "level" : level.settings().name;
    root.line = level.settings().line.number;
    Problems found;
    checkSettings({level, Handle::None, root, Surroundings(), found});
    checkTotals(level, found);
    return found;
}

Problems validate(const Level& level) {
    return runStagesOnAll(level, needsSurroundings(level) ? Surroundings(level) : Surroundings(), stages().size());
}

Problems findErrors(const Level& level, const Cancelled& cancelled) {
    Problems found = runStagesOnAll(level, {}, stages().size() - 1, cancelled);
    std::erase_if(found, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return found;
}

} // namespace jw::inline level
