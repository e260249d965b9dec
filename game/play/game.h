#pragma once

#include "game/play/game_loop.h"
#include "game/play/menus/menu_cursor.h"
#include "game/play/saves/options.h"
#include "game/play/saves/progress.h"
#include "game/play/touch_controls.h"

namespace jw::inline play {

enum class Screen : std::uint8_t { Title, Playing, Paused, Options, Keys, Levels, Question, Ending };

/// A game as a player meets it. A project has a title, a saved game and an ending; levels on their own start at once,
/// and follow one another. Its flow is in game.cpp, its input in game_input.cpp and its pages in menus/*_pages.cpp.
class Game : public Playable, private GameLoop::Owner {
public:
    /// `following` are the paths of levels to play after a lone one, where no goal's `next` leads on.
    Game(GameSource source, GameHost host, std::vector<std::string> following = {});

    /// Reads what is stored, and shows the title or begins the level.
    void start();
    Screen screen() const { return menus_.empty() ? Screen::Playing : menus_.back().screen; }
    /// That of screen(), unless it is Playing.
    MenuPage page();
    GameLoop& loop() { return loop_; }
    const Playhead& run() const { return run_; }
    const TouchControls& touchControls() const { return touch_; }
    Hud hud() const override;

    void pressKey(const KeyCode& key, bool repeated = false) override;
    void releaseKey(const KeyCode& key) override { loop_.releaseKey(key); }
    bool usesKey(const KeyCode& key) const override;
    void setPads(std::span<const Pad> pads) override;
    void pressPointer(int id, Vec2 screen) override;
    void movePointer(int id, Vec2 screen) override;
    void liftPointer(int id) override;
    void turnWheel(double notches) override;
    void releaseAll() override;
    void hide() override;
    void frame() override;
    bool hasFrame() const override { return loop_.hasFrame() || !menus_.empty(); }
    const std::string& folder() const override { return loop_.folder(); }
    std::vector<std::string> takeImagesAhead() override { return loop_.takeImagesAhead(); }
    const DrawList& draw(Vec2 size, double pixelRatio, PictureSource& pictures) override;

private:
    struct OpenMenu {
        Screen screen;
        MenuCursor cursor{};
        std::string note{};
    };

    bool dragsFrom(Vec2 world) override;
    void playOn() override;
    /// Asks first, if that would cost a saved checkpoint.
    void restart() override;
    void takeKey(const KeyCode& key) override;
    void pausedByPlayer() override { open(Screen::Paused); }
    void played(const PlayedTick& tick) override;
    void visitChanged() override;
    void failed(const Problem& problem) override;
    void drawOverHud(DrawList& list, PictureSource& pictures) override;

    /// Shows that level at its first tick, paused. If it cannot, all stays as it is.
    Failure load(const Entry& entry);
    /// `afresh` begins a new saved game.
    void play(const Entry& entry, bool afresh = false);
    void newGame();
    void restartVisit();
    void showTitle();
    void showEnding();
    void quit();
    /// Waits for a tick that is played in the background. Null before the first level.
    const Timeline* settledRun();
    /// Play does not wait for the storage; the menus do.
    void beginSave();
    void noteSave(bool waits);
    void save();
    void saveAttempt();
    std::string nextPath() const;
    std::string name() const;

    void open(Screen screen);
    void close();
    void ask(MenuPage question);
    void act(MenuAction action);
    /// Gives input to the menu that shows, and does what comes of it, with its sound.
    void steer(const std::function<MenuCursor::Deed(MenuCursor&, const MenuPage&)>& input);
    Soundtrack::Menu menuToHear() const;
    /// Whether a menu is shown, and takes input.
    bool menuListens() const;
    void takeNewKey(const KeyCode& key);
    void layOutControls();
    bool showsControls() const;

    /// Gives what the player should be told.
    std::optional<Message> loadOptions();
    void applyOptions();
    void keepOptions();
    void setKeys(const KeyBindings& keys);
    void toggleFullScreen();
    bool lessMotion() const { return options_.lessMotion.value_or(host_.prefersLessMotion); }

    std::string say(const char* text) const { return host_.words.say({text}); }
    MenuItem opener(const char* label, Screen screen);
    /// Those of "Save my attempt", "Title screen" and "Quit" that there are.
    void addWaysOut(MenuPage& page);
    MenuPage withBack(MenuPage page);
    void askForNewGame();
    MenuPage titlePage();
    MenuPage pausePage();
    MenuPage optionsPage();
    MenuPage keysPage();
    MenuPage levelsPage();
    MenuPage endingPage();

    GameSource source_;
    GameHost host_;
    std::vector<std::string> following_;
    std::size_t next_ = 0; ///< In `following_`.
    Progress progress_;
    StoredFile optionsFile_;
    PlayerOptions options_;
    std::string keptOptions_; ///< As they were last read or written.
    Playhead run_;
    GameLoop loop_;
    bool inRun_ = false;            ///< The run is the player's, and no backdrop of the title.
    std::optional<int> saveFailed_; ///< At that tick of the run.

    std::vector<OpenMenu> menus_; ///< The last one shows.
    MenuPage question_;
    std::optional<Control> rebinding_; ///< It gets the next key.
    double endingSince_ = 0;
    MenuPads menuPads_;
    bool padSpent_ = false; ///< Its face buttons are still down from a menu.
    TouchControls touch_;
    std::optional<double> mouseMoved_; ///< When.
    Vec2 size_{1280, 720};
};

} // namespace jw::inline play
