#include "game/level/edits/definitions.h"

#include <algorithm>
#include <utility>

namespace jw::inline level {
namespace {

bool sameCustomProperties(const Object& a, const Object& b) {
    return std::ranges::equal(a.extras->properties, b.extras->properties, [](const auto& one, const auto& other) {
        // The object that one names is of its own level.
        return one.name == other.name && one.type == other.type && one.choices == other.choices &&
               (one.type == CustomType::Object || one.value == other.value);
    });
}

/// What a type, a material or a layer is called is part of it: a chest is no key, though neither has a field.
bool sameContent(const Object& a, const Object& b) {
    if (a.kind() != b.kind())
        return false;
    if (const Layer* layer = a.as<Layer>())
        return displayName(a) == displayName(b) && layer->parallax == b.as<Layer>()->parallax;
    const EntityType* type = a.as<EntityType>();
    if (!type)
        return a.data == b.data && sameCustomProperties(a, b) &&
               (!a.as<Material>() || displayName(a) == displayName(b));
    const EntityType& other = *b.as<EntityType>();
    // Both follow one entry of a shared file, however long ago each last did.
    if (!type->library.empty() && type->library == other.library && a.id == b.id)
        return true;
    return displayName(a) == displayName(b) && type->icon == other.icon && type->colour == other.colour &&
           sameCustomProperties(a, b);
}

} // namespace

Handles tilesetsFirst(const Level& level) {
    Handles handles(level.handles().begin(), level.handles().end());
    std::stable_partition(handles.begin(), handles.end(), [&](Handle it) { return level[it].kind() == Kind::Tileset; });
    return handles;
}

Definitions::Definitions(const Level& level) : level_(level) {
    for (const KindTraits& row : kindTable)
        if (row.has(Trait::Definition) || row.kind == Kind::Layer)
            for (const Handle handle : level.ofKind(row.kind))
                known_.emplace(level[handle].id, Known{level.share(handle)});
}

std::string Definitions::find(const Object& definition) const {
    const auto matches = [&](const auto& entry) { return sameContent(*entry.second.object, definition); };
    auto found = known_.find(definition.id);
    if (found == known_.end() || !matches(*found))
        found = std::ranges::find_if(known_, matches);
    return found == known_.end() ? std::string() : found->first;
}

std::string Definitions::adopt(Object definition) {
    std::string id = find(definition);
    if (!id.empty())
        return id;
    id = definition.id;
    while (id.empty() || known_.contains(id) || level_.find(id))
        id += '+';
    redefine(id, std::move(definition));
    return id;
}

void Definitions::redefine(const std::string& id, Object definition) {
    if (definition.id != id) {
        definition.name = displayName(definition);
        definition.id = id;
        // A shared file knows a type by its id.
        if (EntityType* type = definition.as<EntityType>())
            type->library.clear();
    }
    known_[id] = {std::make_shared<const Object>(std::move(definition)), true};
}

Handle Definitions::bring(EditBuilder& edit, const std::string& id) {
    const auto found = known_.find(id);
    if (found == known_.end() || !std::exchange(found->second.waits, false))
        return Handle::None;
    if (const Material* material = found->second.object->as<Material>())
        bring(edit, material->tileset);
    const Handle handle = level_.handleOf(id);
    if (handle == Handle::None)
        return edit.add(*found->second.object);
    edit.change(handle) = *found->second.object;
    edit.change(handle).rank = level_[handle].rank;
    return handle;
}

} // namespace jw::inline level
