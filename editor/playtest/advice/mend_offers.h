#pragma once

#include "editor/playtest/prove/prover.h"
#include "game/solver/mend/mend.h"

namespace jw::inline playtest {

/// A change that is proven to help, and that one click applies.
struct MendOffer {
    QString words;
    std::vector<MendChange> changes; ///< Empty for a stronger player.
    Edit edit;
    Trail trail; ///< Of the route that proves it.
};

/// Searches for mends of the current level, of a trap or of what is out of reach, and for the least feel that would
/// win. An edit withdraws them.
class MendOffers : public QObject {
    Q_OBJECT

public:
    MendOffers(Workbench& workbench, Prover& prover);

    /// What it is doing, or has found; empty if there is nothing to tell.
    const QString& words() const { return words_; }
    bool isBusy() const { return busy_; }
    const std::vector<MendOffer>& mends() const { return mends_; }
    const std::optional<MendOffer>& feel() const { return feel_; }
    /// The mend that the pointer or the focus is on, or -1.
    int shown() const { return shown_; }

    void show(int index);
    /// Each is one undo step.
    void applyMend(int index);
    void applyFeel();
    /// Also ends the searches.
    void dismiss();

signals:
    void changed();
    void shownChanged();

private:
    /// The survey's problem that is selected or was last activated; or in a level with a route, its first.
    const Problem* subject();
    bool canMend();
    void mend();
    /// Not if it changes a player that the project has only lent.
    bool suitsDocument(const Edit& edit) const;
    void acceptMends(const Mends& mends, const QString& heading, bool unsure);
    void followProof();
    void seekFeel();

    Workbench& workbench_;
    Prover& prover_;
    QString words_;
    bool busy_ = false;
    bool awaitsRoute_ = false;
    std::vector<MendOffer> mends_;
    std::optional<MendOffer> feel_;
    int shown_ = -1;
    std::optional<std::size_t> activated_;    ///< A place in Proof::problems.
    std::shared_ptr<const Solution> failure_; ///< The one for which a feel was last sought.
    PerDocument<bool> importWasAdvised_;
    Job mendJob_;
    Job feelJob_;
};

} // namespace jw::inline playtest
