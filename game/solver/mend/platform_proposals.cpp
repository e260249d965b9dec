#include "game/level/edits/transform.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"
#include "game/solver/mend/proposals.h"

#include <set>

/// Changes that add ground, or paint and erase it.
namespace jw::inline solver {
namespace {

using Slabs = std::vector<Bounds>;

/// Lays stepping stones across a gap. With a frame they are solid cells of it, and otherwise one-way planks.
class StoneLayer {
public:
    StoneLayer(const GapSite& site, std::optional<CellFrame> frame) : site_(site), gap_(site.gap), frame_(frame) {}

    /// As few as will do; none if there is no room.
    Slabs lay() const {
        constexpr int mostStones = 8;
        const Vec2 off = gap_.to - gap_.from;
        const double unit = site_.unit();
        for (int count = 1, tries = 0; count <= mostStones && tries < 3; ++count) {
            const double rise = off.y / (count + 1);
            const double needed = (std::abs(off.x) - (count + 1) * site_.jump.across(rise)) / count + 0.3 * unit;
            if (rise > site_.jump.highest() || needed > 4 * unit)
                continue;
            ++tries;
            for (const double least : {1.5 + 0.5 * site_.jump.ease, 1.0})
                for (const double up : {0.0, 0.5, -0.5, 1.0, 1.5, -1.0})
                    for (const double along : {0.0, -0.3, 0.3, -0.6, 0.6, -1.0, 1.0, -2.0, 2.0})
                        if (Slabs slabs = placed(count, wholeDecimetres(std::max(needed, least * unit)),
                                                 Vec2{along * site_.side(), up} * unit);
                            leadAcross(slabs))
                            return slabs;
        }
        return {};
    }

private:
    Slabs placed(int count, double width, Vec2 shift) const {
        const Vec2 off = gap_.to - gap_.from;
        if (frame_)
            width = std::ceil(width / frame_->cell.x - 0.35) * frame_->cell.x;
        const double hop = (std::abs(off.x) - count * width) / (count + 1);
        Slabs slabs;
        for (int i = 1; i <= count; ++i) {
            // Up a wall, they lie one over another beside it.
            const double x = hop > 0.2          ? gap_.from.x + site_.side() * (i * (hop + width) - width / 2)
                             : site_.spot(true) ? gap_.to.x - site_.side() * (width / 2 + 0.05)
                                                : gap_.to.x;
            Vec2 corner = Vec2{x - width / 2, gap_.from.y + off.y * i / (count + 1)} + shift;
            if (frame_) {
                const CellPlace place = frame_->placeAt(corner + Vec2{frame_->cell.x, -frame_->cell.y} / 2);
                corner = frame_->corner(place.column, place.row);
            } else {
                corner = {std::round(corner.x * 20) / 20, std::round(corner.y * 10) / 10};
            }
            slabs.push_back({corner - Vec2{0, frame_ ? frame_->cell.y : 0.25 * site_.unit()}, corner + Vec2{width, 0}});
        }
        return slabs;
    }

    /// From the top of one box to that of another.
    bool canHop(const Bounds& from, const Bounds& to, bool solid) const {
        const double half = site_.probe.facts().player.size.x / 2;
        return std::ranges::any_of(
            std::array{to.centre().x, to.min.x - 3 * half, to.max.x + 3 * half}, [&](double wish) {
                const Vec2 start{std::clamp(wish, from.min.x, from.max.x), from.max.y};
                const Vec2 end{std::clamp(start.x, to.min.x, to.max.x), to.max.y};
                const bool beneath = solid && end.y > start.y && std::abs(end.x - start.x) < half;
                return !beneath && site_.jump.excess(start, end) == Vec2{} &&
                       site_.probe.map().clearance(start, end, site_.jump.jumps.height());
            });
    }

    bool leadAcross(const Slabs& slabs) const {
        const Vec2 headroom{0, 1.2 * site_.probe.facts().player.size.y};
        const Bounds& extent = site_.probe.map().extent(site_.spot(false)->surface);
        Bounds last{gap_.from, gap_.from};
        if (site_.spot(false)->stands() && extent.size().y < 0.1)
            last = extent;
        for (const Bounds& slab : slabs) {
            if (slab.size().x <= 0 || !site_.isFree({slab.min, slab.max + headroom}) ||
                !canHop(last, slab, frame_.has_value()))
                return false;
            last = slab;
        }
        return canHop(last, {gap_.to, gap_.to}, false);
    }

    const GapSite& site_;
    const Gap& gap_;
    std::optional<CellFrame> frame_;
};

/// The layer that one end of the gap is painted in.
const Spot* paintedSpot(const GapSite& site, bool far) {
    const Spot* spot = site.spot(far);
    return spot && spot->kind == SpotKind::Ground && isGround(site.level[spot->body]) ? spot : nullptr;
}

double sizeOfStones(const GapSite& site, const Slabs& slabs, double each) {
    return static_cast<double>(slabs.size()) * (each * site.unit() + slabs.front().size().x / 2);
}

} // namespace

std::optional<Proposal> cellsChanged(const GapSite& site, Handle layer, std::span<const Bounds> boxes,
                                     std::optional<Vec2> sample) {
    const Object& object = site.level[layer];
    const CellFrame frame = cellFrameOf(object);
    const CellGrid grid(*rowsOf(object));
    const Cell cell{sample ? grid.at(frame.placeAt(*sample - Vec2{0, 0.1 * frame.cell.y})).tile : 0};
    const double side = std::sqrt(frame.cell.x * frame.cell.y);
    const double most = std::clamp(12 * site.unit() * site.unit() / (side * side), 4.0, 100.0);
    std::set<CellPlace> places;
    for (const Bounds& box : boxes) {
        const CellRect rect = frame.cellsIn({box.min + frame.cell * 0.02, box.max - frame.cell * 0.02});
        if (1.0 * (rect.right - rect.left) * (rect.bottom - rect.top) > 100 * most)
            return {};
        for (int row = rect.top; row < rect.bottom; ++row)
            for (int column = rect.left; column < rect.right; ++column)
                if ((grid.at({column, row}).tile == 0) == sample.has_value())
                    places.insert({column, row});
    }
    const auto count = static_cast<double>(places.size());
    if (places.empty() || count > most || (sample && cell.tile == 0))
        return {};

    const char* words = sample
                            ? (count == 1 ? JW_TEXT("Paint a cell of \"%1\".") : JW_TEXT("Paint %2 cells of \"%1\"."))
                            : (count == 1 ? JW_TEXT("Erase a cell of \"%1\".") : JW_TEXT("Erase %2 cells of \"%1\"."));
    MendChange change{sample ? MendKind::Paint : MendKind::Erase, object.id, {words, {displayName(object)}}};
    if (count > 1)
        change.words.arguments.push_back(formatRounded(count));
    std::vector<CellSpan> spans;
    for (const CellPlace& place : places) {
        spans.push_back({place.column, place.row, 1, cell});
        (sample ? change.after : change.before)
            .push_back(outlineOfBox(frame.boundsOf({place.column, place.row, place.column + 1, place.row + 1})));
    }
    return Proposal{{std::move(change)}, count * side * side / site.unit(), [layer, spans, cell](EditBuilder& edit) {
                        TileRows& rows = *rowsOf(edit.change(layer));
                        paintCells(rows, spans);
                        // A tile that was pinned there would show where nothing is.
                        if (cell.tile == 0)
                            paintCells(rows, spans, true);
                    }};
}

void proposeCells(const GapSite& site, Proposals& proposals) {
    const Vec2 excess = site.excess();
    for (const bool far : {false, true}) {
        const Spot* spot = paintedSpot(site, far);
        if (!spot)
            continue;
        const CellFrame frame = cellFrameOf(site.level[spot->body]);
        const CellPlace place = frame.placeAt(spot->feet - Vec2{0, 0.1 * frame.cell.y});
        const Bounds under = frame.boundsOf({place.column, place.row, place.column + 1, place.row + 1});
        const auto add = [&](const Slabs& boxes, std::optional<Vec2> sample, std::optional<double> size) {
            if (std::optional<Proposal> proposal = cellsChanged(site, spot->body, boxes, sample)) {
                proposal->size = size.value_or(proposal->size);
                proposals.push_back(std::move(*proposal));
            }
        };
        if (excess.y == 0 && excess.x != 0) {
            Bounds lip = under;
            const Vec2 by = far ? excess : -excess;
            lip.add(Bounds{under.min + by, under.max + by});
            add({lip}, spot->feet, {});
        }
        if (far && excess.y != 0 && excess.x == 0) {
            Bounds notch = under;
            notch.add(spot->feet + Vec2{site.side() * 0.8 * site.unit(), excess.y});
            add({notch}, {}, {});
        }
        if (const Slabs slabs = StoneLayer(site, frame).lay(); !slabs.empty())
            add(slabs, spot->feet, sizeOfStones(site, slabs, 1.2));
    }
}

void proposePlatforms(const GapSite& site, Proposals& proposals) {
    const Slabs slabs = StoneLayer(site, {}).lay();
    if (slabs.empty())
        return;
    const Body* like = site.level[site.spot(false)->body].as<Body>();
    Proposal proposal{{}, sizeOfStones(site, slabs, 2), {}};
    std::vector<Object> platforms;
    int number = 0;
    for (const Bounds& slab : slabs) {
        std::string id;
        while (id.empty() || site.level.find(id))
            id = "step-" + std::to_string(++number);
        Object& platform =
            platforms.emplace_back(makeBox(id, BodyType::Static, tidy(slab.centre()), tidy(slab.size())));
        platform.as<Body>()->shapes.front().oneWay = true;
        platform.as<Body>()->material = like ? like->material : std::string();
        proposal.changes.push_back(
            {MendKind::Platform,
             id,
             {JW_TEXT("Add a platform %1 m wide at (%2, %3)."),
              {formatRounded(slab.size().x), formatRounded(platform.position.x), formatRounded(tidy(slab.max.y))}},
             {},
             {outlineOfBox(slab)}});
    }
    proposal.apply = [platforms](EditBuilder& edit) {
        for (const Object& platform : platforms)
            edit.add(platform);
    };
    proposals.push_back(std::move(proposal));
}

} // namespace jw::inline solver
