#include "game/level/edits/references.h"

#include "game/level/handle_set.h"
#include "game/level/limits.h"
#include "game/level/objects/far_pickup.h"
#include "game/level/tiles/sprite_tiles.h"

#include <algorithm>
#include <random>
#include <unordered_set>

namespace jw::inline level {
namespace {

bool namesObject(const CustomProperty& property) { return property.type == CustomType::Object; }

template <class Visit> void visitCustomIds(const SharedValue<Extras>& extras, const Visit& visit) {
    for (const CustomProperty& property : extras->properties) {
        if (namesObject(property))
            visit(property.value);
    }
}

template <class Visit> void visitCustomIds(SharedValue<Extras>& extras, const Visit& visit) {
    if (std::ranges::none_of(extras->properties, namesObject))
        return;
    for (CustomProperty& property : extras.edit().properties) {
        if (namesObject(property))
            visit(property.value);
    }
}

// These two walk a const object and a changeable one alike. They are written out, not driven by the property tables,
// because every edit pays for them; a test holds them to the tables.
template <class AnObject, class Visit> void visitIds(AnObject& object, const Visit& visitAny) {
    const auto visit = [&visitAny](auto& id) {
        if (!id.empty())
            visitAny(id);
    };
    visit(object.parent);
    if (auto* body = object.template as<Body>()) {
        visit(body->material);
        for (auto& shape : body->shapes)
            visitCustomIds(shape.extras, visit);
    } else if (auto* joint = object.template as<Joint>()) {
        for (auto* id : {&joint->a, &joint->b, &joint->joint1, &joint->joint2})
            visit(*id);
    } else if (auto* zone = object.template as<Zone>()) {
        visit(zone->on);
        // Only within one level is the door that it arrives at an object of that level.
        if (zone->type == ZoneType::Door && zone->to.empty())
            visit(zone->at);
    } else if (auto* sprite = object.template as<Sprite>()) {
        visit(sprite->on);
        if (namesTileset(*sprite))
            visit(sprite->region);
    } else if (auto* tiles = object.template as<Tiles>()) {
        std::ranges::for_each(tiles->tilesets, visit);
    } else if (auto* terrain = object.template as<Terrain>()) {
        std::ranges::for_each(terrain->materials, visit);
        std::ranges::for_each(terrain->tilesets, visit);
    } else if (auto* material = object.template as<Material>()) {
        visit(material->tileset);
    } else if (auto* marker = object.template as<Marker>()) {
        visit(marker->type);
    } else if (auto* region = object.template as<Region>()) {
        visit(region->type);
    } else if (auto* run = object.template as<Run>()) {
        for (auto& pickup : run->collect) {
            if (!FarPickup::parse(pickup))
                visit(pickup);
        }
    }
    if (auto* wires = object.wires()) {
        for (auto& wire : *wires)
            visit(wire.target);
    }
    visitCustomIds(object.extras, visit);
}

template <class AnObject, class Visit> void visitPaths(AnObject& object, const Visit& visitAny) {
    const auto visit = [&visitAny](auto& path) {
        if (!path.empty())
            visitAny(path);
    };
    if (auto* sprite = object.template as<Sprite>()) {
        visit(sprite->image);
    } else if (auto* tileset = object.template as<Tileset>()) {
        visit(tileset->image);
        for (auto& tile : tileset->tiles)
            visit(tile.image);
    } else if (auto* zone = object.template as<Zone>()) {
        visit(zone->next);
        visit(zone->to);
    } else if (auto* speaker = object.template as<Speaker>()) {
        visit(speaker->file);
    } else if (auto* sound = object.template as<Sound>()) {
        visit(sound->file);
    } else if (auto* look = object.template as<Look>()) {
        visit(look->picture.image);
    } else if (auto* instance = object.template as<Instance>()) {
        visit(instance->prefab);
    } else if (auto* type = object.template as<EntityType>()) {
        visit(type->library);
    } else if (auto* run = object.template as<Run>()) {
        for (auto& name : run->collect) {
            std::optional<FarPickup> pickup = FarPickup::parse(name);
            if (!pickup)
                continue;
            visit(pickup->level);
            if constexpr (!std::is_const_v<AnObject>)
                name = pickup->name();
        }
    }
}

/// Whether `object` means nothing once the object called `id` is gone.
bool cannotOutlive(const Object& object, const std::string& id) {
    if (const auto* joint = object.as<Joint>()) {
        const bool geared = joint->type == JointType::Gear && (joint->joint1 == id || joint->joint2 == id);
        if (geared || joint->a == id || joint->b == id)
            return true;
    }
    return object.parent == id || (object.kind() == Kind::Sprite && object.carrier() == id);
}

} // namespace

void forEachReference(const Object& object, const std::function<void(const std::string&)>& visit) {
    visitIds(object, visit);
}

void rewriteReferences(Object& object, const std::function<void(std::string&)>& rewrite) {
    visitIds(object, rewrite);
    if (auto* wires = object.wires())
        std::erase_if(*wires, [](const Wire& wire) { return wire.target.empty(); });
    else if (auto* tiles = object.as<Tiles>())
        std::erase(tiles->tilesets, std::string());
    else if (auto* run = object.as<Run>())
        std::erase(run->collect, std::string());
    if (auto* terrain = object.as<Terrain>()) {
        std::erase(terrain->tilesets, std::string());
        dropUnnamedMaterials(*terrain);
    }
}

void rewriteFiles(Object& object, const std::function<void(std::string&)>& rewrite) { visitPaths(object, rewrite); }

void forEachFile(const Object& object, const std::function<void(const std::string&)>& visit) {
    visitPaths(object, visit);
}

Handles withDescendants(const Level& level, std::span<const Handle> handles) {
    HandleSet seen(level);
    Handles all;
    const auto take = [&](Handle handle) {
        if (level.contains(handle) && seen.insert(handle))
            all.push_back(handle);
    };
    std::ranges::for_each(handles, take);
    for (std::size_t next = 0; next < all.size(); ++next) {
        if (const Object& object = level[all[next]]; isContainer(object.kind()) && !object.id.empty())
            std::ranges::for_each(level.children(object.id), take);
    }
    level.sortByRank(all);
    return all;
}

Handles ancestors(const Level& level, Handle handle) {
    Handles chain;
    for (const Object* object = &level[handle]; !object->parent.empty() && chain.size() <= limits::nesting;) {
        const Handle parent = level.handleOf(object->parent);
        if (parent == Handle::None || parent == handle || std::ranges::find(chain, parent) != chain.end())
            break;
        chain.push_back(parent);
        object = &level[parent];
    }
    return chain;
}

void removeWithDependants(EditBuilder& edit, std::span<const Handle> handles) {
    const Level& level = edit.level();
    Handles pending(handles.begin(), handles.end());
    std::unordered_set<std::string> gone;
    Handles bereft;
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const Handle handle = pending[next];
        if (!edit.peek(handle))
            continue;
        edit.remove(handle);
        if (!level.contains(handle))
            continue;
        // Of several objects with one id, only the first is what others name.
        const std::string& id = level[handle].id;
        if (!level.isReferredTo(id) || level.handleOf(id) != handle)
            continue;
        gone.insert(id);
        for (const Handle referrer : level.referrers(id)) {
            if (const Object* object = edit.peek(referrer))
                (cannotOutlive(*object, id) ? pending : bereft).push_back(referrer);
        }
    }
    std::ranges::sort(bereft);
    bereft.erase(std::unique(bereft.begin(), bereft.end()), bereft.end());
    for (const Handle handle : bereft) {
        if (!edit.peek(handle))
            continue;
        rewriteReferences(edit.change(handle), [&gone](std::string& id) {
            if (gone.contains(id))
                id.clear();
        });
    }
}

namespace {

std::mt19937_64& idEngine() {
    thread_local std::mt19937_64 engine(std::uint64_t{std::random_device()()} << 32 | std::random_device()());
    return engine;
}

} // namespace

void seedRandomIds(std::uint64_t seed) { idEngine().seed(seed); }

std::string randomId(std::string_view prefix) {
    constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz";
    constexpr int letterCount = 9;
    std::string id = std::string(prefix) + '-';
    std::uint64_t bits = idEngine()();
    for (int i = 0; i < letterCount; ++i, bits /= letters.size())
        id += letters[bits % letters.size()];
    return id;
}

std::string randomIdFor(const Object& object) { return randomId(elementName(object)); }

} // namespace jw::inline level
