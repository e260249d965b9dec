#include "editor/tools/wire_ends.h"

#include "editor/document/document.h"
#include "editor/operations/wiring.h"
#include "editor/tools/picker.h"
#include "game/level/edits/references.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

/// What the sprite rides on; or else what lies below it and is about as large. Otherwise the sprite itself.
Handle dressedBy(const ToolContext& context, Handle sprite, const Handles& hits) {
    const Level& level = context.document.level();
    if (const std::string_view carrier = level[sprite].carrier(); !carrier.empty() && level.find(carrier))
        return level.handleOf(carrier);
    const auto areaOf = [&](Handle handle) {
        const Vec2 size = context.picker.scene().bounds(handle).size();
        return size.x * size.y;
    };
    const auto below = std::ranges::find_if(hits, [&](Handle hit) {
        return level[hit].is(Trait::Carrier) && areaOf(hit) < 2 * areaOf(sprite) && areaOf(sprite) < 2 * areaOf(hit);
    });
    return below == hits.end() ? sprite : *below;
}

Handle spawnerAround(const Level& level, Handle handle, const Object& sender) {
    const Handle own = level.handleOf(sender.id);
    const Handles shared = own == Handle::None ? Handles{} : ancestors(level, own);
    for (const Handle container : ancestors(level, handle)) {
        const Group* group = level[container].as<Group>();
        const Instance* instance = level[container].as<Instance>();
        if (((group && group->spawns > 0) || (instance && instance->spawns > 0)) &&
            std::ranges::count(shared, container) == 0)
            return container;
    }
    return handle;
}

} // namespace

Handle wireTargetAt(const ToolContext& context, const Object& sender, Vec2 point) {
    const Level& level = context.document.level();
    const Handles hits = context.picker.at(point, context.reach());
    for (const Handle hit : hits) {
        const Handle meant =
            spawnerAround(level, level[hit].as<Sprite>() ? dressedBy(context, hit, hits) : hit, sender);
        if (level.handleOf(level[meant].id) == meant && canTakeWire(level[meant], sender))
            return meant;
    }
    return Handle::None;
}

} // namespace jw::inline tools
