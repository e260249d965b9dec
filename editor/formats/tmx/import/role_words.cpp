#include "editor/formats/tmx/import/role_words.h"

#include "game/level/properties/values.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline formats::tmx {
namespace {

struct Meaning {
    std::string_view meaning;
    std::string_view spellings; ///< Each with a space on both sides.
};

/// The first that matches wins, so that "Enemy spawn" is an enemy.
constexpr std::array roleWords{
    Meaning{"enemy", " enemy enemies monster mob foe slime goomba koopa zombie skeleton spider bat bee crab "},
    Meaning{"hazard", " hazard spike lava kill killing killer lethal deadly death danger dangerous bomb saw sawblade "
                      "acid thorn trap damage hurt "},
    Meaning{"checkpoint", " checkpoint savepoint respawn "},
    Meaning{"goal", " goal exit finish flag flagpole trophy victory "},
    Meaning{"pickup", " pickup coin gem diamond collectible collectable key treasure chest star fruit apple cherry "
                      "cherries banana gold jewel crystal ring powerup "},
    Meaning{"ladder", " ladder climbable climb vine "},
    Meaning{"springboard", " springboard spring trampoline "},
    Meaning{"crate", " crate "},
    Meaning{"player", " player hero spawn spawnpoint start "},
    Meaning{"one-way", " oneway semisolid jumpthrough passthrough "},
    Meaning{"platform", " platform elevator lift "},
    Meaning{"ground", " ground solid collision collider collide collidable terrain wall floor ceiling pipe brick block "
                      "blocked obstacle "},
    Meaning{"goal", " door portal "},
};

constexpr std::array keyAliases{
    Meaning{"one-way", " oneway floating jump-through "},
    Meaning{"restitution", " bounce bounciness "},
    Meaning{"sensor", " is-sensor "},
    Meaning{"fixed-rotation", " is-fixed-rotation "},
    Meaning{"type", " body-type bodytype "},
};

/// What a name ends in if it is only the way that something goes.
constexpr std::string_view wayWords = " path route waypoint ";
constexpr std::string_view sceneryWords =
    " background foreground bg fg decor decoration deco scenery sky parallax backdrop shadow water ";
constexpr std::string_view solidityKeys = " solid collides collide collision collidable is-solid ";

bool listHas(std::string_view list, std::string_view word) {
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos; at = list.find(word, at + 1))
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ')
            return true;
    return false;
}

/// Lower case, with `separator` between the words of "killZone", "kill_zone" or "Kill zone".
std::string separatedWords(std::string_view name, char separator, bool keepDigits) {
    std::string result;
    bool afterLower = false;
    for (const char c : name.substr(0, 200)) {
        const bool upper = c >= 'A' && c <= 'Z';
        const bool lower = (c >= 'a' && c <= 'z') || (keepDigits && c >= '0' && c <= '9') || (c & 0x80) != 0;
        if ((upper && afterLower) || (!upper && !lower))
            result += separator;
        if (upper || lower)
            result += upper ? static_cast<char>(c - 'A' + 'a') : c;
        afterLower = lower;
    }
    return result;
}

/// The words, and then those that end in "s" without it.
std::vector<std::string_view> wordsAndSingulars(std::string_view spaced) {
    std::vector<std::string_view> all = words(spaced);
    for (std::size_t i = 0, count = all.size(); i < count; ++i)
        if (const std::string_view word = all[i]; word.ends_with('s'))
            all.push_back(word.substr(0, word.size() - 1));
    return all;
}

bool anyWordIn(std::string_view list, const std::string& spaced) {
    return std::ranges::any_of(wordsAndSingulars(spaced), [&](std::string_view word) { return listHas(list, word); });
}

/// In roleWords, or its size. Every object of a map asks this several times.
std::size_t placeOfRoleWord(std::string_view word) {
    static const auto places = [] {
        std::unordered_map<std::string_view, std::size_t> all;
        for (std::size_t place = 0; place < roleWords.size(); ++place)
            for (const std::string_view spelling : words(roleWords[place].spellings))
                all.emplace(spelling, place);
        return all;
    }();
    const auto found = places.find(word);
    return found == places.end() ? roleWords.size() : found->second;
}

std::size_t placeOfRole(std::string_view name) {
    const std::string spaced = separatedWords(name, ' ', false);
    const std::vector<std::string_view> all = wordsAndSingulars(spaced);
    std::size_t first = roleWords.size();
    if (!all.empty() && anyWordIn(wayWords, std::string(words(spaced).back())))
        return first;
    for (std::size_t i = 0; i < all.size(); ++i) {
        first = std::min(first, placeOfRoleWord(all[i]));
        if (i > 0)
            first = std::min(first, placeOfRoleWord(std::string(all[i - 1]).append(all[i])));
    }
    return first;
}

} // namespace

std::string_view roleNamed(std::string_view name) {
    if (name.empty())
        return {};
    if (equalIgnoringCase(name, "box") || equalIgnoringCase(name, "body"))
        return "ground";
    for (const std::string_view exact : {"trigger", "plate", "wind", "snake", "walker", "lever", "sign"})
        if (equalIgnoringCase(name, exact))
            return exact;
    const std::size_t place = placeOfRole(name);
    if (place == roleWords.size() || (roleWords[place].meaning == "ground" && namesScenery(name)))
        return {};
    return roleWords[place].meaning;
}

bool namesMereDoor(std::string_view name) { return placeOfRole(name) == roleWords.size() - 1; }

bool isGroundRole(std::string_view role) {
    return role == "ground" || role == "one-way" || role == "platform" || role == "springboard";
}

bool namesScenery(std::string_view layerName) {
    const std::string spaced = separatedWords(layerName, ' ', false);
    return anyWordIn(sceneryWords, spaced) || spaced == "back ground" || spaced == "fore ground";
}

std::optional<bool> statedSolidity(const Fields& fields) {
    for (const auto& [name, field] : fields)
        if (listHas(solidityKeys, separatedWords(name, '-', true)))
            return parseFlag(field.value);
    return {};
}

std::string keyFor(std::string_view propertyName) {
    std::string key = separatedWords(propertyName, '-', true);
    for (const Meaning& alias : keyAliases)
        if (listHas(alias.spellings, key))
            return std::string(alias.meaning);
    return key;
}

} // namespace jw::inline formats::tmx
