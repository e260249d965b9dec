// Scripts and tiles, and rules of the game that cannot come true.
#include "game/base/geometry.h"
#include "game/level/input_script.h"
#include "game/level/limits.h"
#include "game/level/objects/far_pickup.h"
#include "game/level/properties/property.h"
#include "game/level/properties/values.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

/// The player respawns at a checkpoint's centre, and falls to its foot.
void checkRespawn(const Check& check, const Zone& checkpoint) {
    const Handle player = check.level.player();
    const Vec2 size = player == Handle::None ? Player{}.size : check.level[player].as<Player>()->size;
    Bounds body = Bounds::around(check.object.position, size);
    body.min.y = std::min(body.min.y, rectangleBounds(check.object.pose(), checkpoint.size).min.y);
    body = body.grown(-0.002);
    const Points corners = rectangleCorners({body.centre()}, body.size());
    Handle deadly = Handle::None;
    int triesLeft = 1000; // So that a heap of hazards costs no more than a spread.
    check.around.hazards.query(body, [&](Handle handle) {
        // Their bounds meet, so only the hazard's own axes can still part them.
        const Pose hitbox = hitboxPose(check.level[handle]);
        Bounds local;
        for (const Vec2 corner : corners)
            local.add(hitbox.toLocal(corner));
        if (local.meets(Bounds::around({}, check.level[handle].as<Zone>()->hitboxSize())))
            deadly = std::min(deadly, handle);
        return --triesLeft > 0;
    });
    for (const auto& layer : check.around.grounds) {
        const Ground& ground = layer.second;
        ground.forEachPiece(ground.frame().cellsIn(body), [&](const GroundPiece& piece) {
            if (ground.surfaceOf(piece).acts == Acts::Hazard && piece.bounds.meets(body))
                deadly = std::min(deadly, layer.first);
        });
    }
    if (deadly != Handle::None)
        check.warning("checkpoint-on-hazard",
                      JW_TEXT("\"%1\" is on the hazard \"%2\", so the player respawns beside it"),
                      {excerpt(displayName(check.level[deadly]))});
}

void checkZoneRules(const Check& check, const Zone& zone) {
    if (zone.type == ZoneType::Checkpoint)
        checkRespawn(check, zone);
    if (const int present = check.around.pickups; zone.type == ZoneType::Goal && present < zone.pickups &&
                                                  check.around.doors + check.around.spawningGroups == 0) {
        check
            .warning("too-few-pickups", JW_TEXT("\"%1\" needs more pickups (%2) than the level has (%3)"),
                     {std::to_string(zone.pickups), std::to_string(present)})
            .fix = check.change(JW_TEXT("Ask for as many as there are"),
                                [present](Object& object) { object.as<Zone>()->pickups = present; });
    }
}

template <class Same> bool isRepeated(const Check& check, const Same& same) {
    const std::set<Handle>& theme = check.around.theme;
    int triesLeft = 1000; // So that a heap of them costs no more than a few.
    for (auto other = theme.upper_bound(check.handle); other != theme.end() && triesLeft-- > 0; ++other)
        if (check.level[*other].kind() == check.object.kind() && same(check.level[*other]))
            return true;
    return false;
}

void checkTheme(const Check& check) {
    // Different sounds for one event take turns.
    if (const Sound* sound = check.object.as<Sound>(); sound && isRepeated(check, [&](const Object& it) {
                                                           return it.as<Sound>()->cue == sound->cue &&
                                                                  it.as<Sound>()->file == sound->file;
                                                       }))
        check.warning("duplicate-sound", JW_TEXT("\"%1\" gives the same sound for the same event as another")).fix =
            check.removal();
    if (const Look* look = check.object.as<Look>();
        look && isRepeated(check, [&](const Object& it) { return it.as<Look>()->role == look->role; }))
        check
            .warning("duplicate-look",
                     JW_TEXT("\"%1\" is for the same things as another look, and only one of them is seen"))
            .fix = check.removal();
}

void checkAbilities(const Check& check, const Run& run) {
    for (const std::string& name : run.abilities)
        if (abilityNamed(name) == Ability::None)
            check
                .warning("bad-ability",
                         JW_TEXT("\"%1\" starts with \"%2\", which is none of air-jump, wall-jump, dash and shot"),
                         {excerpt(name)})
                .fix = check.change(JW_TEXT("Leave it out"),
                                    [name](Object& object) { std::erase(object.as<Run>()->abilities, name); });
}

} // namespace

void checkContents(const Check& check) {
    if (const auto* run = check.object.as<Run>()) {
        if (const Failure failure = checkInputScript(run->input))
            check.error(failure->code, "").message = failure->message;
    } else if (const Path* path = check.object.path(); path && path->via.size() > limits::outlineVertices) {
        check.error("too-many-points", JW_TEXT("the path of \"%1\" has %2 points; the limit is %3"),
                    {std::to_string(path->via.size()), std::to_string(limits::outlineVertices)});
    }
}

void checkRules(const Check& check) {
    checkTheme(check);
    if (const auto* zone = check.object.as<Zone>()) {
        checkZoneRules(check, *zone);
    } else if (const auto* run = check.object.as<Run>()) {
        checkAbilities(check, *run);
        for (const std::string& id : run->collect) {
            if (!FarPickup::parse(id) && !isPickup(check.level.find(id)))
                check.warning("not-a-pickup", JW_TEXT("\"%1\" must collect \"%2\", which is no pickup"), {excerpt(id)});
        }
    } else if (const auto* player = check.object.as<Player>();
               player && player->jumpSpeed == 0 && player->tapHeight > player->jumpHeight) {
        check.warning("tap-above-jump", JW_TEXT("the tap height of \"%1\" is above its jump height")).fix =
            check.change(JW_TEXT("Make them equal"),
                         [](Object& object) { object.as<Player>()->tapHeight = object.as<Player>()->jumpHeight; });
    }
}

} // namespace jw::inline level
