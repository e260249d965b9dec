#pragma once

#include "editor/panels/assets/asset_scan.h"
#include "game/hosts/qt/file_watch.h"
#include "game/hosts/qt/job.h"

#include <QAbstractListModel>
#include <QIcon>

namespace jw::inline panels {

/// The assets of a project folder, kept up with the disk. A thumbnail is drawn when a view first asks for it.
class AssetModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int pathRole = Qt::UserRole;
    /// Its path from the project folder.
    static constexpr int placeRole = Qt::UserRole + 1;
    static constexpr QSize thumbnailSize{64, 56};
    /// With its name.
    static QSize cellSize();

    explicit AssetModel(QObject* parent = nullptr);

    /// Scans the project of a level in that folder; none lists nothing. Only what differs changes.
    void scan(const QString& levelFolder, const QString& projectFile = {});
    /// Leaves the folders alone until the next scan.
    void rest();
    bool isWhole() const { return scan_.whole; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    void scanned();

private:
    struct Thumbnail {
        QIcon icon;
        QString note;        ///< Its size, or what is wrong with it.
        QStringList sources; ///< The files that it was drawn from.
    };
    void take(AssetScan scan);
    void follow(const QStringList& changed);
    void draw(const QString& path);

    QString levelFolder_;
    QString projectFile_;
    AssetScan scan_;
    QHash<QString, Thumbnail> thumbnails_;
    FileWatch files_;
    FileWatch folders_;
    Job scanner_;
    Job painter_;
};

} // namespace jw::inline panels
