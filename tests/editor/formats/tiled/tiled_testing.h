#pragma once

#include "editor/formats/format.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace jw::test {

/// A folder with "sheet.png": four 16-pixel tiles in a row, each of four colours, so that every flip shows.
class TiledFolder {
public:
    TiledFolder();
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    QString put(const QString& name, const QByteArray& bytes) const;
    /// Writes "map.tmx": 4 by 2 cells of 16 pixels, with a tileset of that sheet, which holds `tiles`.
    QString putMap(const QByteArray& layers, const QByteArray& tiles = {}, const QByteArray& attributes = {}) const;

private:
    QTemporaryDir folder_;
};

QByteArray csvLayer(const QByteArray& name, const QByteArray& cells, int width = 4, int height = 2);
/// These two add no player unless they are given options.
Result<Imported> importTiled(const QString& path, const ImportOptions& options = {.addsPlayer = false});
/// Ends the test program if the map cannot be imported.
Level importedLevel(const QString& path, const ImportOptions& options = {.addsPlayer = false});
/// Whether after three idle seconds the player stands, never having died.
bool playerStands(const Level& level);
/// JSON that is typed with single quotes.
QByteArray jsonFrom(QByteArray text);
/// The level's objects that hold a T.
template <class T> std::vector<Object> objectsWith(const Level& level) {
    std::vector<Object> objects;
    for (const Handle handle : level.handles())
        if (level[handle].as<T>())
            objects.push_back(level[handle]);
    return objects;
}

/// What the tiles and terrain do at the middle of each square metre right of and below the origin: "#" solid, "H"
/// ladder, "^" hazard or ".", with "/" between rows.
QString actsOfCells(const Level& level, int width, int height);

/// Runs `tiled` or `tmxrasterizer` without a screen; true if it succeeds.
bool runTiledTool(const QString& program, const QStringList& arguments);

} // namespace jw::test
