#pragma once

#include <QMimeData>
#include <QUrl>

namespace jw::inline workbench {

/// The local files in a drag that `wanted` takes.
inline QStringList draggedFiles(const QMimeData& data, bool (*wanted)(const QString& path)) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && wanted(url.toLocalFile()))
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace jw::inline workbench
