#include "game/draw/scene.h"

#include "game/draw/looks/palette.h"
#include "game/level/objects/extent.h"
#include "game/level/stretches.h"

#include <algorithm>
#include <tuple>

namespace jw::inline draw {
namespace {

/// A float at or beyond the value, on the side of `direction`.
float floatBeyond(double value, double direction) {
    return static_cast<float>(std::clamp(value + direction * std::abs(value) * 1.2e-7, -1e30, 1e30));
}

bool movesByItself(const Object& object) {
    if (const Body* body = object.as<Body>())
        return body->type != BodyType::Static;
    const Turret* turret = object.as<Turret>();
    return object.is(Trait::Moves) || (turret && turret->aims);
}

bool seenByPlayers(const Object& object) {
    if (const Body* body = object.as<Body>())
        return !body->hidden;
    if (const Zone* zone = object.as<Zone>())
        return zone->type != ZoneType::Trigger && zone->type != ZoneType::Camera &&
               !(zone->type == ZoneType::Door && zone->seamless);
    if (const Note* note = object.as<Note>())
        return note->inPlay;
    return !object.is(Trait::EditorOnly);
}

bool waitsForWire(const Object& object) {
    return std::visit(
        [](const auto& data) {
            if constexpr (requires { data.startsHidden; })
                return data.startsHidden;
            else if constexpr (requires { data.enabled; })
                return !data.enabled;
            else
                return false;
        },
        object.data);
}

/// Whether the change can alter what containers pass on.
bool touchesContexts(const Change& change) {
    const auto contains = [](const ObjectPtr& object) { return object && isContainer(object->kind()); };
    if (!contains(change.before) && !contains(change.after))
        return false;
    if (!change.before || !change.after)
        return true;
    const Object& a = *change.before;
    const Object& b = *change.after;
    return a.kind() != Kind::Instance || b.kind() != Kind::Instance || a.id != b.id || a.parent != b.parent ||
           a.as<Instance>()->spawns != b.as<Instance>()->spawns;
}

/// Each layer's place from the back: by rank, with the layers inside a layer behind that layer's own objects.
std::unordered_map<std::string_view, std::uint32_t> placeLayers(const Level& level) {
    constexpr std::size_t deepest = 64;
    std::vector<std::pair<std::vector<std::int64_t>, std::string_view>> paths;
    for (const Handle handle : level.ofKind(Kind::Layer)) {
        std::vector<std::int64_t> ranks{std::numeric_limits<std::int64_t>::max()};
        for (const Object* at = &level[handle]; at && ranks.size() < deepest;
             at = at->parent.empty() ? nullptr : level.find(at->parent))
            ranks.push_back(at->rank);
        std::ranges::reverse(ranks);
        paths.emplace_back(std::move(ranks), level[handle].id);
    }
    std::ranges::sort(paths);
    std::unordered_map<std::string_view, std::uint32_t> places;
    for (const auto& path : paths)
        places.emplace(path.second, static_cast<std::uint32_t>(places.size()));
    return places;
}

} // namespace

void Scene::reset(const Level& level) {
    *this = Scene();
    boxes_.resize(level.handleLimit());
    entries_.resize(level.handleLimit());
    pages_.resize((boxes_.size() + pageSize - 1) / pageSize);
    // Each stretch hands back those of its objects that need more than their own slots.
    const auto describeAll = [&](std::span<const Handle> handles) {
        Handles involved;
        for (const Handle handle : handles) {
            describe(level, handle);
            const Object& object = level[handle];
            if (entry(handle).live || isContainer(object.kind()) || !object.parent.empty() || !object.carrier().empty())
                involved.push_back(handle);
        }
        return involved;
    };
    for (const Handles& involved : mapStretches(level, describeAll)) {
        for (const Handle handle : involved) {
            count(level[handle], 1);
            findContext(level[handle], handle);
            if (entry(handle).live)
                live_.insert(live_.end(), handle);
        }
    }
    for (std::size_t page = 0; page < pages_.size(); ++page)
        measurePage(page);
    resolveContexts(level);
}

void Scene::apply(const Level& level, const Edit& edit) {
    if (edit.changes.empty())
        return;
    const std::size_t limit = std::max({boxes_.size(), level.handleLimit(), indexOf(edit.changes.back().handle) + 1});
    boxes_.resize(limit);
    entries_.resize(limit);
    pages_.resize((limit + pageSize - 1) / pageSize);

    // A body is no container and counts for nothing, so what it was need not be read.
    for (const Change& change : edit.changes) {
        if (change.before && entry(change.handle).kind != Kind::Body) {
            contextsStale_ = contextsStale_ || touchesContexts(change);
            count(*change.before, -1);
        }
    }
    std::vector<std::size_t> touched;
    const auto update = [&](Handle handle) {
        put(level, handle);
        if (touched.empty() || touched.back() != indexOf(handle) / pageSize)
            touched.push_back(indexOf(handle) / pageSize);
    };
    // A body moves its joints and riders, and a joint its gears.
    const auto updateDependants = [&](const auto& self, const Object& object, bool further) -> void {
        if (isContainer(object.kind()) || object.id.empty() || !level.isReferredTo(object.id))
            return;
        for (const Handle dependant : level.referrers(object.id)) {
            update(dependant);
            if (further)
                self(self, level[dependant], false);
        }
    };
    for (const Change& change : edit.changes) {
        if (change.after) {
            contextsStale_ = contextsStale_ || (isContainer(change.after->kind()) && touchesContexts(change));
            count(*change.after, 1);
        }
        update(change.handle);
        // The dependants that are not counted yet are in the edit, and have their own turn.
        if (dependants_ == 0)
            continue;
        if (change.after)
            updateDependants(updateDependants, *change.after, true);
        if (change.before && (!change.after || change.before->id != change.after->id))
            updateDependants(updateDependants, *change.before, true);
    }
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    for (const std::size_t page : touched)
        measurePage(page);
    if (contextsStale_)
        resolveContexts(level);
}

void Scene::count(const Object& object, int by) {
    const std::string_view carrier = object.carrier();
    if (!carrier.empty() || object.kind() == Kind::Joint)
        dependants_ += by;
    if (const Sprite* sprite = object.as<Sprite>(); sprite && !carrier.empty() && (skins_[sprite->on] += by) == 0)
        skins_.erase(sprite->on);
}

void Scene::put(const Level& level, Handle handle) {
    const bool wasLive = entry(handle).live;
    entries_[indexOf(handle)] = {};
    boxes_[indexOf(handle)] = {};
    if (level.contains(handle)) {
        describe(level, handle);
        findContext(level[handle], handle);
    }
    if (entry(handle).live && !wasLive)
        live_.insert(live_.end(), handle);
    else if (wasLive && !entry(handle).live)
        live_.erase(handle);
}

void Scene::describe(const Level& level, Handle handle) {
    const Object& object = level[handle];
    const Sprite* sprite = object.as<Sprite>();
    const Object* carrier = object.carrier().empty() ? nullptr : level.find(object.carrier());
    const bool fills = sprite && sprite->fill && carrier && carrier->kind() == Kind::Body;
    if (const Bounds b = objectBounds(level, fills ? *carrier : object); !b.empty())
        boxes_[indexOf(handle)] = {floatBeyond(b.min.x, -1), floatBeyond(b.min.y, -1), floatBeyond(b.max.x, 1),
                                   floatBeyond(b.max.y, 1)};
    Entry& entry = entries_[indexOf(handle)];
    entry.rank = object.rank;
    entry.kind = object.kind();
    entry.colour = palette::colourOf(object);
    entry.shownInPlay = seenByPlayers(object);
    entry.lifted = entry.kind == Kind::Player || entry.kind == Kind::Joint;
    if (sprite) {
        entry.order = std::isnan(sprite->order) ? 0 : floatBeyond(sprite->order, 0);
        entry.lifted = carrier && carrier->kind() == Kind::Player;
    }
    const Object* bearer = carrier && !carrier->carrier().empty() ? level.find(carrier->carrier()) : carrier;
    entry.live = movesByItself(object) || (bearer && movesByItself(*bearer));
    entry.waits = waitsForWire(object) || (carrier && waitsForWire(*carrier)) || (bearer && waitsForWire(*bearer));
}

void Scene::findContext(const Object& object, Handle handle) {
    entries_[indexOf(handle)].context = contextNamed(isContainer(object.kind()) ? object.id : object.parent);
}

std::uint32_t Scene::contextNamed(const std::string& id) {
    if (id.empty())
        return 0;
    const auto [place, added] = contextIds_.try_emplace(id, static_cast<std::uint32_t>(contexts_.size()));
    if (added) {
        contexts_.emplace_back();
        contextsStale_ = true;
    }
    return place->second;
}

void Scene::resolveContexts(const Level& level) {
    constexpr int deepest = 256; // Also ends a cycle of parents.
    const auto places = placeLayers(level);
    parallaxes_.clear();
    for (const auto& [id, slot] : contextIds_) {
        Context context;
        const Object* at = level.find(id);
        for (int depth = 0; at && depth < deepest; ++depth) {
            if (const Layer* layer = at->as<Layer>()) {
                context.hidden = context.hidden || layer->hidden;
                context.locked = context.locked || layer->locked;
                context.parallax = {context.parallax.x * layer->parallax.x, context.parallax.y * layer->parallax.y};
                if (context.layer == topLayer)
                    context.layer = places.at(at->id);
            } else if (const Group* group = at->as<Group>()) {
                context.hidden = context.hidden || group->hidden;
                context.locked = context.locked || group->locked;
                context.spawned = context.spawned || group->spawns > 0;
            } else if (const Instance* instance = at->as<Instance>()) {
                context.spawned = context.spawned || instance->spawns > 0;
            }
            at = at->parent.empty() ? nullptr : level.find(at->parent);
        }
        if (!std::isfinite(context.parallax.x + context.parallax.y))
            context.parallax = {1, 1};
        contexts_[slot] = context;
        if (context.parallax != Vec2{1, 1})
            parallaxes_.push_back(context.parallax);
    }
    std::ranges::sort(parallaxes_, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    parallaxes_.erase(std::unique(parallaxes_.begin(), parallaxes_.end()), parallaxes_.end());
    contextsStale_ = false;
}

void Scene::measurePage(std::size_t page) {
    Box all;
    for (std::size_t i = page * pageSize; i < std::min(boxes_.size(), (page + 1) * pageSize); ++i) {
        const Box& box = boxes_[i];
        all = {std::min(all.minX, box.minX), std::min(all.minY, box.minY), std::max(all.maxX, box.maxX),
               std::max(all.maxY, box.maxY)};
    }
    pages_[page] = all;
}

Bounds Scene::bounds(Handle handle) const {
    if (indexOf(handle) >= boxes_.size())
        return {};
    const Box& box = boxes_[indexOf(handle)];
    return {{box.minX, box.minY}, {box.maxX, box.maxY}};
}

Bounds Scene::bounds() const {
    Bounds all;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        if (!contexts_[entries_[i].context].hidden)
            all.add(bounds(handleAt(i)));
    }
    return all;
}

bool Scene::isHidden(Handle handle) const { return indexOf(handle) < entries_.size() && contextOf(handle).hidden; }

bool Scene::isLocked(Handle handle) const { return indexOf(handle) < entries_.size() && contextOf(handle).locked; }

Handles Scene::query(const Bounds& area) const {
    Handles found;
    if (area.empty())
        return found;
    const Box sought{floatBeyond(area.min.x, -1), floatBeyond(area.min.y, -1), floatBeyond(area.max.x, 1),
                     floatBeyond(area.max.y, 1)};
    const auto meets = [&sought](const Box& box) {
        return box.minX <= sought.maxX && box.maxX >= sought.minX && box.minY <= sought.maxY && box.maxY >= sought.minY;
    };
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        if (!meets(pages_[page]))
            continue;
        const std::size_t end = std::min(boxes_.size(), (page + 1) * pageSize);
        for (std::size_t i = page * pageSize; i < end; ++i) {
            if (meets(boxes_[i]) && !contexts_[entries_[i].context].hidden)
                found.push_back(handleAt(i));
        }
    }
    return found;
}

bool Scene::drawnBefore(Handle a, Handle b) const {
    const Entry& x = entry(a);
    const Entry& y = entry(b);
    return std::tie(contexts_[x.context].layer, x.order, x.lifted, x.rank) <
           std::tie(contexts_[y.context].layer, y.order, y.lifted, y.rank);
}

void Scene::sortForDrawing(Handles& handles) const {
    const auto before = [this](Handle a, Handle b) { return drawnBefore(a, b); };
    // Handles mostly come in order, with a few strays such as the player: only those need sorting.
    Handles strays;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const Handle handle = handles[i];
        if (entry(handle).lifted || (kept > 0 && before(handle, handles[kept - 1])))
            strays.push_back(handle);
        else
            handles[kept++] = handle;
    }
    std::stable_sort(strays.begin(), strays.end(), before);
    const auto middle = handles.begin() + static_cast<std::ptrdiff_t>(kept);
    std::ranges::copy(strays, middle);
    std::inplace_merge(handles.begin(), middle, handles.end(), before);
}

} // namespace jw::inline draw
