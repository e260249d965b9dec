#include "game/solver/game/route_cache.h"

#include "game/base/digest.h"
#include "game/session/level_digest.h"

#include <algorithm>

namespace jw::inline solver {

std::shared_ptr<RouteCache::Shelf> RouteCache::shelfOf(const std::string& path, const Level& level) {
    // An aim names objects by their ids and groups, and a route by their handles.
    Digest content{playDigest(level)};
    for (const Handle handle : level.handles())
        if (const Object& object = level[handle]; object.is(Trait::Simulated) || !object.parent.empty())
            content.add(handle, textDigest(object.id), textDigest(object.parent));

    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Shelf>& shelf = shelves_[path];
    if (shelf && shelf->content_ == content.value())
        return shelf;
    auto fresh = std::make_shared<Shelf>();
    fresh->content_ = content.value();
    if (shelf) {
        const std::scoped_lock reading(shelf->mutex_);
        for (const Shelf::Answer& answer : shelf->answers_)
            if (answer.solution->found())
                fresh->answers_.push_back({answer.aim, answer.patience, answer.solution, false});
    }
    return shelf = fresh;
}

void RouteCache::clear() {
    const std::scoped_lock lock(mutex_);
    shelves_.clear();
}

RouteCache::SolutionPtr RouteCache::Shelf::find(const RouteAim& aim, int patience) const {
    const std::scoped_lock lock(mutex_);
    for (const Answer& answer : answers_)
        if (answer.current && answer.aim == aim &&
            (answer.solution->end != SearchEnd::OutOfTicks || answer.patience >= patience))
            return answer.solution;
    return nullptr;
}

RouteCache::SolutionPtr RouteCache::Shelf::hint(const RouteAim& aim) const {
    const std::scoped_lock lock(mutex_);
    const auto alike = std::find_if(answers_.rbegin(), answers_.rend(), [&](const Answer& answer) {
        return answer.solution->found() && answer.aim.arrival.door == aim.arrival.door &&
               answer.aim.target == aim.target && answer.aim.object == aim.object && answer.aim.via == aim.via &&
               answer.aim.without == aim.without;
    });
    return alike == answers_.rend() ? nullptr : alike->solution;
}

void RouteCache::Shelf::add(const RouteAim& aim, int patience, SolutionPtr solution) {
    constexpr std::size_t most = 256;
    const std::scoped_lock lock(mutex_);
    std::erase_if(answers_, [&](const Answer& answer) { return answer.aim == aim; });
    if (answers_.size() >= most)
        answers_.erase(answers_.begin());
    answers_.push_back({aim, patience, std::move(solution)});
}

} // namespace jw::inline solver
