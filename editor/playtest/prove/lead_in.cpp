#include "editor/playtest/prove/lead_in.h"

#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"

namespace jw::inline playtest {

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
    return {game.path, room->input, room->entry->arrival};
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
