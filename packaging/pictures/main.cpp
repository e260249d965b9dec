/// record_drawings OUT SVG...: writes OUT/NAME.pic for each, as game/hosts/qt/drawings.h plays it. Of jumpwright.svg it
/// also writes the icon for Windows.

#include "editor/formats/desktop/windows_icon.h"
#include "game/hosts/qt/drawings.h"

#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <QPicture>
#include <QSvgRenderer>

namespace {

bool writeIcon(QSvgRenderer& drawing, const QString& path) {
    QImage image(jw::recordedSide, jw::recordedSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(jw::windowsIcon(image)) > 0;
}

bool record(const QString& source, const QDir& out) {
    QSvgRenderer drawing(source);
    QPicture recording;
    QPainter painter(&recording);
    drawing.render(&painter, QRectF(0, 0, jw::recordedSide, jw::recordedSide));
    painter.end();
    const QString name = QFileInfo(source).completeBaseName();
    return drawing.isValid() && recording.save(out.filePath(name + ".pic")) &&
           (name != "jumpwright" || writeIcon(drawing, out.filePath("jumpwright.ico")));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "minimal");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const QDir out(arguments.value(1));
    out.mkpath(".");
    for (const QString& source : arguments.mid(2)) {
        if (!record(source, out))
            qFatal("Cannot record %s", qPrintable(source));
    }
}
