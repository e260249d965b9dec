#include "editor/operations/losses.h"

#include "game/level/edits/references.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline operations {
namespace {

/// Sorted, and without its parent.
std::vector<std::string> linksOf(const Object& object) {
    std::vector<std::string> ids;
    forEachReference(object, [&](const std::string& id) {
        if (&id != &object.parent)
            ids.push_back(id);
    });
    std::ranges::sort(ids);
    return ids;
}

Loss::Of kindOfLink(const Object& owner, const std::string& target) {
    if (const auto* wires = owner.wires(); wires && std::ranges::count(*wires, target, &Wire::target) > 0)
        return Loss::Of::Wire;
    if (const Run* run = owner.as<Run>(); run && std::ranges::count(run->collect, target) > 0)
        return Loss::Of::Expectation;
    return owner.carrier() == target ? Loss::Of::Ride : Loss::Of::Reference;
}

class LossFinder {
public:
    LossFinder(const Level& level, const Edit& edit) : level_(level), edit_(edit) {}

    std::vector<Loss> all() {
        for (const Change& change : edit_.changes) {
            if (change.before && change.after)
                compare(change);
            else if (change.before)
                noteRemoved(change.before);
        }
        for (const CustomProperty& property : level_.settings().extras->properties)
            if (const ObjectPtr target = property.type == CustomType::Object ? removed(property.value) : nullptr)
                losses_.push_back({Loss::Of::Reference, nullptr, target, true});
        return std::move(losses_);
    }

private:
    ObjectPtr staying(const std::string& id) const {
        const Handle handle = id.empty() ? Handle::None : level_.handleOf(id);
        return handle == Handle::None ? nullptr : level_.share(handle);
    }

    ObjectPtr removed(const std::string& id) {
        if (id.empty() || level_.find(id))
            return nullptr;
        // Most edits never ask.
        if (!removed_) {
            removed_.emplace();
            for (const Change& change : edit_.changes)
                if (change.before && !change.after)
                    removed_->emplace(change.before->id, &change);
        }
        const auto found = removed_->find(id);
        return found == removed_->end() ? nullptr : found->second->before;
    }

    void compare(const Change& change) {
        const Object& before = *change.before;
        const Extras& extras = *change.after->extras;
        if (!extras.source.empty() && std::ranges::any_of(before.extras->overrides, [&](const std::string& key) {
                return std::ranges::count(extras.overrides, key) == 0;
            }))
            losses_.push_back({Loss::Of::Overrides, change.before, nullptr});
        const std::vector<std::string> had = linksOf(before);
        const std::vector<std::string> has = had.empty() ? had : linksOf(*change.after);
        if (has.size() >= had.size())
            return;
        std::vector<std::string> lost;
        std::ranges::set_difference(had, has, std::back_inserter(lost));
        for (const std::string& id : lost) {
            const ObjectPtr went = removed(id);
            if (const ObjectPtr target = went ? went : staying(id))
                losses_.push_back({kindOfLink(before, id), change.before, target, went != nullptr});
        }
    }

    void noteRemoved(const ObjectPtr& object) {
        if (!object->extras->overrides.empty() && staying(object->parent))
            losses_.push_back({Loss::Of::Overrides, object, nullptr, true});
        const Joint* joint = object->as<Joint>();
        if (!joint)
            return;
        const bool gear = joint->type == JointType::Gear;
        const std::array ends{gear ? &joint->joint1 : &joint->a, gear ? &joint->joint2 : &joint->b};
        for (const std::size_t end : {0, 1})
            if (const ObjectPtr owner = staying(*ends[end]))
                if (const ObjectPtr target = removed(*ends[1 - end]))
                    losses_.push_back({Loss::Of::Joint, owner, target, true});
    }

    const Level& level_;
    const Edit& edit_;
    std::optional<std::unordered_map<std::string_view, const Change*>> removed_;
    std::vector<Loss> losses_;
};

} // namespace

std::vector<Loss> lossesOf(const Level& level, const Edit& edit) { return LossFinder(level, edit).all(); }

} // namespace jw::inline operations
