#pragma once

#include "game/project/game_source.h"
#include "tests/support/memory_files.h"

namespace jw::test {

/// A project that running to the right wins: a hall with a coin and a door, a cellar with the dash and a goal that
/// leads on, and a tower. `more` is added to the file of that name.
inline std::map<std::string, std::string> threeRooms(const std::map<std::string, std::string>& more = {}) {
    const auto file = [&](const std::string& name, const std::string& head, const std::string& tail) {
        return std::pair(name, head + (more.contains(name) ? more.at(name) : "") + tail);
    };
    const auto level = [&](const std::string& name, const std::string& objects) {
        return file(name, "<level version='2'>\n<box id='floor' y='-0.5' width='60'/>\n" + objects, "</level>\n");
    };
    return {file("cave.jwp",
                 "<project version='1' name='Cave'><level path='hall.jwl'/><level path='rooms/the cellar.jwl'/>"
                 "<level path='tower.jwl'/>",
                 "</project>\n"),
            level("hall.jwl", "<door id='east' x='3' y='1' width='1' height='2' to='rooms/the cellar.jwl' at='west'/>\n"
                              "<player id='hero' y='0.4'/><pickup id='coin' x='1.5' y='0.5'/>"),
            level("rooms/the cellar.jwl",
                  "<player id='hero' x='-9' y='0.4'/><crate id='crate' x='-5' y='3' angle='20'/>"
                  "<pickup id='gem' x='2' y='0.5' gives='dash'/><goal id='stairs' x='7' y='0.5' next='../tower.jwl'/>"
                  "<door id='west' y='1' width='1' height='2' to='../hall.jwl' at='east'/>"),
            level("tower.jwl", "<player id='hero' y='0.4'/><goal id='top' x='2' y='0.5'/>")};
}

/// Fetches the dash, and ends in the hall again.
inline constexpr std::string_view thereAndBack = "right*70 left*70";

/// Those rooms, in the folder "/game".
struct RoomFiles : MemoryFiles {
    explicit RoomFiles(const std::map<std::string, std::string>& more = {}) {
        for (const auto& [name, text] : threeRooms(more))
            texts["/game/" + name] = text;
    }
    GameSource open(const std::string& name = "cave.jwp") const { return *openGame("/game/" + name, *this); }
};

} // namespace jw::test
