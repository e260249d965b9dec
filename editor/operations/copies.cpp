#include "editor/operations/copies.h"

#include "editor/operations/body_operations.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/handle_set.h"
#include "game/project/instances.h"
#include "game/xml/level_xml.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline operations {
namespace {

/// What a joint cannot be without.
std::array<const std::string*, 2> jointParts(const Joint& joint) {
    return joint.type == JointType::Gear ? std::array{&joint.joint1, &joint.joint2} : std::array{&joint.a, &joint.b};
}

Level withFilesRewritten(const Level& level, const std::function<void(std::string& path)>& rewrite) {
    Level result;
    for (const Handle handle : level.handles()) {
        Object object = level[handle];
        rewriteFiles(object, rewrite);
        result.add(std::move(object));
    }
    return result;
}

/// The copy's id for each of the excerpt's; empty for what is left out.
std::unordered_map<std::string, std::string> idsForCopies(const EditBuilder& edit, const Level& excerpt) {
    const Level& level = edit.level();
    std::unordered_map<std::string, std::string> ids;
    ids.reserve(excerpt.size());
    for (const Handle handle : excerpt.handles()) {
        const Object& object = excerpt[handle];
        const Object* namesake = isSharedDefinition(object) ? level.find(object.id) : nullptr;
        const bool secondPlayer =
            object.kind() == Kind::Player && (level.player() != Handle::None || handle != excerpt.player());
        // Two levels' tilesets may share an id and nothing else; their types are meant to be one.
        const bool shared = namesake && namesake->kind() == object.kind() &&
                            (object.kind() == Kind::EntityType || namesake->data == object.data);
        if (secondPlayer || object.kind() == Kind::Run)
            ids[object.id] = {};
        else
            ids[object.id] = shared || (isSharedDefinition(object) && !namesake) ? object.id : randomIdFor(object);
    }
    const auto isMissing = [&](const std::string* id) {
        const auto copy = ids.find(*id);
        return !id->empty() && (copy == ids.end() ? !level.find(*id) : copy->second.empty());
    };
    for (const bool gears : {false, true})
        for (const Handle handle : excerpt.ofKind(Kind::Joint))
            if (const Joint& joint = *excerpt[handle].as<Joint>();
                (joint.type == JointType::Gear) == gears && std::ranges::any_of(jointParts(joint), isMissing))
                ids[excerpt[handle].id].clear();
    for (const Handle handle : excerpt.ofKind(Kind::Sprite))
        if (const auto carrier = ids.find(excerpt[handle].as<Sprite>()->on);
            carrier != ids.end() && !carrier->first.empty() && carrier->second.empty())
            ids[excerpt[handle].id].clear();
    return ids;
}

} // namespace

void leavePrefab(Object& object) {
    if (object.extras->source.empty())
        return;
    object.extras.edit().source.clear();
    object.extras.edit().overrides.clear();
}

Level excerpt(const Level& level, std::span<const Handle> handles) {
    Handles all = withDescendants(level, handles);
    HandleSet taken(level);
    for (const Handle handle : all)
        taken.insert(handle);
    const auto take = [&](Handle handle) {
        if (taken.insert(handle))
            all.push_back(handle);
    };
    const auto isTaken = [&](const std::string* id) {
        const Handle handle = level.handleOf(*id);
        return id->empty() || (handle != Handle::None && taken.contains(handle));
    };
    for (std::size_t next = 0; next < all.size();) {
        const Object& object = level[all[next++]];
        for (const Handle other : isPlaced(object.kind()) ? level.referrers(object.id) : Handles{}) {
            const Joint* joint = level[other].as<Joint>();
            const auto isThis = [&](const std::string* id) { return *id == object.id; };
            if (joint ? std::ranges::any_of(jointParts(*joint), isThis) &&
                            std::ranges::all_of(jointParts(*joint), isTaken)
                      : level[other].carrier() == object.id)
                take(other);
        }
        forEachReference(object, [&](const std::string& id) {
            if (const Handle named = id == object.parent ? Handle::None : level.handleOf(id);
                named != Handle::None && isSharedDefinition(level[named]))
                take(named);
        });
    }
    level.sortByRank(all);
    Level result;
    for (const Handle handle : all) {
        Object object = level[handle];
        // A copy of a bridge hangs from the world, not from the original's posts.
        if (Joint* joint = object.as<Joint>(); joint && joint->type != JointType::Gear && !joint->a.empty() &&
                                               !joint->b.empty() && isTaken(&joint->a) != isTaken(&joint->b)) {
            if (const Object* outside = level.find(isTaken(&joint->a) ? joint->b : joint->a))
                handOverJoint(*joint, *outside, Object());
        }
        result.add(std::move(object));
    }
    return result;
}

Handles addCopies(EditBuilder& edit, const Level& excerpt, Vec2 offset, const std::optional<std::string>& parent) {
    Handles movable(excerpt.handles().begin(), excerpt.handles().end());
    std::erase_if(movable, [&](Handle handle) { return excerpt[handle].kind() == Kind::Joint; });
    EditBuilder moved(excerpt);
    transformObjects(moved, movable, {.offset = offset});
    const auto ids = idsForCopies(edit, excerpt);
    Handles outermost;
    for (const Handle handle : excerpt.handles()) {
        Object object = *moved.peek(handle);
        const std::string& id = ids.at(object.id);
        if (object.kind() == Kind::Verbatim || id.empty() || (id == object.id && edit.level().find(id)))
            continue;
        // Of several with one id, only the first is what the others name.
        object.id = excerpt.handleOf(object.id) == handle ? id : randomIdFor(object);
        const bool outer = object.parent.empty() || !ids.contains(object.parent);
        const auto isInstance = [&](Handle container) { return excerpt[container].kind() == Kind::Instance; };
        if (!object.extras->source.empty() && std::ranges::none_of(ancestors(excerpt, handle), isInstance))
            leavePrefab(object);
        rewriteReferences(object, [&](std::string& named) {
            if (const auto copy = ids.find(named); copy != ids.end())
                named = copy->second;
            else if (!edit.level().find(named))
                named.clear();
        });
        const bool definition = isSharedDefinition(object);
        if (outer && parent && !definition && object.kind() != Kind::Layer)
            object.parent = *parent;
        const bool follows = object.kind() == Kind::Joint ||
                             (!excerpt[handle].carrier().empty() && excerpt.find(excerpt[handle].carrier()));
        const Handle added = edit.add(std::move(object));
        if (outer && !definition && (!follows || movable.empty()))
            outermost.push_back(added);
    }
    return outermost;
}

std::string clipboardXml(const Level& level, std::span<const Handle> handles, const QString& folder) {
    return writeLevel(withFilesRewritten(excerpt(level, handles),
                                         [&](std::string& path) { path = resolvePath(folder, path).toStdString(); }));
}

Result<Level> readClipboardXml(std::string_view xml, const QString& folder) {
    const Result<Level> level = readLevel(xml);
    if (!level)
        return level.problem();
    return withFilesRewritten(*level, [&](std::string& path) { path = storedPath(folder, resolvePath(folder, path)); });
}

} // namespace jw::inline operations
