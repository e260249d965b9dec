#include "editor/playtest/advice/mend_offers.h"

#include "editor/playtest/open_game.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"
#include "game/solver/mend/least_feel.h"

namespace jw::inline playtest {

MendOffers::MendOffers(Workbench& workbench, Prover& prover)
    : workbench_(workbench), prover_(prover), importWasAdvised_(workbench) {
    workbench.actions().add(
        {.id = "prove.mend",
         .text = tr("&Mend"),
         .tooltip = tr("Offers the smallest changes that give a route, a way out of a trap or a way to a pickup."),
         .menu = Menu::Prove,
         .section = 7,
         .icon = "repair-run"},
        [this] { mend(); }, [this] { return canMend(); });
    workbench.actions().add(
        {.id = "prove.feel",
         .text = tr("Win with a Stronger P&layer"),
         .tooltip = tr("Raises the player's jump or speed by the least that wins this level."),
         .menu = Menu::Prove,
         .section = 7},
        [this] { applyFeel(); }, [this] { return feel_.has_value(); });
    const auto forget = [this] {
        failure_.reset();
        activated_.reset();
        dismiss();
    };
    connect(&workbench, &Workbench::levelChanged, this, forget);
    connect(&workbench, &Workbench::documentSwitched, this, forget);
    connect(&workbench, &Workbench::problemActivated, this, [this](const Problem& problem) {
        const Problems& all = prover_.proof().problems;
        const InputScript* inputs = prover_.inputsTo(problem);
        const auto found = std::ranges::find(all, inputs, [this](const Problem& it) { return prover_.inputsTo(it); });
        activated_ = found == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - all.begin()));
        workbench_.actions().refresh();
    });
    connect(workbench.actions().find("prove.hide"), &QAction::triggered, this, &MendOffers::dismiss);
    connect(&prover, &Prover::changed, this, &MendOffers::followProof);
    connect(this, &MendOffers::changed, this, [&workbench] { workbench.actions().refresh(); });
}

const Problem* MendOffers::subject() {
    const Problems& all = prover_.proof().problems;
    const Handles& selection = workbench_.document().selection();
    const auto selected = std::ranges::find_if(all, [&](const Problem& problem) {
        return problem.code == "unreached" && selection.size() == 1 && problem.handle == selection.front();
    });
    if (selected != all.end())
        return &*selected;
    if (activated_ && *activated_ < all.size())
        return &all[*activated_];
    return prover_.winningRoute() && !all.empty() ? &all.front() : nullptr;
}

bool MendOffers::canMend() {
    using enum Prover::Status;
    const Prover::Status status = prover_.status();
    return !busy_ && (subject() || status == NoRoute || status == Unchecked || status == Searching);
}

void MendOffers::mend() {
    mends_.clear();
    shown_ = -1;
    busy_ = true;
    words_ = tr("Searching for mends…");
    const Proof& proof = prover_.proof();
    awaitsRoute_ = !proof.routeCurrent;
    emit changed();
    if (awaitsRoute_) {
        prover_.show();
        return;
    }
    const Level level = currentLevelAsPlayed(workbench_);
    MendOptions options{.limits = Prover::askedLimits(), .aim = proof.leadIn->aim(level), .searched = true};
    QString heading = tr("Each of these gives the level a route:");
    const Problem* problem = subject();
    if (problem && problem->code == "trap") {
        options.trap = *prover_.inputsTo(*problem);
        heading = tr("Each of these gives the trap a way out:");
    } else if (problem) {
        // A pickup is of no use where it cannot be brought back from.
        const Object& zone = level[problem->handle];
        if (isPickup(&zone) && prover_.winningRoute())
            options.aim.via = {zone.id};
        else
            options.aim = {.arrival = options.aim.arrival, .target = RouteTarget::Object, .object = zone.id};
        heading = tr("Each of these brings \"%1\" within reach:").arg(objectTitle(level, zone));
    }
    const bool unsure = !problem && proof.route->end != SearchEnd::OutOfMoves;
    mendJob_.start([this, level, options, heading, unsure](const Job::Link& link) {
        const Result<Mends> mends = findMends(level, options, link.cancelled);
        link.post([this, found = mends ? *mends : Mends{}, heading, unsure] { acceptMends(found, heading, unsure); });
    });
    if (!problem && !feel_) {
        failure_.reset();
        seekFeel();
    }
}

bool MendOffers::suitsDocument(const Edit& edit) const {
    const Level& level = workbench_.document().level();
    return std::ranges::all_of(edit.changes, [&](const Change& it) { return !it.before || level.contains(it.handle); });
}

void MendOffers::acceptMends(const Mends& mends, const QString& heading, bool unsure) {
    Bounds ghosts;
    for (const Mend& mend : mends.offers) {
        if (!suitsDocument(mend.edit))
            continue;
        QStringList sentences;
        for (const MendChange& change : mend.changes) {
            sentences << wordsAbout(workbench_.document().level(), change.words);
            for (const Points& outline : change.after.empty() ? change.before : change.after)
                for (const Vec2 point : outline)
                    ghosts.add(point);
        }
        mends_.push_back({sentences.join(' '), mend.changes, mend.edit, mend.route.trail});
    }
    busy_ = false;
    if (!mends_.empty())
        words_ = unsure ? tr("The search met its limits, so the level may need no mend.") + ' ' + heading : heading;
    else if (mends.route)
        words_ = tr("No mend is needed: a route was found.");
    else if (mends.end == SearchEnd::OutOfMoves)
        words_ = tr("No small change was found that helps.");
    else
        words_ = tr("No mend was found before the search met its limits.");
    emit changed(); // NOLINT(readability-misleading-indentation): the macro expands to nothing.
    if (!ghosts.empty())
        emit workbench_.revealRequested(ghosts.grown(2));
}

void MendOffers::followProof() {
    const Proof& proof = prover_.proof();
    if (awaitsRoute_ && proof.routeCurrent)
        mend();
    else if (awaitsRoute_ && prover_.task() == Prover::Task::None)
        dismiss();
    if (proof.problems.empty())
        activated_.reset();
    const bool isFreshImport = !workbench_.document().importedFiles().empty() && !importWasAdvised_.current();
    if (proof.routeShown || isFreshImport)
        seekFeel();
}

void MendOffers::seekFeel() {
    const Proof& proof = prover_.proof();
    if (prover_.status() != Prover::Status::NoRoute || std::exchange(failure_, proof.route) == proof.route)
        return;
    const Level level = currentLevelAsPlayed(workbench_);
    feelJob_.start([this, level, aim = proof.leadIn->aim(level)](const Job::Link& link) {
        const Result<FeelSearch> search = findLeastFeel(level, Prover::liveLimits(), aim, link.cancelled);
        link.post([this, feel = search ? search->feel : std::nullopt] {
            importWasAdvised_.current() = true;
            if (!feel || !suitsDocument(feel->edit))
                return;
            QStringList sentences;
            for (const Message& sentence : feel->words)
                sentences << translated(sentence);
            feel_ = {sentences.join(' '), {}, feel->edit, feel->route.trail};
            emit changed();
        });
    });
}

void MendOffers::show(int index) {
    if (std::exchange(shown_, index) != index)
        emit shownChanged();
}

void MendOffers::applyMend(int index) {
    workbench_.document().apply(tr("Mend"), mends_.at(static_cast<std::size_t>(index)).edit);
}

void MendOffers::applyFeel() { workbench_.document().apply(tr("Win with a Stronger Player"), feel_->edit); }

void MendOffers::dismiss() {
    mendJob_.cancel();
    feelJob_.cancel();
    if (words_.isEmpty() && !feel_)
        return;
    words_.clear();
    mends_.clear();
    feel_.reset();
    shown_ = -1;
    busy_ = awaitsRoute_ = false;
    emit changed();
}

} // namespace jw::inline playtest
