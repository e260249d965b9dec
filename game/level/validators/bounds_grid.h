#pragma once

#include "game/level/level.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace jw::inline level {

/// Finds the objects near a place. Each lies in one cell of a grid whose cells are at least its own size.
class BoundsGrid {
public:
    void insert(Handle handle, const Bounds& bounds);
    /// The bounds must be those that it was inserted with.
    void erase(Handle handle, const Bounds& bounds);
    /// Visits those whose bounds meet the area, until `visit` returns false.
    void query(const Bounds& area, const std::function<bool(Handle)>& visit) const;

private:
    struct Entry {
        Handle handle;
        Bounds bounds;
    };
    using Cells = std::unordered_map<std::uint64_t, std::vector<Entry>>;
    std::map<double, Cells> grids_; ///< By the side of a cell.
};

} // namespace jw::inline level
