#include "editor/workbench/editor_audio.h"

#include "editor/workbench/actions.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"
#include "game/audio/cues.h"
#include "game/hosts/qt/words.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QSettings>
#include <QSlider>

namespace jw::inline workbench {
namespace {

constexpr const char* mutedSetting = "sound/muted";

int savedPercent(const QSettings& settings, const QString& volume) {
    return std::clamp(settings.value("sound/" + volume, 100).toInt(), 0, 100);
}

} // namespace

EditorAudio& EditorAudio::of(Workbench& workbench) {
    auto* audio = workbench.findChild<EditorAudio*>({}, Qt::FindDirectChildrenOnly);
    return audio ? *audio : *new EditorAudio(workbench);
}

EditorAudio::EditorAudio(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    QAction* mute = workbench.actions().add({.id = "play.mute",
                                             .text = tr("Mute"),
                                             .tooltip = tr("Plays without music and effects."),
                                             .menu = Menu::Play,
                                             .section = 40,
                                             .icon = "mute",
                                             .checkable = true,
                                             .duringPlay = true},
                                            [this] { emit volumesChanged(); });
    mute->setChecked(workbench.settings().value(mutedSetting).toBool());
    connect(mute, &QAction::toggled, this, [this](bool on) { workbench_.settings().setValue(mutedSetting, on); });
    workbench.addPreferencesPage(tr("Sound"), [this] { return makePreferences(); });
}

Volumes EditorAudio::volumes() const {
    const auto share = [this](const char* volume) { return savedPercent(workbench_.settings(), volume) / 100.0; };
    return {share("master"), share("music"), share("effects")};
}

Volumes EditorAudio::playVolumes() const {
    return workbench_.settings().value(mutedSetting).toBool() ? Volumes{.master = 0} : volumes();
}

void EditorAudio::setPlaying(bool playing) {
    if (playing && !previewed_.isEmpty())
        output_.stop();
    previewed_.clear();
    playing_ = playing;
    emit previewChanged();
}

void EditorAudio::previewEffect(const QString& file, double volume) {
    if (!playing_)
        output_.stopEffects();
    output_.playEffect(file.toStdString(), volume * volumes().master * volumes().effects, 0);
}

void EditorAudio::previewMusic(const QString& file, double volume) {
    const double gain = volume * volumes().master * volumes().music;
    if (playing_)
        return;
    if (file == previewed_) {
        output_.setMusicGain(gain);
        return;
    }
    previewed_ = file;
    output_.playMusic(file.toStdString(), gain);
    emit previewChanged();
}

QWidget* EditorAudio::makePreferences() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const auto addSlider = [this, form](const QString& volume, const QString& label, const QString& tooltip) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName("volume." + volume);
        describeControl(*slider, label, tooltip);
        slider->setRange(0, 100);
        slider->setValue(savedPercent(workbench_.settings(), volume));
        connect(slider, &QSlider::valueChanged, this, [this, volume](int percent) {
            workbench_.settings().setValue("sound/" + volume, percent);
            emit volumesChanged();
        });
        if (volume != "music")
            connect(slider, &QSlider::sliderReleased, this,
                    [this] { previewEffect(toQt(builtInSound(SoundCue::Pickup)), 1); });
        form->addRow(label, slider);
    };
    addSlider("master", tr("Volume"), tr("Of all that the editor plays."));
    addSlider("music", tr("Music"), tr("Of the music in the editor. A game has options of its own."));
    addSlider("effects", tr("Effects"), tr("Of the effects in the editor. A game has options of its own."));

    QAction* mute = workbench_.actions().find("play.mute");
    auto* muted = new QCheckBox(tr("Mute playtests"));
    describeControl(*muted, muted->text(), tr("Plays without music and effects."));
    muted->setChecked(mute->isChecked());
    connect(muted, &QCheckBox::clicked, mute, &QAction::trigger);
    connect(mute, &QAction::toggled, muted, &QCheckBox::setChecked);
    form->addRow(QString(), muted);
    return page;
}

} // namespace jw::inline workbench
