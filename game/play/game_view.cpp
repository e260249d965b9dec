#include "game/play/game_view.h"

#include "game/draw/draw_scene.h"
#include "game/draw/looks/palette.h"
#include "game/play/view/status.h"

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
    cameraZones_ = cameraZonesOf(level);
}

void GameView::show(const Frame& previous, const Frame& current, double blend) {
    frame_ = interpolated(previous, current, blend);
    seconds_ = (previous.tick + (current.tick - previous.tick) * blend) * secondsPerTick;
}

void GameView::adorn(const Trail& trail, const Visit& visit, bool lessMotion, bool still) {
    effects_ = effectsAt(level_, *frame_, trail, seconds_ * ticksPerSecond, visit.entry.arrival.seamless, lessMotion);
    effects_.fade = still ? 0 : effects_.fade;
    score_ = scoreOf(visit, *frame_);
    lessMotion_ = lessMotion;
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
        if (frame_)
            camera_.setFraming(framingOf(level_, cameraZones_, *frame_, camera_.framing().source), level_.settings(),
                               size, !lessMotion_);
        // The first frame may bring a framing, and a place other than the level's.
        if (std::exchange(snap_, !frame_))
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

void GameView::drawLevel(DrawList& list, Vec2 size, double pixelRatio, PictureSource& pictures, bool logic) {
    moveCamera({std::max(1.0, size.x), std::max(1.0, size.y)}, pixelRatio);
    Viewport shaken = viewport_;
    const Vec2 pixels = effects_.shake * viewport_.size.y * pixelRatio;
    shaken.centre += Vec2{std::round(pixels.x), std::round(pixels.y)} / (viewport_.scale * pixelRatio);
    list.begin(shaken, pixelRatio);
    drawScene(list, level_, scene_, pictures,
              {.asPlayed = true,
               .parallax = true,
               .seconds = seconds_,
               .frame = frame_ ? &*frame_ : nullptr,
               .logic = logic,
               .heroSquash = effects_.squash,
               .heroOpacity = effects_.opacity});
    drawSpecks(list, effects_);
    drawCovers(list);
}

void GameView::drawCovers(DrawList& list) const {
    const Bounds all = list.viewport().visible().grown(1);
    if (const Bounds view = viewport_.visible(); player()) {
        const Bounds open = camera_.uncovered(level_.settings(), viewport_.size);
        const auto cover = [&](double gap, const Bounds& part) {
            if (gap * viewport_.scale > 1)
                list.block(part, palette::ink);
        };
        cover(open.min.x - view.min.x, {all.min, {open.min.x, all.max.y}});
        cover(view.max.x - open.max.x, {{open.max.x, all.min.y}, all.max});
        cover(open.min.y - view.min.y, {all.min, {all.max.x, open.min.y}});
        cover(view.max.y - open.max.y, {{all.min.x, open.max.y}, all.max});
    }
    if (effects_.fade > 0)
        list.block(all, faded(palette::ink, effects_.fade));
}

void GameView::drawHud(DrawList& list, Hud hud, PictureSource& pictures, const PlayInput& input,
                       const Words& words) const {
    hud.counters = hud.counters && frame_ && frame_->player;
    Status status = frame_ ? statusOf(level_, *frame_, effects_.gained, input, words) : Status();
    status.score = score_;
    status.lessMotion = lessMotion_;
    if (frame_ && frame_->won)
        status.sinceWin = std::max(0.0, seconds_ - frame_->playTicks * secondsPerTick);
    play::drawHud(list, hud, status, looks(pictures), words);
}

} // namespace jw::inline play
