/// The C functions that open, tick and close a game, and tell what went wrong.

#include "game/project/project_files.h"
#include "game/runtime/c/handle.h"

#include <algorithm>

namespace jumpwright {
namespace {

template <class Source> Result<Game> startLoaded(const Result<Source>& source, const char* run) {
    if (!source)
        return source.error();
    return run ? Game::startRun(*source, run) : Game::start(*source);
}

Error nullArgument(const char* name) { return {0, "null-argument", std::string("the ") + name + " is null"}; }

/// From the beginning if `run` is null. An error always names its file, and only in `file`.
Result<Game> startFile(const char* path, const char* run) {
    if (!path)
        return nullArgument("path");
    Result<Game> game =
        jw::isProjectPath(path) ? startLoaded(Project::load(path), run) : startLoaded(Level::load(path), run);
    if (game)
        return game;
    Error error = game.error();
    if (error.file.empty())
        error.file = path;
    if (const std::string named = error.file + ": "; error.message.starts_with(named))
        error.message.erase(0, named.size());
    return error;
}

template <class Start> jw_game* openHandle(Start start) noexcept {
    try {
        auto handle = std::make_unique<jw_game>();
        if (Result<Game> game = start())
            handle->game = std::move(*game);
        else
            handle->refusal = game.error();
        return handle.release();
    } catch (...) {
        return nullptr;
    }
}

void forgetLastTick(jw_game& handle) {
    handle.answers = {};
    if (handle.objects && std::ranges::count(handle.game->events(), std::string_view("door"), &Event::type) > 0)
        handle.objects.reset();
}

const jw_error* keptError(jw_game& handle, const std::optional<Error>& error) {
    if (!error)
        return nullptr;
    return &handle.answers.error.emplace(
        jw_error{handle.keep(error->file), error->line, handle.keep(error->code), handle.keep(error->message)});
}

} // namespace

extern "C" {

jw_game* jw_open(const char* path) {
    return openHandle([&] { return startFile(path, nullptr); });
}

jw_game* jw_open_run(const char* path, const char* run) {
    return openHandle([&] { return run ? startFile(path, run) : nullArgument("run"); });
}

jw_game* jw_open_text(const char* text) {
    return openHandle([&] { return text ? startLoaded(Level::parse(text), nullptr) : nullArgument("text"); });
}

void jw_close(jw_game* game) { delete game; }

const jw_error* jw_get_error(jw_game* game) {
    static constexpr jw_error noGame{"", 0, "null-argument", "the game is null; opening gives that if memory runs out"};
    static constexpr jw_error noMemory{"", 0, "out-of-memory", "there is not enough memory"};
    if (!game)
        return &noGame;
    try {
        if (!game->outOfMemory)
            return keptError(*game, game->game ? game->game->error() : game->refusal);
    } catch (...) {
        game->outOfMemory = true;
    }
    return &noMemory;
}

int jw_tick(jw_game* game, unsigned buttons) {
    return detail::whilePlaying(game, [&](Game& played) {
        const auto held = [&](unsigned button) { return (buttons & button) != 0; };
        played.tick(
            {held(JW_LEFT), held(JW_RIGHT), held(JW_UP), held(JW_DOWN), held(JW_JUMP), held(JW_FIRE), held(JW_DASH)});
        forgetLastTick(*game);
        return true;
    });
}

int jw_tick_run(jw_game* game) {
    return detail::whilePlaying(game, [&](Game& played) {
        const bool ticked = played.tickRun();
        if (ticked)
            forgetLastTick(*game);
        return ticked;
    });
}

} // extern "C"

} // namespace jumpwright
