#include "editor/playtest/play/rival.h"

#include "game/draw/dressed_ghost.h"

namespace jw::inline playtest {

void Rival::start(const GameSource& game, Recording recording) {
    recording_ = std::move(recording);
    follow(game);
}

void Rival::follow(const GameSource& game) {
    trail_.reset();
    if (!recording_)
        return;
    job_.start([this, game, recording = *recording_](const Job::Link& link) {
        if (Result<Trail> trail = computeTrail(game, recording, link.cancelled))
            link.post([this, ready = std::make_shared<const Trail>(std::move(*trail))] { trail_ = ready; });
    });
}

void Rival::clear() {
    job_.cancel();
    recording_.reset();
    trail_.reset();
}

void Rival::draw(DrawList& list, PictureSource& pictures, const Visit& visit, int tick, double blend) const {
    if (!trail_ || trail_->player.empty() || !trail_->isIn(visit.entry.path, tick))
        return;
    const std::vector<PlayerFrame>& path = trail_->player;
    const auto now = static_cast<std::size_t>(tick);
    PlayerFrame ghost = path[std::min(now, path.size() - 1)];
    if (now > 0 && now < path.size() && !path[now - 1].dead && !trail_->leapsAt(tick))
        ghost.position = lerp(path[now - 1].position, ghost.position, blend);
    drawPlayerGhost(list, visit.level(), pictures, ghost, 0.5);
}

} // namespace jw::inline playtest
