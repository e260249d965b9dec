#include "editor/panels/assets/asset_model.h"

#include "editor/formats/level_files.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/panels/prefabs/prefab_library.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"

#include <QDir>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace jw::inline panels {
namespace {

/// Others are scanned again when the panel is shown, or the window comes to the front.
constexpr qsizetype mostWatchedFolders = 256;

struct AssetPicture {
    QImage image;
    QString note;
    QStringList sources;
    bool plays = false; ///< It is a sound, which has no image.
};

AssetPicture pictureOfAsset(const QString& path, QSize size) {
    if (isSoundPath(path)) {
        const Result<SoundFacts> sound = inspectSound(path);
        if (!sound)
            return {{}, translated(sound.problem().message), {path}};
        return {{}, translated(JW_TEXT("Sound, %L1 s")).arg(sound->seconds, 0, 'f', 1), {path}, true};
    }
    if (!isArtPath(path)) {
        const Result<LoadedLevel> prefab = loadLevel(path);
        if (!prefab)
            return {{}, translated(prefab.problem().message), {path}};
        return {renderLevel(prefab->level, prefab->folder, size), translated(JW_TEXT("Prefab")),
                artOf(prefab->level, prefab->folder) << path};
    }
    const Result<QImage> picture = ImageStore().frameImage(QFileInfo(path).path(), {.image = path.toStdString()}, 0);
    if (!picture)
        return {{}, translated(picture.problem().message), withAtlasPages({path})};
    const bool grows = picture->width() < size.width() && picture->height() < size.height();
    const QImage fitted =
        picture->scaled(picture->size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                        grows ? Qt::FastTransformation : Qt::SmoothTransformation);
    QImage thumbnail(size, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(QColor(128, 128, 128, 40));
    QPainter(&thumbnail).drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2, fitted);
    return {thumbnail, translated(JW_TEXT("%1 × %2 pixels")).arg(picture->width()).arg(picture->height()),
            withAtlasPages({path})};
}

} // namespace

QSize AssetModel::cellSize() { return thumbnailSize + QSize(52, 14 + QFontMetrics(QFont()).height()); }

AssetModel::AssetModel(QObject* parent) : QAbstractListModel(parent) {
    connect(&files_, &FileWatch::changed, this, &AssetModel::follow);
    connect(&folders_, &FileWatch::changed, this, [this] { scan(levelFolder_, projectFile_); });
}

void AssetModel::scan(const QString& levelFolder, const QString& projectFile) {
    const bool same = levelFolder == levelFolder_;
    levelFolder_ = levelFolder;
    projectFile_ = projectFile;
    if (levelFolder.isEmpty()) {
        scanner_.cancel();
        return take({});
    }
    // A busy folder must not keep every scan from ending.
    scanner_.startSoon(
        [this, levelFolder, projectFile](const Job::Link& link) {
            link.post([this, levelFolder, found = scanAssets(levelFolder, {}, link.cancelled, projectFile)] {
                if (levelFolder == levelFolder_)
                    take(found);
            });
        },
        same ? 10'000 : 0);
}

void AssetModel::rest() {
    scanner_.cancel();
    folders_.setFiles({});
}

void AssetModel::take(AssetScan scan) {
    const QStringList watched = scan.folders.mid(0, mostWatchedFolders);
    const bool newFolders = watched != scan_.folders.mid(0, mostWatchedFolders);
    folders_.setFiles(watched);
    if (scan.project != scan_.project) {
        painter_.cancel();
        thumbnails_.clear();
        files_.setFiles({});
    }
    const bool differs = scan.assets != scan_.assets;
    if (differs)
        beginResetModel();
    scan_ = std::move(scan);
    if (differs)
        endResetModel();
    // What came into a folder between the scan and the watch would go unnoticed.
    if (newFolders && scan_.whole && !levelFolder_.isEmpty())
        this->scan(levelFolder_, projectFile_);
    emit scanned();
}

void AssetModel::follow(const QStringList& changed) {
    for (auto each = thumbnails_.cbegin(); each != thumbnails_.cend(); ++each)
        if (std::ranges::any_of(each->sources, [&](const QString& source) { return changed.contains(source); }))
            draw(each.key());
}

void AssetModel::draw(const QString& path) {
    files_.add(path);
    painter_.enqueue([this, path](const Job::Link& link) {
        link.post([this, path, picture = pictureOfAsset(path, thumbnailSize * 2)] {
            thumbnails_[path] = {picture.plays            ? themedIcon("kind-sound")
                                 : picture.image.isNull() ? severityIcon(Severity::Warning)
                                                          : QIcon(QPixmap::fromImage(picture.image)),
                                 picture.note, picture.sources};
            for (const QString& source : picture.sources)
                files_.add(source);
            if (const QModelIndex row = index(static_cast<int>(scan_.assets.indexOf(path))); row.isValid())
                emit dataChanged(row, row, {Qt::DecorationRole, Qt::ToolTipRole});
        });
    });
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(scan_.assets.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const QString& path = scan_.assets[index.row()];
    switch (role) {
    case Qt::DisplayRole: return QFileInfo(path).fileName();
    case Qt::ToolTipRole: return plainTooltip(data(index, placeRole).toString() + '\n' + thumbnails_.value(path).note);
    case Qt::SizeHintRole: return cellSize() - QSize(4, 4);
    case pathRole: return path;
    case placeRole: return QDir(scan_.project).relativeFilePath(path);
    case Qt::DecorationRole:
        if (!thumbnails_.contains(path)) {
            // Being asked is the only sign that a row is in view.
            auto& self = const_cast<AssetModel&>(*this);
            self.thumbnails_[path] = {themedIcon(isArtPath(path)     ? "kind-sprite"
                                                 : isSoundPath(path) ? "kind-sound"
                                                                     : "kind-instance"),
                                      {},
                                      {path}};
            self.draw(path);
        }
        return thumbnails_.value(path).icon;
    default: return {};
    }
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QMimeData* AssetModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new QMimeData;
    // As a URL, a prefab would be opened as a level.
    if (const QString path = data(indexes.value(0), pathRole).toString(); isArtPath(path) || isSoundPath(path))
        dragged->setUrls({QUrl::fromLocalFile(path)});
    else
        dragged->setData(PrefabLibrary::mimeType, path.toUtf8());
    return dragged;
}

} // namespace jw::inline panels
