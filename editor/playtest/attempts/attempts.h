#pragma once

#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/replay/attempt_homes.h"
#include "game/replay/attempt_trace.h"

#include <QTimer>

namespace jw::inline playtest {

/// One .jwa file, and what is known of it.
struct OpenAttempt {
    enum class Fit : std::uint8_t {
        Replaying,
        Exact,
        Outdated,     ///< Its trace is exact, and a level has been edited since.
        OtherVersion, ///< Of some of its levels.
        Diverges,     ///< In the same levels, it ends at another hash.
        OtherGame,
        Refused,
    };
    QString path;
    int serial = 0; ///< No other has it.
    Fit fit = Fit::Replaying;
    bool shownAnyway = false;
    QByteArray text{}; ///< A long attempt's inputs take far more room.
    Failure trouble{}; ///< Why it cannot be read, or replayed.
    std::optional<AttemptHome> home{};
    std::shared_ptr<const AttemptTrace> trace{}; ///< Only while it is to be drawn.

    bool isInexact() const { return fit == Fit::OtherVersion || fit == Fit::Diverges; }
    bool canShowAnyway() const { return isInexact() && !home->entry.path.empty(); }
};

/// The attempts that players have sent. They are replayed in the background, in whichever open game they are of, and
/// judged again when the games change. They are no part of any level.
class Attempts : public QObject {
    Q_OBJECT

public:
    explicit Attempts(Workbench& workbench);

    /// A file that is listed already is read again.
    void add(const QString& path);
    void showAnyway(int serial, bool shown);
    void remove(int serial);
    void clear();

    const std::vector<OpenAttempt>& all() const { return all_; }
    /// Null if there is none.
    const OpenAttempt* find(int serial) const;
    /// The one that stands out on the canvas.
    int chosen() const { return chosen_; }
    void choose(int serial);
    bool isBusy() const { return delay_.isActive() || job_->isBusy(); }

signals:
    void added();
    void changed();
    /// The first verdict on a file that was added.
    void judged(const jw::OpenAttempt& attempt);

private:
    void judgeSoon(int milliseconds);
    void judgeAll();
    void accept(const OpenAttempt& verdict);

    Workbench& workbench_;
    std::vector<OpenAttempt> all_;
    int serials_ = 0;
    int chosen_ = 0;
    QTimer delay_;
    LooseJob job_{new Job};
};

bool isAttemptPath(const QString& path);

} // namespace jw::inline playtest
