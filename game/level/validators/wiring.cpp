// Wires, logic gates and what is spawned.
#include "game/level/limits.h"
#include "game/level/objects/spawns.h"
#include "game/level/objects/wires.h"
#include "game/level/properties/property.h"
#include "game/level/properties/values.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

void setSpawns(Object& object, int spawns) {
    if (Group* group = object.as<Group>())
        group->spawns = spawns;
    else if (Instance* instance = object.as<Instance>())
        instance->spawns = spawns;
}

bool isWiredTo(const Check& check, WireAction action) {
    return std::ranges::any_of(check.level.referrers(check.object.id), [&](Handle sender) {
        const std::vector<Wire>* wires = check.level[sender].wires();
        return wires && std::ranges::any_of(*wires, [&](const Wire& wire) {
                   return wire.action == action && wire.target == check.object.id;
               });
    });
}

void checkWire(const Check& check, const Wire& wire) {
    const Handle handle = check.level.handleOf(wire.target);
    const auto offerRemoval = [&](Problem& problem) {
        problem.fix =
            check.change(JW_TEXT("Remove the wire"), [wire](Object& object) { std::erase(*object.wires(), wire); });
    };
    if (handle == Handle::None || !canActOn(wire.action, check.level[handle])) {
        offerRemoval(check.warning(
            "idle-wire", JW_TEXT("a wire of \"%1\" does nothing: action=\"%2\" does not suit its target, \"%3\""),
            {formatValue(findProperty(wire, "action")->get(wire)), excerpt(wire.target)}));
    } else if (!canSendWire(check.object)) {
        offerRemoval(check.warning("idle-wire", JW_TEXT("a wire of \"%1\" does nothing: a <%2> never sends one"),
                                   {std::string(elementName(check.object))}));
    } else if (wire.action == WireAction::Spawn && spawnsOf(check.level[handle]) == 0) {
        const Check group{check.level, handle, check.level[handle], check.around, check.found};
        check
            .warning("spawns-nothing", JW_TEXT("\"%1\" cannot spawn \"%2\", which is there from the start"),
                     {excerpt(displayName(group.object))})
            .fix = group.change(JW_TEXT("Make it absent until it is spawned"), [](Object& it) { setSpawns(it, 1); });
    }
}

/// What one more copy of it takes, beside the object itself.
std::size_t partsOfCopy(const Level& level, const Object& object) {
    std::size_t parts = object.wires() ? object.wires()->size() : 0;
    if (const Body* body = object.as<Body>())
        for (const Shape& shape : body->shapes)
            parts += 1 + shape.points.size();
    if (const Snake* snake = object.as<Snake>())
        parts += static_cast<std::size_t>(std::max(snake->segments, 0));
    for (const Handle sender : level.referrers(object.id))
        if (const std::vector<Wire>* wires = level[sender].wires())
            parts += static_cast<std::size_t>(std::ranges::count(*wires, object.id, &Wire::target));
    return parts + (object.path() ? object.path()->via.size() : 0);
}

/// Of a group, times those of the groups round it.
double copiesOf(const Level& level, Handle group) {
    double copies = 1;
    for (std::size_t depth = 0; group != Handle::None && depth < limits::nesting; ++depth) {
        copies *= spawnsOf(level[group]);
        group = spawningGroupOf(level, group);
    }
    return copies;
}

} // namespace

void checkWiring(const Check& check) {
    if (const std::vector<Wire>* wires = check.object.wires())
        for (const Wire& wire : *wires)
            checkWire(check, wire);
    if (const Logic* logic = check.object.as<Logic>();
        logic && logic->type != LogicType::Timer && !isWiredTo(check, WireAction::Signal))
        check.warning("no-input", JW_TEXT("no wire signals to the logic gate \"%1\", so it never changes")).fix =
            check.removal();
    if (spawnsOf(check.object) > 0 && !isWiredTo(check, WireAction::Spawn))
        check.warning("never-spawned", JW_TEXT("no wire spawns \"%1\", so it never appears")).fix =
            check.change(JW_TEXT("Have it there from the start"), [](Object& object) { setSpawns(object, 0); });
}

void checkTotals(const Level& level, Problems& found) {
    const Surroundings none;
    const auto about = [&](Handle handle) { return Check{level, handle, level[handle], none, found}; };
    if (const Handles gates = level.ofKind(Kind::Logic); gates.size() > limits::logicGates)
        about(gates[limits::logicGates])
            .error("too-many-gates", JW_TEXT("\"%1\" is past the limit of %2 logic gates in a level"),
                   {std::to_string(limits::logicGates)});

    double objects = 0;
    double parts = 0;
    for (const Handle group : spawningGroups(level)) {
        const double copies = copiesOf(level, group);
        for (const Handle member : spawnedWith(level, group)) {
            const Handle home = spawningGroupOf(level, member);
            if (isCopiedBySpawning(level[member]) && (home == group || home == Handle::None)) {
                objects += copies;
                parts += (copies - 1) * static_cast<double>(partsOfCopy(level, level[member]));
            }
        }
        if (objects <= limits::spawnedObjects && parts <= limits::elements)
            continue;
        const Check check = about(group);
        Problem& problem = check.error("too-many-spawned",
                                       JW_TEXT("with the copies of \"%1\", the level can spawn more than the limit of "
                                               "%2 objects, or of %3 shapes, points and wires"),
                                       {std::to_string(limits::spawnedObjects), std::to_string(limits::elements)});
        if (spawnsOf(level[group]) > 1)
            problem.fix = check.change(JW_TEXT("Spawn one at a time"), [](Object& object) { setSpawns(object, 1); });
        return;
    }
}

} // namespace jw::inline level
