#include "editor/formats/tmx/import/roles.h"

#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/records.h"
#include "game/hosts/qt/read_file.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

std::string keyOfWord(LabelSort sort, std::string_view word) {
    constexpr std::array prefixes{"class:", "name:", "layer:"};
    return roleChoiceKey(prefixes[static_cast<std::size_t>(sort)] + std::string(word));
}

std::string_view chosenIn(const RoleChoices& choices, LabelSort sort, std::string_view word) {
    if (choices.empty())
        return {};
    auto found = choices.find(keyOfWord(sort, word));
    if (found == choices.end())
        found = choices.find(roleChoiceKey(word));
    const auto role = found == choices.end() ? importRoles().end()
                                             : std::ranges::find(importRoles(), found->second, &ImportRole::key);
    return role == importRoles().end() ? std::string_view() : role->key;
}

/// Its class if that means anything, and otherwise its name.
std::string_view wordOfLayer(const Map& map, const MapLayer& layer) {
    const bool classTells =
        !layer.type.empty() && (!roleOfWord(map, LabelSort::Layer, layer.type).empty() || namesScenery(layer.type));
    return classTells && chosenIn(map.roles, LabelSort::Layer, layer.name).empty() ? layer.type : layer.name;
}

class LabelList {
public:
    LabelList(const Map& map, bool pictured) : map_(map), pictured_(pictured) {}

    Label& add(LabelSort sort, const std::string& word, std::int64_t count, const std::optional<TileUse>& tile = {}) {
        const auto [place, isNew] = places_.try_emplace({sort, word}, labels_.size());
        if (isNew)
            labels_.push_back({sort, word, 0, roleOfWord(map_, sort, word)});
        Label& label = labels_[place->second];
        label.count += count;
        if (pictured_ && tile && !label.picture && map_.sourceOf(*tile).hasPicture(tile->id))
            label.picture = spriteFor(map_, *tile, {1, 1});
        return label;
    }

    void addLayer(const MapLayer& layer) {
        const std::string_view role = roleOfLayer(map_, layer);
        add(LabelSort::Layer, layer.name, 0).role = role == "platform" && isGroundLayer(map_, layer) ? "ground" : role;
        for (const MapObject& object : layer.objects) {
            if (const std::string& type = classOf(object); !type.empty())
                add(LabelSort::Class, type, 1, object.tile);
            if (object.type.empty() && !object.name.empty())
                add(LabelSort::Name, object.name, 1, object.tile);
            add(LabelSort::Layer, layer.name, 1, object.tile);
        }
        for (const auto& [number, count] : layer.uses) {
            const std::optional<TileUse> tile = layer.kind == LayerKind::Tiles ? map_.tileFor(number) : std::nullopt;
            if (const auto value = layer.values.find(number); value != layer.values.end())
                add(LabelSort::Class, value->second.name, count).colour = value->second.colour;
            else if (tile && !layer.onlyPictures && !map_.infoOf(*tile).type.empty())
                add(LabelSort::Class, map_.infoOf(*tile).type, count, tile);
            add(LabelSort::Layer, layer.name, count, tile);
        }
    }

    std::vector<Label> collect() {
        for (const MapLayer& layer : map_.layers)
            if (layer.kind != LayerKind::Image)
                addLayer(layer);
        std::ranges::stable_sort(labels_, {}, &Label::sort);
        return std::move(labels_);
    }

private:
    const Map& map_;
    bool pictured_;
    std::vector<Label> labels_;
    std::map<std::pair<LabelSort, std::string>, std::size_t> places_;
};

void findPlayer(Map& map) {
    map.player.reset();
    std::pair<LabelSort, int> claim;
    const bool own = isOwnExport(map);
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        for (std::size_t j = 0; j < map.layers[i].objects.size(); ++j) {
            const MapObject& object = map.layers[i].objects[j];
            const ObjectRole found = own && isRecord(object) ? ObjectRole() : roleOf(map, map.layers[i], object);
            if (found.role == "player" && (!map.player || std::pair(found.from, object.id) < claim)) {
                map.player = {i, j};
                claim = {found.from, object.id};
            }
        }
    }
}

/// A door ends only a lone map that has no better end. Without either, so does its only checkpoint.
void guessTheEnd(Map& map) {
    std::vector<Label> labels = LabelList(map, false).collect();
    const auto isEnd = [](const Label& label) { return label.role == "goal" && label.count > 0; };
    const auto isBetterEnd = [&](const Label& label) { return isEnd(label) && !namesMereDoor(label.word); };
    if (map.isRoom || std::ranges::any_of(labels, isBetterEnd)) {
        for (const Label& label : labels)
            if (namesMereDoor(label.word))
                map.guesses.try_emplace(label.key(), "none");
    } else if (std::ranges::none_of(labels, isEnd) && std::ranges::count(labels, "player", &Label::role) > 0) {
        std::erase_if(labels, [](const Label& label) { return label.role != "checkpoint" || label.count == 0; });
        if (labels.size() == 1 && labels.front().count == 1)
            map.guesses.insert_or_assign(labels.front().key(), "goal");
    }
}

} // namespace

std::string Label::key() const { return keyOfWord(sort, word); }

std::vector<Label> labelsOf(const Map& map) { return LabelList(map, true).collect(); }

Failure chooseRoles(Map& map, const ImportOptions& options) {
    Result<RoleChoices> kept = keptRoles(folderOfFile(map.path));
    if (!kept)
        return kept.problem();
    chooseRoles(map, options, std::move(*kept));
    return {};
}

void chooseRoles(Map& map, const ImportOptions& options, RoleChoices kept) {
    map.roles = options.roles;
    // A word alone overrides what is kept for it under any sort.
    std::erase_if(kept, [&](const auto& choice) {
        return options.roles.contains(choice.first.substr(choice.first.find(':') + 1));
    });
    map.roles.merge(kept);
    if (!isOwnExport(map))
        guessTheEnd(map);
    findPlayer(map);
}

Problems idleChoices(const RoleChoices& choices, std::span<const Label> labels) {
    RoleChoices idle = choices;
    for (const Label& label : labels) {
        idle.erase(label.key());
        idle.erase(roleChoiceKey(label.word));
    }
    Problems warnings;
    for (const auto& choice : idle)
        warnings.push_back({Severity::Warning,
                            "bad-option",
                            {JW_TEXT("No class, name or layer here is called \"%1\"."), {choice.first}}});
    return warnings;
}

std::string_view roleOfWord(const Map& map, LabelSort sort, std::string_view word) {
    if (word.empty() && sort != LabelSort::Layer)
        return {};
    for (const RoleChoices* choices : {&map.roles, &map.guesses})
        if (const std::string_view role = chosenIn(*choices, sort, word); !role.empty())
            return role;
    return sort == LabelSort::Layer && namesScenery(word) ? std::string_view() : roleNamed(word);
}

std::string_view roleOfLayer(const Map& map, const MapLayer& layer) {
    return roleOfWord(map, LabelSort::Layer, wordOfLayer(map, layer));
}

bool isGroundLayer(const Map& map, const MapLayer& layer) {
    const std::string_view word = wordOfLayer(map, layer);
    const std::string_view chosen = chosenIn(map.roles, LabelSort::Layer, word);
    const std::string_view role = roleOfWord(map, LabelSort::Layer, word);
    // A layer of "platforms" is most often one of plain ground.
    return role == "ground" || role == "one-way" ||
           (role == "platform" && (chosen.empty() || layer.kind != LayerKind::Objects));
}

bool isChosenAsGround(const Map& map, const MapLayer& layer) {
    return layer.kind != LayerKind::Image && !chosenIn(map.roles, LabelSort::Layer, wordOfLayer(map, layer)).empty() &&
           isGroundLayer(map, layer);
}

bool isSceneryLayer(const Map& map, const MapLayer& layer) {
    const std::string_view role = roleOfLayer(map, layer);
    return layer.onlyPictures || role == "none" || (role.empty() && namesScenery(wordOfLayer(map, layer)));
}

std::string_view roleOfTile(const Map& map, const TileInfo& tile) {
    std::string_view role = roleOfWord(map, LabelSort::Class, tile.type);
    for (const auto& [name, field] : tile.fields) {
        // Before tiles had classes, games gave them a property for it.
        const bool isClass = name == "type" || name == "class";
        const std::string_view stated = roleNamed(field.value == "true" ? name : isClass ? field.value : "");
        if (role.empty() && (stated == "one-way" || !isGroundRole(stated)))
            role = stated;
    }
    return role;
}

const std::string& classOf(const MapObject& object) {
    const auto stated = object.type.empty() ? object.fields.find("type") : object.fields.end();
    return stated != object.fields.end() && stated->second.type == FieldType::String ? stated->second.value
                                                                                     : object.type;
}

bool statesBody(const MapObject& object) {
    const auto namesType = [](const auto& entry) { return keyFor(entry.first) == "type" && entry.first != "type"; };
    return std::ranges::any_of(object.fields, namesType) || statedSolidity(object.fields) == true;
}

bool hasExtent(const Figure& figure) {
    return figure.points.size() > 1 || (figure.form != Form::Point && figure.size.x != 0 && figure.size.y != 0);
}

bool canBeGround(const Figure& figure) {
    return hasExtent(figure) || (figure.form == Form::Rect && figure.size != Vec2{});
}

ObjectRole roleOf(const Map& map, const MapLayer& layer, const MapObject& object) {
    if (object.text || layer.onlyPictures)
        return {};
    ObjectRole found{roleOfWord(map, LabelSort::Class, classOf(object))};
    if (found.role.empty() && object.tile)
        found.role = roleOfTile(map, map.infoOf(*object.tile));
    if (found.role.empty())
        found = {chosenIn(map.roles, LabelSort::Name, object.name), LabelSort::Name};
    if (found.role.empty() && statesBody(object))
        found.role = roleOfLayer(map, layer) == "crate" ? "crate" : "ground";
    if (found.role.empty() && object.type.empty() && !isSceneryLayer(map, layer) &&
        object.figure.form != Form::Polyline) {
        found.role = roleOfWord(map, LabelSort::Name, object.name);
        if (found.role.empty() && !isGroundLayer(map, layer))
            found = {roleOfLayer(map, layer), LabelSort::Layer};
    }
    if (found.role == "none")
        return {.refused = true};
    return (isGroundRole(found.role) || found.role == "gate") && !canBeGround(object.figure) ? ObjectRole() : found;
}

const MapObject* playerOf(const Map& map) {
    return map.player ? &map.layers[map.player->first].objects[map.player->second] : nullptr;
}

} // namespace jw::inline formats::tmx
