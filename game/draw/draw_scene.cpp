#include "game/draw/draw_scene.h"

#include "game/draw/live_logic.h"
#include "game/draw/looks/dress_look.h"
#include "game/draw/looks/ground_look.h"
#include "game/draw/looks/hero.h"
#include "game/draw/looks/looks.h"
#include "game/draw/looks/picture_looks.h"
#include "game/draw/looks/terrain_look.h"
#include "game/draw/looks/tokens.h"
#include "game/draw/poses.h"
#include "game/draw/role_looks.h"
#include "game/level/objects/extent.h"
#include "game/sim/frame.h"

namespace jw::inline draw {
namespace {

/// An object under this many pixels across is one block of colour.
constexpr double tinyObjectPixels = 6;
/// How far a look may reach past its object's bounds, in metres.
constexpr double lookOverhang = 0.8;
/// In the editor, of what the game begins without.
constexpr double absentOpacity = 0.45;

/// An object where one picture has it, or a further copy of a spawned one.
struct Showing {
    Handle handle = Handle::None;
    Pose pose;
    const CopyFrame* copy = nullptr; ///< Of the object, or of what it rides on.
};

/// One picture of a level.
class SceneDrawing {
public:
    SceneDrawing(DrawList& list, const Level& level, const Scene& scene, PictureSource& pictures,
                 const DrawOptions& options)
        : list_(list), level_(level), scene_(scene), pictures_(pictures), options_(options), frame_(options.frame),
          poses_(level, scene, frame_, options.seconds), view_(list.viewport()), editing_(!options.asPlayed && !frame_),
          moving_(poses_.moving()), parallax_((options.parallax || frame_) && !scene.parallaxes().empty()),
          ground_(list, level.settings().sky), dress_(level, pictures), roles_(level, pictures) {}

    void run() {
        if (options_.sky && editing_ && !options_.parallax)
            drawStillSky(list_, level_.settings());
        else if (options_.sky)
            drawSky(list_, level_.settings(), options_.seconds);
        Handles handles = gather();
        scene_.sortForDrawing(handles);
        for (const Handle handle : handles) {
            if (scene_.entry(handle).kind == Kind::Body && !isTiny(handle) && hasOwnLook(handle) &&
                !dress_.takes(*level_[handle].as<Body>()) && !scene_.startsAbsent(handle))
                ground_.add(handle, level_[handle], *level_[handle].as<Body>());
            else if (scene_.entry(handle).kind == Kind::Terrain && !isTiny(handle))
                terrains_.try_emplace(handle, list_, pictures_, level_, handle).first->second.addTo(ground_);
        }
        const std::vector<Showing> copies = gatherCopies();
        auto copy = copies.begin();
        const Colour earth = groundUnder(level_.settings().sky).earth;
        for (const Handle handle : handles) {
            for (; copy != copies.end() && scene_.drawnBefore(copy->handle, handle); ++copy)
                draw(*copy);
            const bool shifted = slides(handle);
            if (shifted)
                list_.setViewport(shiftedBy(scene_.contextOf(handle).parallax));
            const Scene::Entry& entry = scene_.entry(handle);
            if (!isTiny(handle))
                draw({handle, poses_.of(handle)});
            else if (entry.kind != Kind::Joint)
                list_.block(scene_.bounds(handle), entry.colour == palette::earth ? earth : entry.colour);
            if (shifted)
                list_.setViewport(view_);
        }
        for (; copy != copies.end(); ++copy)
            draw(*copy);
        if (frame_)
            drawOverPlay();
    }

private:
    Viewport shiftedBy(Vec2 parallax) const {
        return {{view_.centre.x * parallax.x, view_.centre.y * parallax.y}, view_.scale, view_.size};
    }

    bool slides(Handle handle) const {
        if (!parallax_)
            return false;
        const Scene::Entry& entry = scene_.entry(handle);
        return (entry.kind == Kind::Sprite || (entry.kind == Kind::Tiles && !isGround(level_[handle]))) &&
               !entry.live && scene_.contextOf(handle).parallax != Vec2{1, 1};
    }

    bool isTiny(Handle handle) const {
        const Scene::Entry& entry = scene_.entry(handle);
        if (moving_ && entry.live)
            return false;
        if (entry.kind == Kind::Joint)
            return view_.scale < 5;
        const Vec2 size = scene_.bounds(handle).size();
        return std::max(size.x, size.y) * view_.scale < (entry.kind == Kind::Sprite ? 3 : tinyObjectPixels);
    }

    bool hasOwnLook(Handle handle) const {
        return scene_.entry(handle).shownInPlay && !scene_.carriesSprites(level_[handle]);
    }

    bool isSeen(Handle handle) const {
        const Scene::Entry& entry = scene_.entry(handle);
        return entry.shownInPlay ||
               (options_.logic && (entry.kind == Kind::Speaker || isZoneOf(&level_[handle], ZoneType::Trigger)));
    }

    bool isPresent(Handle handle) const {
        return frame_ ? !poses_.isGone(handle) && poses_.opacityOf(handle) > 0 : !scene_.startsAbsent(handle);
    }

    double opacityOf(Handle handle) const {
        return frame_ ? poses_.opacityOf(handle) : scene_.startsAbsent(handle) ? absentOpacity : 1;
    }

    bool facesLeft(const Showing& shown, Handle handle) const {
        return shown.copy ? level_[handle].is(Trait::Walks) && !shown.copy->headsRight : poses_.facesLeft(handle);
    }

    /// With the sprites that ride on them, back to front.
    std::vector<Showing> gatherCopies() const {
        std::vector<Showing> copies;
        if (!frame_)
            return copies;
        for (const CopyFrame& copy : frame_->copies) {
            const Object& original = level_[copy.original];
            if (scene_.isHidden(copy.original))
                continue;
            if (isSeen(copy.original))
                copies.push_back({copy.original, copy.pose, &copy});
            for (const Handle rider : scene_.carriesSprites(original) ? level_.referrers(original.id) : Handles{}) {
                if (level_[rider].kind() == Kind::Sprite && level_[rider].carrier() == original.id &&
                    !scene_.isHidden(rider))
                    copies.push_back({rider, copy.pose.toWorld(original.pose().toLocal(level_[rider].pose())), &copy});
            }
        }
        std::ranges::stable_sort(
            copies, [this](Handle a, Handle b) { return scene_.drawnBefore(a, b); }, &Showing::handle);
        return copies;
    }

    Handles gather() const {
        const Bounds area = view_.visible().grown(lookOverhang);
        Handles handles = scene_.query(area);
        if (moving_ || parallax_)
            std::erase_if(handles, [&](Handle h) { return (moving_ && scene_.entry(h).live) || slides(h); });
        if (parallax_) {
            for (const Vec2 parallax : scene_.parallaxes()) {
                for (const Handle handle : scene_.query(shiftedBy(parallax).visible().grown(lookOverhang))) {
                    if (slides(handle) && scene_.contextOf(handle).parallax == parallax)
                        handles.push_back(handle);
                }
            }
        }
        if (moving_) {
            for (const Handle handle : scene_.live()) {
                if (!scene_.isHidden(handle) && mayShow(handle, area))
                    handles.push_back(handle);
            }
        } else {
            // A snake's tail lies outside its bounds.
            for (const Handle handle : level_.ofKind(Kind::Snake)) {
                if (!scene_.isHidden(handle) && !scene_.bounds(handle).meets(area))
                    handles.push_back(handle);
            }
        }
        if (!editing_)
            std::erase_if(handles, [&](Handle h) { return !isSeen(h) || !isPresent(h); });
        return handles;
    }

    bool mayShow(Handle handle, const Bounds& area) const {
        const Object& object = level_[handle];
        if (object.kind() == Kind::Joint || object.kind() == Kind::Snake)
            return true;
        const Bounds placed = scene_.bounds(handle);
        const double reach = distance(placed.centre(), object.position) + length(placed.size()) / 2;
        return area.grown(2 * reach).contains(poses_.of(handle).position);
    }

    void draw(const Showing& shown) {
        const Object& object = level_[shown.handle];
        const Brush brush{list_, shown.pose, 1, options_.seconds};
        const bool skinned = scene_.carriesSprites(object) && object.kind() != Kind::Sprite;
        if (skinned && !editing_)
            return;
        list_.setOpacity(opacityOf(shown.handle));
        if (skinned && object.kind() != Kind::Body && object.size())
            drawShapeEdge(brush, {.size = *object.size()});
        else if (!drawRole(shown, brush))
            std::visit([&](const auto& data) { drawData(shown, data, brush); }, object.data);
        list_.setOpacity(1);
    }

    bool isActive(Handle handle) const {
        return frame_ && (frame_->isPressed(handle) || frame_->checkpoint == handle || frame_->goal == handle);
    }

    bool drawRole(const Showing& shown, const Brush& brush) {
        const Object& object = level_[shown.handle];
        if (roles_.empty() || !hasOwnLook(shown.handle) || (object.as<Body>() && dress_.takes(*object.as<Body>())))
            return false;
        return roles_.draw(brush, object, !shown.copy && isActive(shown.handle), facesLeft(shown, shown.handle));
    }

    template <class Data> void drawData(const Showing& shown, const Data& data, const Brush& brush) {
        const Handle handle = shown.handle;
        if constexpr (std::is_same_v<Data, Marker> || std::is_same_v<Data, Region>)
            drawEntity(brush, level_, level_[handle]);
        else if constexpr (isPlaced(kindOf<Data>))
            drawLook(brush, data, {.facesLeft = facesLeft(shown, handle), .placedAngle = level_[handle].angle});
    }

    void drawData(const Showing& shown, const Snake& snake, const Brush& brush) {
        drawLook(brush, snake, {.trail = shown.copy ? Points{shown.pose.position} : poses_.snakePoints(shown.handle)});
    }

    void drawData(const Showing& shown, const Joint& joint, const Brush&) {
        if (!shown.copy)
            drawJoint({list_, {}}, joint, poses_.placesOf(joint));
    }

    void drawData(const Showing& shown, const Zone& zone, const Brush& brush) {
        drawZone(brush, zone, {!shown.copy && isActive(shown.handle), frame_ ? frame_->pickups : 0, editing_});
    }

    void drawData(const Showing& shown, const Terrain&, const Brush&) {
        if (!shown.copy)
            terrains_.at(shown.handle).draw(ground_, options_.seconds);
    }

    void drawData(const Showing& shown, const Tiles& tiles, const Brush&) {
        drawTiles(list_, pictures_, level_, level_[shown.handle], tiles, options_.seconds);
    }

    void drawData(const Showing& shown, const Body& body, const Brush& brush) {
        if (!hasOwnLook(shown.handle)) {
            for (const Shape& shape : body.shapes)
                drawShapeEdge(brush, shape);
            return;
        }
        if (dress_.takes(body))
            dress_.draw(brush, level_[shown.handle], body);
        else
            drawShapes(shown, body, brush);
        drawLock(brush, body);
    }

    void drawShapes(const Showing& shown, const Body& body, const Brush& brush) {
        double crumbled = 0;
        if (frame_ && body.crumble > 0 && !shown.copy) {
            const auto found = std::ranges::find(frame_->crumbling, shown.handle, &Crumbling::handle);
            crumbled = found == frame_->crumbling.end() ? 0 : found->progress;
        }
        // What comes and goes is no part of the ground, whose grass would change with it.
        const bool apart = scene_.startsAbsent(shown.handle);
        if (!apart)
            ground_.draw(shown.handle);
        const Bounds area = view_.visible().grown(lookOverhang);
        for (const Shape& shape : body.shapes) {
            if ((apart || !GroundLook::takes(body, shape)) &&
                (body.shapes.size() == 1 || shapeBounds(shape, brush.frame).meets(area)))
                drawShape(brush, body, shape, crumbled);
        }
    }

    void drawData(const Showing& shown, const Player& player, const Brush& brush) {
        const PlayerFrame* now = frame_ && frame_->player ? &*frame_->player : nullptr;
        if (now && now->dead) {
            drawHeroDying(list_, brush.frame.position, options_.seconds);
            return;
        }
        HeroLook look = now ? heroLookOf(*now, player.size)
                            : HeroLook{shown.pose.position, player.size, SpriteState::Idle, player.facesLeft};
        look.seconds = options_.seconds;
        look.size = {look.size.x * options_.heroSquash.x, look.size.y * options_.heroSquash.y};
        look.centre.y += (look.size.y - player.size.y) / 2;
        look.tint = faded({}, options_.heroOpacity);
        drawHero(list_, look);
    }

    /// The state whose sprites the player shows: its own, or the nearest for which it has any.
    SpriteState shownState(const Object& player) {
        if (!shownState_) {
            const auto has = [&](SpriteState state) {
                return std::ranges::any_of(level_.referrers(player.id), [&](Handle handle) {
                    const Sprite* sprite = level_[handle].as<Sprite>();
                    return sprite && sprite->on == player.id && sprite->state == state;
                });
            };
            const SpriteState own = frame_ && frame_->player ? spriteStateOf(frame_->player->state) : SpriteState::Idle;
            const std::array choices{own,
                                     own == SpriteState::Fall ? SpriteState::Jump : own,
                                     SpriteState::Idle,
                                     SpriteState::Walk,
                                     SpriteState::Jump,
                                     SpriteState::Fall};
            const auto found = std::ranges::find_if(choices, has);
            shownState_ = found == choices.end() ? own : *found;
        }
        return *shownState_;
    }

    void drawData(const Showing& shown, const Sprite& sprite, const Brush&) {
        const Handle handle = poses_.carrierOf(level_[shown.handle]);
        if (handle == Handle::None)
            return drawSprite(list_, pictures_, sprite, shown.pose, options_.seconds, false);
        const Object& carrier = level_[handle];
        const Pose carried = shown.copy ? shown.copy->pose : poses_.of(handle);
        if (const Body* body = carrier.as<Body>(); body && sprite.fill)
            return drawSpriteFill(list_, pictures_, sprite, shown.pose, *body, carried, options_.seconds);
        const bool mirrored = (carrier.as<Player>() || carrier.as<Walker>()) && facesLeft(shown, handle);
        Pose pose = shown.pose;
        if (mirrored)
            pose.position.x = 2 * carried.position.x - pose.position.x;
        if (carrier.as<Player>())
            drawHeroSprite(carrier, carried.position, sprite, pose, mirrored);
        else
            drawSprite(list_, pictures_, sprite, pose, options_.seconds, mirrored);
    }

    void drawHeroSprite(const Object& hero, Vec2 centre, Sprite sprite, Pose pose, bool mirrored) {
        const PlayerFrame* now = frame_ && frame_->player ? &*frame_->player : nullptr;
        if ((now && now->dead) || (sprite.state != SpriteState::Any && sprite.state != shownState(hero)))
            return;
        const auto squashed = [this](Vec2 v) { return Vec2{v.x * options_.heroSquash.x, v.y * options_.heroSquash.y}; };
        const Vec2 soles = centre - Vec2{0, hero.size()->y / 2};
        pose.position = soles + squashed(pose.position - soles);
        sprite.size = squashed(sprite.size);
        sprite.opacity *= options_.heroOpacity;
        const bool timed = now && sprite.state != SpriteState::Any;
        drawSprite(list_, pictures_, sprite, pose, timed ? now->stateTicks * secondsPerTick : options_.seconds,
                   mirrored);
    }

    void drawShot(const ShotFrame& shot) {
        const Brush brush{
            list_, {shot.position, toDegrees(std::atan2(shot.velocity.y, shot.velocity.x))}, 1, options_.seconds};
        const double radius = shot.turret == Handle::None ? shotRadius : turretShotRadius;
        if (roles_.drawShot(brush, radius))
            return;
        if (shot.turret == Handle::None)
            return brush.art(Art::Shot, {-2.4 * radius, 0}, Vec2{8, 3.2} * radius);
        brush.art(Art::Glow, {-radius, 0}, Vec2{7, 4.5} * radius, palette::danger);
        brush.art(Art::TurretShot, {}, Vec2{2.2, 2.2} * radius);
    }

    void drawOverPlay() {
        for (const ShotFrame& shot : frame_->shots)
            drawShot(shot);
        if (level_.contains(frame_->lever)) {
            const Vec2 above{0,
                             scene_.bounds(frame_->lever).size().y / 2 + 0.5 + 0.05 * std::sin(options_.seconds * 6)};
            const Brush hint{list_, {poses_.of(frame_->lever).position + above}};
            hint.rounded({}, {0.44, 0.44}, 0.1, faded(palette::ink, 0.8));
            hint.art(Art::Chevron, {}, {0.26, 0.26}, {}, 90);
        }
        if (options_.logic)
            drawLiveLogic(list_, level_, scene_, poses_, *frame_);
        if (frame_->drag) {
            list_.line(*frame_->drag, false, palette::ink, 4);
            list_.line(*frame_->drag, false, palette::white, 2);
            for (const Vec2 end : *frame_->drag)
                list_.art(Art::Ball, {end}, Vec2{11, 11} / view_.scale);
        }
    }

    DrawList& list_;
    const Level& level_;
    const Scene& scene_;
    PictureSource& pictures_;
    const DrawOptions& options_;
    const Frame* frame_;
    Poses poses_;
    Viewport view_;
    bool editing_;
    bool moving_;
    bool parallax_;
    GroundLook ground_;
    DressLook dress_;
    RoleLooks roles_;
    std::map<Handle, TerrainLook> terrains_;
    std::optional<SpriteState> shownState_;
};

} // namespace

void drawScene(DrawList& list, const Level& level, const Scene& scene, PictureSource& pictures,
               const DrawOptions& options) {
    SceneDrawing(list, level, scene, pictures, options).run();
}

void drawGhost(DrawList& list, const Level& level, const Object& object, const Pose& pose, double opacity) {
    const Brush brush{list, pose, opacity};
    if (const Body* body = object.as<Body>()) {
        for (const Shape& shape : body->shapes)
            drawShape(brush, *body, shape, 0);
        drawLock(brush, *body);
    } else if (const Player* player = object.as<Player>()) {
        drawHero(list, {pose.position, player->size, SpriteState::Idle, player->facesLeft, 0, faded({}, opacity)});
    } else if (const Zone* zone = object.as<Zone>()) {
        drawZone(brush, *zone, {.editing = true});
    } else if (object.as<Marker>() || object.as<Region>()) {
        drawEntity(brush, level, object);
    } else {
        const auto drawData = [&](const auto& data) {
            if constexpr (requires { drawLook(brush, data, LookState{}); })
                drawLook(brush, data,
                         {!object.as<Walker>() || object.as<Walker>()->facesLeft, {&pose.position, 1}, pose.angle});
            else if (const Vec2* size = object.size())
                brush.area({}, *size, palette::white);
        };
        std::visit(drawData, object.data);
    }
}

} // namespace jw::inline draw
