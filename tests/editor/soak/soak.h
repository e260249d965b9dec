#pragma once

#include "tests/editor/soak/random_walker.h"
#include "tests/editor/soak/repeatable.h"

#include <map>

namespace jw::test {

/// What the soak counts. Each is counted by its effect, not by the attempt.
inline constexpr std::array soakDeeds{
    "canvas edits",     "inspector edits", "outliner renames", "outliner drops", "panel clicks", "dialogs",
    "prefabs placed",   "tabs opened",     "tabs switched",    "tabs closed",    "saves",        "plays",
    "ticks with keys",  "ticks rewound",   "scrubs",           "take-overs",     "pasts edited", "runs kept",
    "edits mid-search", "route searches",  "surveys",          "live checks"};

/// The window under soak, and what has been done in it.
struct Soak {
    Soak(Level level, std::uint64_t seed)
        : repeatable(seed), w(std::move(level)), walker(w, seed), random(seed + 1), home(w.document()) {}

    template <class Part> Part& part() { return *w.workbench().findChild<Part*>(); }
    bool trigger(const QString& id) { return walker.trigger(w.action(id)); }
    void count(std::string_view deed, int times = 1) { done[deed] += times; }
    /// Counts the deed if `act` changes the current level.
    void countEdit(std::string_view deed, const std::function<void()>& act);
    /// Lets events run until it holds. Ends the test program if it never does.
    void await(const char* what, const std::function<bool()>& condition);
    void showCanvas() { walker.comeBackTo(w.document()); }

    Repeatable repeatable;
    std::map<std::string_view, int> done;
    WindowDriver w;
    RandomWalker walker;
    Random random;
    /// Open from first to last, so that what piles up in one level shows too.
    Document& home;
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

/// From now on closes every menu and answers every dialog, and writes only in the window's own folder.
void answerSoakDialogs(Soak& soak, std::uint64_t seed);
/// From now on counts the searches that finish, and the edits that cut one short.
void countSoakSearches(Soak& soak);
/// Closes the current tab, without saving.
void closeSoakTab(Soak& soak);
/// Plays from the start. If the level has errors, it first undoes until it has none.
void startSoakPlay(Soak& soak);

/// A small level that can be beaten, with something of every sort in it.
Level soakLevel();
/// A level so plain that its survey ends at once.
Level plainSoakLevel();

} // namespace jw::test
