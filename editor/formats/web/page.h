#pragma once

#include "editor/formats/web/web_contents.h"
#include "editor/formats/writing/write_gate.h"
#include "game/project/game_source.h"

namespace jw::inline formats {

/// One of the files that the build makes of game/hosts/web.
QString webPlayerFile(const QString& name);

/// The files of a published game, with index.html last. `start` is the level that it starts in.
Result<std::vector<OutputFile>> pageFiles(const GameSource& game, const Level& start, WebContents& contents,
                                          ImageStore& images);

} // namespace jw::inline formats
