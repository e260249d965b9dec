#include "editor/playtest/prove/prover.h"

#include "editor/document/open_project.h"
#include "editor/document/problem_tracker.h"
#include "editor/playtest/after_edit.h"
#include "editor/playtest/open_game.h"
#include "editor/workbench/object_words.h"
#include "game/solver/game/route_cache.h"

#include <QSettings>

namespace jw::inline playtest {

namespace {

constexpr auto liveCheckKey = "prove/live";

bool isWayOut(const Object* object) {
    return isZoneOf(object, ZoneType::Goal) || (isZoneOf(object, ZoneType::Door) && !isUnjoinedDoor(*object));
}

bool hasPlayerAndWayOut(const Level& level) {
    return level.player() != Handle::None &&
           std::ranges::any_of(level.ofKind(Kind::Zone), [&](Handle zone) { return isWayOut(&level[zone]); });
}

} // namespace

SearchLimits Prover::liveLimits() {
    return {
        .seconds = 10, .bytes = std::size_t{256} << 20, .threads = std::max(1, static_cast<int>(processorCount()) / 2)};
}

Prover::Prover(Workbench& workbench)
    : workbench_(workbench), proofs_(workbench), routes_(std::make_shared<RouteCache>()) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Prover::checkLive);
    // A level that is not current can change too, when its file does.
    connect(&workbench, &Workbench::documentAdded, this, [this](Document& document) {
        connect(&document, &Document::changed, this,
                [this, &document](const Edit& edit) { followEdit(document, edit); });
        connect(&ProblemTracker::of(document), &ProblemTracker::changed, this,
                [this, &document] { followDoors(document); });
    });
    connect(&workbench.project(), &OpenProject::changed, this, [this] {
        if (!workbench_.project().file())
            routes_->clear();
        followProject(nullptr);
    });
    connect(&workbench.project(), &OpenProject::levelChanged, this, [this](const QString& path) {
        if (workbench_.project().file() && !path.isEmpty())
            followProject(workbench_.project().documentIn(path));
    });
    // The longer wait during a gesture is for its next move, and none follows its end.
    connect(&workbench, &Workbench::historyChanged, this, [this] {
        if (delay_.isActive())
            delay_.start(delayAfterEdit(workbench_.document()));
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        stopWork();
        provable_ = hasPlayerAndWayOut(currentLevelAsPlayed(workbench_));
        planLiveCheck();
    });
}

const Level& Prover::level() const { return workbench_.document().level(); }

bool Prover::isLive() const { return workbench_.settings().value(liveCheckKey, true).toBool(); }

void Prover::setLive(bool live) {
    workbench_.settings().setValue(liveCheckKey, live);
    proofs_.current().cancelled = false;
    setHeld(held_);
}

void Prover::setHeld(bool held) {
    held_ = held;
    if (task_ == Task::Live && (held || !isLive()))
        stopWork();
    planLiveCheck();
}

Prover::Status Prover::status() {
    const Proof& known = proof();
    if (!known.error.isEmpty() || !known.brokenDoor.isEmpty())
        return Status::HasErrors;
    if (!provable_)
        return Status::NothingToProve;
    if (winningRoute())
        return Status::Beatable;
    if (task_ != Task::None)
        return Status::Searching;
    return known.routeCurrent ? Status::NoRoute : Status::Unchecked;
}

const Solution* Prover::winningRoute() {
    const Proof& known = proof();
    return known.routeCurrent && known.route->found() ? known.route.get() : nullptr;
}

const InputScript* Prover::inputsTo(const Problem& problem) {
    const Proof& known = proof();
    const auto found = std::ranges::find_if(known.problems, [&](const Problem& own) {
        return own.code == problem.code && own.handle == problem.handle && own.where == problem.where;
    });
    if (found == known.problems.end())
        return nullptr;
    const auto index = static_cast<std::size_t>(found - known.problems.begin());
    const std::size_t unreached = known.survey->unreached.size();
    return index < unreached ? &known.survey->unreached[index].input : &known.survey->traps[index - unreached].input;
}

void Prover::followEdit(Document& document, const Edit& edit) {
    Proof& known = proofs_.of(document);
    if (known.error.isEmpty() && !affectsPlay(edit))
        return;
    known.routeCurrent = known.surveyCurrent = known.cancelled = false;
    known.error.clear();
    setProblems(document, {});
    if (&document != &workbench_.document())
        return;
    const auto decides = [](const ObjectPtr& object) {
        return object && (object->as<Player>() || isWayOut(object.get()));
    };
    constexpr std::size_t fewChanges = 100;
    if (edit.changes.size() > fewChanges ||
        std::ranges::any_of(edit.changes, [&](const Change& c) { return decides(c.before) || decides(c.after); }))
        provable_ = hasPlayerAndWayOut(currentLevelAsPlayed(workbench_));
    stopWork();
    planLiveCheck();
}

void Prover::followDoors(Document& document) {
    const Level& level = document.level();
    const Problems problems = ProblemTracker::of(document).reportedBy("doors");
    const auto broken = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && isZoneOf(level.find(problem.id), ZoneType::Door);
    });
    const QString words = broken == problems.end() ? QString() : wordsAbout(level, broken->message);
    if (std::exchange(proofs_.of(document).brokenDoor, words) != words)
        emit changed();
}

void Prover::followProject(const Document* edited) {
    for (Document* document : workbench_.documents()) {
        Proof& known = proofs_.of(*document);
        if (document == edited)
            continue;
        known.leadInCurrent = false;
        if (known.leadIn->origin.empty() && !known.leadIn->unreached)
            continue;
        known.routeCurrent = known.surveyCurrent = false;
        setProblems(*document, {});
        if (document == &workbench_.document()) {
            stopWork();
            planLiveCheck();
        }
    }
}

std::function<std::shared_ptr<const LeadIn>(const Job::Link&)> Prover::leadInFinder(const SearchLimits& limits) {
    Proof& known = proofs_.current();
    if (!projectOfCurrentLevel(workbench_)) {
        known.leadIn = std::make_shared<const LeadIn>();
        known.leadInCurrent = true;
    }
    if (known.leadInCurrent)
        return [leadIn = known.leadIn](const Job::Link&) { return leadIn; };
    return [this, limits, routes = routes_, game = workbench_.project().game(),
            path = playPathOf(workbench_.document())](const Job::Link& link) {
        auto leadIn = std::make_shared<const LeadIn>(findLeadIn(game, path, limits, *routes, link.cancelled));
        link.post([this, leadIn] {
            proofs_.current().leadIn = leadIn;
            proofs_.current().leadInCurrent = true;
        });
        return leadIn;
    };
}

void Prover::stopWork() {
    job_.cancel();
    delay_.stop();
    task_ = Task::None;
    progress_.reset();
}

void Prover::planLiveCheck() {
    const Proof& known = proof();
    if (task_ == Task::None && provable_ && !held_ && !known.routeCurrent && !known.cancelled &&
        known.error.isEmpty() && isLive()) {
        task_ = Task::Live;
        delay_.start(delayAfterEdit(workbench_.document()));
    }
    emit changed();
}

void Prover::checkLive() { search(Task::Live, liveLimits()); }

void Prover::findRoute() {
    proofs_.current().routeShown = true;
    search(Task::Route, askedLimits());
}

void Prover::show() {
    proofs_.current().routeShown = true;
    if (task_ == Task::None && !proof().routeCurrent)
        findRoute();
    emit changed();
}

void Prover::search(Task task, const SearchLimits& limits) {
    stopWork();
    task_ = task;
    proofs_.current().cancelled = false;
    job_.start([this, limits, level = currentLevelAsPlayed(workbench_), previous = proof().lastFound,
                leadIn = leadInFinder(limits)](const Job::Link& link) {
        const auto onProgress = [&](const SearchProgress& progress) {
            link.post([this, progress] {
                progress_ = progress;
                emit changed();
            });
        };
        const auto onReplayed = [&](const Solution& route) {
            link.post([this, route = std::make_shared<const Solution>(route)] { acceptReplay(route); });
        };
        const RouteOptions options{.limits = limits,
                                   .previous = previous,
                                   .onProgress = onProgress,
                                   .onReplayed = onReplayed,
                                   .aim = leadIn(link)->aim(level)};
        link.post([this, result = jw::findRoute(level, options, link.cancelled)]() mutable {
            if (result)
                acceptRoute(std::move(*result));
            else
                acceptError(result.problem());
        });
    });
    emit changed();
}

void Prover::survey() {
    stopWork();
    task_ = Task::Survey;
    Proof& known = proofs_.current();
    known.survey.reset();
    known.surveyShown = true;
    known.surveyCurrent = known.cancelled = false;
    setProblems(workbench_.document(), {});
    job_.start([this, level = currentLevelAsPlayed(workbench_), previous = known.lastFound,
                leadIn = leadInFinder(askedLimits())](const Job::Link& link) {
        const auto onPartial = [&](const Survey& partial) {
            link.post([this, copy = std::make_shared<const Survey>(partial)] {
                proofs_.current().survey = copy;
                emit changed();
            });
        };
        Result<Survey> result = surveyLevel(
            level,
            {.limits = askedLimits(), .previous = previous, .onPartial = onPartial, .aim = leadIn(link)->aim(level)},
            link.cancelled);
        if (!result) {
            link.post([this, error = result.problem()] { acceptError(error); });
            return;
        }
        Problems problems = surveyProblems(level, *result);
        link.post([this, done = std::move(*result), problems = std::move(problems)]() mutable {
            acceptSurvey(std::move(done), std::move(problems));
        });
    });
    emit changed();
}

void Prover::acceptRoute(Solution solution) {
    Proof& known = proofs_.current();
    known.route = std::make_shared<const Solution>(std::move(solution));
    known.routeCurrent = true;
    if (known.route->found())
        known.lastFound = known.route;
    stopWork();
    emit changed();
}

void Prover::acceptReplay(std::shared_ptr<const Solution> route) {
    // A route on the canvas waits for its jumps, or its colours would flicker.
    Proof& known = proofs_.current();
    if (known.routeShown)
        return;
    known.route = std::move(route);
    known.routeCurrent = true;
    emit changed();
}

void Prover::acceptSurvey(Survey survey, Problems problems) {
    Proof& known = proofs_.current();
    known.survey = std::make_shared<const Survey>(std::move(survey));
    known.surveyCurrent = true;
    setProblems(workbench_.document(), std::move(problems));
    if (!known.problems.empty())
        workbench_.showDock("problems");
    acceptRoute(known.survey->route);
}

void Prover::acceptError(const Problem& error) {
    proofs_.current().error = wordsAbout(workbench_.document().level(), error.message);
    stopWork();
    emit changed();
}

void Prover::setProblems(Document& document, Problems problems) {
    Proof& known = proofs_.of(document);
    if (known.problems.empty() && problems.empty())
        return;
    known.problems = std::move(problems);
    ProblemTracker::of(document).report("survey", known.problems);
}

void Prover::cancel() {
    stopWork();
    proofs_.current().cancelled = true;
    emit changed();
}

void Prover::dismiss() {
    if (task_ != Task::Live)
        stopWork();
    Proof& known = proofs_.current();
    known.routeShown = known.surveyShown = known.surveyCurrent = false;
    known.survey.reset();
    setProblems(workbench_.document(), {});
    planLiveCheck();
}

} // namespace jw::inline playtest
