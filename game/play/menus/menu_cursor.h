#pragma once

#include "game/play/menus/menu.h"
#include "game/play/play_input.h"

namespace jw::inline play {

/// The player's place on a page, and what keys, pads and pointers do to it. What is to be done comes back as a
/// function, which may be empty, since doing it may end the page and its cursor.
class MenuCursor {
public:
    using Deed = std::function<void()>;

    explicit MenuCursor(int selected = 0) : selected_(selected) {}
    int selected() const { return selected_; }
    /// For a screen of that size, which pointers are then taken to be on.
    const MenuLayout& layOut(const MenuPage& page, Vec2 size, const Words& words);

    Deed act(const MenuPage& page, MenuAction action);
    /// An item is chosen when the pointer lifts from it, unless it has dragged the list.
    Deed press(const MenuPage& page, int id, Vec2 screen);
    Deed move(const MenuPage& page, int id, Vec2 screen);
    Deed lift(const MenuPage& page, int id);
    void letGo() { held_.reset(); }
    void scroll(double rows);

private:
    struct Held {
        int id = 0;
        Vec2 from;
        Vec2 at;
        std::optional<MenuLayout::Row> row;
        bool slides = false;
        bool scrolls = false;
    };
    std::optional<MenuLayout::Row> rowAt(const MenuPage& page, Vec2 place) const;
    Deed slideTo(const MenuPage& page, Vec2 place) const;

    int selected_;
    double first_ = 0;
    bool reveals_ = true; ///< The next layout scrolls to what is selected.
    Viewport space_;
    MenuLayout layout_;
    std::optional<Held> held_;
};

/// The arrows, Enter, Space and Esc always work, and so do the player's own keys.
std::optional<MenuAction> menuActionOf(const KeyCode& key, const KeyBindings& bindings);

/// Turns pads, which only tell what is held, into presses. A direction repeats.
class MenuPads {
public:
    struct Presses {
        std::optional<MenuAction> action;
        bool start = false;
    };
    Presses read(std::span<const Pad> pads, double now);

private:
    std::optional<MenuAction> direction_;
    double repeatsAt_ = 0;
    Pad held_;
};

} // namespace jw::inline play
