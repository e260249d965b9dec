#include "game/draw/dressed_ghost.h"

#include "game/draw/draw_scene.h"
#include "game/draw/looks/dress_look.h"
#include "game/draw/looks/picture_looks.h"
#include "game/draw/player_drawing.h"
#include "game/draw/role_looks.h"
#include "game/level/tiles/sprite_tiles.h"
#include "game/sim/frame.h"

#include <algorithm>

namespace jw::inline draw {
namespace {

/// From the back to the front.
Handles skinsOf(const Level& level, const Object& object) {
    Handles skins = object.id.empty() ? Handles() : level.referrers(object.id);
    std::erase_if(skins, [&](Handle h) { return level[h].kind() != Kind::Sprite || level[h].carrier() != object.id; });
    std::ranges::sort(skins, {}, [&](Handle h) { return std::pair(level[h].as<Sprite>()->order, level[h].rank); });
    return skins;
}

/// With the tile that it names as its picture, if it names one.
Sprite stillOf(const Level& level, const Sprite& sprite) {
    const Tileset* tileset = tilesetOf(level, sprite);
    return tileset ? showingTile(sprite, *tileset, sprite.frame) : sprite;
}

} // namespace

void drawDressedGhost(DrawList& list, const Level& level, PictureSource& pictures, const Object& object,
                      const Pose& pose, double opacity) {
    const Handles skins = skinsOf(level, object);
    const Body* body = object.as<Body>();
    if (DressLook dress(level, pictures); body && skins.empty() && dress.takes(*body))
        dress.draw({list, pose, opacity}, object, *body);
    else if (skins.empty() && !RoleLooks(level, pictures).draw({list, pose, opacity}, object, false, false))
        drawGhost(list, level, object, pose, opacity);
    for (const Handle handle : skins) {
        Sprite sprite = stillOf(level, *level[handle].as<Sprite>());
        sprite.opacity *= opacity;
        const Pose carried = pose.toWorld(object.pose().toLocal(level[handle].pose()));
        if (body && sprite.fill)
            drawSpriteFill(list, pictures, sprite, carried, *body, pose, 0);
        else
            drawSprite(list, pictures, sprite, carried, 0, false);
    }
}

void drawPlayerGhost(DrawList& list, const Level& level, PictureSource& pictures, const PlayerFrame& player,
                     double opacity) {
    if (level.player() == Handle::None)
        return;
    const Object& object = level[level.player()];
    Frame frame;
    frame.player = player;
    frame.player->dead = false;
    const DrawOptions options{.frame = &frame, .heroOpacity = opacity};
    PlayerDrawing drawing(list, level, pictures, options);
    const Handles skins = skinsOf(level, object);
    if (skins.empty())
        drawing.drawDefault(*object.as<Player>(), player.position);
    const bool mirrored = player.facesLeft;
    const Vec2 centre = player.position - Vec2{0, player.sink};
    for (const Handle handle : skins) {
        Pose pose = object.pose().toLocal(level[handle].pose());
        pose.position = centre + Vec2{mirrored ? -pose.position.x : pose.position.x, pose.position.y};
        drawing.drawSkin(object, centre, stillOf(level, *level[handle].as<Sprite>()), pose, mirrored);
    }
}

} // namespace jw::inline draw
