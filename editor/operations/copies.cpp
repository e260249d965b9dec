#include "editor/operations/copies.h"

#include "editor/operations/body_operations.h"
#include "editor/operations/containers.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/definitions.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/handle_set.h"
#include "game/project/instances.h"
#include "game/project/level_paths.h"
#include "game/xml/level_xml.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace jw::inline operations {
namespace {

/// What a joint cannot be without.
std::array<const std::string*, 2> jointParts(const Joint& joint) {
    return joint.type == JointType::Gear ? std::array{&joint.joint1, &joint.joint2} : std::array{&joint.a, &joint.b};
}

/// The clipboard's level has a custom property of this name for each layer that only says where objects lay.
constexpr std::string_view layerAroundCopies = "in-layer";

Level withFilesRewritten(Level level, const std::function<std::string(const std::string& path)>& rewrite) {
    level.apply(replacePaths(level, rewrite));
    return level;
}

/// Adds the layers round an excerpt of `level`, and puts its outermost objects straight into them.
Level withLayersAround(const Level& level, const Level& part) {
    Handles layers;
    const auto layerOf = [&](Handle container) {
        const bool isOne = container == Handle::None || level[container].kind() == Kind::Layer;
        const Handle layer = isOne ? container : layerAround(level, container);
        if (layer == Handle::None)
            return std::string();
        if (std::ranges::count(layers, layer) == 0)
            layers.push_back(layer);
        return level[layer].id;
    };
    std::vector<Object> objects;
    for (const Handle handle : part.handles()) {
        Object& object = objects.emplace_back(part[handle]);
        if (!object.parent.empty() && !part.find(object.parent))
            object.parent = layerOf(object.is(Trait::Definition) ? Handle::None : level.handleOf(object.parent));
    }
    std::map<std::int64_t, Object> around;
    for (std::size_t next = 0; next < layers.size();) {
        Object layer = level[layers[next++]];
        layer.parent = layer.parent.empty() ? std::string() : layerOf(level.handleOf(layer.parent));
        around.emplace(layer.rank, layer);
    }
    Level whole;
    for (const auto& entry : around) {
        whole.add(entry.second);
        whole.editSettings().extras.edit().properties.push_back(
            {std::string(layerAroundCopies), CustomType::Object, entry.second.id, {}, {}});
    }
    for (Object& object : objects)
        whole.add(std::move(object));
    return whole;
}

class Copier {
public:
    Copier(EditBuilder& edit, const Level& excerpt, const CopyOptions& options)
        : edit_(edit), level_(edit.level()), excerpt_(excerpt), options_(options) {
        for (const CustomProperty& property : excerpt.settings().extras->properties)
            if (const Object* layer = excerpt.find(property.value);
                property.name == layerAroundCopies && layer && layer->kind() == Kind::Layer)
                layersAround_.insert(layer->id);
        ids_.reserve(excerpt.size());
        for (const Handle handle : tilesetsFirst(excerpt))
            if (excerpt.handleOf(excerpt[handle].id) == handle)
                ids_[excerpt[handle].id] = idFor(handle);
        leaveOutDependants();
    }

    Handles addAll() {
        Handles movable(excerpt_.handles().begin(), excerpt_.handles().end());
        std::erase_if(movable, [&](Handle handle) {
            return excerpt_[handle].kind() == Kind::Joint || isShared(excerpt_[handle]);
        });
        EditBuilder moved(excerpt_);
        transformObjects(moved, movable, {.offset = options_.offset});
        Handles outermost;
        for (const Handle handle : excerpt_.handles()) {
            const Object& original = excerpt_[handle];
            if (original.kind() == Kind::Verbatim || ids_[original.id].empty())
                continue;
            if (isShared(original)) {
                if (const Handle added = definitions_ ? definitions_->bring(edit_, ids_[original.id]) : Handle::None;
                    added != Handle::None && original.kind() != Kind::Material)
                    relink(edit_.change(added));
                continue;
            }
            const Handle added = edit_.add(copyOf(handle, *moved.peek(handle)));
            const bool follows =
                original.kind() == Kind::Joint || (!original.carrier().empty() && excerpt_.find(original.carrier()));
            if (isOuter(original) && (!follows || movable.empty()))
                outermost.push_back(added);
        }
        return outermost;
    }

private:
    /// What the copies use, and do not have to themselves.
    bool isShared(const Object& object) const {
        return object.is(Trait::Definition) || layersAround_.contains(object.id);
    }
    bool isOuter(const Object& object) const {
        return object.parent.empty() || !excerpt_.find(object.parent) || layersAround_.contains(object.parent);
    }

    /// Empty for what is left out.
    std::string idFor(Handle handle) {
        const Object& object = excerpt_[handle];
        const Object* namesake = level_.find(object.id);
        if (object.kind() == Kind::Run ||
            (object.kind() == Kind::Player && (level_.player() != Handle::None || handle != excerpt_.player())))
            return {};
        if (!isShared(object))
            return options_.keepsIds && !namesake ? object.id : randomIdFor(object);
        if (options_.atHome && namesake && namesake->kind() == object.kind())
            return object.id;
        if (!definitions_)
            definitions_.emplace(level_);
        Object definition = object;
        unlinkMember(definition);
        if (definition.kind() == Kind::Material)
            relink(definition);
        return definitions_->adopt(std::move(definition));
    }

    /// Joints and sprites of what is left out or missing.
    void leaveOutDependants() {
        const auto isLeftOut = [&](const std::string& id) {
            const auto copy = ids_.find(id);
            return !id.empty() && copy != ids_.end() && copy->second.empty();
        };
        const auto isMissing = [&](const std::string* id) {
            return isLeftOut(*id) || (!id->empty() && !excerpt_.find(*id) && !level_.find(*id));
        };
        for (const bool gears : {false, true})
            for (const Handle handle : excerpt_.ofKind(Kind::Joint))
                if (const Joint& joint = *excerpt_[handle].as<Joint>();
                    (joint.type == JointType::Gear) == gears && std::ranges::any_of(jointParts(joint), isMissing))
                    ids_[excerpt_[handle].id].clear();
        for (const Handle handle : excerpt_.ofKind(Kind::Sprite))
            if (isLeftOut(excerpt_[handle].as<Sprite>()->on))
                ids_[excerpt_[handle].id].clear();
    }

    void relink(Object& object) const {
        rewriteReferences(object, [&](std::string& named) {
            if (const auto copy = ids_.find(named); copy != ids_.end())
                named = copy->second;
            else if (!level_.find(named))
                named.clear();
        });
    }

    Object copyOf(Handle handle, Object object) {
        const Object& original = excerpt_[handle];
        // Of several with one id, only the first is what the others name.
        object.id = excerpt_.handleOf(original.id) == handle ? ids_[original.id] : randomIdFor(object);
        if (!object.extras->source.empty() && instanceOf(excerpt_, handle) == Handle::None)
            unlinkMember(object);
        // Its prefab would bring back a member that is left out.
        if (Instance* instance = object.as<Instance>())
            for (const Handle member : withDescendants(excerpt_, {&handle, 1}))
                if (const Object& inner = excerpt_[member]; !inner.extras->source.empty() && ids_[inner.id].empty())
                    instance->removed.push_back(inner.extras->source);
        relink(object);
        if (options_.parent && layersAround_.empty() && isOuter(original) && object.kind() != Kind::Layer)
            object.parent = *options_.parent;
        return object;
    }

    EditBuilder& edit_;
    const Level& level_;
    const Level& excerpt_;
    const CopyOptions& options_;
    std::set<std::string> layersAround_;
    std::unordered_map<std::string, std::string> ids_; ///< The copy's for each of the excerpt's.
    std::optional<Definitions> definitions_;
};

} // namespace

Level excerpt(const Level& level, std::span<const Handle> handles) {
    Handles all = withDescendants(level, handles);
    HandleSet taken(level, all);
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
                named != Handle::None && level[named].is(Trait::Definition))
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

Handles addCopies(EditBuilder& edit, const Level& excerpt, const CopyOptions& options) {
    return Copier(edit, excerpt, options).addAll();
}

std::size_t linksLeftOut(const Level& level, const Level& excerpt) {
    std::size_t count = 0;
    for (const Handle handle : excerpt.handles())
        forEachReference(excerpt[handle], [&](const std::string& id) {
            count += id != excerpt[handle].parent && !excerpt.find(id) && !level.find(id) ? 1 : 0;
        });
    return count;
}

std::string clipboardXml(const Level& level, std::span<const Handle> handles, const QString& folder) {
    return writeLevel(
        withFilesRewritten(withLayersAround(level, excerpt(level, handles)),
                           [&](const std::string& path) { return resolvePath(folder, path).toStdString(); }));
}

Result<Level> readClipboardXml(std::string_view xml, const QString& folder) {
    const Result<Level> level = readLevel(xml);
    if (!level)
        return level.problem();
    return withFilesRewritten(*level,
                              [&](const std::string& path) { return storedPath(folder, resolvePath(folder, path)); });
}

} // namespace jw::inline operations
