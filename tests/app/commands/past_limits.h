#pragma once

#include "tests/app/commands/workspace.h"

namespace jw::test {

/// Input just past one of the limits, for the test of its refusal and for the benchmark of its time.
struct PastLimit {
    QString row; ///< How its row in docs/limits.md starts.
    QString name;
    int status = 2;
    QByteArray words; ///< Of the refusal, with the limit.
    /// Writes the files, and gives the command's arguments.
    std::function<QStringList(const Workspace&)> prepare;
};

std::vector<PastLimit> pastLimits();
/// Within 2 GB. The arguments "expand FILE" stand for the editor's bringing that level's prefabs up to date.
Printed attemptWithinMemory(const Workspace& workspace, const QStringList& arguments);

/// A level of that many boxes, as the writer spells it.
QByteArray levelOfBoxes(int count);
/// A Tiled map of one solid layer. `cells` has four bytes for each, and `tiles` goes inside the tileset.
QByteArray mapOfCells(int width, int height, const QByteArray& cells, const QByteArray& compression = "zlib",
                      const QByteArray& tiles = {});

} // namespace jw::test
