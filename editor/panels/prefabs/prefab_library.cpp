#include "editor/panels/prefabs/prefab_library.h"

#include "editor/formats/level_files.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"

#include <QDir>
#include <QMimeData>
#include <QPainter>

namespace jw::inline panels {

QImage prefabThumbnail(const Level& prefab, const QString& folder, QSize size) {
    const double margin = size.height() / 16.0;
    ImageStore images;
    const Viewport view = Viewport::fitting(Scene(prefab).bounds(), {1.0 * size.width(), 1.0 * size.height()}, margin,
                                            4.0 * size.height());
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // Pale in either theme, since ropes and outlines are dark.
    painter.setBrush(QColor(0xe3, 0xec, 0xf5));
    painter.drawRoundedRect(picture.rect(), margin, margin);
    painter.drawImage(0, 0, renderLevel(prefab, folder, images, view, {.sky = false}));
    painter.end();
    return picture;
}

PrefabLibrary::PrefabLibrary(QWidget* parent) : QListWidget(parent) {
    setObjectName("prefabLibrary");
    setAccessibleName(tr("Prefab library"));
    setViewMode(IconMode);
    setResizeMode(Adjust);
    setMovement(Static);
    setDragEnabled(true);
    setDragDropMode(DragOnly);
    setIconSize({96, 64});
    setGridSize({112, 72 + 2 * fontMetrics().height()});
    setWordWrap(true);
}

void PrefabLibrary::setFolders(QStringList folders) {
    folders_ = std::move(folders);
    folders_.removeDuplicates();
    if (isVisible())
        list();
}

QString PrefabLibrary::currentPath() const {
    return currentItem() ? currentItem()->data(Qt::UserRole).toString() : QString();
}

void PrefabLibrary::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    list();
}

QMimeData* PrefabLibrary::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* dragged = new QMimeData;
    dragged->setData(mimeType, items.empty() ? QByteArray() : items.first()->data(Qt::UserRole).toString().toUtf8());
    return dragged;
}

void PrefabLibrary::list() {
    const QString chosen = currentPath();
    painter_.cancel();
    clear();
    const QHash<QString, Thumbnail> known = std::exchange(thumbnails_, {});
    for (const QString& folder : folders_) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name)) {
            const QString path = file.absoluteFilePath();
            const Thumbnail& thumbnail = thumbnails_[path] = known.value(path, {{}, themedIcon("kind-instance")});
            auto* entry = new QListWidgetItem(thumbnail.icon, file.completeBaseName(), this);
            entry->setData(Qt::UserRole, path);
            entry->setSizeHint(gridSize() - QSize(4, 4));
            entry->setToolTip(plainTooltip(tr("Drag it to the canvas, or double-click it.") + '\n' + path));
            if (path == chosen || !currentItem())
                setCurrentItem(entry);
            painter_.enqueue([this, path, size = iconSize() * 2](const Job::Link& link) {
                const Result<LoadedLevel> loaded = loadLevel(path);
                const QString name = loaded ? toQt(loaded->level.settings().name) : QString();
                const QImage picture = loaded ? prefabThumbnail(loaded->level, loaded->folder, size) : QImage();
                link.post([this, path, name, picture] { describe(path, name, picture); });
            });
        }
    }
}

void PrefabLibrary::describe(const QString& path, const QString& name, const QImage& picture) {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole) != path)
            continue;
        Thumbnail& thumbnail = thumbnails_[path];
        if (thumbnail.picture != picture)
            thumbnail = {picture, picture.isNull() ? themedIcon("kind-instance") : QPixmap::fromImage(picture)};
        item(row)->setIcon(thumbnail.icon);
        if (!name.isEmpty())
            item(row)->setText(name);
    }
}

} // namespace jw::inline panels
