// Ids, and what objects say of each other.
#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/level/objects/far_pickup.h"
#include "game/level/objects/parts.h"
#include "game/level/properties/values.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

Fix forgetting(const Check& check, const std::string& id) {
    return check.change(JW_TEXT("Remove the link"), [id](Object& object) {
        rewriteReferences(object, [&id](std::string& named) {
            if (named == id)
                named.clear();
        });
    });
}

void checkNamed(const Check& check, const PropertyInfo& property, const std::string& id) {
    const Object* named = check.level.find(id);
    if (id.empty() || (named && (kindSet(named->kind()) & property.targets) != 0))
        return;
    const std::string_view code = property.targets == kindSet(Kind::Body)    ? "missing-body"
                                  : property.targets == kindSet(Kind::Joint) ? "missing-joint"
                                                                             : "missing-object";
    const char* text = named ? JW_TEXT("\"%1\" has %2=\"%3\", but that object is a <%4>, which cannot stand there")
                             : JW_TEXT("\"%1\" has %2=\"%3\", but nothing has that id");
    Problem& problem = check.error(
        code, text, {std::string(property.key), excerpt(id), std::string(named ? elementName(*named) : "")});
    problem.fix =
        check.object.kind() == Kind::Joint && property.key != "parent" ? check.removal() : forgetting(check, id);
}

template <class Owner> void checkNamedBy(const Check& check, const Owner& owner) {
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if (property.type == ValueType::Reference) {
            checkNamed(check, property, std::get<std::string>(property.get(owner)));
        } else if (property.type == ValueType::References) {
            const Value ids = property.get(owner);
            for (const std::string& id : std::get<std::vector<std::string>>(ids)) {
                if (property.key != "collect" || !FarPickup::parse(id))
                    checkNamed(check, property, id);
            }
        }
    }
}

void checkNesting(const Check& check) {
    const Handles chain = ancestors(check.level, check.handle);
    const Object& top = chain.empty() ? check.object : check.level[chain.back()];
    const Fix toTop = check.change(JW_TEXT("Move it to the top level"), [](Object& object) { object.parent.clear(); });
    if (check.level.handleOf(top.parent) == check.handle)
        check.error("parent-cycle", JW_TEXT("\"%1\" lies inside itself")).fix = toTop;
    else if (chain.size() >= limits::nesting)
        check
            .error("too-deep", JW_TEXT("\"%1\" lies deeper than the limit of %2 groups"),
                   {std::to_string(limits::nesting)})
            .fix = toTop;
}

} // namespace

void checkIdentity(const Check& check) {
    const Object& object = check.object;
    if (check.level.repeatsAnId() && !object.id.empty() && check.level.handleOf(object.id) != check.handle) {
        Problem& problem =
            check.error("duplicate-id", JW_TEXT("the id \"%2\" is used more than once"), {excerpt(object.id)});
        problem.fix = check.change(JW_TEXT("Give it a new id"), [](Object& twin) { twin.id = randomIdFor(twin); });
    }
    if (object.kind() == Kind::Player && check.level.firstOfKind(Kind::Player) != check.handle)
        check.error("second-player", JW_TEXT("\"%1\" is a second player; a level has at most one")).fix =
            check.removal();
}

void checkReferences(const Check& check) {
    const Object& object = check.object;
    if (const Body* body = object.as<Body>(); !body || !object.parent.empty() || !body->material.empty())
        checkNamedBy(check, object);
    if (object.wires()) {
        for (const Wire& wire : *object.wires())
            checkNamedBy(check, wire);
    }
    if (isContainer(object.kind()) && !object.parent.empty())
        checkNesting(check);
    for (const CustomProperty& property : object.extras->properties) {
        if (property.type == CustomType::Object && !property.value.empty() && !check.level.find(property.value)) {
            check
                .warning("missing-object",
                         JW_TEXT("the custom property \"%2\" of \"%1\" names \"%3\", but nothing has that id"),
                         {excerpt(property.name), excerpt(property.value)})
                .fix = forgetting(check, property.value);
        }
    }
}

} // namespace jw::inline level
