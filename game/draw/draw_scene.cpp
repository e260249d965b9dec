#include "game/draw/draw_scene.h"

#include "game/draw/looks/dress_look.h"
#include "game/draw/looks/ground_look.h"
#include "game/draw/looks/hero.h"
#include "game/draw/looks/looks.h"
#include "game/draw/looks/picture_looks.h"
#include "game/draw/looks/terrain_look.h"
#include "game/draw/looks/tokens.h"
#include "game/draw/play_marks.h"
#include "game/draw/player_drawing.h"
#include "game/draw/presence.h"
#include "game/draw/role_looks.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/sprite_tiles.h"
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
          poses_(level, scene, frame_, options.seconds), presence_(level, scene, poses_, frame_, options.logic),
          view_(list.viewport()), editing_(!options.asPlayed && !frame_), moving_(poses_.moving()),
          parallax_((options.parallax || frame_) && !scene.parallaxes().empty()), ground_(list, level.settings().sky),
          dress_(level, pictures), roles_(level, pictures), player_(list, level, pictures, options) {}

    void run() {
        if (options_.sky && editing_ && !options_.parallax)
            drawStillSky(list_, level_.settings());
        else if (options_.sky)
            drawSky(list_, level_.settings(), options_.seconds);
        Handles handles = gather();
        scene_.sortForDrawing(handles);
        for (const Handle handle : handles) {
            if (scene_.entry(handle).kind == Kind::Body && !isTiny(handle) && hasOwnLook(handle) &&
                !dress_.takes(*level_[handle].as<Body>()) && !presence_.comesLater(handle))
                ground_.add(handle, level_[handle], *level_[handle].as<Body>());
            else if (scene_.entry(handle).kind == Kind::Terrain && !isTiny(handle))
                terrains_.try_emplace(handle, list_, pictures_, level_, handle).first->second.addTo(ground_);
        }
        const std::vector<Showing> copies = presence_.copies();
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
        if (!frame_)
            return;
        drawShots(list_, *frame_, roles_, options_.seconds);
        if (options_.logic)
            drawLiveLogic(list_, level_, scene_, poses_, *frame_);
        if (frame_->drag)
            drawMouseDrag(list_, *frame_->drag);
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
            std::erase_if(handles, [&](Handle h) { return !presence_.showsInPlay(h); });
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
        list_.setOpacity(presence_.opacityOf(shown.handle, editing_));
        if (skinned && object.kind() != Kind::Body && object.size())
            drawShapeEdge(brush, {.size = *object.size()});
        else if (!drawRole(shown, brush))
            std::visit([&](const auto& data) { drawData(shown, data, brush); }, object.data);
        list_.setOpacity(1);
    }

    bool isActive(Handle handle) const {
        return frame_ && (frame_->isPressed(handle) || frame_->checkpoint == handle || frame_->goal == handle);
    }

    double crumbledShare(const Showing& shown, Handle body) const {
        if (!frame_ || shown.copy)
            return 0;
        const auto found = std::ranges::find(frame_->crumbling, body, &Crumbling::handle);
        return found == frame_->crumbling.end() ? 0 : found->progress;
    }

    /// A picture cannot crack as the default look does, so it warns by trembling and sagging.
    Vec2 tremorOf(const Showing& shown, Handle body) const {
        const double share = crumbledShare(shown, body);
        return share > 0 ? Vec2{std::sin(options_.seconds * 60), -share} * (0.03 + 0.05 * share) : Vec2{};
    }

    bool drawRole(const Showing& shown, const Brush& brush) {
        const Object& object = level_[shown.handle];
        if (roles_.empty() || !hasOwnLook(shown.handle) || (object.as<Body>() && dress_.takes(*object.as<Body>())))
            return false;
        return roles_.draw(brush.at({tremorOf(shown, shown.handle)}), object, !shown.copy && isActive(shown.handle),
                           presence_.facesLeft(shown, shown.handle));
    }

    template <class Data> void drawData(const Showing& shown, const Data& data, const Brush& brush) {
        const Handle handle = shown.handle;
        if constexpr (std::is_same_v<Data, Marker> || std::is_same_v<Data, Region>)
            drawEntity(brush, level_, level_[handle]);
        else if constexpr (isPlaced(kindOf<Data>))
            drawLook(brush, data,
                     {.facesLeft = presence_.facesLeft(shown, handle), .placedAngle = level_[handle].angle});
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
            dress_.draw(brush.at({tremorOf(shown, shown.handle)}), level_[shown.handle], body);
        else
            drawShapes(shown, body, brush);
        drawLock(brush, body);
    }

    void drawShapes(const Showing& shown, const Body& body, const Brush& brush) {
        const double crumbled = crumbledShare(shown, shown.handle);
        // What comes and goes is no part of the ground, whose grass would change with it.
        const bool apart = presence_.comesLater(shown.handle);
        if (!apart)
            ground_.draw(shown.handle);
        const Bounds area = view_.visible().grown(lookOverhang);
        for (const Shape& shape : body.shapes) {
            if ((apart || !GroundLook::takes(body, shape)) &&
                (body.shapes.size() == 1 || shapeBounds(shape, brush.frame).meets(area)))
                drawShape(brush, body, shape, crumbled);
        }
    }

    void drawData(const Showing& shown, const Player& player, const Brush&) {
        player_.drawDefault(player, shown.pose.position);
    }

    void drawData(const Showing& shown, const Sprite& sprite, const Brush& brush) {
        if (const Tileset* tileset = tilesetOf(level_, sprite)) {
            const int tile = shownTile(*tileset, sprite.frame, options_.seconds * sprite.fps / tilesOwnRate);
            return drawData(shown, showingTile(sprite, *tileset, tile), brush);
        }
        const Handle handle = poses_.carrierOf(level_[shown.handle]);
        if (handle == Handle::None)
            return drawSprite(list_, pictures_, sprite, shown.pose, options_.seconds, false);
        const Object& carrier = level_[handle];
        Pose carried = shown.copy ? shown.copy->pose : poses_.of(handle);
        Pose pose = shown.pose;
        const Vec2 tremor = tremorOf(shown, handle);
        carried.position += tremor;
        pose.position += tremor;
        if (const Body* body = carrier.as<Body>(); body && sprite.fill)
            return drawSpriteFill(list_, pictures_, sprite, pose, *body, carried, options_.seconds);
        const bool mirrored = (carrier.as<Player>() || carrier.as<Walker>()) && presence_.facesLeft(shown, handle);
        if (mirrored)
            pose.position.x = 2 * carried.position.x - pose.position.x;
        if (carrier.as<Player>())
            player_.drawSkin(carrier, carried.position, sprite, pose, mirrored);
        else
            drawSprite(list_, pictures_, sprite, pose, options_.seconds, mirrored);
    }

    DrawList& list_;
    const Level& level_;
    const Scene& scene_;
    PictureSource& pictures_;
    const DrawOptions& options_;
    const Frame* frame_;
    Poses poses_;
    Presence presence_;
    Viewport view_;
    bool editing_;
    bool moving_;
    bool parallax_;
    GroundLook ground_;
    DressLook dress_;
    RoleLooks roles_;
    PlayerDrawing player_;
    std::map<Handle, TerrainLook> terrains_;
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
