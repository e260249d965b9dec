#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/tool.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/replay/jump_arcs.h"

namespace jw::inline playtest {

class Legend;

/// Shows the jumps from the ledge under the cursor. A click pins them, so that they stay, and follow the edits, while
/// other tools are used.
class JumpArcsView : public QObject {
    Q_OBJECT

public:
    /// Adds the tool.
    JumpArcsView(Workbench& workbench, Canvas& canvas, Legend& legend);

    /// Of the level as it is now; otherwise null.
    const JumpArcs* arcs() const { return arcs_ && current_ ? &*arcs_ : nullptr; }

private:
    class ArcsTool;
    void aimAt(std::optional<Vec2> point);
    void compute();
    void showKeys();
    void paint(Overlay& overlay) const;
    QString marginWords(const Gap& gap) const;

    Workbench& workbench_;
    Canvas& canvas_;
    Legend& legend_;
    std::optional<Vec2> point_;
    bool pinned_ = false;
    bool withDash_ = false; ///< Even if nothing in this level gives it.
    std::optional<JumpArcs> arcs_;
    bool current_ = false;
    QString trouble_;
    Job job_;
};

} // namespace jw::inline playtest
