#include "tests/editor/formats/tiled/tiled_testing.h"

#include "editor/formats/level_files.h"
#include "game/base/geometry.h"
#include "game/level/tiles/ground.h"
#include "game/sim/simulation.h"

#include <QImage>
#include <QProcess>

namespace jw::test {

TiledFolder::TiledFolder() {
    QImage sheet(64, 16, QImage::Format_ARGB32);
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 64; ++x)
            sheet.setPixel(x, y, qRgb(x % 16 < 8 ? 250 : 20, y < 8 ? 250 : 20, x / 16 * 80));
    sheet.save(path("sheet.png"));
}

QString TiledFolder::put(const QString& name, const QByteArray& bytes) const {
    putFile(path(name), bytes);
    return path(name);
}

QString TiledFolder::putMap(const QByteArray& layers, const QByteArray& tiles, const QByteArray& attributes) const {
    return put("map.tmx",
               "<map version='1.8' orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16' " +
                   attributes +
                   ">\n<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='4' columns='4'>"
                   "<image source='sheet.png' width='64' height='16'/>" +
                   tiles + "</tileset>\n" + layers + "\n</map>\n");
}

QByteArray csvLayer(const QByteArray& name, const QByteArray& cells, int width, int height) {
    return "<layer name='" + name + "' width='" + QByteArray::number(width) + "' height='" +
           QByteArray::number(height) + "'><data encoding='csv'>" + cells + "</data></layer>";
}

Result<Imported> importTiled(const QString& path, const ImportOptions& options) {
    Result<LoadedLevel> loaded = loadLevel(path, options);
    if (!loaded)
        return loaded.problem();
    return Imported{loaded->level, loaded->notes, loaded->game};
}

Level importedLevel(const QString& path, const ImportOptions& options) {
    const Result<Imported> imported = importTiled(path, options);
    if (!imported)
        qFatal("%s", problemLine(imported.problem(), path.toStdString(), imported.problem().message.english()).c_str());
    return imported->level;
}

bool playerStands(const Level& level) {
    Result<Simulation> game = Simulation::create(level);
    for (int tick = 0; game && tick < 180; ++tick)
        game->tick();
    return game && game->player() && game->player()->grounded && game->deaths() == 0;
}

QByteArray jsonFrom(QByteArray text) { return text.replace('\'', '"'); }

QString actsOfCells(const Level& level, int width, int height) {
    QStringList rows(height, QString(width, '.'));
    for (const Handle layer : groundLayers(level)) {
        const Ground ground(level, level[layer]);
        ground.forEachPiece([&](const GroundPiece& piece) {
            const CellRect cells = CellFrame().cellsIn(piece.bounds).within({0, 0, width, height});
            for (int row = cells.top; row < cells.bottom; ++row)
                for (int column = cells.left; column < cells.right; ++column)
                    if (const Vec2 middle{column + 0.5, -row - 0.5};
                        piece.outline.empty() ? piece.bounds.contains(middle) : outlineContains(piece.outline, middle))
                        rows[row][column] = QChar("#^H"[static_cast<int>(ground.surfaceOf(piece).acts)]);
        });
    }
    return rows.join('/');
}

bool runTiledTool(const QString& program, const QStringList& arguments) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(name, home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool fine =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!fine)
        qWarning() << program << process.errorString() << process.readAllStandardError();
    return fine;
}

} // namespace jw::test
