#pragma once

#include <jumpwright/jumpwright.h>
#include <jumpwright/play.h>

#include <map>
#include <unordered_set>

struct jw_game {
    /// All that the caller may hold pointers to. Each is made when it is first asked for, and stays where it is.
    struct Answers {
        std::unordered_set<std::string> texts;
        std::optional<jw_error> error;
        std::optional<jw_status> status;
        std::optional<jw_player> player;
        std::optional<std::vector<jw_body>> bodies;
        std::optional<std::vector<jw_event>> events;
        std::optional<std::vector<jw_point>> shots;
        std::map<std::string, std::optional<std::vector<jw_point>>> segments;
        std::map<const std::string*, jw_object> objects; ///< By Object::id()'s address.
    };

    std::optional<jumpwright::Game> game;
    std::optional<jumpwright::Error> refusal; ///< Why there is no game.
    bool outOfMemory = false;
    std::optional<std::vector<jumpwright::Object>> objects; ///< Of the player's level.
    Answers answers;

    const char* keep(std::string_view text) { return answers.texts.emplace(text).first->c_str(); }
};

namespace jumpwright::detail {

/// What `work` makes of a game that is being played; otherwise null or 0.
template <class Work> std::invoke_result_t<Work, Game&> whilePlaying(jw_game* handle, Work work) noexcept {
    if (!handle || !handle->game || handle->outOfMemory)
        return {};
    try {
        return work(*handle->game);
    } catch (...) { // Only a lack of memory throws, and it may have cut a tick short.
        handle->outOfMemory = true;
        return {};
    }
}

} // namespace jumpwright::detail
