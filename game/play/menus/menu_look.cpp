#include "game/draw/looks/palette.h"
#include "game/play/menus/menu.h"

namespace jw::inline play {
namespace {

constexpr Colour menuButton = rgb(0x433b66);
constexpr Colour menuSoftText = rgb(0xdcd9ee);

void drawMenuIcon(DrawList& list, const std::string& image, const Bounds& box, PictureSource& pictures) {
    Sprite sprite;
    sprite.image = image;
    const Picture picture = pictures.frame(sprite, 0);
    if (picture.missing())
        return;
    const Vec2 pixels{1.0 * picture.width, 1.0 * picture.height};
    const double scale = box.size().y / std::max(pixels.x, pixels.y);
    // A small icon is pixel art.
    list.picture(picture.id, Placement::around({box.centre()}, pixels * scale), {}, scale < 1.5);
}

void drawMenuRow(DrawList& list, const ScreenLayer& overlay, const MenuItem& item, const MenuLayout::Row& row,
                 bool selected) {
    const Bounds& box = row.box;
    const Colour ink = selected ? palette::ink : palette::white;
    const Colour groove = faded(selected ? palette::ink : palette::white, 0.28);
    overlay.box(box, 14, selected ? palette::gold : menuButton);
    Bounds label{box.min + Vec2{18, 2}, box.max - Vec2{18, 2}};
    if (item.share) {
        const Bounds track = row.track();
        const Vec2 knob{std::lerp(track.min.x, track.max.x, *item.share), track.centre().y};
        overlay.box(track, 4, groove);
        overlay.box({track.min, {knob.x + 4, track.max.y}}, 4, ink);
        list.disc(knob, 11, ink);
        label.max.x = track.min.x - 16;
    } else if (item.on) {
        const Bounds slot = Bounds::around({box.max.x - 44, box.centre().y}, {52, 28});
        overlay.box(slot, 14, *item.on ? rgb(0x3f9e3a) : groove);
        list.disc(slot.centre() + Vec2{*item.on ? 12.0 : -12.0, 0}, 10.5, palette::white);
        label.max.x = slot.min.x - 8;
    } else if (!item.value.empty()) {
        const Bounds value{{box.min.x + box.size().x * 0.58, box.min.y + 8}, box.max - Vec2{8, 8}};
        overlay.box(value, 9, faded(palette::ink, selected ? 0.14 : 0.55));
        list.text(item.value, {value.min + Vec2{6, 0}, value.max - Vec2{6, 0}}, {17, ink});
        label.max.x = value.min.x - 8;
    }
    list.text(item.label, label, {20, ink, true, !item.share && !item.on && item.value.empty()});
}

void drawScrollBar(const ScreenLayer& overlay, const MenuLayout& layout) {
    const Bounds& bar = layout.scrollBar;
    const auto shown = static_cast<double>(layout.rows.size() - 1);
    const double thumb = std::max(24.0, bar.size().y * shown / (shown + layout.hidden));
    const double top = bar.max.y - (bar.size().y - thumb) * layout.first / layout.hidden;
    overlay.box(bar, 3, faded(palette::white, 0.15));
    overlay.box({{bar.min.x, top - thumb}, {bar.max.x, top}}, 3, menuSoftText);
}

} // namespace

void drawMenu(DrawList& list, const MenuPage& page, const MenuLayout& layout, int selected,
              std::optional<double> seconds, PictureSource& pictures, const RoleLooks& looks, const Words& words) {
    const ScreenLayer overlay(list);
    const bool title = page.style == MenuPage::Style::Title;
    const bool ending = page.style == MenuPage::Style::Ending;
    overlay.cover(faded(palette::ink, title ? 0.42 : 0.55));
    if (ending && seconds)
        drawConfetti(list, overlay.size(), *seconds);
    if (title) {
        overlay.box(Bounds{layout.rows.back().box.min, layout.rows.front().box.max}.grown(8), 20, palette::ink);
    } else {
        overlay.box(layout.panel.grown(3), 25, ending ? palette::gold : menuButton);
        overlay.box(layout.panel, 22, palette::ink);
    }
    if (ending)
        drawStars(list, layout.icon.centre());
    else if (!page.icon.empty())
        drawMenuIcon(list, page.icon, layout.icon, pictures);
    if (const Vec2 shadow{0, 3}; title)
        list.text(page.heading, {layout.heading.min - shadow, layout.heading.max - shadow},
                  {layout.headingHeight, palette::ink, true});
    list.text(page.heading, layout.heading, {layout.headingHeight, palette::white, true});
    list.text(page.text, layout.text, {MenuLayout::textHeight, menuSoftText});
    if (page.score)
        drawScore(list, *page.score, layout.score.centre() - Vec2{scoreWidth(*page.score, 24, words) / 2 - 8, 0}, 24,
                  looks, words);
    for (const MenuLayout::Row& row : layout.rows)
        drawMenuRow(list, overlay, page.items[static_cast<std::size_t>(row.item)], row, row.item == selected);
    if (layout.hidden > 0)
        drawScrollBar(overlay, layout);
    if (!page.note.empty()) {
        overlay.box(layout.note, 12, palette::ink);
        list.text(page.note, {layout.note.min + Vec2{10, 2}, layout.note.max - Vec2{10, 2}},
                  {MenuLayout::noteHeight, palette::gold});
    }
}

} // namespace jw::inline play
