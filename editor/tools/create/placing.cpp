#include "editor/tools/create/placing.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

namespace jw::inline tools {

std::string layerForNewObjects(const Document& document) {
    const Level& level = document.level();
    const Handle active = document.activeLayer().empty() ? Handle::None : level.handleOf(document.activeLayer());
    if (active == Handle::None)
        return {};
    Handles chain = ancestors(level, active);
    chain.push_back(active);
    for (const Handle handle : chain)
        if (const Layer* layer = level[handle].as<Layer>(); layer && (layer->hidden || layer->locked))
            return {};
    return document.activeLayer();
}

Handle addToActiveLayer(EditBuilder& edit, const Document& document, Object object) {
    if (object.id.empty())
        object.id = randomIdFor(object);
    if (object.parent.empty())
        object.parent = layerForNewObjects(document);
    return edit.add(std::move(object));
}

QString addingLabel(const Object& object) { return translated(JW_TEXT("Add: %1")).arg(translated(kindLabel(object))); }

Handle placeObject(Document& document, Object object) {
    Handle added = Handle::None;
    document.edit(addingLabel(object),
                  [&](EditBuilder& edit) { added = addToActiveLayer(edit, document, neatObject(std::move(object))); });
    document.select({added});
    return added;
}

} // namespace jw::inline tools
