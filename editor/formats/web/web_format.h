#pragma once

#include "editor/formats/publishing/publication.h"

namespace jw::inline formats {

/// A game for browsers: a folder with index.html, or an archive of that if the path ends in ".zip".
Format webFormat();
Publisher webPublisher();

/// Whether this build has the player that goes into such a game.
bool hasWebPlayer();

} // namespace jw::inline formats
