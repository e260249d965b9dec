#include "game/solver/why/naming.h"

#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"

namespace jw::inline solver {

std::string lengthName(double metres) { return formatNumber(std::round(metres * 10) / 10 + 0.0); }

std::string placeName(Vec2 point) { return "(" + lengthName(point.x) + ", " + lengthName(point.y) + ")"; }

std::string nameAt(const Level& level, Handle object, Vec2 point) {
    if (!level.contains(object))
        return placeName(point);
    return displayName(level[object]) + (isGround(level[object]) ? " " + placeName(point) : "");
}

} // namespace jw::inline solver
