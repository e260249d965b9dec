#pragma once

#include "tests/editor/soak/random_walker.h"
#include "tests/editor/soak/repeatable.h"

#include <map>

namespace jw::test {

/// What the soak counts. Each is counted by its effect, not by the attempt.
inline constexpr std::array soakDeeds{"canvas edits",
                                      "inspector edits",
                                      "outliner renames",
                                      "outliner drops",
                                      "panel clicks",
                                      "dialogs",
                                      "prefabs placed",
                                      "tabs opened",
                                      "tabs switched",
                                      "tabs closed",
                                      "saves",
                                      "plays",
                                      "ticks with keys",
                                      "ticks rewound",
                                      "scrubs",
                                      "take-overs",
                                      "pasts edited",
                                      "runs kept",
                                      "edits mid-search",
                                      "route searches",
                                      "surveys",
                                      "live checks",
                                      "ground painted",
                                      "tiles painted",
                                      "cells erased",
                                      "cells moved",
                                      "cells pasted",
                                      "gates placed",
                                      "wires drawn",
                                      "wires changed",
                                      "gates lit",
                                      "copies spawned",
                                      "exact replays",
                                      "projects opened",
                                      "lists edited",
                                      "rooms added",
                                      "files moved",
                                      "things shared",
                                      "doors joined",
                                      "rooms arranged",
                                      "project steps undone",
                                      "changes from outside",
                                      "doors taken",
                                      "gaps mended",
                                      "traps mended",
                                      "players strengthened",
                                      "mends cut short"};

/// The window under soak, and what has been done in it.
struct Soak {
    Soak(Level level, std::uint64_t seed);

    template <class Part> Part& part() { return *w.workbench().findChild<Part*>(); }
    bool trigger(const QString& id) { return walker.trigger(w.action(id)); }
    void count(std::string_view deed, int times = 1) { done[deed] += times; }
    /// Counts the deed if `act` changes the current level.
    void countEdit(std::string_view deed, const std::function<void()>& act);
    /// Counts the deed if `did` holds of the current level before and after `act`. The level must then read back as it
    /// is written, and the steps must undo and redo to the same bytes.
    void countSteps(std::string_view deed, bool (*did)(const Level&, const Level&), const std::function<void()>& act);
    /// Lets events run until it holds. Ends the test program if it never does.
    void await(const char* what, const std::function<bool()>& condition);
    void showCanvas() { walker.comeBackTo(w.document()); }
    /// In the world, near the middle of the soak's levels.
    Vec2 somePoint();
    /// False if the canvas cannot show both.
    bool bringIntoView(Vec2 one, Vec2 other);
    /// On the canvas. Between equal points it is a click.
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);

    Repeatable repeatable;
    std::map<std::string_view, int> done;
    WindowDriver w;
    RandomWalker walker;
    Random random;
    /// Open from first to last, so that what piles up in one level shows too.
    Document& home;
    /// The tabs that began as a file of the soak's own, which may have been saved with errors.
    std::set<const Document*> reopened;
};

/// Something that a designer does, and how often compared with the others.
struct Habit {
    int weight;
    void (*act)(Soak&);
};

/// On the canvas, in panels, dialogs and tabs.
std::vector<Habit> editingHabits();
/// In play, on the timeline and with the solver.
std::vector<Habit> playingHabits();
/// With brushes, on terrain and tile layers.
std::vector<Habit> paintingHabits();
/// With logic gates and wires.
std::vector<Habit> wiringHabits();
/// In the Project panel and on the world map, in a project of their own.
std::vector<Habit> projectHabits();
/// With the offers of Mend.
std::vector<Habit> mendingHabits();

/// From now on closes every menu and answers every dialog, and writes only in the window's own folder.
void answerSoakDialogs(Soak& soak, std::uint64_t seed);
/// From now on counts the searches that finish, and the edits that cut one short.
void countSoakSearches(Soak& soak);
/// Closes the current tab, without saving.
void closeSoakTab(Soak& soak);
/// Plays from the start. If the level has errors, it first undoes until it has none.
void startSoakPlay(Soak& soak);
/// In play: holds that key and another for that many frames, and counts what comes of it.
void holdSoakKeys(Soak& soak, Qt::Key way, int frames);
void awaitSoakProver(Soak& soak);
/// Closes it without saving, and deletes its folder.
void removeSoakProject(Soak& soak);

/// A small level that can be beaten, with something of every sort in it.
Level soakLevel();
/// A level so plain that its survey ends at once.
Level plainSoakLevel();
/// Timers, loops of gates, spawns and a teleport.
Level machineSoakLevel();

} // namespace jw::test
