#include "game/play/menus/menu.h"

namespace jw::inline play {
namespace {

constexpr double menuMargin = 12;
constexpr double menuPadding = 22;
constexpr double menuGap = 12;
constexpr double rowGap = 8;

/// The heights of what stands over the items, in a column of some width.
struct MenuHead {
    double icon = 0;
    double font = 0;
    double heading = 0;
    double text = 0;
    double score = 0;

    MenuHead(const MenuPage& page, double width, double room, const Words& words) {
        const bool title = page.style == MenuPage::Style::Title;
        icon = page.style == MenuPage::Style::Ending ? 84 : page.icon.empty() ? 0 : std::min(128.0, room / 3);
        score = page.score ? 44 : 0;
        font = title ? 60 : 32;
        const auto headingAt = [&](double height) { return wrappedSize(words, page.heading, height, true, width).y; };
        while (font > 20 && headingAt(font) > std::min(title ? 180.0 : 100.0, room - icon))
            font -= 4;
        heading = std::min(headingAt(font), room * (page.text.empty() ? 0.6 : 0.3));
        text = std::min(wrappedSize(words, page.text, MenuLayout::textHeight, false, width).y,
                        std::max(30.0, room - height() - menuGap));
    }

    double height() const {
        double sum = 0;
        for (const double part : {icon, heading, text, score})
            sum += part > 0 ? part + menuGap : 0;
        return sum;
    }

    void place(MenuLayout& layout, double middle, double top, double width) const {
        const auto next = [&](double side, double height) {
            if (height <= 0)
                return Bounds{};
            top -= height + menuGap;
            return Bounds::around({middle, top + menuGap + height / 2}, {side, height});
        };
        layout.icon = next(icon, icon);
        layout.heading = next(width, heading);
        layout.text = next(width, text);
        layout.score = next(width, score);
        layout.headingHeight = font;
    }
};

void placeRows(MenuLayout& layout, int count, int shown, int first, double middle, double top, double width) {
    layout.hidden = count - shown;
    layout.first = std::clamp(first, 0, layout.hidden);
    for (int i = 0; i < shown; ++i)
        layout.rows.push_back({i + 1 == shown ? count - 1 : layout.first + i,
                               Bounds::around({middle, top - (i + 0.5) * MenuLayout::rowStep + rowGap / 2},
                                              {width, MenuLayout::rowStep - rowGap})});
    if (layout.hidden > 0)
        layout.scrollBar = {{middle + width / 2 + 7, top - (shown - 1) * MenuLayout::rowStep + rowGap},
                            {middle + width / 2 + 13, top}};
}

} // namespace

Bounds MenuLayout::Row::track() const {
    return {{box.min.x + box.size().x * 0.5, box.centre().y - 4}, {box.max.x - 28, box.centre().y + 4}};
}

MenuLayout layOutMenu(const MenuPage& page, Vec2 size, int first, const Words& words) {
    const Vec2 screen = overlaySpace(size).visible().size();
    const Vec2 room = screen - Vec2{2, 2} * (menuMargin + menuPadding);
    const bool title = page.style == MenuPage::Style::Title;
    const int count = static_cast<int>(page.items.size());
    const double allRows = count * MenuLayout::rowStep - rowGap;
    const auto noteIn = [&](double width) {
        const double height = wrappedSize(words, page.note, MenuLayout::noteHeight, false, width - 20).y;
        return page.note.empty() ? 0 : std::min(height + 12, room.y * 0.3) + menuGap;
    };

    double headWidth = std::min(room.x, title ? 900.0 : page.text.size() > 200 ? 720.0 : 440.0);
    double rowWidth = std::min(room.x, title ? 340.0 : 440.0);
    // On a phone that lies on its side, a tall head stands beside the items.
    const double stacked = MenuHead(page, headWidth, Bounds::infinity, words).height();
    const bool beside = stacked > 100 && stacked + allRows + noteIn(headWidth) > room.y && room.x > room.y * 1.4;
    if (beside) {
        rowWidth = std::min(room.x * 0.42, 360.0);
        headWidth = std::min(room.x - rowWidth - menuPadding, title || page.text.size() > 200 ? 620.0
                                                              : page.text.empty()             ? 340.0
                                                                                              : 460.0);
    }
    const double noteWidth = beside ? rowWidth : std::min(headWidth, 560.0);
    const double note = noteIn(noteWidth);
    const double leastRows = std::min(allRows, 4 * MenuLayout::rowStep);
    const MenuHead head(page, headWidth, std::max(beside ? room.y : room.y - note - leastRows, 100.0), words);
    const double above = beside ? 0 : head.height();
    const int shown =
        std::min(count, std::clamp(static_cast<int>((room.y - above - note + rowGap) / MenuLayout::rowStep), 2, 12));
    const double column = above + shown * MenuLayout::rowStep - rowGap + note;

    const Vec2 inner{beside ? headWidth + menuPadding + rowWidth : headWidth, std::max(column, head.height())};
    const Bounds content = Bounds::around(screen / 2, inner);
    MenuLayout layout;
    layout.panel = content.grown(menuPadding);
    const double middle = content.max.x - (beside ? rowWidth : headWidth) / 2;
    const double top = (screen.y + column) / 2;
    head.place(layout, content.min.x + headWidth / 2, beside ? (screen.y + head.height() - menuGap) / 2 : top,
               headWidth);
    placeRows(layout, count, shown, first, middle, top - above, rowWidth);
    if (note > 0)
        layout.note = Bounds::around({middle, top - column + (note - menuGap) / 2}, {noteWidth, note - menuGap});
    return layout;
}

} // namespace jw::inline play
