#include "game/session/session.h"

namespace jw::inline session {
namespace {

Result<Simulation> simulationOf(const Visit& visit, const Cancelled& cancelled = {}) {
    return Simulation::create(visit.blueprint, {visit.start, cancelled, visit.entry.arrival});
}

} // namespace

Session::Session(GameLevels levels, VisitPtr visit, Simulation simulation)
    : levels_(std::move(levels)), visit_(std::move(visit)), eventsVisit_(visit_), simulation_(std::move(simulation)) {}

Result<Session> Session::create(GameSource game, Entry entry, std::optional<Vec2> start, const Cancelled& cancelled) {
    GameLevels levels(std::move(game));
    const Result<VisitPtr> visit = levels.firstVisit(std::move(entry), start, cancelled);
    Result<Simulation> simulation = visit ? simulationOf(**visit, cancelled) : visit.problem();
    if (!simulation)
        return simulation.problem();
    return Session(std::move(levels), *visit, std::move(*simulation));
}

void Session::tick(const Input& input) {
    simulation_.tick(input);
    events_.clear();
    visit_->addEvents(simulation_, events_);
    eventsVisit_ = visit_;
    if (failure_)
        return;
    const Result<VisitPtr> next = levels_.nextVisit(*visit_, simulation_);
    if (!next) {
        failure_ = next.problem();
    } else if (*next) {
        visit_ = *next;
        simulation_ = std::move(*simulationOf(*visit_));
    }
}

} // namespace jw::inline session
