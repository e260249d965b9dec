#pragma once

#include "game/level/edits/edit_builder.h"
#include "tests/support/testing.h"

#include <QDir>

namespace jw::test {

/// The six levels of release 0.1. Each stands alone, and has a run that wins it.
inline QStringList releasedLevelPaths() {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(sourcePath("tests/game/replay/frozen")).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
}

inline Level withoutRuns(Level level) {
    EditBuilder builder(level);
    for (const Handle run : level.ofKind(Kind::Run))
        builder.remove(run);
    const Edit edit = builder.finish();
    level.apply(edit);
    return level;
}

inline Level withObjectMoved(Level level, Handle handle, Vec2 by) {
    EditBuilder builder(level);
    builder.change(handle).position += by;
    const Edit edit = builder.finish();
    level.apply(edit);
    return level;
}

/// With rows of boxes high above all else, to make up that many objects.
inline Level withBoxesOverhead(Level level, std::size_t objects) {
    for (int i = 0; level.size() < objects; ++i) {
        const int row = i / 200;
        level.add(makeBox("overhead" + std::to_string(i), BodyType::Static, {i % 200 * 1.5, 40 + row * 1.5}));
    }
    return level;
}

} // namespace jw::test
