#include "game/level/validators/sheet_size.h"

#include "game/level/edits/edit_builder.h"
#include "game/level/limits.h"
#include "game/level/tiles/tilesets.h"

#include <set>

namespace jw::inline level {
namespace {

bool hasTileNumbers(const Object& layer, const TileRow& row) { return row.pinned || layer.as<Tiles>(); }

/// The numbers that a layer takes from that tileset: the first, and the one past the last.
std::pair<int, int> numbersFrom(const Level& level, const Object& layer, const Tileset& tileset) {
    int end = std::numeric_limits<int>::max();
    for (const std::string& id : layer.as<Tiles>() ? layer.as<Tiles>()->tilesets : layer.as<Terrain>()->tilesets)
        if (const Tileset* other = level.find(id) ? level.find(id)->as<Tileset>() : nullptr;
            other && other->first > tileset.first)
            end = std::min(end, other->first);
    return {std::max(tileset.first, 1), end};
}

struct SheetUse {
    std::set<int> placed;
    std::set<int> all; ///< With those of rules.
};

SheetUse useOfSheet(const Level& level, const Object& object) {
    const Tileset& tileset = *object.as<Tileset>();
    SheetUse use;
    for (const Handle handle : level.referrers(object.id)) {
        const Object& user = level[handle];
        if (const Material* material = user.as<Material>())
            for (const TileRule& rule : material->rules)
                use.all.insert(rule.tile);
        if (!rowsOf(user))
            continue;
        const auto [first, end] = numbersFrom(level, user, tileset);
        for (const TileRow& row : *rowsOf(user))
            if (hasTileNumbers(user, row))
                for (const TileRun& run : row.cells)
                    if (run.tile >= first && run.tile < end)
                        use.placed.insert(run.tile - tileset.first);
    }
    use.all.insert(use.placed.begin(), use.placed.end());
    for (const TileImage& tile : tileset.tiles) {
        if (!tile.image.empty()) {
            use.placed.erase(tile.index);
            use.all.erase(tile.index);
        }
    }
    return use;
}

/// The tileset for a sheet that was scaled as a whole, of which that many rows are in use.
std::optional<Tileset> scaledToSheet(Tileset tileset, int rows, int width, int height) {
    const auto span = [&](int count, int side) {
        return 2.0 * tileset.margin + count * (1.0 * side + tileset.spacing) - tileset.spacing;
    };
    const double scale = width / span(tileset.columns, tileset.tileWidth);
    if (!(scale > 0) || std::abs(span(rows, tileset.tileHeight) * scale - height) > 1e-6)
        return {};
    for (int* length : {&tileset.tileWidth, &tileset.tileHeight, &tileset.margin, &tileset.spacing}) {
        const double scaled = *length * scale;
        if (std::abs(scaled - std::round(scaled)) > 1e-6 || std::abs(scaled) > limits::imageSide)
            return {};
        *length = static_cast<int>(std::round(scaled));
    }
    tileset.offset = tileset.offset * scale;
    for (TileImage& tile : tileset.tiles)
        for (Vec2& point : tile.outline)
            point = point * scale;
    return tileset;
}

void scaleSheet(EditBuilder& edit, Handle handle, const Tileset& scaled) {
    const Object& object = edit.level()[handle];
    const double scale = 1.0 * scaled.tileWidth / std::max(object.as<Tileset>()->tileWidth, 1);
    *edit.change(handle).as<Tileset>() = scaled;
    for (const Handle user : edit.level().referrers(object.id))
        if (const Tiles* tiles = edit.level()[user].as<Tiles>(); tiles && tiles->tilesets.size() == 1)
            edit.change(user).as<Tiles>()->pixelsPerMetre *= scale;
}

/// The same tile's index once the sheet has another size; -1 if it is cut off.
struct SheetMove {
    int oldColumns;
    int columns;
    int rows;

    int operator()(int index) const {
        const int column = index % oldColumns;
        const int row = index / oldColumns;
        return index >= 0 && column < columns && row < rows ? row * columns + column : -1;
    }
};

void renumberSheet(EditBuilder& edit, Handle handle, const SheetMove& moved) {
    const Level& level = edit.level();
    const Tileset& before = *level[handle].as<Tileset>();
    Tileset& after = *edit.change(handle).as<Tileset>();
    after.columns = moved.columns;
    const auto reachesInto = [&](Handle other) {
        const int first = level[other].as<Tileset>()->first;
        return first > before.first && first - before.first < moved.columns * moved.rows;
    };
    if (std::ranges::any_of(level.ofKind(Kind::Tileset), reachesInto))
        after.first = firstFreeTile(level);
    for (TileImage& tile : after.tiles) {
        tile.index = moved(tile.index);
        std::vector<TileRun> frames = tile.frames.runs();
        for (TileRun& frame : frames)
            frame.tile = moved(frame.tile);
        std::erase_if(frames, [](const TileRun& frame) { return frame.tile < 0; });
        tile.frames = std::move(frames);
    }
    std::erase_if(after.tiles, [](const TileImage& tile) { return tile.index < 0; });

    for (const Handle user : level.referrers(level[handle].id)) {
        Object& object = edit.change(user);
        if (Material* material = object.as<Material>()) {
            for (TileRule& rule : material->rules)
                rule.tile = moved(rule.tile);
            std::erase_if(material->rules, [](const TileRule& rule) { return rule.tile < 0; });
        }
        if (!rowsOf(object))
            continue;
        const auto [first, end] = numbersFrom(level, object, before);
        for (TileRow& row : *rowsOf(object)) {
            if (!hasTileNumbers(object, row))
                continue;
            std::vector<TileRun> runs = row.cells.runs();
            for (TileRun& run : runs)
                if (run.tile >= first && run.tile < end)
                    run.tile = after.first + std::max(moved(run.tile - before.first), 0);
            row.cells = std::move(runs);
        }
    }
}

} // namespace

int tilesAlong(const Tileset& tileset, int pixels, int tileSide) {
    const double count = (1.0 * pixels - tileset.margin + tileset.spacing) / (1.0 * tileSide + tileset.spacing);
    return count > 0 ? static_cast<int>(std::min(count, 1.0 * limits::imageSide)) : 0;
}

Failure sheetSizeProblem(const Level& level, Handle handle, int width, int height) {
    const Tileset& tileset = *level[handle].as<Tileset>();
    const SheetMove moved{std::max(tileset.columns, 1), tilesAlong(tileset, width, tileset.tileWidth),
                          tilesAlong(tileset, height, tileset.tileHeight)};
    const SheetUse use = useOfSheet(level, level[handle]);
    const auto isLost = [&](int index) { return moved(index) < 0; };
    // Editors differ on whether the margin at the right must be there.
    const bool sameColumns = moved.columns == moved.oldColumns ||
                             tilesAlong(tileset, width - tileset.margin, tileset.tileWidth) == moved.oldColumns;
    if (use.all.empty() || (sameColumns && std::ranges::none_of(use.all, isLost)))
        return {};

    Problem problem = problemAbout(
        level, handle, Severity::Warning, "sheet-size",
        {JW_TEXT("the sheet \"%4\" of \"%1\" has changed size: at %2 by %3 pixels, it does not fit the tiles in use"),
         {displayName(level[handle]), std::to_string(width), std::to_string(height), tileset.image}});
    const auto fixBy = [&](const char* label, std::function<void(EditBuilder&)> apply) {
        problem.fix = Fix{label, [handle, tileset, apply = std::move(apply)](EditBuilder& edit) {
                              const Object* object = edit.level().contains(handle) ? &edit.level()[handle] : nullptr;
                              if (object && object->as<Tileset>() && *object->as<Tileset>() == tileset)
                                  apply(edit);
                          }};
    };
    if (const auto scaled = scaledToSheet(tileset, *use.all.rbegin() / moved.oldColumns + 1, width, height))
        fixBy(JW_TEXT("Scale the tiles to the sheet"), [=](EditBuilder& edit) { scaleSheet(edit, handle, *scaled); });
    else if (std::ranges::none_of(use.placed, isLost) && !std::ranges::all_of(use.all, isLost))
        fixBy(JW_TEXT("Keep the tiles where they lie"), [=](EditBuilder& edit) { renumberSheet(edit, handle, moved); });
    return problem;
}

int firstFreeTile(const Level& level) {
    double next = 1;
    for (const Handle handle : level.ofKind(Kind::Tileset)) {
        const Tileset& tileset = *level[handle].as<Tileset>();
        next = std::max(next, tileset.first + std::max(1.0, 1.0 * tileset.columns) *
                                                  tilesAlong(tileset, limits::imageSide, tileset.tileHeight));
        for (const TileImage& tile : tileset.tiles)
            next = std::max(next, 1.0 + tileset.first + tile.index);
    }
    return static_cast<int>(std::min(next, 1e9));
}

} // namespace jw::inline level
