#include "editor/panels/theme/slot_list.h"

#include "editor/document/document.h"
#include "editor/formats/level_files.h"
#include "editor/panels/theme/look_thumbnail.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dragged_files.h"
#include "editor/workbench/editor_audio.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/audio/sound_files.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QTimer>
#include <QToolButton>

namespace jw::inline panels {
namespace {

enum SlotColumn { SlotSample, SlotName, SlotSource };
constexpr QSize slotThumbnail{32, 32};

} // namespace

SlotList::SlotList(Workbench& workbench, Kind kind)
    : workbench_(workbench), kind_(kind), rows_(ThemeSlot::allOf(kind)) {
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setAcceptDrops(true);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(SlotSample, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(SlotName, QHeaderView::ResizeToContents);
    if (kind == Kind::Look)
        setIconSize(slotThumbnail);
}

const ThemeSlot& SlotList::currentSlot() const {
    return rows_[static_cast<std::size_t>(std::max(currentIndex().row(), 0))];
}

void SlotList::addRows() {
    for (const ThemeSlot& slot : rows_) {
        auto* row = new QTreeWidgetItem(this, {QString(), translated(slot.label())});
        if (!slot.cue())
            continue;
        QToolButton* play = makeIconButton("play", tr("Listen: %1").arg(row->text(SlotName)));
        play->setFocusPolicy(Qt::NoFocus);
        setItemWidget(row, SlotSample, play);
        connect(play, &QToolButton::clicked, this, [this, row] {
            setCurrentItem(row);
            preview();
        });
    }
    setCurrentItem(topLevelItem(0));
}

void SlotList::refresh() {
    if (topLevelItemCount() == 0)
        addRows();
    const Document& document = workbench_.document();
    // Music that is being listened to follows the level.
    if (EditorAudio& audio = EditorAudio::of(workbench_); previewed_ && !audio.previewedMusic().isEmpty()) {
        const Sound music = previewed_->soundsIn(document.level()).front();
        audio.previewMusic(music.file.empty() ? QString() : resolvePath(document.folder(), music.file), music.volume);
    }
    for (int i = 0; i < topLevelItemCount(); ++i)
        showRow(*topLevelItem(i), rows_[static_cast<std::size_t>(i)]);
}

void SlotList::showRow(QTreeWidgetItem& row, const ThemeSlot& slot) {
    const Document& document = workbench_.document();
    const Level& level = document.level();
    QStringList names;
    QStringList details;
    for (const std::string& file : slot.filesIn(level)) {
        names << toQt(fileNameOf(file));
        details << toQt(file);
    }
    bool faulty = false;
    for (const Handle handle : slot.handlesIn(level)) {
        for (const Problem& problem : fileProblems(level, handle, document.folder())) {
            details << translated(problem.message);
            faulty = true;
        }
    }
    const bool silent = slot.isSilentIn(level);
    const bool untouched = slot.handlesIn(level).empty();
    QString source = !names.isEmpty() ? names.join(", ")
                     : !silent        ? tr("Built-in")
                     : untouched      ? tr("None")
                                      : tr("Silent");
    if (const double volume = slot.cue() && !silent ? slot.soundsIn(level).front().volume : 1; volume != 1)
        source = tr("%1, %2%").arg(source, QString::number(std::round(100 * volume)));
    row.setText(SlotSource, slot.isInheritedIn(level) ? tr("%1 (project)").arg(source) : source);
    row.setToolTip(SlotSource, details.isEmpty() ? QString() : plainTooltip(details.join('\n')));
    row.setIcon(SlotSource, faulty ? QIcon(severityIcon(Severity::Warning).pixmap(16)) : QIcon());
    row.setData(SlotSource, Qt::ForegroundRole,
                untouched ? QVariant::fromValue(palette().placeholderText()) : QVariant());

    if (slot.role()) {
        row.setIcon(SlotSample, QPixmap::fromImage(lookThumbnail(*slot.role(), level, document.folder(),
                                                                 workbench_.images(), slotThumbnail * 2)));
    } else {
        const EditorAudio& audio = EditorAudio::of(workbench_);
        auto* play = static_cast<QToolButton*>(itemWidget(&row, SlotSample));
        play->setIcon(themedIcon(&slot == previewed_ && !audio.previewedMusic().isEmpty() ? "stop" : "play"));
        play->setEnabled(!silent && !(slot.isMusic() && audio.isPlaying()));
    }
}

void SlotList::preview() {
    const Document& document = workbench_.document();
    const ThemeSlot& slot = currentSlot();
    const std::vector<Sound> sounds = slot.soundsIn(document.level());
    const Sound& sound = sounds[slot.isMusic() ? 0 : turn_++ % sounds.size()];
    if (sound.file.empty())
        return;
    const QString file = resolvePath(document.folder(), sound.file);
    EditorAudio& audio = EditorAudio::of(workbench_);
    if (slot.isMusic()) {
        const bool stops = std::exchange(previewed_, &slot) == &slot && !audio.previewedMusic().isEmpty();
        audio.previewMusic(stops ? QString() : file, sound.volume);
        refresh();
    } else {
        audio.previewEffect(file, sound.volume);
    }
}

QStringList SlotList::filesOf(const QDropEvent& event) const {
    return draggedFiles(*event.mimeData(), kind_ == Kind::Sound ? isSoundPath : isArtPath);
}

void SlotList::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(!filesOf(*event).isEmpty()); }

void SlotList::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidgetItem* row = itemAt(event->position().toPoint());
    if (row)
        setCurrentItem(row);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(row != nullptr);
}

void SlotList::dropEvent(QDropEvent* event) {
    QTreeWidgetItem* row = itemAt(event->position().toPoint());
    if (!row)
        return;
    setCurrentItem(row);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // After the drag has ended, since a question may follow.
    QTimer::singleShot(0, this, [this, paths = filesOf(*event)] { emit filesDropped(paths); });
}

void SlotList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && kind_ == Kind::Sound)
        preview();
    else
        QTreeWidget::keyPressEvent(event);
}

void SlotList::hideEvent(QHideEvent* event) {
    if (std::exchange(previewed_, nullptr))
        emit hiddenWithMusic();
    QTreeWidget::hideEvent(event);
}

} // namespace jw::inline panels
