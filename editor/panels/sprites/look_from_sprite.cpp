#include "editor/panels/sprites/look_from_sprite.h"

#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/panels/theme/theme_slot.h"
#include "editor/workbench/workbench.h"
#include "game/draw/role_looks.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/tiles/sprite_tiles.h"

namespace jw::inline panels {

bool canBecomeLook(const Level& level, Handle sprite) {
    const Sprite* worn = level.contains(sprite) ? level[sprite].as<Sprite>() : nullptr;
    const Object* wearer = worn && !worn->on.empty() ? level.find(worn->on) : nullptr;
    return wearer && roleOf(*wearer, false) && !worn->fill && !namesTileset(*worn);
}

void makeLookOf(Workbench& workbench, Handle sprite) {
    Document& document = workbench.document();
    const Level level = document.level();
    if (!canBecomeLook(level, sprite))
        return;
    const Sprite& worn = *level[sprite].as<Sprite>();
    const Object& wearer = *level.find(worn.on);
    Sprite picture{.image = worn.image,
                   .region = worn.region,
                   .crop = worn.crop,
                   .columns = worn.columns,
                   .rows = worn.rows,
                   .frame = worn.frame,
                   .frames = worn.frames,
                   .fps = worn.fps,
                   .size = {worn.size.x / wearer.size()->x, worn.size.y / wearer.size()->y},
                   .smooth = worn.smooth};
    const ThemeSlot slot(*roleOf(wearer, false));
    document.edit(translated(JW_TEXT("Use for All of Its Sort")), [&](EditBuilder& edit) {
        slot.setPicture(edit, std::move(picture));
        removeWithDependants(edit, Handles{sprite});
    });
    if (ProjectLink::of(document).project())
        shareOrSayWhyNot(workbench, slot.handlesIn(document.level()));
}

void offerToMakeLook(Workbench& workbench, Handle sprite) {
    if (ProjectLink::of(workbench.document()).project() && canBecomeLook(workbench.document().level(), sprite))
        workbench.offerInBanner(translated(JW_TEXT("Only this one object wears the picture.")),
                                translated(JW_TEXT("Use for All of Its Sort")),
                                [&workbench, sprite] { makeLookOf(workbench, sprite); });
}

} // namespace jw::inline panels
