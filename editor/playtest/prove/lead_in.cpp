#include "editor/playtest/prove/lead_in.h"

#include "editor/formats/level_files.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"
#include <algorithm>

namespace jw::inline playtest {

bool isUnjoinedDoor(const Object& object) {
    return isZoneOf(&object, ZoneType::Door) && object.as<Zone>()->to.empty() && object.as<Zone>()->at.empty();
}

RouteAim LeadIn::aim(const Level& level) const {
    RouteAim aim{.arrival = arrival, .target = RouteTarget::WayOn};
    const FileSystem& files = editorFiles();
    const auto leadsBack = [&](const Zone& door) {
        return !cameFrom.empty() && !door.to.empty() && files.realPath(files.resolvePath(folder, door.to)) == cameFrom;
    };
    std::vector<std::string> back;
    bool goesOn = false;
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        const Object& zone = level[handle];
        const bool isDoor = isZoneOf(&zone, ZoneType::Door);
        if (isUnjoinedDoor(zone))
            aim.waysBack.push_back(zone.id);
        else if (isDoor && (zone.id == arrival.door || leadsBack(*zone.as<Zone>())))
            back.push_back(zone.id);
        else
            goesOn = goesOn || isDoor || isZoneOf(&zone, ZoneType::Goal);
    }
    if (goesOn)
        aim.waysBack.insert(aim.waysBack.end(), back.begin(), back.end());
    return aim;
}

Recording LeadIn::recordingFor(const InputScript& script) const {
    InputScript whole = input;
    whole.insert(whole.end(), script.begin(), script.end());
    return recordingOf(whole);
}

LeadIn findLeadIn(const GameSource& game, const std::string& level, const SearchLimits& limits, RouteCache& cache,
                  const Cancelled& cancelled) {
    const std::string name = game.nameOf(level);
    const auto listed =
        std::ranges::find(game.levels, name, [&](const std::string& path) { return game.nameOf(path); });
    if (listed == game.levels.end() || *listed == game.start)
        return {};
    const Result<GameProof> proof = proveGame(game, {.limits = limits, .until = *listed, .cache = &cache}, cancelled);
    const RoomProof* room = proof ? proof->room(*listed) : nullptr;
    if (!room || !room->entry)
        return {.unreached = true};
    const auto isElsewhere = [&](const GameLeg& leg) { return leg.entry.path != *listed; };
    const auto last = std::find_if(proof->route.rbegin(), proof->route.rend(), isElsewhere);
    return {game.path, room->input, room->entry->arrival, folderOf(*listed),
            last == proof->route.rend() ? std::string() : game.files->realPath(last->entry.path)};
}

QString heldWords(const Inventory& inventory) {
    QStringList words;
    for (const Ability ability : allAbilities)
        if (inventory.abilities.has(ability))
            words << translated(choiceOf(ability).label);
    for (std::size_t colour = 0; colour < keyColourCount; ++colour)
        if (inventory.keys[colour] > 0)
            words << translated(JW_TEXT("%1 key")).arg(translated(choiceOf(static_cast<KeyColour>(colour)).label));
    return words.join(", ");
}

} // namespace jw::inline playtest
