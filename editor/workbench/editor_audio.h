#pragma once

#include "editor/workbench/fwd.h"
#include "game/audio/soundtrack.h"
#include "game/hosts/qt/audio/desktop_audio.h"

namespace jw::inline workbench {

/// The editor's one output, which playtests and previews share, with its volumes and the action that mutes it.
class EditorAudio : public QObject {
    Q_OBJECT

public:
    /// The workbench's own, made on first use.
    static EditorAudio& of(Workbench& workbench);

    DesktopAudio& output() { return output_; }
    /// For a playtest, muted or not.
    Volumes playVolumes() const;
    /// A playtest has the music to itself.
    void setPlaying(bool playing);
    bool isPlaying() const { return playing_; }

    /// Previews are asked for, and so are heard while playtests are muted.
    void previewEffect(const QString& file, double volume);
    /// Loops until another is given; empty for none.
    void previewMusic(const QString& file, double volume);
    const QString& previewedMusic() const { return previewed_; }

signals:
    void volumesChanged();
    void previewChanged();

private:
    explicit EditorAudio(Workbench& workbench);
    Volumes volumes() const;
    QWidget* makePreferences();

    Workbench& workbench_;
    DesktopAudio output_;
    QString previewed_;
    bool playing_ = false;
};

} // namespace jw::inline workbench
