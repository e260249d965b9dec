#include "editor/formats/tmx/import/level_builder.h"

#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/read/element.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

constexpr std::size_t maxSpent = 12'000'000;

} // namespace

LevelBuilder::LevelBuilder(const Map& source, Scale units) : map(source), scale(units), player(playerOf(source)) {}

std::string LevelBuilder::add(Object object) {
    if (level.size() >= limits::objects && !failure)
        failure = tooManyObjects(object.line);
    if (failure)
        return {};
    if (object.id.empty())
        object.id = elementName(object);
    for (const std::string wanted = object.id; level.find(object.id);)
        object.id = wanted + '-' + std::to_string(++copies_[wanted] + 1);
    return level[level.add(std::move(object))].id;
}

bool LevelBuilder::spend(int line, std::size_t items) {
    if ((spent_ += items) > maxSpent)
        fail(line, "too-large",
             {JW_TEXT("The map's collision shapes have more than %1 vertices in all."), {std::to_string(maxSpent)}});
    return !failure;
}

bool LevelBuilder::expectObjects(int line, std::size_t count) {
    if ((expected_ += count) + level.size() > limits::objects)
        fail(line, "too-large",
             {JW_TEXT("The map has more than %1 objects, counting each picture on an object, and each piece of "
                      "ground that needs a body."),
              {std::to_string(limits::objects)}});
    return !failure;
}

void LevelBuilder::fail(int line, std::string_view code, Message message) {
    if (!failure)
        failure = Problem{.code = code, .message = std::move(message), .line = line};
}

void LevelBuilder::note(int line, Message message) {
    if (noted_.emplace(message.text, message.arguments).second)
        notes.push_back(
            {.severity = Severity::Warning, .code = "not-imported", .message = std::move(message), .line = line});
}

std::string LevelBuilder::entityType(const std::string& name) {
    if (name.empty())
        return {};
    const auto [entry, isNew] = entityTypes_.try_emplace(name);
    if (isNew) {
        Object type = Object::make("class-" + std::to_string(entityTypes_.size()), {}, EntityType());
        type.name = name;
        entry->second = add(std::move(type));
    }
    return entry->second;
}

CustomProperty customPropertyFor(const std::string& name, const Field& field) {
    switch (field.type) {
    case FieldType::Number: return {name, CustomType::Number, field.value};
    case FieldType::Bool: return {name, CustomType::Bool, field.value};
    case FieldType::Colour: return {name, CustomType::Colour, field.value};
    default: return {name, field.choices.empty() ? CustomType::String : CustomType::Choice, field.value, field.choices};
    }
}

Sprite spriteFor(const Map& map, const TileUse& tile, Vec2 size) {
    const TileSource& source = map.sourceOf(tile);
    const Tileset& sheet = source.sheet;
    const int id = source.shownFor(tile.id);
    const auto start = [&](int cell, int side) {
        return static_cast<int>(
            std::min<std::int64_t>(sheet.margin + std::int64_t{cell} * (side + sheet.spacing), 1 << 30));
    };
    Sprite sprite;
    sprite.image = sheet.image.empty() ? source.info(id).image : sheet.image;
    sprite.crop = sheet.image.empty()
                      ? source.info(id).crop
                      : PixelRect{start(id % sheet.columns, sheet.tileWidth),
                                  start(id / sheet.columns, sheet.tileHeight), sheet.tileWidth, sheet.tileHeight};
    sprite.size = size;
    sprite.flipX = tile.flipX;
    sprite.flipY = tile.flipY;
    sprite.smooth = sheet.image.empty() && map.tileSize.y > 16 && sprite.crop == PixelRect();
    sprite.transparent = sheet.transparent;
    return sprite;
}

/// The frames must take equally long, and follow each other along the sheet's rows, down a column, or through a block.
bool playFromSheet(Sprite& sprite, const Map& map, const TileUse& tile) {
    const TileSource& source = map.sourceOf(tile);
    const Tileset& sheet = source.sheet;
    const std::vector<TileRun>& frames = source.info(tile.id).frames;
    const auto isUneven = [&frames](const TileRun& frame) { return frame.count != frames.front().count; };
    if (frames.size() < 2 || sheet.image.empty() || sheet.spacing != 0 || std::ranges::any_of(frames, isUneven))
        return false;
    const int first = frames.front().tile;
    const int column = first % sheet.columns;
    // How many are played in a block of that width, which begins `skipped` tiles left of the first.
    const auto played = [&](int width, int skipped) {
        int count = 0;
        while (count < std::ssize(frames) && source.hasPicture(frames[static_cast<std::size_t>(count)].tile) &&
               frames[static_cast<std::size_t>(count)].tile ==
                   first - skipped + std::int64_t{count + skipped} / width * sheet.columns + (count + skipped) % width)
            ++count;
        return count;
    };
    const int alongRows = played(sheet.columns, column);
    const int blockWidth = std::clamp(alongRows, 1, sheet.columns - column);
    const bool isBlock = played(blockWidth, 0) > alongRows;
    const int width = isBlock ? blockWidth : sheet.columns;
    const int skipped = isBlock ? 0 : column;
    const int count = played(width, skipped);
    const int rows = (skipped + count - 1) / width + 1;
    if (count < std::ssize(frames) || std::int64_t{rows} * sheet.tileHeight > limits::imageSide ||
        std::int64_t{width} * sheet.tileWidth > limits::imageSide)
        return false;
    sprite.columns = width;
    sprite.rows = rows;
    sprite.frame = skipped;
    sprite.crop.x -= skipped * sheet.tileWidth;
    sprite.crop.width *= width;
    sprite.crop.height *= rows;
    sprite.frames = count;
    sprite.fps = std::min(1000.0 / frames.front().count, 240.0);
    return true;
}

void noteMissingTile(LevelBuilder& builder, int line, const TileUse& tile) {
    builder.note(line, {JW_TEXT("Tiles that the tileset \"%1\" does not have are left out."),
                        {builder.map.sourceOf(tile).name}});
}

} // namespace jw::inline formats::tmx
