#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"
#include "game/level/validators/surroundings.h"

namespace jw::inline level {

/// What a validator is given: one object, and somewhere to say what is wrong with it.
struct Check {
    const Level& level;
    Handle handle; ///< Handle::None while the level's own settings are checked.
    const Object& object;
    const Surroundings& around;
    Problems& found;

    /// The message's first argument is the object's name; these give the others.
    Problem& error(std::string_view code, const char* text, std::vector<std::string> more = {}) const;
    Problem& warning(std::string_view code, const char* text, std::vector<std::string> more = {}) const;
    /// A fix that changes only this object.
    Fix change(const char* label, std::function<void(Object&)> mend) const;
    Fix removal() const;
    /// Null unless the id names a body.
    const Body* bodyCalled(const std::string& id) const;
};

void checkSettings(const Check& check);
/// The limits on logic gates and on what can be spawned.
void checkTotals(const Level& level, Problems& found);

// Each may assume that those before it found no error, as validate.cpp lists them.
void checkValues(const Check& check);
void checkIdentity(const Check& check);
void checkReferences(const Check& check);
void checkShapes(const Check& check);
void checkMass(const Check& check);
void checkJoint(const Check& check);
void checkContents(const Check& check);
void checkCells(const Check& check);

// These only warn.
void checkJointFit(const Check& check);
void checkPlacement(const Check& check);
void checkOverlap(const Check& check);
void checkRules(const Check& check);
void checkWiring(const Check& check);
void checkIdleTiles(const Check& check);
void checkBuriedHazard(const Check& check);

/// All the problems of one object.
void validateObject(const Level& level, Handle handle, const Surroundings& around, Problems& found);
/// The problems of the level as a whole.
Problems validateSettings(const Level& level);

} // namespace jw::inline level
