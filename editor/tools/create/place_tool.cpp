#include "editor/tools/create/place_tool.h"

#include "editor/document/document.h"
#include "editor/operations/neat_numbers.h"
#include "editor/tools/create/ground_finding.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/figures.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "editor/tools/snapper.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/wires.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr const char* movePlayerStep = JW_TEXT("Move the player");

bool isDisc(const Object& piece) {
    return piece.as<Body>() && piece.as<Body>()->shapes.front().type == ShapeType::Circle;
}

bool isSwitchPiece(const Object& piece) {
    return piece.as<Logic>() || isZoneOf(&piece, ZoneType::Trigger) || isZoneOf(&piece, ZoneType::Plate) ||
           isZoneOf(&piece, ZoneType::Lever);
}

/// That of a key or a locked gate; otherwise null.
KeyColour* keyColourIn(Object& object) {
    if (Body* body = object.as<Body>())
        return body->key == KeyColour::None ? nullptr : &body->key;
    return isZoneOf(&object, ZoneType::Key) ? &object.as<Zone>()->colour : nullptr;
}

/// The level's own player keeps its settings. A marker or region takes the type of the one that is selected, and a key
/// or a locked gate the colour of either.
Object pieceFor(const ToolContext& context, const Object& piece) {
    const Level& level = context.document.level();
    if (piece.kind() == Kind::Player && level.player() != Handle::None)
        return level[level.player()];
    Object object = piece;
    if (const Handle sole = context.soleSelection(); sole != Handle::None && level[sole].kind() == object.kind()) {
        if (Marker* marker = object.as<Marker>())
            marker->type = level[sole].as<Marker>()->type;
        else if (Region* region = object.as<Region>())
            region->type = level[sole].as<Region>()->type;
    }
    if (const Handle sole = context.soleSelection(); sole != Handle::None && keyColourIn(object))
        if (Object selected = level[sole]; const KeyColour* colour = keyColourIn(selected))
            *keyColourIn(object) = *colour;
    return object;
}

Object clickedPiece(const ToolContext& context, const Object& piece, const Pointer& pointer) {
    Object object = pieceFor(context, piece);
    object.position = context.onGrid(pointer);
    if (const Body* body = piece.as<Body>(); body && body->shapes.front().oneWay && !pointer.control)
        object.position.y -= object.size()->y / 2;
    if (standsOnGround(piece) && !pointer.control) {
        const double half = objectBounds(context.document.level(), object).size().y / 2;
        const double low = pointer.at.y - half - std::min(0.25, context.reach());
        if (const auto ground = groundBetween(context.document.level(), context.picker.scene(), object.position.x, low,
                                              pointer.at.y + half / 2))
            object.position.y = neat(*ground + half);
    }
    return object;
}

class PlaceGesture : public Gesture {
public:
    PlaceGesture(const ToolContext& context, const Object& piece, const Pointer& pressed, PlaceTool::Placed placed)
        : context_(context), placed_(std::move(placed)), blank_(clickedPiece(context, piece, pressed)),
          snapper_(context), start_(snapper_.point(pressed)), now_(start_) {
        if (blank_.id.empty())
            blank_.id = randomIdFor(blank_);
        else
            existing_ = context.document.level().player();
    }

    void drag(const Pointer& pointer) override {
        now_ = snapper_.point(pointer);
        Object object = blank_;
        if (isDisc(object)) {
            Body* body = object.as<Body>();
            object.position = start_;
            body->shapes.front().radius = std::max(0.05, std::round(distance(start_, now_) * 1000) / 1000);
            figure_ = metresText(body->shapes.front().radius);
        } else if (object.is(Trait::Actor)) {
            Pointer way = pointer;
            way.at = {pointer.at.x - start_.x, object.is(Trait::Walks) ? 0 : pointer.at.y - start_.y};
            object.path()->travel = lockedDirection({}, context_.onGrid(way), pointer);
            figure_ = metresText(length(object.path()->travel));
        } else if (Walker* walker = object.as<Walker>()) {
            walker->facesLeft = pointer.at.x < object.position.x;
        } else if (object.as<Turret>()) {
            figure_ = aimTurret(context_, object, pointer);
        } else if (Vec2* size = object.size()) {
            const Bounds drawn = drawnBox(pointer);
            object.position = tidy(drawn.centre());
            *size = tidy(drawn.size());
            figure_ = sizeText(*size);
        } else {
            object.position = now_;
        }
        show(std::move(object));
    }

    void finish(const Pointer&, bool dragged) override {
        if (!dragged)
            show(blank_);
        context_.document.commit(existing_ == Handle::None ? addingLabel(blank_) : translated(movePlayerStep));
        context_.document.select({shown_});
        if (placed_)
            placed_(shown_);
    }

    QString hint() const override {
        return translated(
            isDisc(blank_)            ? JW_TEXT("Let go at the rim. Ctrl toggles snapping.")
            : blank_.is(Trait::Actor) ? JW_TEXT("Let go at the far end of its patrol. Shift locks the direction.")
            : blank_.as<Walker>()     ? JW_TEXT("Let go on the side to which it sets off.")
            : blank_.as<Turret>()     ? JW_TEXT("Let go where its fire ends. Ctrl frees the angle.")
            : blank_.size() ? JW_TEXT("Let go at the opposite corner. Shift draws a square, Alt from the centre; Ctrl "
                                      "toggles snapping.")
                            : JW_TEXT("Let go to leave it here. Ctrl toggles snapping."));
    }

    void paint(Overlay& overlay) const override {
        snapper_.paint(overlay);
        overlay.label(now_, figure_, {0, -24});
    }

private:
    /// Shift draws a square, and Alt from the centre. A side that is left flat keeps the piece's own thickness.
    Bounds drawnBox(const Pointer& pointer) const {
        Vec2 way = now_ - start_;
        if (pointer.shift) {
            const double side = std::max(std::abs(way.x), std::abs(way.y));
            way = {std::copysign(side, way.x), std::copysign(side, way.y)};
        }
        const double least = blank_.kind() == Kind::Player ? 0.2 : 0.05;
        const Vec2 usual = *blank_.size();
        if (std::abs(way.x) < least)
            way.x = usual.x;
        if (std::abs(way.y) < least)
            way.y = standsOnGround(blank_) ? usual.y : -usual.y;
        Bounds box;
        box.add(pointer.alt ? start_ - way : start_);
        box.add(start_ + way);
        return box;
    }

    void show(Object object) {
        EditBuilder edit(context_.document.base());
        shown_ = existing_;
        if (existing_ == Handle::None) {
            shown_ = addToActiveLayer(edit, context_.document, std::move(object));
        } else {
            transformObjects(edit, {&existing_, 1}, {.offset = object.position - edit.level()[existing_].position});
            *edit.change(existing_).size() = *object.size();
        }
        context_.document.preview(neatEdit(edit.finish()));
    }

    ToolContext context_;
    PlaceTool::Placed placed_;
    Object blank_;
    Snapper snapper_;
    Vec2 start_;
    Vec2 now_;
    QString figure_;
    Handle existing_ = Handle::None;
    Handle shown_ = Handle::None;
};

/// What was just placed can be given its path, wire or wind at once.
Grips gripsAfterPlacing(const ToolContext& context, const Object& piece) {
    Grips grips;
    const Handle sole = context.soleSelection();
    if (sole == Handle::None)
        return grips;
    if (piece.path())
        addPathGrips(grips, context, sole);
    else if (isSwitchPiece(piece))
        addWireGrips(grips, context, sole);
    else if (isZoneOf(&piece, ZoneType::Wind))
        addWindGrip(grips, context, sole);
    else if (isZoneOf(&piece, ZoneType::Door))
        addDoorGrip(grips, context, sole);
    else if (piece.as<Turret>())
        addTurretGrip(grips, context, sole);
    return grips;
}

const char* placingHint(const Object& piece) {
    if (isDisc(piece))
        return JW_TEXT("Drag from the centre to the rim, or click for the default size.");
    if (piece.is(Trait::Actor))
        return JW_TEXT("Drag from its start to the far end of its patrol, or click.");
    if (piece.path())
        return JW_TEXT("Drag to draw a platform, or click. Then drag its ghost to where it should travel.");
    if (piece.as<Walker>())
        return JW_TEXT("Click to place a walker, or drag the way that it sets off.");
    if (piece.as<Turret>())
        return JW_TEXT("Drag from the turret to the end of its line of fire, or click.");
    if (piece.as<Logic>())
        return JW_TEXT("Click to place it. Then drag the orange plus to what it should act on.");
    if (piece.as<Speaker>())
        return JW_TEXT("Click to place a speaker, then choose its sound in the inspector.");
    if (isZoneOf(&piece, ZoneType::Door))
        return JW_TEXT("Click or drag to place a door, then choose where it leads in the inspector.");
    if (isSwitchPiece(piece))
        return JW_TEXT("Drag to draw, or click. Then drag the orange plus to what it should act on.");
    if (piece.kind() == Kind::Player)
        return JW_TEXT("Click where the player starts. It stands on the ground below, unless Ctrl is held.");
    if (piece.kind() == Kind::Marker)
        return JW_TEXT("Click to place a marker.");
    if (standsOnGround(piece))
        return JW_TEXT("Click just above the ground to stand it there, or drag to draw it. Ctrl places it freely.");
    return JW_TEXT("Drag to draw, or click for the default size. Shift draws a square, Alt from the centre; Ctrl "
                   "toggles snapping.");
}

} // namespace

PlaceTool::PlaceTool(const Object& piece, Placed placed)
    : GripTool(
          placingHint(piece), [piece](const ToolContext& context) { return gripsAfterPlacing(context, piece); },
          [piece](const Object& mover) { return piece.path() && mover.kind() == piece.kind(); }),
      piece_(piece), placed_(std::move(placed)) {}

std::unique_ptr<Gesture> PlaceTool::pressBeside(const ToolContext& context, const Pointer& pointer) {
    justPlaced_ = true;
    return std::make_unique<PlaceGesture>(context, piece_, pointer, placed_);
}

void PlaceTool::hover(const ToolContext& context, const Pointer& pointer) {
    if (std::exchange(justPlaced_, false))
        releasedAt_ = pointer.at;
    else if (releasedAt_ && distance(*releasedAt_, pointer.at) > context.reach())
        releasedAt_.reset();
    GripTool::hover(context, pointer);
    pointer_ = isOnGrip() || releasedAt_ ? std::nullopt : std::optional(pointer);
}

void PlaceTool::leave() {
    pointer_.reset();
    GripTool::leave();
}

void PlaceTool::paint(const ToolContext& context, Overlay& overlay) const {
    if (pointer_)
        for (const Contour& contour : silhouette(context.document.level(), clickedPiece(context, piece_, *pointer_)))
            paintContour(overlay, contour, ink::selection, 0.15, Qt::DashLine);
    GripTool::paint(context, overlay);
}

} // namespace jw::inline tools
