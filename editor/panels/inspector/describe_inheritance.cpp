#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/panels/inspector/describe.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"

namespace jw::inline panels {
namespace {

/// A reset goes back to the project's value, since the default would be one of the level's own.
void markOwnFeel(FieldSections& sections, const Inspected& inspected, const Object& player) {
    const ObjectPtr& base = player.extras->inheritance.base;
    const std::vector<std::string> own = ownFeel(player);
    for (const Property<Object>& row : propertiesOf(player)) {
        Field* field = isFeel(row.key) ? findField(sections, toQt(row.key)) : nullptr;
        if (!field)
            continue;
        field->overridden = std::ranges::count(own, row.key) > 0;
        field->reset = nullptr;
        if (row.same(player, *base))
            continue;
        field->reset = [editEach = inspected.objectEditor(), &row, base](EditBuilder& edit) {
            editEach(edit, [&](Object& object) {
                setProperty(object, row, row.get(*base));
                std::erase(object.extras.edit().inheritance.stated, row.key);
            });
        };
    }
}

void markAsOwn(FieldSections& sections, const Inspected& inspected, Handle handle) {
    const Level& level = inspected.document.level();
    if (!level[handle].is(Trait::Definition) || !ProjectLink::of(inspected.document).project())
        return;
    sections.front().fields.push_back(
        {.id = "own",
         .label = translated(JW_TEXT("Used in")),
         .tooltip = translated(JW_TEXT("Object › Share with the Project gives it to every level.")),
         .value = translated(JW_TEXT("This level only")).toStdString()});
}

} // namespace

void describeInheritance(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    const Handle handle = inspected.handles->front();
    const bool hasFeel = level[handle].as<Player>() && level[handle].extras->inheritance.base;
    if (hasFeel)
        markOwnFeel(sections, inspected, level[handle]);
    else if (!isInherited(level, handle))
        return markAsOwn(sections, inspected, handle);
    sections.front().fields.push_back(
        {.id = "inherited",
         .label = translated(JW_TEXT("Follows")),
         .tooltip = translated(hasFeel ? JW_TEXT("Its feel is the project's, but for the settings in bold.")
                                       : JW_TEXT("It is the project's. A change here makes it this level's own.")),
         .value = translated(JW_TEXT("The project")).toStdString()});
}

} // namespace jw::inline panels
