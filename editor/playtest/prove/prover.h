#pragma once

#include "editor/playtest/per_document.h"
#include "editor/playtest/prove/lead_in.h"
#include "game/hosts/qt/job.h"
#include "game/solver/survey/survey.h"

#include <QTimer>

namespace jw::inline playtest {

/// What is known about whether one level can be beaten.
struct Proof {
    std::shared_ptr<const Solution> route;     ///< The last search's answer, whether it found one or not.
    std::shared_ptr<const Solution> lastFound; ///< For the next search to replay and repair.
    std::shared_ptr<const Survey> survey;      ///< Partial while it runs.
    std::shared_ptr<const LeadIn> leadIn = std::make_shared<const LeadIn>(); ///< Where all their inputs begin.
    Problems problems;                                                       ///< The survey's, as reported.
    QString error;      ///< Why the level as it is now cannot be searched.
    QString brokenDoor; ///< The error of a door that leads nowhere, which the search would take for a way out.
    bool leadInCurrent = false;
    bool routeCurrent = false;
    bool surveyCurrent = false;
    bool routeShown = false;
    bool surveyShown = false;
    bool cancelled = false; ///< By the user, so that the live check waits for the next edit.
};

/// Searches the current level for a route, live or when asked, and surveys it. One search runs at a time.
class Prover : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { NothingToProve, Unchecked, Searching, Beatable, NoRoute, HasErrors };
    enum class Task : std::uint8_t { None, Live, Route, Survey };

    explicit Prover(Workbench& workbench);

    /// The live check leaves half of the machine to the designer.
    static SearchLimits liveLimits();
    static SearchLimits askedLimits() { return {.seconds = 60}; }

    void findRoute();
    void survey();
    /// Shows what is known, and searches only if nothing is.
    void show();
    void cancel();
    /// Takes the route and the survey off the canvas, and the survey's problems out of the panel.
    void dismiss();
    bool isLive() const;
    void setLive(bool live);
    /// Holds the live check back, as during play.
    void setHeld(bool held);

    const Level& level() const;
    const Proof& proof() { return proofs_.current(); }
    const std::shared_ptr<RouteCache>& routes() const { return routes_; }
    Status status();
    Task task() const { return task_; }
    /// Of the search under way.
    const std::optional<SearchProgress>& progress() const { return progress_; }
    /// The route, if it wins in the level as it is now.
    const Solution* winningRoute();
    /// The inputs that lead to one of the survey's problems, or null.
    const InputScript* inputsTo(const Problem& problem);

signals:
    void changed();

private:
    void followEdit(Document& document, const Edit& edit);
    void followDoors(Document& document);
    /// The way into the open levels may have changed, but for the one that was edited.
    void followProject(const Document* edited);
    /// Gives the current level's, on the job's thread.
    std::function<std::shared_ptr<const LeadIn>(const Job::Link&)> leadInFinder(const SearchLimits& limits);
    void stopWork();
    void planLiveCheck();
    void checkLive();
    void search(Task task, const SearchLimits& limits);
    void acceptRoute(Solution solution);
    /// The badge need not wait until the jumps of a route that wins again are measured.
    void acceptReplay(std::shared_ptr<const Solution> route);
    void acceptSurvey(Survey survey, Problems problems);
    void acceptError(const Problem& error);
    void setProblems(Document& document, Problems problems);

    Workbench& workbench_;
    PerDocument<Proof> proofs_;
    std::shared_ptr<RouteCache> routes_;
    Task task_ = Task::None;
    bool held_ = false;
    bool provable_ = false; ///< The current level had a player and a way out when it was last looked at.
    std::optional<SearchProgress> progress_;
    QTimer delay_;
    Job job_;
};

} // namespace jw::inline playtest
