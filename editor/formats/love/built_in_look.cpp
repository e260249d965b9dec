#include "editor/formats/love/built_in_look.h"

#include "editor/formats/export/part_painter.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/sim/frame.h"
#include "game/xml/level_xml.h"

#include <algorithm>
#include <map>

namespace jw::inline formats {
namespace {

constexpr double lookScale = defaultPixelsPerMetre;
/// How far grass, a flag or a scarf may reach out of its object.
constexpr double lookReach = 1;
constexpr double longestLookSide = 2048;
/// Of all the pictures of single objects.
constexpr double mostLookPixels = 200e6;
constexpr int strideFrames = 8;
constexpr double strideSeconds = 0.37;

class LookPainter {
public:
    LookPainter(const ExportJob& job, const Scene& scene, ExportBundle& bundle)
        : job_(job), level_(job.level), scene_(scene), bundle_(bundle) {
        stage_.editSettings().sky = level_.settings().sky;
        for (const Kind kind : {Kind::Look, Kind::Material, Kind::Tileset})
            for (const Handle handle : level_.ofKind(kind))
                stage_.add(withoutParent(level_[handle]));
    }

    BuiltInLook run(const std::function<bool(const Object&)>& isCarried) {
        std::map<int, Handles> fixed;
        const std::vector<int> depths = drawingDepths(level_, scene_);
        for (const Handle handle : level_.handles()) {
            const Object& object = level_[handle];
            if (!object.is(Trait::Carrier) || !isCarried(object) || !shows(handle))
                continue;
            if (isFixed(object))
                fixed[depths[indexOf(handle)]].push_back(handle);
            else
                addObject(handle);
        }
        for (const auto& group : fixed)
            addFixed(group.second);
        addSky();
        return std::move(look_);
    }

private:
    bool shows(Handle handle) const {
        const Object& object = level_[handle];
        return !scene_.isHidden(handle) && !scene_.carriesSprites(object) && !object.is(Trait::EditorOnly) &&
               !object.as<Snake>() && !(object.as<Body>() && object.as<Body>()->hidden) &&
               !isZoneOf(&object, ZoneType::Trigger);
    }

    bool isFixed(const Object& object) const {
        const Body* body = object.as<Body>();
        const auto sendsWires = [this](Handle other) {
            return level_[other].wires() && !level_[other].wires()->empty();
        };
        return body && body->type == BodyType::Static && body->crumble == 0 &&
               std::ranges::none_of(level_.referrers(object.id), sendsWires);
    }

    void addFixed(const Handles& bodies) {
        Level together = stage_;
        PageGrid grid({}, {1, 1}, lookScale);
        for (const Handle handle : bodies) {
            together.add(withoutParent(level_[handle]));
            if (!grid.cover(objectBounds(level_, level_[handle]).grown(lookReach)))
                return bundle_.lose(
                    Handle::None,
                    JW_TEXT("The level's ground is too large to paint in its built-in look, and is drawn plainly."));
        }
        PartPainter painter(std::move(together), job_.levelFolder, bundle_.imageStore());
        look_.pictures.push_back({{.source = bodies.front(),
                                   .tiles = std::make_shared<FlatTileMap>(grid.paint(painter, "ground", bundle_))}});
        look_.inTileMaps.insert(look_.inTileMaps.end(), bodies.begin(), bodies.end());
    }

    /// What decides its picture, and no more, so that many objects share one.
    static Object standInFor(const Object& object) {
        Object plain = Object::make("it", {}, Marker());
        plain.data = object.data;
        if (Path* path = plain.path())
            *path = {};
        if (Zone* zone = plain.as<Zone>()) {
            zone->on.clear();
            zone->enabled = true;
            zone->next = zone->to = zone->at = {};
            zone->wires.assign(zone->wires.empty() ? 0 : 1, {});
        }
        if (Player* player = plain.as<Player>())
            player->facesLeft = false;
        return plain;
    }

    void addObject(Handle handle) {
        const Object& object = level_[handle];
        const Object plain = standInFor(object);
        Level alone;
        alone.add(plain);
        const auto [known, isNew] = painted_.try_emplace(writeLevel(alone));
        if (isNew)
            known->second = paintStates(plain);
        if (!known->second)
            return bundle_.lose(
                handle, JW_TEXT("%1: it is drawn plainly, as the level has too much to paint in its built-in look."));
        for (LookPicture each : *known->second) {
            each.picture.source = each.picture.carrier = handle;
            each.picture.centre =
                Pose{object.position, object.is(Trait::Upright) ? 0 : object.angle}.toWorld(each.picture.centre);
            look_.pictures.push_back(std::move(each));
        }
    }

    std::optional<std::vector<LookPicture>> paintStates(const Object& object) {
        Level level = stage_;
        const Handle handle = level.add(object);
        const Bounds area = objectBounds(level, object).grown(lookReach);
        const double scale =
            std::min(lookScale * (object.as<Body>() ? 1 : 2), longestLookSide / std::max(area.size().x, area.size().y));
        const Viewport view{area.centre(), scale, {std::ceil(area.size().x * scale), std::ceil(area.size().y * scale)}};
        if ((pixels_ += view.size.x * view.size.y) > mostLookPixels)
            return {};
        PartPainter painter(std::move(level), job_.levelFolder, bundle_.imageStore());
        std::vector<LookPicture> states;
        const auto add = [&](std::string_view state, Frame frame, int count) {
            std::vector<QImage> frames;
            for (int i = 0; i < count; ++i) {
                const double seconds = strideSeconds * i / count;
                if (frame.player)
                    frame.player->stateTicks = static_cast<int>(seconds * ticksPerSecond);
                frames.push_back(painter.paint(view, {.sky = false, .seconds = seconds, .frame = &frame}));
            }
            if (std::optional<FlatPicture> picture = trimmedPicture(frames, view, toQt(elementName(object)), bundle_)) {
                picture->fps = count > 1 ? strideFrames / strideSeconds : 0;
                states.push_back({*picture, state});
            }
        };
        const Zone* zone = object.as<Zone>();
        if (object.as<Player>()) {
            for (const PlayerState state : {PlayerState::Idle, PlayerState::Walk, PlayerState::Jump, PlayerState::Fall})
                add(stateName(state), {.player = PlayerFrame{.state = state}},
                    state == PlayerState::Walk ? strideFrames : 1);
        } else if (zone && (zone->type == ZoneType::Plate || zone->type == ZoneType::Checkpoint)) {
            add("off", {}, 1);
            add("on", {.pressed = {handle}}, 1);
        } else {
            add({}, {.headingRight = {handle}, .pickups = zone ? zone->pickups : 0}, 1);
        }
        return states;
    }

    /// As it is behind the player at the start.
    void addSky() {
        const Settings& settings = level_.settings();
        if (settings.sky == Sky::Plain)
            return;
        Level empty;
        empty.editSettings() = settings;
        constexpr Vec2 size{1280, 720};
        const Vec2 centre = level_.player() == Handle::None ? Vec2{} : level_[level_.player()].position;
        look_.sky =
            bundle_.addImage("sky", PartPainter(empty, job_.levelFolder, bundle_.imageStore())
                                        .paint({centre, size.y / settings.viewHeight, size}, {.asPlayed = true}));
    }

    const ExportJob& job_;
    const Level& level_;
    const Scene& scene_;
    ExportBundle& bundle_;
    Level stage_; ///< What a look may draw on.
    std::map<std::string, std::optional<std::vector<LookPicture>>> painted_;
    double pixels_ = 0;
    BuiltInLook look_;
};

} // namespace

BuiltInLook paintBuiltInLook(const ExportJob& job, const Scene& scene, ExportBundle& bundle,
                             const std::function<bool(const Object&)>& isCarried) {
    return LookPainter(job, scene, bundle).run(isCarried);
}

} // namespace jw::inline formats
