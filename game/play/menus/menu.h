#pragma once

#include "game/play/view/score.h"

#include <functional>

namespace jw::inline play {

/// A button, a switch or a slider.
struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    std::string value{};           ///< Beside the label.
    std::optional<bool> on{};      ///< Of a switch.
    std::optional<double> share{}; ///< Of a slider, from 0 to 1.
    std::function<void(double)> slide{};
};

/// One screen of the menus, as a value that is made anew whenever it is needed.
struct MenuPage {
    enum class Style : std::uint8_t { Panel, Title, Ending };
    Style style = Style::Panel;
    std::string heading{};
    std::string text{};
    std::string icon{}; ///< An image, by its path from the level that is shown.
    std::optional<Score> score{};
    std::string note{}; ///< What the player should know, under the items.
    /// At least one. If they do not all fit, the last one stays while the others scroll.
    std::vector<MenuItem> items{};
    std::function<void()> back{};
};

enum class MenuAction : std::uint8_t { Up, Down, Less, More, Choose, Back };

/// Where a page's parts lie in overlaySpace(). Those that it lacks are empty.
struct MenuLayout {
    struct Row {
        int item = 0;
        Bounds box;
        /// Of a slider.
        Bounds track() const;
    };
    Bounds panel;
    Bounds icon;
    Bounds heading;
    double headingHeight = 0; ///< Of its font.
    Bounds text;
    Bounds score;
    Bounds note;
    std::vector<Row> rows;
    Bounds scrollBar;
    int hidden = 0; ///< How many items do not fit.
    int first = 0;  ///< How many of those lie above.

    static constexpr double textHeight = 19;
    static constexpr double noteHeight = 16;
    static constexpr double rowStep = 54;
};
/// `size` is the screen's, and `first` the item to show at the top, if there is a choice.
MenuLayout layOutMenu(const MenuPage& page, Vec2 size, int first, const Words& words);

/// `seconds` runs the ending's confetti; there is none without.
void drawMenu(DrawList& list, const MenuPage& page, const MenuLayout& layout, int selected,
              std::optional<double> seconds, PictureSource& pictures, const RoleLooks& looks, const Words& words);

} // namespace jw::inline play
