#pragma once

#include "editor/formats/export/flat_pictures.h"

namespace jw::inline formats {

/// A picture of the built-in look, or of one of the level's Looks, for an object that has no sprite.
struct LookPicture {
    FlatPicture picture;
    std::string_view state{}; ///< It shows only then: one of the player's, "on" or "off". Empty for always.
};

struct BuiltInLook {
    std::vector<LookPicture> pictures;
    Handles inTileMaps; ///< Bodies that never change, which are painted together so that their edges join.
    std::optional<ExportedImage> sky;
};

/// Of the bodies, the player, and whatever else `isCarried` says.
BuiltInLook paintBuiltInLook(const ExportJob& job, const Scene& scene, ExportBundle& bundle,
                             const std::function<bool(const Object&)>& isCarried);

} // namespace jw::inline formats
