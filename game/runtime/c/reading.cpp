/// The C functions that tell how a game stands.

#include "game/runtime/c/handle.h"

#include <utility>

namespace jumpwright {
namespace {

template <class Item> const Item* itemAt(const std::vector<Item>& items, int index) {
    return index >= 0 && std::cmp_less(index, items.size()) ? &items[static_cast<std::size_t>(index)] : nullptr;
}

/// One of `kept`, which is first filled with what `list` gives and `convert` makes of each.
template <class Item, class List, class Convert>
const Item* keptItem(std::optional<std::vector<Item>>& kept, int index, List list, Convert convert) {
    if (!kept) {
        kept.emplace();
        for (const auto& each : list())
            kept->push_back(convert(each));
    }
    return itemAt(*kept, index);
}

jw_point plainPoint(Vec2 point) { return {point.x, point.y}; }

const jw_object* keptObject(jw_game& handle, const Object& object) {
    const Game& game = *handle.game;
    const Pose pose = game.pose(object);
    const Vec2 size = object.size().value_or(Vec2{});
    const jw_object plain{object.id().c_str(),
                          object.name().c_str(),
                          handle.keep(object.element()),
                          pose.position.x,
                          pose.position.y,
                          pose.angle,
                          size.x,
                          size.y,
                          game.isGone(object),
                          game.isOn(object)};
    return &handle.answers.objects.try_emplace(&object.id(), plain).first->second;
}

/// What `work` makes of the object with that id or name; otherwise null.
template <class Work> auto withObject(jw_game* handle, const char* idOrName, Work work) {
    return detail::whilePlaying(idOrName ? handle : nullptr, [&](const Game& game) {
        const std::optional<Object> object = game.level().find(idOrName);
        return object ? work(*object) : nullptr;
    });
}

} // namespace

extern "C" {

const jw_status* jw_get_status(jw_game* game) {
    return detail::whilePlaying(game, [&](const Game& played) {
        return &game->answers.status.emplace(jw_status{game->keep(played.levelPath()), played.level().name().c_str(),
                                                       played.ticks(), played.won(), played.deaths(),
                                                       played.pickups()});
    });
}

const char* jw_get_hash(jw_game* game) {
    return detail::whilePlaying(game, [&](const Game& played) { return game->keep(played.hash()); });
}

const jw_player* jw_get_player(jw_game* game) {
    return detail::whilePlaying(game, [&](const Game& played) -> const jw_player* {
        const std::optional<Player> player = played.player();
        if (!player)
            return nullptr;
        return &game->answers.player.emplace(jw_player{
            player->position.x, player->position.y, player->velocity.x, player->velocity.y, game->keep(player->state),
            player->grounded, player->facesLeft, player->dead, player->dashing, player->hitPoints});
    });
}

int jw_has_ability(jw_game* game, const char* ability) {
    return detail::whilePlaying(game, [&](const Game& played) { return ability && played.hasAbility(ability); });
}

int jw_count_keys(jw_game* game, const char* colour) {
    return detail::whilePlaying(game, [&](const Game& played) { return colour ? played.keys(colour) : 0; });
}

const jw_body* jw_get_body(jw_game* game, int index) {
    const auto plain = [](const MovingBody& body) {
        return jw_body{body.object.id().c_str(),
                       body.pose.position.x,
                       body.pose.position.y,
                       body.pose.angle,
                       body.velocity.x,
                       body.velocity.y,
                       body.spin,
                       body.copy};
    };
    return detail::whilePlaying(game, [&](const Game& played) {
        const auto list = [&] { return played.movingBodies(); };
        return keptItem(game->answers.bodies, index, list, plain);
    });
}

const jw_event* jw_get_event(jw_game* game, int index) {
    const auto plain = [&](const Event& event) {
        return jw_event{game->keep(event.type), event.object ? game->keep(event.object->id()) : "", event.position.x,
                        event.position.y};
    };
    return detail::whilePlaying(game, [&](const Game& played) {
        const auto list = [&] { return played.events(); };
        return keptItem(game->answers.events, index, list, plain);
    });
}

const jw_point* jw_get_shot(jw_game* game, int index) {
    return detail::whilePlaying(game, [&](const Game& played) {
        const auto list = [&] { return played.shots(); };
        return keptItem(game->answers.shots, index, list, plainPoint);
    });
}

const jw_point* jw_get_segment(jw_game* game, const char* snake, int index) {
    return withObject(game, snake, [&](const Object& found) {
        const auto list = [&] { return game->game->segments(found); };
        return keptItem(game->answers.segments[found.id()], index, list, plainPoint);
    });
}

const jw_object* jw_get_object(jw_game* game, int index) {
    return detail::whilePlaying(game, [&](const Game& played) {
        if (!game->objects)
            game->objects = played.level().objects();
        const Object* object = itemAt(*game->objects, index);
        return object ? keptObject(*game, *object) : nullptr;
    });
}

const jw_object* jw_find_object(jw_game* game, const char* object) {
    return withObject(game, object, [&](const Object& found) { return keptObject(*game, found); });
}

const char* jw_get_attribute(jw_game* game, const char* object, const char* key) {
    return withObject(game, object, [&](const Object& found) {
        const std::optional<std::string> value = key ? found.attribute(key) : std::nullopt;
        return value ? game->keep(*value) : nullptr;
    });
}

const char* jw_get_property(jw_game* game, const char* object, const char* name) {
    return withObject(game, object, [&](const Object& found) {
        const std::optional<Property> property = name ? found.property(name) : std::nullopt;
        return property ? game->keep(property->value) : nullptr;
    });
}

} // extern "C"

} // namespace jumpwright
