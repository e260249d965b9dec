#include "game/draw/draw_scene.h"

#include "game/draw/looks/dress_look.h"
#include "game/draw/looks/ground_look.h"
#include "game/draw/looks/hero.h"
#include "game/draw/looks/looks.h"
#include "game/draw/looks/picture_looks.h"
#include "game/draw/looks/terrain_look.h"
#include "game/draw/poses.h"
#include "game/level/objects/extent.h"
#include "game/sim/frame.h"

namespace jw::inline draw {
namespace {

/// An object under this many pixels across is one block of colour.
constexpr double tinyObjectPixels = 6;
/// How far a look may reach past its object's bounds, in metres.
constexpr double lookOverhang = 0.8;

/// One picture of a level.
class SceneDrawing {
public:
    SceneDrawing(DrawList& list, const Level& level, const Scene& scene, PictureSource& pictures,
                 const DrawOptions& options)
        : list_(list), level_(level), scene_(scene), pictures_(pictures), options_(options), frame_(options.frame),
          poses_(level, scene, frame_, options.seconds), view_(list.viewport()), editing_(!options.asPlayed && !frame_),
          moving_(poses_.moving()), parallax_((options.parallax || frame_) && !scene.parallaxes().empty()),
          ground_(list, level.settings().sky), dress_(level, pictures) {}

    void run() {
        if (options_.sky && editing_ && !options_.parallax)
            drawStillSky(list_, level_.settings());
        else if (options_.sky)
            drawSky(list_, level_.settings(), options_.seconds);
        Handles handles = gather();
        scene_.sortForDrawing(handles);
        for (const Handle handle : handles) {
            if (scene_.entry(handle).kind == Kind::Body && !isTiny(handle) && hasOwnLook(handle) &&
                !dress_.takes(*level_[handle].as<Body>()))
                ground_.add(handle, level_[handle], *level_[handle].as<Body>());
            else if (scene_.entry(handle).kind == Kind::Terrain && !isTiny(handle))
                terrains_.try_emplace(handle, list_, pictures_, level_, handle).first->second.addTo(ground_);
        }
        const Colour earth = groundUnder(level_.settings().sky).earth;
        for (const Handle handle : handles) {
            const bool shifted = slides(handle);
            if (shifted)
                list_.setViewport(shiftedBy(scene_.contextOf(handle).parallax));
            const Scene::Entry& entry = scene_.entry(handle);
            if (!isTiny(handle))
                draw(handle);
            else if (entry.kind != Kind::Joint)
                list_.block(scene_.bounds(handle), entry.colour == palette::earth ? earth : entry.colour);
            if (shifted)
                list_.setViewport(view_);
        }
        if (frame_)
            drawShotsAndDrag();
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
            std::erase_if(handles, [&](Handle h) { return !scene_.entry(h).shownInPlay || poses_.isGone(h); });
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

    void draw(Handle handle) {
        const Object& object = level_[handle];
        const Brush brush{list_, poses_.of(handle), 1, options_.seconds};
        const bool skinned = scene_.carriesSprites(object);
        if (skinned && !editing_ && object.kind() != Kind::Sprite)
            return;
        if (skinned && object.kind() != Kind::Body && object.kind() != Kind::Sprite && object.size()) {
            drawShapeEdge(brush, {.size = *object.size()});
            return;
        }
        std::visit([&](const auto& data) { drawData(handle, data, brush); }, object.data);
    }

    template <class Data> void drawData(Handle handle, const Data& data, const Brush& brush) {
        if constexpr (std::is_same_v<Data, Marker> || std::is_same_v<Data, Region>)
            drawEntity(brush, level_, level_[handle]);
        else if constexpr (kindOf<Data> >= Kind::Walker && kindOf<Data> <= Kind::Speaker)
            brush.area({}, {0.6, 0.6}, rgb(traitsOf(kindOf<Data>).colour));
        else if constexpr (hasTrait(kindOf<Data>, Trait::Actor))
            drawLook(brush, data, {poses_.enemyFacesLeft(handle)});
        else if constexpr (isPlaced(kindOf<Data>))
            drawLook(brush, data, {});
    }

    void drawData(Handle handle, const Snake& snake, const Brush& brush) {
        drawLook(brush, snake, {.trail = poses_.snakePoints(handle)});
    }

    void drawData(Handle, const Joint& joint, const Brush&) { drawJoint({list_, {}}, joint, poses_.placesOf(joint)); }

    void drawData(Handle handle, const Zone& zone, const Brush& brush) {
        const bool active =
            frame_ && (frame_->isPressed(handle) || frame_->checkpoint == handle || frame_->goal == handle);
        drawZone(brush, zone, {active, frame_ ? frame_->pickups : 0, editing_});
    }

    void drawData(Handle handle, const Sprite& sprite, const Brush& brush) {
        drawRider(level_[handle], sprite, brush.frame);
    }

    void drawData(Handle handle, const Terrain&, const Brush&) { terrains_.at(handle).draw(ground_, options_.seconds); }

    void drawData(Handle handle, const Tiles& tiles, const Brush&) {
        drawTiles(list_, pictures_, level_, level_[handle], tiles, options_.seconds);
    }

    void drawData(Handle handle, const Body& body, const Brush& brush) {
        if (!hasOwnLook(handle)) {
            for (const Shape& shape : body.shapes)
                drawShapeEdge(brush, shape);
            return;
        }
        if (dress_.takes(body))
            return dress_.draw(brush, level_[handle], body);
        double crumbled = 0;
        if (frame_ && body.crumble > 0) {
            const auto found = std::ranges::find(frame_->crumbling, handle, &Crumbling::handle);
            crumbled = found == frame_->crumbling.end() ? 0 : found->progress;
        }
        ground_.draw(handle);
        const Bounds area = view_.visible().grown(lookOverhang);
        for (const Shape& shape : body.shapes) {
            if (!GroundLook::takes(body, shape) &&
                (body.shapes.size() == 1 || shapeBounds(shape, brush.frame).meets(area)))
                drawShape(brush, body, shape, crumbled);
        }
    }

    void drawData(Handle, const Player& player, const Brush& brush) {
        const PlayerFrame* now = frame_ && frame_->player ? &*frame_->player : nullptr;
        if (now && now->dead) {
            drawHeroDying(list_, brush.frame.position, options_.seconds);
            return;
        }
        HeroLook look = now ? heroLookOf(*now, player.size)
                            : HeroLook{brush.frame.position, player.size, SpriteState::Idle, player.facesLeft};
        look.seconds = options_.seconds;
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

    void drawRider(const Object& object, const Sprite& sprite, Pose pose) {
        const Handle handle = poses_.carrierOf(object);
        const Object* carrier = handle == Handle::None ? nullptr : &level_[handle];
        double seconds = options_.seconds;
        if (const Body* body = carrier && sprite.fill ? carrier->as<Body>() : nullptr) {
            drawSpriteFill(list_, pictures_, sprite, pose, *body, poses_.of(handle), seconds);
            return;
        }
        bool mirrored = false;
        if (const Player* player = carrier ? carrier->as<Player>() : nullptr) {
            const PlayerFrame* now = frame_ && frame_->player ? &*frame_->player : nullptr;
            if ((now && now->dead) || (sprite.state != SpriteState::Any && sprite.state != shownState(*carrier)))
                return;
            if (now && sprite.state != SpriteState::Any)
                seconds = now->stateTicks * secondsPerTick;
            mirrored = now ? now->facesLeft : player->facesLeft;
            if (mirrored)
                pose.position.x = 2 * poses_.of(handle).position.x - pose.position.x;
        }
        drawSprite(list_, pictures_, sprite, pose, seconds, mirrored);
    }

    void drawShotsAndDrag() {
        for (const ShotFrame& shot : frame_->shots) {
            const Pose pose{shot.position, toDegrees(std::atan2(shot.velocity.y, shot.velocity.x))};
            list_.art(Art::Shot, pose.toWorld(Pose{{-2.4 * shotRadius, 0}}), Vec2{8, 3.2} * shotRadius);
        }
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
    } else if (const Player* player = object.as<Player>()) {
        drawHero(list, {pose.position, player->size, SpriteState::Idle, player->facesLeft, 0, faded({}, opacity)});
    } else if (const Zone* zone = object.as<Zone>()) {
        drawZone(brush, *zone, {.editing = true});
    } else if (object.is(Trait::EditorOnly)) {
        drawEntity(brush, level, object);
    } else {
        const auto drawData = [&](const auto& data) {
            if constexpr (requires { drawLook(brush, data, LookState{}); })
                drawLook(brush, data, {true, {&pose.position, 1}});
            else if (const Vec2* size = object.size())
                brush.area({}, *size, palette::white);
        };
        std::visit(drawData, object.data);
    }
}

} // namespace jw::inline draw
