#include "app/window/examples.h"

#include "game/hosts/qt/data_folder.h"

#include <QDir>
#include <QXmlStreamReader>

namespace jw::inline window {

std::vector<Example> examplesIn(const QString& dataFolder) {
    std::vector<Example> examples;
    for (const QFileInfo& info : QDir(dataPath(dataFolder)).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name)) {
        // The name is on the first element, so the rest need not be read.
        QFile file(info.filePath());
        QXmlStreamReader xml(&file);
        const bool readable = file.open(QIODevice::ReadOnly) && xml.readNextStartElement();
        const QString name = readable ? xml.attributes().value("name").toString() : QString();
        examples.push_back({info.filePath(), name.isEmpty() ? info.completeBaseName() : name});
    }
    return examples;
}

} // namespace jw::inline window
