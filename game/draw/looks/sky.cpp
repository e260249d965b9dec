#include "game/draw/looks/sky.h"

#include "game/draw/looks/brush.h"

#include <array>

namespace jw::inline draw {
namespace {

struct SkyColours {
    Colour zenith;
    Colour middle;
    Colour horizon;
    Colour mountains;
    Colour snow;
    Colour farHills;
    Colour nearHills;
    Colour clouds;
    Colour mist{};
};

constexpr SkyColours daySky{rgb(0x4fa8ec), rgb(0x8fd3f7), rgb(0xe6f7f6),      rgb(0xb3d5ef), rgb(0xf2f9ff),
                            rgb(0x9ac3e6), rgb(0x8fb8de), rgb(0xffffff, 235), rgb(0xd3e9f8)};
constexpr SkyColours duskSky{rgb(0x47408f), rgb(0xd9799a), rgb(0xffd29a),      rgb(0xc07c9f), rgb(0xffd5c2),
                             rgb(0xa06a98), rgb(0x926191), rgb(0xffc9b8, 190), rgb(0xd19aab)};
constexpr SkyColours nightSky{rgb(0x0d1233), rgb(0x1d2b5e), rgb(0x3f5a8f),     rgb(0x2f4379), rgb(0x7189bd),
                              rgb(0x233665), rgb(0x1d2d58), rgb(0x8095cc, 60), rgb(0x364b80)};
constexpr SkyColours caveSky{rgb(0x1a162e), rgb(0x33305a), rgb(0x2c4a68), rgb(0x2c2a50),
                             rgb(0x63e0e0), rgb(0x242143), rgb(0x1b1833), rgb(0x8ff0e0, 150)};

/// The sky's own space: 12 units from the bottom of the picture to the top, whatever the zoom.
class Scenery {
public:
    Scenery(DrawList& list, double seconds)
        : list_(list), world_(list.viewport()), unit_(std::max(world_.size.y, world_.size.x / 8) / 12),
          seconds_(seconds) {}
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;
    ~Scenery() { list_.setViewport(world_); }

    void outdoors(Sky sky, const SkyColours& colours) {
        gradient(colours);
        const Bounds view = slide(0);
        const auto across = [&](double share) { return view.min.x + view.size().x * share; };
        if (sky == Sky::Night) {
            stars();
            slide(0);
            list_.art(Art::Glow, {{across(0.78), 9.4}}, {4.4, 4.4}, rgb(0xaec4ff, 110));
            list_.art(Art::Moon, {{across(0.78), 9.4}}, {1.5, 1.5});
        } else {
            const Vec2 sun = sky == Sky::Day ? Vec2{across(0.8), 9.9} : Vec2{across(0.68), 7.2};
            list_.art(Art::Glow, {sun}, {4.6, 4.6}, rgb(0xfff4cf, 200));
            list_.disc(sun, sky == Sky::Day ? 0.62 : 1.05, rgb(0xfffbe6));
        }
        clouds(colours.clouds);
        mountains(colours);
        hills(0.14, 4.9, 11, colours.farHills, 0.35, Art::Pine);
        hills(0.26, nearLevel, 23, colours.nearHills, 0.55, sky == Sky::Day ? Art::Tree : Art::Pine);
        mist(colours);
    }

    void cave(const SkyColours& colours) {
        gradient(colours);
        rocks(0.08, 3.6, 5, colours.mountains, {0, 0, 0, 0});
        rocks(0.16, 2.4, 7, colours.farHills, faded(colours.snow, 0.35));
        rocks(0.28, 1.2, 9, colours.nearHills, faded(rgb(0xb08cff), 0.5));
        each(0.2, 1.7, [&](std::int64_t i, double x) {
            const double drift = seconds_ * 0.4 + 6 * scatter(i, 41);
            list_.art(Art::Glow, {{x + 0.4 * std::sin(drift), 2 + 8 * scatter(i, 40) + 0.3 * std::cos(drift * 0.7)}},
                      {0.22, 0.22}, colours.clouds);
        });
    }

private:
    static constexpr double nearLevel = 3.6;
    /// How far below its level a range of hills may dip.
    static constexpr double deepestDip = 0.9;

    /// Moves to a plane that slides at that share of the world's rate, and gives what is in view of it.
    Bounds slide(double rate, double drift = 0) {
        const double shrunk = std::min(1.0, world_.scale / unit_);
        const double rise = 5 * std::tanh(world_.centre.y * shrunk / 12);
        list_.setViewport({{world_.centre.x * shrunk * rate + drift, 6 + rise * rate}, unit_, world_.size});
        return list_.viewport().visible();
    }

    /// Visits one scattered place in each step of a plane.
    template <class Visit> void each(double rate, double step, Visit visit, double drift = 0) {
        const Bounds view = slide(rate, drift).grown(4);
        for (std::int64_t i = cellOf(view.min.x / step); i <= cellOf(view.max.x / step); ++i)
            visit(i, (static_cast<double>(i) + 0.8 * scatter(i, cellOf(step * 100))) * step);
    }

    void gradient(const SkyColours& colours) {
        const Bounds view = slide(0);
        constexpr int bands = 96;
        for (int i = 0; i < bands; ++i) {
            const double down = (i + 0.5) / bands;
            const Colour colour = down < 0.36
                                      ? mixed(colours.zenith, colours.middle, down / 0.36)
                                      : mixed(colours.middle, colours.horizon, std::min(1.0, (down - 0.36) / 0.22));
            const double top = view.max.y - view.size().y * i / bands;
            list_.block(
                {{view.min.x - 1, top - view.size().y / bands * (i + 1 == bands ? 9 : 1)}, {view.max.x + 1, top}},
                colour);
        }
    }

    void stars() {
        each(0.01, 0.23, [&](std::int64_t i, double x) {
            const Vec2 at{x, 6 + 6 * scatter(i, 1)};
            const double shine = 0.6 + 0.4 * std::sin(seconds_ * 1.5 + 40 * scatter(i, 2));
            if (scatter(i, 3) < 0.1)
                list_.art(Art::Sparkle, {at}, {0.22, 0.22}, faded(palette::white, std::round(shine * 6) / 6));
            else
                list_.block(Bounds::around(at, {0.03, 0.03}), faded(rgb(0xdfe8ff), shine * (at.y - 4) / 8));
        });
    }

    void clouds(Colour tint) {
        const auto cloud = [&](std::int64_t i, double x) {
            const double width = 1.8 + 0.6 * std::floor(4 * scatter(i, 5));
            list_.art(Art::Cloud, {{x, 8.4 + 2.9 * scatter(i, 6)}},
                      {scatter(i, 7) < 0.5 ? width : -width, width * 0.375}, tint);
        };
        each(0.04, 5.2, cloud, seconds_ * 0.08);
    }

    void mountains(const SkyColours& colours) {
        each(0.07, 4.3, [&](std::int64_t i, double x) {
            constexpr double foot = 3.4;
            const Vec2 peak{x, 6.5 + 2.1 * scatter(i, 8)};
            const double half = std::min((peak.y - foot) * 0.95, 4.6);
            const Vec2 left{x - half, foot};
            const Vec2 right{x + half, foot};
            const double cap = 0.95 / (peak.y - foot);
            const Vec2 notch = peak + Vec2{-0.2, -0.75};
            list_.polygon(std::array{left, right, peak}, colours.mountains);
            list_.polygon(std::array{peak, lerp(peak, left, cap), peak + Vec2{-0.45, -0.78}, peak + Vec2{-0.2, -1.15},
                                     peak + Vec2{0.15, -0.8}, peak + Vec2{0.45, -1.1}, lerp(peak, right, cap * 0.9)},
                          mixed(colours.mountains, colours.snow, std::clamp((peak.y - 6.4) / 1.4, 0.0, 1.0)));
            list_.polygon(std::array{peak, left, Vec2{x - 0.9, foot}, peak + Vec2{0.15, -1.7}, notch},
                          faded(colours.zenith, 0.17));
        });
    }

    void hills(double rate, double level, int seed, Colour colour, double treeSize, Art tree) {
        const auto heightAt = [&](double x) {
            return level + 0.55 * std::sin(x * 0.42 + seed) + 0.3 * std::sin(x * 0.93 + 2 * seed);
        };
        each(rate, treeSize * 1.1, [&](std::int64_t i, double x) {
            if (scatter(i, seed) < 0.45 + 0.4 * std::sin(x * 0.6 + seed)) {
                const double height = treeSize * (1.1 + 0.25 * std::floor(3 * scatter(i, seed + 1)));
                list_.art(tree, {{x, heightAt(x) + height * 0.42}}, {height * 0.66, height}, colour);
            }
        });
        constexpr double step = 0.3;
        const Bounds view = list_.viewport().visible().grown(step);
        // Below the lowest dip a block does, which is much cheaper to fill.
        const double floor = level - deepestDip;
        Points outline{{view.max.x, floor - 0.1}, {view.min.x, floor - 0.1}};
        for (std::int64_t i = cellOf(view.min.x / step); i <= cellOf(view.max.x / step) + 1; ++i)
            outline.push_back({static_cast<double>(i) * step, heightAt(static_cast<double>(i) * step)});
        list_.polygon(outline, colour);
        if (level > nearLevel)
            list_.block({{view.min.x, 1.5}, {view.max.x, floor}}, colour);
    }

    /// The nearest hills fade out below, so that a pit looks like a drop and not like a meadow.
    void mist(const SkyColours& colours) {
        constexpr int bands = 32;
        constexpr double band = 0.09;
        const Bounds view = list_.viewport().visible().grown(0.3);
        for (int i = 0; i < bands; ++i) {
            const double top = nearLevel - deepestDip - i * band;
            const double bottom = i + 1 == bands ? std::min(view.min.y, top - band) : top - band;
            list_.block({{view.min.x, bottom}, {view.max.x, top}},
                        mixed(colours.nearHills, colours.mist, i / (bands - 1.0)));
        }
    }

    void rocks(double rate, double depth, int seed, Colour colour, Colour crystals) {
        for (const double side : {1.0, -1.0}) {
            const double edge = 6 - side * 6;
            const int salt = seed * 10 + (side > 0 ? 0 : 5);
            Points outline;
            each(rate, 0.75, [&](std::int64_t i, double x) {
                const double spike = i % 2 != 0 ? std::pow(scatter(i / 2, salt + 1), 2) * (side > 0 ? 1.7 : 2.6) : 0;
                const Vec2 at{x, edge + side * (depth * (0.8 + 0.2 * std::sin(x * 0.5 + salt)) + spike)};
                outline.push_back(at);
                if (side > 0 && i % 2 == 0 && crystals.a != 0 && scatter(i, salt + 2) < 0.3) {
                    list_.art(Art::Glow, {at + Vec2{0, 0.4}}, {2, 2}, faded(crystals, 0.6));
                    list_.art(Art::Crystal, {at + Vec2{0, 0.36}}, {0.9, 0.9}, mixed(colour, rgb(0x7fe8f0), 0.45));
                }
            });
            const double beyond = 6 - side * (list_.viewport().visible().size().y + 6);
            outline.push_back({outline.back().x, beyond});
            outline.push_back({outline.front().x, beyond});
            list_.polygon(outline, colour);
        }
    }

    DrawList& list_;
    Viewport world_;
    double unit_;
    double seconds_;
};

} // namespace

GroundColours groundUnder(Sky sky) {
    switch (sky) {
    case Sky::Dusk: return {rgb(0x87553f), rgb(0xb9c04e), true};
    case Sky::Night: return {rgb(0x66546a), rgb(0x4aa88c), false};
    case Sky::Cave: return {rgb(0x625c86), rgb(0x54c2ae), false};
    case Sky::Day:
    case Sky::Plain: break;
    }
    return {palette::earth, palette::leaf, true};
}

void drawSky(DrawList& list, const Settings& settings, double seconds) {
    if (settings.sky == Sky::Plain) {
        Colour opaque = settings.background;
        opaque.a = 255;
        list.block(list.viewport().visible().grown(2 / list.viewport().scale), opaque);
        return;
    }
    if (!(list.viewport().size.y >= 1))
        return;
    Scenery scenery(list, seconds);
    if (settings.sky == Sky::Cave)
        scenery.cave(caveSky);
    else
        scenery.outdoors(settings.sky, settings.sky == Sky::Day    ? daySky
                                       : settings.sky == Sky::Dusk ? duskSky
                                                                   : nightSky);
}

void drawStillSky(DrawList& list, const Settings& settings) {
    const Viewport view = list.viewport();
    const bool first = list.items().empty();
    list.setViewport({{}, 1, view.size});
    drawSky(list, settings, 0);
    list.setViewport(view);
    if (first && settings.sky != Sky::Plain)
        list.markBackdrop(static_cast<int>(settings.sky));
}

} // namespace jw::inline draw
