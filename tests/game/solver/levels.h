#pragma once

#include "game/level/edit_builder.h"
#include "tests/support/testing.h"

#include <QDir>

namespace jw::test {

inline QStringList campaignPaths() {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(sourcePath("resources/campaign")).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name))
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

} // namespace jw::test
