#pragma once

#include "editor/panels/inspector/field.h"
#include "game/project/game_source.h"

#include <map>

namespace jw::inline panels {

/// The levels that a door can lead to, and the doors in them. It reads each level once, until it is told to forget.
class DoorDirectory {
public:
    explicit DoorDirectory(std::function<GameSource()> game) : currentGame_(std::move(game)) {}

    void forget();
    /// Absolute, in the project's order.
    const std::vector<std::string>& levels();
    /// As the project lists it.
    QString nameOf(const std::string& path);

    struct Door {
        std::string id;
        QString label;
        QString leadsTo; ///< An absolute path; empty for its own level.
        std::string arrivesAt;
    };
    static std::vector<Door> doorsOf(const Level& level, const QString& folder);
    /// None for a level that cannot be read.
    const std::vector<Door>& doorsIn(const QString& path);

private:
    const GameSource& game();

    std::function<GameSource()> currentGame_;
    std::optional<GameSource> game_;
    std::map<QString, std::vector<Door>> doors_;
};

} // namespace jw::inline panels
