#include "editor/operations/dressing.h"

#include "editor/operations/sprites.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

Bounds boundsInOwnFrame(const Level& level, Object object) {
    object.position = {};
    object.angle = 0;
    return objectBounds(level, object);
}

void refitSkin(Object& skin, const Sprite& sprite, QSize pixels, const Object& wearer) {
    const Object fitted = fittedSprite(sprite, pixels, {}, &wearer);
    skin.position = fitted.position;
    skin.angle = fitted.angle;
    *skin.as<Sprite>() = *fitted.as<Sprite>();
}

} // namespace

bool canWearSprite(const Object& object) {
    const Kind kind = object.kind();
    return kind == Kind::Body || kind == Kind::Player || kind == Kind::Zone || kind == Kind::Enemy ||
           kind == Kind::Walker || kind == Kind::Turret;
}

Handle dressWithSprite(EditBuilder& edit, Handle wearer, const Sprite& sprite, QSize pixels) {
    const Level& level = edit.level();
    if (level[wearer].id.empty()) {
        edit.change(wearer).id = randomIdFor(level[wearer]);
    } else if (const Handles worn = spritesOn(level, level[wearer]); worn.size() == 1) {
        Object& skin = edit.change(worn.front());
        refitSkin(skin, sprite, pixels, level[wearer]);
        skin.as<Sprite>()->order = level[worn.front()].as<Sprite>()->order;
        return worn.front();
    }
    Object skin = fittedSprite(sprite, pixels, {}, edit.peek(wearer));
    skin.id = randomIdFor(skin);
    return edit.add(std::move(skin));
}

void dressWithMaterial(EditBuilder& edit, std::span<const Handle> handles, const std::string& material) {
    const Level& level = edit.level();
    Handles skins;
    for (const Handle handle : handles) {
        if (level[handle].kind() != Kind::Body)
            continue;
        edit.change(handle).as<Body>()->material = material;
        if (!material.empty() && !level[handle].id.empty())
            std::ranges::copy(spritesOn(level, level[handle]), std::back_inserter(skins));
    }
    removeWithDependants(edit, skins);
}

void setSpriteFrames(EditBuilder& edit, Handle handle, const Sprite& picked, PictureSource& pictures) {
    Object& object = edit.change(handle);
    Sprite& sprite = *object.as<Sprite>();
    const Picture old = pictures.frame(sprite, 0);
    const Picture now = pictures.frame(picked, 0);
    sprite = picked;
    if (old.missing() || now.missing() || (old.width == now.width && old.height == now.height))
        return;
    if (const Object* wearer = sprite.on.empty() ? nullptr : edit.level().find(sprite.on)) {
        sprite.origin = {};
        refitSkin(object, sprite, {now.width, now.height}, *wearer);
        return;
    }
    const auto scaled = [&](Vec2 size) {
        return tidy(Vec2{size.x * now.width / old.width, size.y * now.height / old.height});
    };
    const Vec2 size = scaled(sprite.size);
    sprite.size = {sprite.repeat.x > 0 ? sprite.size.x : size.x, sprite.repeat.y > 0 ? sprite.size.y : size.y};
    sprite.repeat = scaled(sprite.repeat);
}

void fitSkins(EditBuilder& edit, std::span<const Handle> owners) {
    const Level& level = edit.level();
    for (const Handle handle : owners) {
        if (!level.contains(handle) || !edit.peek(handle) || level[handle].id.empty())
            continue;
        const Object& owner = level[handle];
        Handles skins = spritesOn(level, owner);
        std::erase_if(skins, [&](Handle skin) {
            return (level[skin].as<Sprite>()->fill && owner.kind() == Kind::Body) ||
                   std::ranges::binary_search(owners, skin);
        });
        if (skins.empty())
            continue;
        const Bounds before = boundsInOwnFrame(level, owner);
        const Bounds after = boundsInOwnFrame(level, *edit.peek(handle));
        if (before.empty() || after.empty() || before == after)
            continue;
        const auto ratio = [](double to, double from) { return to > 0 && from > 0 ? to / from : 1; };
        const Vec2 pivot = owner.pose().toWorld(before.centre());
        transformObjects(edit, skins,
                         {.pivot = pivot,
                          .scale = {ratio(after.size().x, before.size().x), ratio(after.size().y, before.size().y)},
                          .offset = owner.pose().toWorld(after.centre()) - pivot,
                          .axes = owner.angle});
    }
}

} // namespace jw::inline operations
