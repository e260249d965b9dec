#pragma once

#include "editor/sheets/layouts.h"

#include <QImage>

namespace jw::test {

enum class SheetStyle { Grass, Rounded, Outlined, Bricks, Faint, TopOnly, Count };
enum class Gutters { Clear, Coloured, Extruded };

struct DrawnSheet {
    std::string_view layout = "3x3";
    SheetStyle style = SheetStyle::Grass;
    int side = 16;
    int margin = 0;
    int spacing = 0;
    Gutters gutters = Gutters::Clear;
    int seed = 1;
};

const SheetLayout& layoutNamed(std::string_view key);
/// Premultiplied.
QImage drawSheet(const DrawnSheet& sheet);

} // namespace jw::test
