#include "game/level/edits/references.h"
#include "game/level/objects/spawns.h"
#include "game/level/objects/wires.h"
#include "game/sim/world.h"

#include <algorithm>
#include <map>

namespace jw::inline sim {
namespace {

/// Nothing for what is no picture.
std::optional<bool> pictureStartsHidden(const Object& object) {
    if (const Sprite* sprite = object.as<Sprite>())
        return sprite->startsHidden;
    if (const Tiles* tiles = object.as<Tiles>())
        return tiles->startsHidden;
    if (const Terrain* terrain = object.as<Terrain>())
        return terrain->startsHidden;
    return std::nullopt;
}

/// Numbers everything as the wires first name it, so that ids and the order of the file play no part.
class WireConnector {
public:
    WireConnector(PartTable& table, const SpawnCopies& copies)
        : table_(table), wiring_(table.wiring), copies_(copies), level_(copies.level()) {}

    void connect() {
        wiring_.inputs.resize(table_.gates.size());
        for (std::size_t sender = 0; sender < table_.parts.size(); ++sender)
            addLinksOf(sender);
        gatherMembers();
        gatherPictures();
    }

private:
    Part& partAt(int index) { return table_.parts[static_cast<std::size_t>(index)]; }

    void addLinksOf(std::size_t sender) {
        const Object& object = *table_.parts[sender].object;
        if (!object.wires())
            return;
        table_.parts[sender].firstLink = static_cast<int>(wiring_.links.size());
        for (const Wire& wire : *object.wires())
            for (const Handle target : copies_.targetsOf(table_.parts[sender].own, wire))
                if (canActOn(wire.action, level_[target]))
                    addLink(wire, target, holdsWires(object));
        table_.parts[sender].endLink = static_cast<int>(wiring_.links.size());
    }

    void addLink(const Wire& wire, Handle target, bool held) {
        const WireAction action = wire.action;
        if (action == WireAction::Spawn && spawnsOf(level_[target]) > 0 && table_.partOf[indexOf(target)] == noPart)
            addSpawner(target);
        Link link{action, copies_.originalOf(target), table_.partOf[indexOf(target)], toTicks(wire.seconds)};
        if (action == WireAction::Show || action == WireAction::Hide)
            link.fade = fades_.try_emplace(link.object, static_cast<int>(fades_.size())).first->second;
        else if (action == WireAction::SwitchOn || action == WireAction::SwitchOff)
            partAt(link.target).switched = true;
        if (action == WireAction::Signal)
            ++wiring_.inputs[static_cast<std::size_t>(partAt(link.target).slot)];
        else if (held)
            link.hold = holds_.try_emplace({target, action}, static_cast<int>(holds_.size())).first->second;
        wiring_.fades = static_cast<int>(fades_.size());
        wiring_.holds = static_cast<int>(holds_.size());
        wiring_.links.push_back(link);
    }

    void addSpawner(Handle group) {
        partAt(table_.add(copies_, group)).slot = static_cast<int>(wiring_.spawners.size());
        wiring_.spawners.emplace_back().copies.resize(static_cast<std::size_t>(spawnsOf(level_[group])));
    }

    void gatherMembers() {
        for (const Handle member : copies_.members())
            if (const int part = table_.partOf[indexOf(member)]; part != noPart)
                table_.spawned.push_back(part);
            else if (!copies_.isCopy(member) && level_[member].is(Trait::Placed))
                wiring_.scenery.push_back({member, table_.partOf[indexOf(copies_.homeOf(member).group)]});
        std::ranges::sort(table_.spawned);
        for (const int index : table_.spawned) {
            const Part& part = partAt(index);
            const SpawnCopies::Home home = copies_.homeOf(part.own);
            if (const int group = table_.partOf[indexOf(home.group)]; group != noPart)
                wiring_.spawners[static_cast<std::size_t>(partAt(group).slot)]
                    .copies[static_cast<std::size_t>(home.copy)]
                    .push_back({index, part.body ? BodyRecord::of(*part.body) : BodyRecord{}});
        }
    }

    void gatherPictures() {
        for (const Handle handle : level_.handles()) {
            const std::optional<bool> hidden = pictureStartsHidden(level_[handle]);
            if (!hidden)
                continue;
            FadingPicture picture{handle, *hidden, {}};
            if (!fades_.empty()) {
                Handles named = ancestors(level_, handle);
                named.push_back(handle);
                for (const Handle target : named)
                    if (const auto found = fades_.find(target); found != fades_.end())
                        picture.fades.push_back(found->second);
            }
            if (picture.startsHidden || !picture.fades.empty())
                wiring_.pictures.push_back(std::move(picture));
        }
        std::ranges::sort(wiring_.pictures, {}, &FadingPicture::handle);
    }

    PartTable& table_;
    Wiring& wiring_;
    const SpawnCopies& copies_;
    const Level& level_;
    std::map<Handle, int> fades_;
    std::map<std::pair<Handle, WireAction>, int> holds_;
};

} // namespace

bool holdsWires(const Object& sender) {
    if (const Logic* logic = sender.as<Logic>())
        return logic->hold;
    const Zone& zone = *sender.as<Zone>();
    return zone.type == ZoneType::Lever || (zone.hold && isSwitch(zone));
}

void connectWires(PartTable& table, const SpawnCopies& copies) { WireConnector(table, copies).connect(); }

} // namespace jw::inline sim
