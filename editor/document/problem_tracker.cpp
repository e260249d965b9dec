#include "editor/document/problem_tracker.h"

#include "editor/document/document.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/job.h"
#include "game/level/validators/live_problems.h"

#include <QTimer>

#include <map>
#include <utility>

namespace jw::inline document {
namespace {

/// Up to this many objects are checked at once, on the UI thread.
constexpr std::size_t promptObjects = 300;

} // namespace

struct ProblemTracker::State {
    explicit State(Document& tracked) : document(tracked) {}

    Document& document;
    std::shared_ptr<LiveProblems> live;     ///< Null while it is out of date.
    std::shared_ptr<LiveProblems> outdated; ///< Freeing it takes a while too, so that waits for the next check.
    std::map<QString, Problems> reported;
    std::map<std::string, FixMaker, std::less<>> offered;
    std::optional<Problems> listed;
    QString folder;
    QTimer quiet;
    Job checking;
};

ProblemTracker& ProblemTracker::of(Document& document) {
    auto* tracker = document.findChild<ProblemTracker*>({}, Qt::FindDirectChildrenOnly);
    return tracker ? *tracker : *new ProblemTracker(document);
}

ProblemTracker::ProblemTracker(Document& document) : QObject(&document), state_(std::make_unique<State>(document)) {
    state_->quiet.setSingleShot(true);
    state_->quiet.setInterval(200);
    connect(&state_->quiet, &QTimer::timeout, this, &ProblemTracker::recheck);
    connect(&document, &Document::changed, this, &ProblemTracker::follow);
    connect(&document, &Document::fileChanged, this, [this] {
        if (state_->folder != state_->document.folder())
            recheck();
    });
    recheck();
}

ProblemTracker::~ProblemTracker() = default;

void ProblemTracker::follow(const Edit& edit) {
    State& state = *state_;
    bool differs = false;
    const auto isGoal = [](const Change& change) { return isZoneOf(change.after.get(), ZoneType::Goal); };
    const auto isPast = [&](const Problem& problem) {
        return problem.handle == Handle::None ? problem.code == "no-goal" && std::ranges::any_of(edit.changes, isGoal)
                                              : !state.document.level().contains(problem.handle);
    };
    for (auto& [source, problems] : state.reported)
        differs |= std::erase_if(problems, isPast) > 0;
    if (state.live && edit.changes.size() <= promptObjects) {
        differs |= state.live->update(state.document.level(), edit);
    } else {
        state.checking.cancel();
        differs |= state.live != nullptr;
        if (state.live)
            state.outdated = std::move(state.live);
        state.quiet.start();
    }
    if (differs)
        announce();
}

void ProblemTracker::recheck() {
    State& state = *state_;
    state.checking.cancel();
    state.quiet.stop();
    state.live = nullptr;
    if (state.outdated)
        freeInBackground(std::move(state.outdated));
    state.folder = state.document.folder();
    const auto check = [level = state.document.level(), folder = state.folder](const Cancelled& cancelled) {
        return std::make_shared<LiveProblems>(
            level, [folder](const Level& now, Handle handle) { return fileProblems(now, handle, folder); }, cancelled);
    };
    if (state.document.level().size() <= promptObjects) {
        state.live = check({});
    } else {
        state.checking.start([this, check](const Job::Link& link) {
            link.post([this, live = check(link.cancelled)] {
                state_->live = live;
                if (!live->all(state_->document.level()).empty())
                    announce();
                emit checked();
            });
        });
    }
    announce();
}

void ProblemTracker::announce() {
    state_->listed.reset();
    emit changed();
}

const Problems& ProblemTracker::problems() const {
    State& state = *state_;
    if (!state.listed) {
        Problems& listed = state.listed.emplace(state.live ? state.live->all(state.document.level()) : Problems());
        for (const auto& [source, problems] : state.reported)
            listed.insert(listed.end(), problems.begin(), problems.end());
        for (Problem& problem : listed) {
            if (const auto offer = state.offered.find(problem.code); offer != state.offered.end() && !problem.fix)
                problem.fix = offer->second(problem);
        }
    }
    return *state.listed;
}

bool ProblemTracker::isCurrent() const { return state_->live != nullptr; }

void ProblemTracker::report(const QString& source, Problems problems) {
    Problems& kept = state_->reported[source];
    if (kept.empty() && problems.empty())
        return;
    kept = std::move(problems);
    announce();
}

Problems ProblemTracker::reportedBy(const QString& source) const {
    const auto found = state_->reported.find(source);
    return found == state_->reported.end() ? Problems() : found->second;
}

void ProblemTracker::offerFix(const std::string& code, FixMaker make) {
    state_->offered[code] = std::move(make);
    announce();
}

} // namespace jw::inline document
