#include "game/play/menus/menu_cursor.h"

#include <utility>

namespace jw::inline play {
namespace {

constexpr double sliderSteps = 10;
/// A finger that strays less than this still taps.
constexpr double dragSlack = 14;

MenuCursor::Deed slideOf(const MenuItem& item, double share) {
    return [slide = item.slide, share] { slide(std::clamp(std::round(share * 100) / 100, 0.0, 1.0)); };
}

std::optional<MenuAction> directionOf(const Pad& pad) {
    constexpr double pushed = 0.6;
    if (pad.up || pad.stick.y > pushed)
        return MenuAction::Up;
    if (pad.down || pad.stick.y < -pushed)
        return MenuAction::Down;
    if (pad.left || pad.stick.x < -pushed)
        return MenuAction::Less;
    if (pad.right || pad.stick.x > pushed)
        return MenuAction::More;
    return std::nullopt;
}

} // namespace

const MenuLayout& MenuCursor::layOut(const MenuPage& page, Vec2 size, const Words& words) {
    const int last = static_cast<int>(page.items.size()) - 1;
    selected_ = std::min(selected_, last);
    space_ = overlaySpace(size);
    layout_ = layOutMenu(page, size, static_cast<int>(std::round(first_)), words);
    if (std::exchange(reveals_, false) && layout_.hidden > 0 && selected_ < last) {
        const int scrolling = static_cast<int>(layout_.rows.size()) - 1;
        layout_ = layOutMenu(page, size, std::clamp(layout_.first, selected_ + 1 - scrolling, selected_), words);
        first_ = layout_.first;
    }
    return layout_;
}

MenuCursor::Deed MenuCursor::act(const MenuPage& page, MenuAction action) {
    const int count = static_cast<int>(page.items.size());
    selected_ = std::min(selected_, count - 1);
    reveals_ = true;
    const MenuItem& item = page.items[static_cast<std::size_t>(selected_)];
    switch (action) {
    case MenuAction::Up: selected_ = (selected_ + count - 1) % count; break;
    case MenuAction::Down: selected_ = (selected_ + 1) % count; break;
    case MenuAction::Less:
    case MenuAction::More:
        if (item.share)
            return slideOf(item, *item.share + (action == MenuAction::More ? 1 : -1) / sliderSteps);
        return item.on == (action == MenuAction::Less) ? item.choose : Deed();
    case MenuAction::Choose: return item.choose;
    case MenuAction::Back: return page.back;
    }
    return {};
}

std::optional<MenuLayout::Row> MenuCursor::rowAt(const MenuPage& page, Vec2 place) const {
    for (const MenuLayout::Row& row : layout_.rows) {
        if (row.box.grown(4).contains(place) && row.item < static_cast<int>(page.items.size()))
            return row;
    }
    return std::nullopt;
}

MenuCursor::Deed MenuCursor::slideTo(const MenuPage& page, Vec2 place) const {
    const Bounds track = held_->row->track();
    return slideOf(page.items[static_cast<std::size_t>(held_->row->item)], (place.x - track.min.x) / track.size().x);
}

MenuCursor::Deed MenuCursor::press(const MenuPage& page, int id, Vec2 screen) {
    const Vec2 place = space_.toWorld(screen);
    held_ = Held{id, place, place, rowAt(page, place)};
    if (!held_->row)
        return {};
    selected_ = held_->row->item;
    held_->slides = page.items[static_cast<std::size_t>(selected_)].share && place.x > held_->row->track().min.x - 16;
    return held_->slides ? slideTo(page, place) : Deed();
}

MenuCursor::Deed MenuCursor::move(const MenuPage& page, int id, Vec2 screen) {
    const Vec2 place = space_.toWorld(screen);
    if (!held_) {
        if (const std::optional<MenuLayout::Row> row = rowAt(page, place))
            selected_ = row->item;
        return {};
    }
    if (held_->id != id)
        return {};
    const double rise = place.y - std::exchange(held_->at, place).y;
    if (held_->slides)
        return slideTo(page, place);
    held_->scrolls |= layout_.hidden > 0 && std::abs(place.y - held_->from.y) > dragSlack;
    const Bounds& bar = layout_.scrollBar;
    if (held_->scrolls)
        scroll(!held_->row && bar.grown(dragSlack).contains(held_->from) ? -rise / bar.size().y * layout_.hidden
                                                                         : rise / MenuLayout::rowStep);
    return {};
}

MenuCursor::Deed MenuCursor::lift(const MenuPage& page, int id) {
    if (!held_ || held_->id != id)
        return {};
    const Held held = *std::exchange(held_, std::nullopt);
    const std::optional<MenuLayout::Row> row = rowAt(page, held.at);
    const bool tapped = row && held.row && row->item == held.row->item && !held.scrolls;
    return tapped ? page.items[static_cast<std::size_t>(row->item)].choose : Deed();
}

void MenuCursor::scroll(double rows) { first_ = std::clamp(first_ + rows, 0.0, 1.0 * layout_.hidden); }

std::optional<MenuAction> menuActionOf(const KeyCode& key, const KeyBindings& bindings) {
    using enum MenuAction;
    constexpr std::array<std::pair<std::string_view, MenuAction>, 9> fixed{{{"ArrowUp", Up},
                                                                            {"ArrowDown", Down},
                                                                            {"ArrowLeft", Less},
                                                                            {"ArrowRight", More},
                                                                            {"Enter", Choose},
                                                                            {"NumpadEnter", Choose},
                                                                            {"Space", Choose},
                                                                            {"Escape", Back},
                                                                            {"Backspace", Back}}};
    constexpr std::array<std::pair<Control, MenuAction>, 7> bound{{{Control::Up, Up},
                                                                   {Control::Down, Down},
                                                                   {Control::Left, Less},
                                                                   {Control::Right, More},
                                                                   {Control::Jump, Choose},
                                                                   {Control::Confirm, Choose},
                                                                   {Control::Pause, Back}}};
    for (const auto& row : fixed) {
        if (row.first == key)
            return row.second;
    }
    for (const auto& row : bound) {
        if (row.first == bindings.controlOf(key))
            return row.second;
    }
    return std::nullopt;
}

MenuPads::Presses MenuPads::read(std::span<const Pad> pads, double now) {
    Pad held;
    std::optional<MenuAction> direction;
    for (const Pad& pad : pads) {
        held.south |= pad.south;
        held.east |= pad.east;
        held.start |= pad.start;
        direction = direction ? direction : directionOf(pad);
    }
    const Pad before = std::exchange(held_, held);
    const bool turned = std::exchange(direction_, direction) != direction;
    Presses presses;
    if (held.south && !before.south) {
        presses.action = MenuAction::Choose;
    } else if (held.east && !before.east) {
        presses.action = MenuAction::Back;
    } else if (direction && (turned || now >= repeatsAt_)) {
        presses.action = direction;
        repeatsAt_ = now + (turned ? 0.4 : 0.1);
    }
    presses.start = held.start && !before.start;
    return presses;
}

} // namespace jw::inline play
