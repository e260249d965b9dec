#include "game/sim/aspects.h"

#include <algorithm>

/// Play keeps a fade for each target of a wire, and none for the pictures that it holds, which are only looks.
namespace jw::inline sim {
namespace {

double opacityAt(const FadeState& fade, int tick, double before) {
    const double share = tick - fade.began >= fade.ticks ? 1 : static_cast<double>(tick - fade.began) / fade.ticks;
    const double from = fade.from < 0 ? before : fade.from;
    return from + ((fade.shows ? 1 : 0) - from) * share;
}

} // namespace

void beginFade(World& world, const Link& link, bool shows) {
    SimState& state = world.state;
    FadeState& fade = state.fades[static_cast<std::size_t>(link.fade)];
    fade = {.from = fade.serial > 0 ? opacityAt(fade, state.tick, fade.shows ? 0 : 1) : -1,
            .began = state.tick,
            .ticks = world.scratch.moment == Moment::Play ? link.ticks : 0,
            .serial = ++state.fadesBegun,
            .shows = shows};
}

double opacityOf(const World& world, const FadingPicture& picture) {
    std::vector<const FadeState*> fades;
    for (const int index : picture.fades)
        if (const FadeState& fade = world.state.fades[static_cast<std::size_t>(index)]; fade.serial > 0)
            fades.push_back(&fade);
    std::ranges::sort(fades, {}, [](const FadeState* fade) { return fade->serial; });
    double opacity = picture.startsHidden ? 0 : 1;
    for (const FadeState* fade : fades)
        opacity = opacityAt(*fade, world.state.tick, opacity);
    return opacity;
}

} // namespace jw::inline sim
