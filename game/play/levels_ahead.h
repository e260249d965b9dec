#pragma once

#include "game/base/tasks.h"
#include "game/draw/scene.h"
#include "game/session/visit.h"

namespace jw::inline play {

/// Reads the levels behind the nearest doors before the player gets there, so that a door holds up no picture. It reads
/// one at a time in the background, or without threads one for each picture.
class LevelsAhead {
public:
    /// Once a picture. What has been read goes to `levels`.
    void poll(GameLevels& levels, const VisitPtr& visit, Vec2 player);
    /// The scene of that visit's level, which is made now unless it is ready.
    Scene takeScene(const Visit& visit);
    /// The image files of the levels that are ready, unless they have been taken.
    std::vector<std::string> takeImages();

private:
    struct Exit {
        Vec2 position;
        std::string path;
    };
    struct Ready {
        std::optional<Blueprint> blueprint; ///< Nothing if it cannot be played, which is told at the door.
        Scene scene;
        std::vector<std::string> images;
    };
    struct Reading {
        std::shared_ptr<const GameSource> game;
        std::string path;
        std::shared_ptr<Ready> result;
        BackgroundTask task;
    };

    void findExits();
    void readNearest(const GameLevels& levels, Vec2 player);

    std::shared_ptr<const GameSource> game_;
    VisitPtr visit_;
    std::vector<Exit> exits_;
    std::map<std::string, Ready> ready_;
    std::optional<Reading> reading_;
};

} // namespace jw::inline play
