#include "game/play/game_view.h"

#include "game/draw/draw_scene.h"

#include <utility>

namespace jw::inline play {
namespace {

/// The middle of what moves, or of everything.
Vec2 sceneFocus(const Scene& scene) {
    Bounds bounds;
    for (const Handle handle : scene.live())
        bounds.add(scene.bounds(handle));
    if (bounds.empty())
        bounds = scene.bounds();
    return bounds.empty() ? Vec2{} : bounds.centre();
}

} // namespace

void GameView::apply(const Level& level, const Edit& edit) {
    level_ = level;
    scene_.apply(level, edit);
}

void GameView::show(const Frame& previous, const Frame& current, double blend) {
    frame_ = interpolated(previous, current, blend);
    seconds_ = (previous.tick + (current.tick - previous.tick) * blend) * secondsPerTick;
}

std::optional<Vec2> GameView::player() const {
    if (frame_ && frame_->player)
        return frame_->player->position;
    return level_.player() != Handle::None ? std::optional(level_[level_.player()].position) : std::nullopt;
}

void GameView::moveCamera(Vec2 size, double pixelRatio) {
    const double seconds = std::exchange(cameraSeconds_, 0);
    if (const std::optional<Vec2> target = player()) {
        const double speed =
            frame_ && frame_->player && frame_->player->state != PlayerState::Idle ? frame_->player->velocity.x : 0;
        if (std::exchange(snap_, false))
            camera_.snap(*target);
        camera_.follow(level_.settings(), *target, speed > 0.5 ? 1 : speed < -0.5 ? -1 : 0, seconds);
        viewport_ = camera_.viewport(level_.settings(), size);
    } else {
        viewport_ = withoutPlayer(size);
    }
    // On whole pixels, or the edges of the ground would shimmer as the view moves.
    const double pixels = viewport_.scale * pixelRatio;
    viewport_.centre = {std::round(viewport_.centre.x * pixels) / pixels,
                        std::round(viewport_.centre.y * pixels) / pixels};
}

/// The whole level, unless that would make it too small to see.
Viewport GameView::withoutPlayer(Vec2 size) {
    if (std::exchange(snap_, false)) {
        extent_ = scene_.bounds();
        focus_ = sceneFocus(scene_);
    }
    const double usual = camera_.viewport(level_.settings(), size).scale;
    const Viewport whole = Viewport::fitting(extent_, size, size.y * 0.06, usual);
    return whole.scale >= usual / 5 ? whole : Viewport{focus_, usual / 2, size};
}

void GameView::drawLevel(DrawList& list, Vec2 size, double pixelRatio, PictureSource& pictures) {
    moveCamera({std::max(1.0, size.x), std::max(1.0, size.y)}, pixelRatio);
    list.begin(viewport_, pixelRatio);
    drawScene(list, level_, scene_, pictures,
              {.asPlayed = true, .parallax = true, .seconds = seconds_, .frame = frame_ ? &*frame_ : nullptr});
}

void GameView::drawHud(DrawList& list, Hud hud, const Words& words) const {
    hud.counters = hud.counters && frame_ && frame_->player;
    Score score;
    if (frame_) {
        score = {frame_->playTicks * secondsPerTick, frame_->pickups, frame_->pickupsInLevel, frame_->deaths,
                 frame_->won};
        score.sinceWin = std::max(0.0, seconds_ - score.seconds);
    }
    play::drawHud(list, hud, score, words);
}

} // namespace jw::inline play
