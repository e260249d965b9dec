#include "game/draw/physics_overlay.h"

#include "game/base/geometry.h"
#include "game/draw/looks/palette.h"
#include "game/sim/frame.h"

namespace jw::inline draw {
namespace {

Colour overlayColourOf(DebugView::Role role) {
    switch (role) {
    case DebugView::Role::Static: return rgb(0x7dff8a);
    case DebugView::Role::Kinematic: return rgb(0x8ab4ff);
    case DebugView::Role::Awake: return rgb(0xffb060);
    case DebugView::Role::Asleep: return rgb(0xb4b4c0);
    case DebugView::Role::Sensor: return rgb(0xfff170);
    case DebugView::Role::Player: break;
    }
    return palette::white;
}

} // namespace

void drawPhysicsOverlay(DrawList& list, const DebugView& view) {
    const Bounds visible = list.viewport().visible();
    const double pixel = 1 / list.viewport().scale;
    list.block(visible.grown(2 * pixel), faded(palette::ink, 0.5));
    for (const Bounds& box : view.boxes)
        list.line(rectangleCorners({box.centre()}, box.size()), true, rgb(0xf07cf0, 150));
    for (const DebugView::Outline& shape : view.shapes) {
        const Colour colour = overlayColourOf(shape.role);
        if (shape.radius > 0) {
            list.disc(shape.points.front(), shape.radius, faded(colour, 0.2));
            list.ring(shape.points.front(), shape.radius, colour, 1.5);
        } else {
            list.polygon(shape.points, faded(colour, 0.2));
        }
        list.line(shape.points, shape.points.size() > 2, colour, 1.5);
    }
    for (const Points& joint : view.joints)
        list.line(joint, false, rgb(0x62f0f0), 1.5);
    for (const Vec2 centre : view.massCentres) {
        list.ring(centre, 4 * pixel, palette::white);
        list.block(Bounds::around(centre, Vec2{13, 1} * pixel), palette::white);
        list.block(Bounds::around(centre, Vec2{1, 13} * pixel), palette::white);
    }
    for (const DebugView::Contact& contact : view.contacts) {
        list.line(contact.point, contact.point + contact.normal * (16 * pixel), rgb(0xff5a5a), 1.5);
        list.disc(contact.point, 3 * pixel, rgb(0xff5a5a));
    }
}

} // namespace jw::inline draw
