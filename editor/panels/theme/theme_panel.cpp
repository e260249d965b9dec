#include "editor/panels/theme/theme_panel.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/document/project/project_edits.h"
#include "editor/document/project/project_link.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/panels/sprites/sprite_dialogs.h"
#include "editor/panels/theme/slot_list.h"
#include "editor/panels/theme/sound_choice.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/editor_audio.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace jw::inline panels {
namespace {} // namespace

ThemePanel::ThemePanel(Workbench& workbench)
    : workbench_(workbench), tabs_(new QTabWidget), refresher_(*this, [this] {
          list().refresh();
          showControls();
      }) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(tabs_);
    tabs_->setObjectName("theme.tabs");
    tabs_->setAccessibleName(tr("Sounds and Looks"));
    tabs_->setDocumentMode(true);
    addList(Kind::Sound, tr("Sounds"));
    addList(Kind::Look, tr("Looks"));
    addControls();

    connect(tabs_, &QTabWidget::currentChanged, this, &ThemePanel::refreshSoon);
    connect(&workbench, &Workbench::documentSwitched, this, &ThemePanel::refreshSoon);
    connect(&workbench, &Workbench::documentSaved, this, &ThemePanel::refreshSoon);
    connect(&workbench.project(), &OpenProject::changed, this, &ThemePanel::refreshSoon);
    connect(&workbench.images(), &ImageStore::changed, this, &ThemePanel::refreshSoon);
    connect(&EditorAudio::of(workbench), &EditorAudio::previewChanged, this, &ThemePanel::refreshSoon);
    connect(&EditorAudio::of(workbench), &EditorAudio::volumesChanged, this, &ThemePanel::refreshSoon);
    connect(&workbench, &Workbench::levelChanged, this, [this](const Edit& edit) {
        if (std::ranges::any_of(edit.changes, [](const Change& one) {
                const Kind kind = (one.after ? one.after : one.before)->kind();
                return kind == Kind::Sound || kind == Kind::Look;
            }))
            refreshSoon();
    });
}

void ThemePanel::addList(Kind kind, const QString& title) {
    auto* added = new SlotList(workbench_, kind);
    added->setObjectName(kind == Kind::Sound ? "theme.sounds" : "theme.looks");
    added->setAccessibleName(title);
    tabs_->addTab(added, title);
    connect(added, &SlotList::currentItemChanged, this, &ThemePanel::showControls);
    connect(added, &SlotList::itemActivated, this, &ThemePanel::choose);
    connect(added, &SlotList::filesDropped, this, &ThemePanel::take);
    EditorAudio* audio = &EditorAudio::of(workbench_);
    connect(added, &SlotList::hiddenWithMusic, audio, [audio] { audio->previewMusic({}, 0); });
}

void ThemePanel::addControls() {
    auto* column = static_cast<QVBoxLayout*>(layout());
    const auto addButton = [this](QBoxLayout* into, const char* name, const QString& text, const QString& tooltip,
                                  const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        describeControl(*button, text, tooltip);
        connect(button, &QPushButton::clicked, this, run);
        into->addWidget(button);
        return button;
    };
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    addButton(buttons, "theme.choose", tr("Choose…"),
              tr("Asks for a file. Several effects take turns. You can also drop files on a row."),
              [this] { choose(); });
    silence_ = addButton(buttons, "theme.silence", tr("Silence"), tr("Plays nothing for this."), [this] {
        change(tr("Silence: %1"), [this](EditBuilder& edit) { slot().setFiles(edit, {std::string()}); });
    });
    adjust_ = addButton(buttons, "theme.adjust", tr("Adjust"),
                        tr("Shows the picture’s scale, frames and crop in the inspector."), [this] {
                            workbench_.document().select(slot().handlesIn(workbench_.document().level()));
                            workbench_.showDock("inspector");
                        });
    builtIn_ = addButton(buttons, "theme.builtIn", tr("Built-in"), tr("Goes back to Jumpwright’s own."), [this] {
        change(tr("Use the built-in: %1"), [this](EditBuilder& edit) { slot().useBuiltIn(edit, projectHasOne()); });
    });

    volume_ = new QSlider(Qt::Horizontal);
    volume_->setObjectName("theme.volume");
    describeControl(*volume_, tr("Volume"), tr("How loud this sound is in the game."));
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setTracking(false);
    connect(volume_, &QSlider::valueChanged, this, &ThemePanel::takeVolume);
    volumeRow_ = new QWidget;
    auto* line = new QHBoxLayout(volumeRow_);
    line->setContentsMargins(4, 2, 4, 2);
    line->addWidget(makePlainLabel(tr("Volume")));
    line->addWidget(volume_);
    column->addWidget(volumeRow_);

    share_ = addButton(column, "theme.share", tr("Share with the Project"),
                       tr("Gives it to every level that has none of its own."), [this] { share(); });
    yield_ = addButton(column, "theme.yield", tr("Use the Project’s"), tr("Gives up this level’s own."),
                       [this] { yield(); });
}

SlotList& ThemePanel::list() const { return *static_cast<SlotList*>(tabs_->currentWidget()); }

const ThemeSlot& ThemePanel::slot() const { return list().currentSlot(); }

bool ThemePanel::projectHasOne() const {
    const ProjectFile* project = ProjectLink::of(workbench_.document()).project();
    return project && !slot().handlesIn(project->project.shared).empty();
}

void ThemePanel::showControls() {
    const Level& level = workbench_.document().level();
    const bool sounds = slot().cue() != nullptr;
    const bool any = !slot().handlesIn(level).empty();
    const bool inherited = slot().isInheritedIn(level);
    silence_->setVisible(sounds);
    silence_->setEnabled(!slot().isSilentIn(level));
    adjust_->setVisible(!sounds);
    adjust_->setEnabled(!slot().filesIn(level).empty());
    builtIn_->setEnabled(any);
    volumeRow_->setVisible(sounds);
    volumeRow_->setEnabled(!slot().isSilentIn(level));
    if (const QSignalBlocker quiet(volume_); sounds)
        volume_->setValue(qRound(100 * std::clamp(slot().soundsIn(level).front().volume, 0.0, 1.0)));

    const bool listed = ProjectLink::of(workbench_.document()).project() != nullptr;
    share_->setVisible(listed);
    share_->setEnabled(any && !inherited);
    yield_->setVisible(listed);
    yield_->setEnabled(projectHasOne());
    yield_->setText(inherited ? tr("Remove from the Project") : tr("Use the Project’s"));
    describeControl(*yield_, yield_->text(),
                    inherited ? tr("Takes it from every level that has none of its own.")
                              : tr("Gives up this level’s own."));
}

void ThemePanel::change(const QString& label, const std::function<void(EditBuilder&)>& build) {
    workbench_.document().edit(label.arg(translated(slot().label())), build);
}

void ThemePanel::choose() {
    const QString title = translated(slot().label());
    if (slot().cue())
        take(askForSounds(workbench_, title, !slot().isMusic()));
    else if (const QString path = askForImage(window(), title, workbench_.document().folder()); !path.isEmpty())
        takePicture(path);
}

void ThemePanel::take(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    if (slot().role()) {
        takePicture(paths.front());
        return;
    }
    const bool music = slot().isMusic();
    if (const auto files = takeSoundsIn(workbench_, music ? paths.first(1) : paths, music); !files.empty())
        change(tr("Choose a sound: %1"), [&](EditBuilder& edit) { slot().setFiles(edit, files); });
}

void ThemePanel::takePicture(const QString& path) {
    const QString folder = workbench_.document().folder();
    ImageStore& images = workbench_.images();
    Sprite picture{.image = storedPath(folder, path)};
    if (const Result<QStringList> regions = hasRegions(picture.image) ? images.regionNames(path) : QStringList();
        regions && !regions->isEmpty()) {
        const std::optional<std::string> region =
            regions->size() == 1 ? regions->front().toStdString() : askForRegion(window(), images, folder, picture);
        if (!region)
            return;
        picture.region = *region;
    }
    if (const Result<QImage> first = images.frameImage(folder, picture, 0); !first) {
        workbench_.showBanner(Severity::Error, wordsWithPlace(first.problem()));
        return;
    }
    picture.fps = images.frameCount(folder, picture) > 1 ? 10 : 0;
    if (const std::optional<QStringList> used = offerToCopyArt(window(), workbench_.document(), {path})) {
        picture.image = storedPath(folder, used->front());
        change(tr("Choose a look: %1"), [&](EditBuilder& edit) { slot().setPicture(edit, picture); });
    }
}

void ThemePanel::takeVolume() {
    change(tr("Set the volume: %1"), [this](EditBuilder& edit) { slot().setVolume(edit, volume_->value() / 100.0); });
    if (!slot().isMusic())
        list().preview();
}

void ThemePanel::share() {
    Document& document = workbench_.document();
    tellIfProjectRefused(workbench_,
                         shareWithProject(workbench_.project(), document, slot().handlesIn(document.level())));
}

void ThemePanel::yield() {
    Document& document = workbench_.document();
    if (!slot().isInheritedIn(document.level())) {
        useProjects(document, slot().handlesIn(document.level()));
        return;
    }
    workbench_.project().follow(document);
    tellIfProjectRefused(workbench_, workbench_.project().edit(tr("Remove from the Project"), [this](Project& project) {
        EditBuilder edit(project.shared);
        for (const Handle handle : slot().handlesIn(project.shared))
            edit.remove(handle);
        project.shared.apply(edit.finish());
    }));
}

} // namespace jw::inline panels
