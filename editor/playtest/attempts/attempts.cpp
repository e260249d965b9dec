#include "editor/playtest/attempts/attempts.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/playtest/after_edit.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/publish/published_game.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/xml/record.h"

#include <QFileInfo>

namespace jw::inline playtest {
namespace {

using AttemptFit = OpenAttempt::Fit;

constexpr int attemptsDelayMilliseconds = 700;

Result<Attempt> readOpenAttempt(OpenAttempt& open) {
    if (open.text.isEmpty()) {
        if (const Failure failure = checkRecordSize(static_cast<std::size_t>(QFileInfo(open.path).size())))
            return *failure;
        const Result<QByteArray> text = readTextFile(open.path);
        if (!text)
            return text.problem();
        open.text = *text;
    }
    return readAttempt(viewOf(open.text));
}

/// Gives it the trace in that home, or the trouble.
void traceInHome(OpenAttempt& open, const AttemptHome& home, const Attempt& attempt, const Cancelled& cancelled) {
    Result<AttemptTrace> trace = traceInputs(home.game, home.entry, attempt.inputs, cancelled);
    open.home = home;
    open.trouble = trace ? Failure() : trace.problem();
    open.trace = trace ? std::make_shared<const AttemptTrace>(std::move(*trace)) : nullptr;
}

OpenAttempt judgedAttempt(OpenAttempt open, AttemptHomes& games, const Cancelled& cancelled) {
    const Result<Attempt> attempt = readOpenAttempt(open);
    if (!attempt)
        return {.path = open.path, .serial = open.serial, .fit = AttemptFit::Refused, .trouble = attempt.problem()};
    const std::vector<AttemptHome> homes = games.of(*attempt);
    // What the player did stays on the canvas while the designer mends the level.
    if (open.fit == AttemptFit::Exact || open.fit == AttemptFit::Outdated) {
        const auto same = std::ranges::find_if(homes, [&](const AttemptHome& home) {
            return home.game.path == open.home->game.path && home.entry.path == open.home->entry.path;
        });
        if (same != homes.end()) {
            open.home = *same;
            open.fit = same->changed.empty() ? AttemptFit::Exact : AttemptFit::Outdated;
            return open;
        }
    }
    open = {open.path, open.serial, AttemptFit::OtherGame, open.shownAnyway, open.text};
    if (homes.empty())
        return open;
    for (const AttemptHome& home : homes) {
        if (!home.changed.empty())
            break;
        traceInHome(open, home, *attempt, cancelled);
        if (open.trace && open.trace->hash == attempt->hash) {
            open.fit = AttemptFit::Exact;
            return open;
        }
    }
    open.home = homes.front();
    open.fit = open.home->changed.empty() ? AttemptFit::Diverges : AttemptFit::OtherVersion;
    open.trace = nullptr;
    if (open.shownAnyway && open.canShowAnyway())
        traceInHome(open, homes.front(), *attempt, cancelled);
    return open;
}

AttemptHomes homesAtHand(Workbench& workbench) {
    AttemptHomes homes;
    if (const ProjectFile* project = workbench.project().file())
        homes.add(gameBeginningIn(workbench, project->path));
    std::vector<Document*> documents = workbench.documents();
    std::stable_partition(documents.begin(), documents.end(),
                          [&](const Document* each) { return each == &workbench.document(); });
    for (Document* document : documents)
        homes.add(gameBeginningIn(workbench, playPathOf(*document)), publishedFileName(*document));
    return homes;
}

} // namespace

bool isAttemptPath(const QString& path) { return path.endsWith(".jwa", Qt::CaseInsensitive); }

Attempts::Attempts(Workbench& workbench) : workbench_(workbench) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Attempts::judgeAll);
    const auto later = [this] { judgeSoon(attemptsDelayMilliseconds); };
    connect(&workbench.project(), &OpenProject::changed, this, later);
    connect(&workbench, &Workbench::documentAboutToClose, this, later);
    connect(&workbench, &Workbench::documentAdded, this, [this, later](Document& document) {
        later();
        connect(&document, &Document::fileChanged, this, later);
        connect(&document, &Document::changed, this, [later](const Edit& edit) {
            if (affectsPlay(edit))
                later();
        });
    });
}

void Attempts::add(const QString& path) {
    std::erase_if(all_, [&](const OpenAttempt& each) { return each.path == path; });
    all_.push_back({path, ++serials_});
    judgeSoon(0);
    emit changed();
    emit added();
}

void Attempts::showAnyway(int serial, bool shown) {
    const auto found = std::ranges::find(all_, serial, &OpenAttempt::serial);
    if (found == all_.end() || !found->canShowAnyway())
        return;
    found->shownAnyway = shown;
    found->trace = nullptr;
    judgeSoon(0);
    emit changed();
}

void Attempts::remove(int serial) {
    std::erase_if(all_, [serial](const OpenAttempt& each) { return each.serial == serial; });
    // It may be the one that holds up the rest.
    if (job_->isBusy())
        judgeSoon(0);
    emit changed();
}

void Attempts::clear() {
    all_.clear();
    judgeSoon(0);
    emit changed();
}

const OpenAttempt* Attempts::find(int serial) const {
    const auto found = std::ranges::find(all_, serial, &OpenAttempt::serial);
    return found == all_.end() ? nullptr : &*found;
}

void Attempts::choose(int serial) {
    if (std::exchange(chosen_, serial) != serial)
        emit changed();
}

void Attempts::judgeSoon(int milliseconds) {
    job_->cancel();
    if (all_.empty())
        delay_.stop();
    else
        delay_.start(milliseconds);
}

void Attempts::judgeAll() {
    std::vector<OpenAttempt> waiting = all_;
    std::erase_if(waiting, [](const OpenAttempt& each) { return each.fit == AttemptFit::Refused; });
    job_->start([this, waiting = std::move(waiting), homes = homesAtHand(workbench_)](const Job::Link& link) mutable {
        for (const OpenAttempt& each : waiting) {
            if (link.cancelled())
                return;
            link.post([this, verdict = judgedAttempt(each, homes, link.cancelled)] { accept(verdict); });
        }
    });
}

void Attempts::accept(const OpenAttempt& verdict) {
    const auto found = std::ranges::find(all_, verdict.serial, &OpenAttempt::serial);
    if (found == all_.end())
        return;
    const bool first = std::exchange(*found, verdict).fit == AttemptFit::Replaying;
    emit changed();
    if (first)
        emit judged(verdict);
}

} // namespace jw::inline playtest
