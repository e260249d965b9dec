#pragma once

#include "game/base/digest.h"
#include "tests/support/window/window_driver.h"

#include <set>

namespace jw::test {

/// Does one thing at random at each step, in the current level: any action that asks nothing, or any use of the mouse
/// with any tool. It keeps the level small.
class RandomWalker {
public:
    RandomWalker(WindowDriver& window, std::uint64_t seed);

    /// The canvas must be shown. A step may end in play or in another tab.
    void step();
    /// Does nothing, and says so, if the action is disabled.
    bool trigger(QAction& action);
    void selectSome();
    /// Stops play, closes menus and other windows, and shows the canvas of that level.
    void comeBackTo(Document& document);
    /// Painting is most of the cost of a step, so the window is kept small.
    void shrinkWindow();
    /// The ids of the actions that have run.
    const std::set<QString>& triggered() const { return triggered_; }
    /// Adds the state of the window to the digest.
    void note();
    /// Of every action that has run, and of all that was noted.
    std::uint64_t digest() const { return digest_.value(); }

private:
    /// Often on an object or on a corner or side of the selection, where the handles are.
    QPointF somewhere();
    void send(QEvent::Type type, QPointF at, Qt::KeyboardModifiers keys);
    void useMouse();
    void noteText(QString text);

    WindowDriver& w_;
    Random random_;
    std::vector<QAction*> actions_;
    std::set<QString> triggered_;
    Digest digest_;
};

} // namespace jw::test
