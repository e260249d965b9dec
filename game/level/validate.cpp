#include "game/level/validate.h"

#include "game/level/bounds_grid.h"
#include "game/level/extent.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw {
namespace {

using Validator = void (*)(const Check&);

/// A stage runs only if those before it found no error in the object, so it can trust its numbers and references.
const std::array<std::vector<Validator>, 3>& stages() {
    static const std::array<std::vector<Validator>, 3> all{{
        {checkValues, checkIdentity, checkReferences},
        {checkShapes, checkMass, checkJoint, checkContents},
        {checkJointFit, checkPlacement, checkOverlap, checkRules}, // These only warn.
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

} // namespace

void validateObject(const Level& level, Handle handle, const BoundsGrid& bodies, Problems& found) {
    runStages({level, handle, level[handle], bodies, found}, stages().size());
}

Problems validateSettings(const Level& level) {
    Object root;
    root.name = level.settings().name.empty() ? "level" : level.settings().name;
    root.line = level.settings().line.number;
    Problems found;
    checkSettings({level, Handle::None, root, BoundsGrid(), found});
    return found;
}

BoundsGrid gridOfBodies(const Level& level) {
    BoundsGrid grid;
    for (const Handle handle : level.ofKind(Kind::Body))
        grid.insert(handle, objectBounds(level, level[handle]));
    return grid;
}

Problems validate(const Level& level) {
    Problems found = validateSettings(level);
    const bool anythingFalls =
        level.player() != Handle::None || std::ranges::any_of(level.handles(), [&level](Handle handle) {
            const auto* body = level[handle].as<Body>();
            return body && body->type == BodyType::Dynamic;
        });
    const BoundsGrid bodies = anythingFalls ? gridOfBodies(level) : BoundsGrid();
    for (const Handle handle : level.handles())
        validateObject(level, handle, bodies, found);
    return found;
}

Problems findErrors(const Level& level) {
    Problems found = validateSettings(level);
    const BoundsGrid unused;
    for (const Handle handle : level.handles())
        runStages({level, handle, level[handle], unused, found}, stages().size() - 1);
    std::erase_if(found, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return found;
}

} // namespace jw
