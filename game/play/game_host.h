#pragma once

#include "game/audio/fwd.h"
#include "game/level/problem.h"
#include "game/play/tick_clock.h"
#include "game/play/words.h"

namespace jw::inline play {

/// A few named texts that outlast the program, for all games of one user. Names are short and fit for files. It is used
/// from any thread, but from one at a time.
class Storage {
public:
    virtual ~Storage() = default;

    virtual bool has(const std::string& name) const = 0;
    /// Nothing if it is absent or cannot be read.
    virtual std::optional<std::string> read(const std::string& name) const = 0;
    /// Whole or not at all.
    virtual bool write(const std::string& name, const std::string& text) = 0;
    /// To a name that is free. If that fails, the text stays where it was.
    virtual bool rename(const std::string& from, const std::string& to) = 0;
};

/// What a Game asks of its host. Whatever a host cannot do it leaves empty, and the menus leave it out. What is pointed
/// to outlives the game.
struct GameHost {
    const Words& words;
    Storage* storage = nullptr;
    AudioOutput* audio = nullptr;
    /// The name of the game, or of a level that is played on its own.
    std::function<void(const std::string& title)> showTitle{};
    /// Both or neither. The host may refuse, as a browser does without a gesture.
    std::function<bool()> isFullScreen{};
    std::function<void(bool)> setFullScreen{};
    /// The player has had enough, or a level that is played on its own cannot be: the problem names it.
    std::function<void(const Failure&)> quit{};
    /// Hands the player a file of about that name. Gives the name or path that it got, or nothing if it failed.
    std::function<std::optional<std::string>(const std::string& name, const std::string& text)> saveFile{};
    /// Both or neither: for a host that shares its keys with the editor. Otherwise they are stored with the options.
    std::function<KeyBindings()> keys{};
    std::function<void(const KeyBindings&)> keepKeys{};
    bool prefersLessMotion = false; ///< What the system says, until the player has chosen.
    Clock clock = steadySeconds;
};

} // namespace jw::inline play
