#include "game/level/objects/path.h"

#include <algorithm>

namespace jw::inline level {

Points routePoints(const Path& path) {
    if (!path.moves())
        return {Vec2{}};
    Points points;
    if (path.mode == PathMode::Swing) {
        points.push_back(-path.travel);
        for (auto point = path.via.rbegin(); point != path.via.rend(); ++point)
            points.push_back(-*point);
    }
    points.emplace_back();
    points.insert(points.end(), path.via.begin(), path.via.end());
    points.push_back(path.travel);
    if (path.mode == PathMode::Loop && path.travel != Vec2{})
        points.emplace_back();
    return points;
}

Route::Route(const Path& path)
    : points_(routePoints(path)), distances_{0}, mode_(path.mode), easing_(path.easing), wait_(path.wait) {
    for (std::size_t i = 1; i < points_.size(); ++i)
        distances_.push_back(distances_.back() + distance(points_[i - 1], points_[i]));
    const double seconds = distances_.back() / path.speed;
    if (!(seconds > 0) || !std::isfinite(seconds))
        return;
    legSeconds_ = seconds;
    const bool comesBack = mode_ == PathMode::Return || mode_ == PathMode::Swing;
    period_ = (wait_ + legSeconds_) * (comesBack ? 2 : 1);
    // A swing starts in the middle of its line, under way.
    head_ = path.phase * period_ + (mode_ == PathMode::Swing ? wait_ + legSeconds_ / 2 : 0);
}

Vec2 Route::offsetAt(double seconds) const {
    if (!(period_ > 0))
        return {};
    double time = seconds + head_;
    if (mode_ != PathMode::Once) {
        time = std::fmod(time, period_);
        if (time < 0)
            time += period_;
        if (const double leg = wait_ + legSeconds_; time > leg)
            return along(1 - (time - leg - wait_) / legSeconds_);
    }
    return along((time - wait_) / legSeconds_);
}

Vec2 Route::along(double share) const {
    if (!(share > 0))
        return points_.front();
    if (easing_ == Easing::Smooth && share < 1)
        share = share * share * (3 - 2 * share);
    const double covered = share * distances_.back();
    const auto next = std::upper_bound(distances_.begin(), distances_.end(), covered);
    if (next == distances_.end())
        return points_.back();
    const auto i = static_cast<std::size_t>(next - distances_.begin());
    return lerp(points_[i - 1], points_[i], (covered - distances_[i - 1]) / (distances_[i] - distances_[i - 1]));
}

Vec2 pathOffset(const Path& path, double seconds) { return path.moves() ? Route(path).offsetAt(seconds) : Vec2{}; }

Pose moverPose(const Object& object, double seconds) {
    Pose pose = object.pose();
    const Path* path = object.path();
    if (!path)
        return pose;
    if (const Snake* snake = object.as<Snake>(); snake && snake->chases)
        return pose;
    pose.position += pathOffset(*path, seconds);
    if (const Body* body = object.as<Body>()) {
        pose.position += body->velocity * seconds;
        pose.angle += body->spin * seconds;
    }
    return pose;
}

Points snakeAtStart(const Object& object, const Snake& snake) {
    const Vec2 firstLeg = snake.path.via.empty() ? snake.path.travel : snake.path.via.front();
    const double reach = length(firstLeg);
    const Vec2 ahead = reach > 0 && !snake.chases ? firstLeg / reach : rotated({1, 0}, object.angle);
    const Vec2 head = moverPose(object, 0).position;
    constexpr int mostSegments = 10'000; // Far above the property's range, which a level with errors may exceed.
    Points points;
    for (int i = 0; i <= std::clamp(snake.segments, 0, mostSegments); ++i)
        points.push_back(head - ahead * (snake.spacing * i));
    return points;
}

} // namespace jw::inline level
