#include "editor/operations/cells/tile_details.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

/// Takes one entry of that tile after another, adding them as they run out, and at its end drops those that say
/// nothing.
template <class Value, class Put>
void spreadOverEntries(Tileset& tileset, int index, const std::vector<Value>& values, const Put& put) {
    auto next = values.begin();
    for (TileImage& entry : tileset.tiles)
        if (entry.index == index)
            put(entry, next == values.end() ? Value{} : *next++);
    for (; next != values.end(); ++next) {
        const auto later = std::ranges::find_if(tileset.tiles, [&](const TileImage& it) { return it.index > index; });
        put(*tileset.tiles.insert(later, TileImage{.index = index}), *next);
    }
    std::erase(tileset.tiles, TileImage{.index = index});
}

} // namespace

std::vector<TileShape> shapesOfTile(const Tileset& tileset, int index) {
    std::vector<TileShape> shapes;
    for (const TileImage& entry : tileset.tiles)
        if (entry.index == index && (!entry.outline.empty() || entry.surface != Surface{}))
            shapes.push_back({entry.outline, entry.surface});
    if (shapes.empty())
        shapes.emplace_back();
    return shapes;
}

void setShapesOfTile(Tileset& tileset, int index, const std::vector<TileShape>& shapes) {
    spreadOverEntries(tileset, index, shapes, [](TileImage& entry, const TileShape& shape) {
        entry.outline = shape.outline;
        entry.surface = shape.surface;
    });
}

std::vector<TileRun> framesOfTile(const Tileset& tileset, int index) {
    for (const TileImage& entry : tileset.tiles)
        if (entry.index == index && !entry.frames.runs().empty())
            return entry.frames.runs();
    return {};
}

void setFramesOfTile(Tileset& tileset, int index, std::vector<TileRun> frames) {
    spreadOverEntries(tileset, index, std::vector<CellRuns>(1, CellRuns(std::move(frames))),
                      [](TileImage& entry, const CellRuns& runs) { entry.frames = runs; });
}

bool isFitTileOutline(const Points& outline) {
    return outline.size() >= 3 && outline.size() <= limits::tileOutlineVertices && signedArea(outline) != 0 &&
           !selfCrossing(outline);
}

} // namespace jw::inline operations
