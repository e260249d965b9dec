#include "game/draw/dressed_ghost.h"

#include "game/draw/draw_scene.h"
#include "game/draw/looks/dress_look.h"
#include "game/draw/looks/picture_looks.h"
#include "game/draw/role_looks.h"

#include <algorithm>

namespace jw::inline draw {

void drawDressedGhost(DrawList& list, const Level& level, PictureSource& pictures, const Object& object,
                      const Pose& pose, double opacity) {
    Handles skins = object.id.empty() ? Handles() : level.referrers(object.id);
    std::erase_if(skins, [&](Handle h) { return level[h].kind() != Kind::Sprite || level[h].carrier() != object.id; });
    std::ranges::sort(skins, {}, [&](Handle h) { return std::pair(level[h].as<Sprite>()->order, level[h].rank); });
    const Body* body = object.as<Body>();
    if (DressLook dress(level, pictures); body && skins.empty() && dress.takes(*body))
        dress.draw({list, pose, opacity}, object, *body);
    else if (skins.empty() && !RoleLooks(level, pictures).draw({list, pose, opacity}, object, false, false))
        drawGhost(list, level, object, pose, opacity);
    for (const Handle handle : skins) {
        Sprite sprite = *level[handle].as<Sprite>();
        sprite.opacity *= opacity;
        const Pose carried = pose.toWorld(object.pose().toLocal(level[handle].pose()));
        if (body && sprite.fill)
            drawSpriteFill(list, pictures, sprite, carried, *body, pose, 0);
        else
            drawSprite(list, pictures, sprite, carried, 0, false);
    }
}

} // namespace jw::inline draw
