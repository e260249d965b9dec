#include "editor/formats/godot/materials.h"

#include <algorithm>
#include <map>

namespace jw::inline formats::godot {
namespace {

/// How many bodies have each value: of the ground, which is all that is not dynamic, or of the dynamic ones.
struct Tally {
    std::map<double, int> counts;
    double usual = 0; ///< The commonest; among equals, the first to get there.

    int countOf(double value) const { return counts.contains(value) ? counts.at(value) : 0; }
    void add(double value) {
        if (++counts[value] > countOf(usual))
            usual = value;
    }
};

struct Tallies {
    Tally ground;
    Tally dynamic;

    const Tally& of(bool isDynamic) const { return isDynamic ? dynamic : ground; }
};

/// One quality of a surface, and how each engine mixes two of it.
struct Quality {
    double Shape::*ours;
    double Material::*theirs;
    double (*inBox2d)(double, double);
    double (*inGodot)(double, double);
    double (*convert)(double value, bool isDynamic, const Tallies&);
    const char* loss;
};

constexpr Quality frictionQuality{
    &Shape::friction,
    &Material::friction,
    [](double a, double b) { return std::sqrt(a * b); },
    [](double a, double b) { return std::abs(std::min(a, b)); },
    [](double value, bool isDynamic, const Tallies& all) {
        const Tally& partners = all.of(!isDynamic).counts.empty() ? all.of(isDynamic) : all.of(!isDynamic);
        return std::sqrt(value * partners.usual) * (value > all.of(isDynamic).usual ? -1 : 1);
    },
    JW_TEXT("%1: Godot mixes friction in its own way, so against some bodies it grips more or less.")};

constexpr Quality bounceQuality{
    &Shape::restitution,
    &Material::bounce,
    [](double a, double b) { return std::max(a, b); },
    [](double a, double b) { return std::clamp(a + b, 0.0, 1.0); },
    [](double value, bool isDynamic, const Tallies& all) {
        const double usual = all.dynamic.usual;
        // What a usual dynamic body brings to a sum: half, if it can meet its like.
        const double share = all.dynamic.countOf(usual) > 1 ? usual / 2 : usual;
        if (!isDynamic)
            return std::max(value, usual) - share;
        return std::max(value, all.ground.usual) - std::max(usual, all.ground.usual) + share;
    },
    JW_TEXT("%1: Godot mixes bounce in its own way, so against some bodies it bounces more or less.")};

/// Tries it against the least, the commonest and the greatest of what it can meet.
bool mixesRightly(const Quality& quality, double value, bool isDynamic, const Tallies& all) {
    for (const bool otherIsDynamic : {true, false}) {
        const Tally& others = all.of(otherIsDynamic);
        if (others.counts.empty() || (!isDynamic && !otherIsDynamic))
            continue;
        for (const double other : {others.counts.begin()->first, others.usual, others.counts.rbegin()->first}) {
            const bool isItself = isDynamic == otherIsDynamic && other == value && others.countOf(value) == 1;
            // Of two that mix wrongly, the unusual one is named.
            const bool isOthersFault = value == all.of(isDynamic).usual && other != others.usual;
            const double mixed =
                quality.inGodot(quality.convert(value, isDynamic, all), quality.convert(other, otherIsDynamic, all));
            if (!isItself && !isOthersFault && std::abs(mixed - quality.inBox2d(value, other)) > 0.02)
                return false;
        }
    }
    return true;
}

} // namespace

const Shape* firstSolidShape(const Body& body) {
    const auto first = std::ranges::find(body.shapes, false, &Shape::sensor);
    return first == body.shapes.end() ? nullptr : &*first;
}

std::vector<Material> mixedMaterials(const Level& level, ExportBundle& bundle) {
    const auto forEachSolid = [&level, bodies = level.ofKind(Kind::Body)](auto visit) {
        for (const Handle handle : bodies) {
            const Body& body = *level[handle].as<Body>();
            if (const Shape* shape = firstSolidShape(body))
                visit(handle, *shape, body.type == BodyType::Dynamic);
        }
    };
    std::vector<Material> materials(level.handleLimit());
    for (const Quality& quality : {frictionQuality, bounceQuality}) {
        Tallies all;
        forEachSolid([&](Handle, const Shape& shape, bool isDynamic) {
            (isDynamic ? all.dynamic : all.ground).add(shape.*quality.ours);
        });
        forEachSolid([&](Handle handle, const Shape& shape, bool isDynamic) {
            materials[indexOf(handle)].*quality.theirs = quality.convert(shape.*quality.ours, isDynamic, all);
            if (!mixesRightly(quality, shape.*quality.ours, isDynamic, all))
                bundle.lose(handle, quality.loss);
        });
    }
    return materials;
}

} // namespace jw::inline formats::godot
