#pragma once

#include "editor/canvas/fwd.h"
#include "editor/playtest/prove/prover.h"

namespace jw::inline playtest {

class CurrentRun;
class Legend;

/// Tells, and marks on the canvas, why the route on show was not found, or what there is to know of the survey's
/// problem that was last activated. It replays the way into a trap there.
class Explanation : public QObject {
    Q_OBJECT

public:
    Explanation(Workbench& workbench, Canvas& canvas, const Legend& legend, Prover& prover, CurrentRun& run);

    /// Numbered like the marks; empty if there is nothing to tell.
    QString words() const;
    /// Of the thing that was activated, or else of the route.
    const Why& why() const { return missed_ ? missed_->why : why_; }
    /// The one that was activated, or null.
    const Trap* trap() const { return trap_; }

signals:
    void changed();

private:
    void followProof();
    void followProblem(const Problem& problem);
    void replayOn();

    Workbench& workbench_;
    Prover& prover_;
    CurrentRun& run_;
    std::shared_ptr<const Solution> failure_; ///< The one that `why_` is of, or will be.
    Why why_;
    std::shared_ptr<const Survey> survey_; ///< Holds the next two.
    const Trap* trap_ = nullptr;
    const Unreached* missed_ = nullptr;
    int leftAt_ = 0;   ///< Where the replay has put the playhead,
    int nextTick_ = 0; ///< and where it goes next.
    QTimer replay_;
    Job job_;
};

} // namespace jw::inline playtest
