#include "editor/operations/frame_choice.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

/// The most equal parts that each hold some of the drawing, with a clear line at each border between them.
int partsBetweenGaps(const std::vector<bool>& drawn) {
    const int length = static_cast<int>(drawn.size());
    for (int parts = length / 4; parts > 1; --parts) {
        const int each = length / parts;
        bool fits = length % parts == 0;
        for (auto start = drawn.begin(); fits && start != drawn.end(); start += each)
            fits = std::find(start, start + each, true) != start + each &&
                   (start == drawn.begin() || !start[-1] || !start[0]);
        if (fits)
            return parts;
    }
    return 1;
}

QSize guessedGrid(const QImage& sheet) {
    std::vector<bool> columns(static_cast<std::size_t>(sheet.width()));
    std::vector<bool> rows(static_cast<std::size_t>(sheet.height()));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(sheet.constScanLine(static_cast<int>(y)));
        for (std::size_t x = 0; x < columns.size(); ++x)
            if (qAlpha(line[x]) != 0)
                columns[x] = rows[y] = true;
    }
    const QSize grid(partsBetweenGaps(columns), partsBetweenGaps(rows));
    const bool strip = grid == QSize(1, 1) && sheet.width() % sheet.height() == 0;
    return strip ? QSize(sheet.width() / sheet.height(), 1) : grid;
}

} // namespace

FrameChoice FrameChoice::of(const Sprite& sprite, const QImage& sheet) {
    const PixelRect& crop = sprite.crop;
    const auto side = [](int length, int whole) { return length > 0 ? std::min(length, whole) : whole; };
    const QRect area =
        sheet.rect() & QRect(std::clamp(crop.x, 0, sheet.width() - 1), std::clamp(crop.y, 0, sheet.height() - 1),
                             side(crop.width, sheet.width()), side(crop.height, sheet.height()));
    const bool uncut = area == sheet.rect() && sprite.columns == 1 && sprite.rows == 1;
    const QSize grid = uncut ? guessedGrid(sheet) : QSize(sprite.columns, sprite.rows);
    FrameChoice choice;
    choice.cut(area, grid.width(), grid.height());
    choice.first = std::clamp(sprite.frame, 0, choice.last);
    if (const int playing = sprite.fps > 0 || uncut ? sprite.frames : 1; playing > 0)
        choice.last = choice.first + std::min(playing - 1, choice.last - choice.first);
    return choice;
}

void FrameChoice::cut(const QRect& part, int across, int down) {
    *this = {part, std::clamp(across, 1, part.width()), std::clamp(down, 1, part.height())};
    last = columns * rows - 1;
}

QRect FrameChoice::cell(int index) const {
    const QSize size(area.width() / columns, area.height() / rows);
    return {area.topLeft() + QPoint(index % columns * size.width(), index / columns * size.height()), size};
}

int FrameChoice::cellAt(QPoint pixel) const {
    const QPoint within = pixel - area.topLeft();
    return std::clamp(within.y() / cell(0).height(), 0, rows - 1) * columns +
           std::clamp(within.x() / cell(0).width(), 0, columns - 1);
}

QRect FrameChoice::span() const {
    return QRect(first % columns, first / columns, 1, 1) | QRect(last % columns, last / columns, 1, 1);
}

int FrameChoice::count() const { return block ? span().width() * span().height() : std::abs(last - first) + 1; }

int FrameChoice::cellPlaying(int place) const {
    const QRect cells = span();
    return block ? (cells.top() + place / cells.width()) * columns + cells.left() + place % cells.width()
                 : std::min(first, last) + place;
}

void FrameChoice::applyTo(Sprite& sprite, QSize sheet) const {
    const QRect part = block ? cell(first) | cell(last) : area;
    sprite.crop = part.size() == sheet ? PixelRect{} : PixelRect{part.x(), part.y(), part.width(), part.height()};
    sprite.columns = block ? span().width() : columns;
    sprite.rows = block ? span().height() : rows;
    sprite.frame = block ? 0 : cellPlaying(0);
    sprite.frames = sprite.frame + count() == sprite.columns * sprite.rows ? 0 : count();
}

} // namespace jw::inline operations
