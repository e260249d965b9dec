#pragma once

#include "game/hosts/qt/job.h"
#include "game/level/fwd.h"

#include <QListWidget>

namespace jw::inline panels {

/// The prefab as large as it fits, on a plain plate. Any thread may call it.
QImage prefabThumbnail(const Level& prefab, const QString& folder, QSize size);

/// Prefab files as thumbnails, which can be dragged to the canvas.
class PrefabLibrary : public QListWidget {
    Q_OBJECT

public:
    static constexpr const char* mimeType = "application/x-jumpwright-prefab";

    explicit PrefabLibrary(QWidget* parent = nullptr);

    /// Lists the prefabs in these folders, now or once it is shown.
    void setFolders(QStringList folders);
    /// Empty if none is chosen.
    QString currentPath() const;

protected:
    void showEvent(QShowEvent* event) override;
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void list();
    void describe(const QString& path, const QString& name, const QImage& picture);

    struct Thumbnail {
        QImage picture;
        QIcon icon;
    };
    QStringList folders_;
    QHash<QString, Thumbnail> thumbnails_; ///< By path. Each stays until its prefab looks different.
    Job painter_;
};

} // namespace jw::inline panels
