#include "game/draw/presence.h"

#include <algorithm>

namespace jw::inline draw {
namespace {

constexpr double absentOpacity = 0.45;

bool isSwitchedOnByWire(const Level& level, const Object& target) {
    const auto switchesIt = [&](const Wire& wire) {
        return wire.action == WireAction::SwitchOn && wire.target == target.id;
    };
    return std::ranges::any_of(level.referrers(target.id), [&](Handle sender) {
        return level[sender].wires() && std::ranges::any_of(*level[sender].wires(), switchesIt);
    });
}

} // namespace

bool Presence::isSeen(Handle handle) const {
    const Scene::Entry& entry = scene_.entry(handle);
    return entry.shownInPlay ||
           (logic_ && (entry.kind == Kind::Speaker || isZoneOf(&level_[handle], ZoneType::Trigger)));
}

bool Presence::comesLater(Handle handle) const {
    if (!scene_.startsAbsent(handle))
        return false;
    const Handle carrier = poses_.carrierOf(level_[handle]);
    const Object& owner = level_[carrier == Handle::None ? handle : carrier];
    const Body* body = owner.as<Body>();
    return !body || body->enabled || scene_.contextOf(handle).spawned || isSwitchedOnByWire(level_, owner);
}

bool Presence::isPresent(Handle handle) const {
    return frame_ ? !poses_.isGone(handle) && poses_.opacityOf(handle) > 0 : !comesLater(handle);
}

double Presence::opacityOf(Handle handle, bool editing) const {
    return frame_ ? poses_.opacityOf(handle) : editing && scene_.startsAbsent(handle) ? absentOpacity : 1;
}

bool Presence::facesLeft(const Showing& shown, Handle handle) const {
    return shown.copy ? level_[handle].is(Trait::Walks) && !shown.copy->headsRight : poses_.facesLeft(handle);
}

std::vector<Showing> Presence::copies() const {
    std::vector<Showing> shown;
    if (!frame_)
        return shown;
    for (const CopyFrame& copy : frame_->copies) {
        const Object& original = level_[copy.original];
        if (scene_.isHidden(copy.original))
            continue;
        if (isSeen(copy.original))
            shown.push_back({copy.original, copy.pose, &copy});
        for (const Handle rider : scene_.carriesSprites(original) ? level_.referrers(original.id) : Handles{}) {
            if (level_[rider].kind() == Kind::Sprite && level_[rider].carrier() == original.id &&
                !scene_.isHidden(rider))
                shown.push_back({rider, copy.pose.toWorld(original.pose().toLocal(level_[rider].pose())), &copy});
        }
    }
    std::ranges::stable_sort(
        shown, [this](Handle a, Handle b) { return scene_.drawnBefore(a, b); }, &Showing::handle);
    return shown;
}

} // namespace jw::inline draw
