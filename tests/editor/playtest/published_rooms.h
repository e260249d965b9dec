#pragma once

#include "tests/editor/playtest/play_driver.h"
#include "tests/game/session/rooms.h"

#include <QDir>

namespace jw::test {

/// The window on the project of threeRooms().
struct PublishedRooms : PlayDriver {
    explicit PublishedRooms(const std::map<std::string, std::string>& more = {}) {
        for (const auto& [name, text] : threeRooms(more))
            put(QString::fromStdString(name), QByteArray::fromStdString(text));
        workbench().open(filePath("cave.jwp"));
    }
    QString put(const QString& name, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
        return filePath(name);
    }
    QByteArray read(const QString& name) {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

} // namespace jw::test
