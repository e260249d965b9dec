#pragma once

#include "game/level/edits/edit_builder.h"

#include <QObject>

namespace jw::inline document {

/// An open level: its history, its selection and its file. Every change to it is an Edit that passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `folder` is what the level's paths are relative to; `path` is empty for an untitled level.
    explicit Document(Level level = {}, QString path = {}, QString folder = {}, QObject* parent = nullptr);
    ~Document() override;

    /// As it is now, with the gesture under way. Copy it for a snapshot.
    const Level& level() const { return level_; }
    /// Rises with every change, so that background work can tell whether its result is still current.
    quint64 revision() const { return revision_; }

    /// Applies an edit to level() as one undo step, after committing any gesture. An empty edit is no step.
    void apply(const QString& label, Edit edit);
    /// Cancels any gesture, builds an edit and applies it.
    void edit(const QString& label, const std::function<void(EditBuilder&)>& build);
    /// Cancels any gesture, and applies an edit to base() that comes from a file and is not to be amended.
    void replace(const QString& label, Edit edit);
    /// The same for one that only follows a linked file, and so holds no work of the designer's.
    void follow(const QString& label, Edit edit);
    /// Changes an object in the level and in every step, as if it had always been so. No gesture may be under way.
    void rewriteEverywhere(Handle handle, const std::function<Object(const Object&)>& rewrite);
    /// Applies an edit that follows the project. It makes no step, and is in no file. No gesture may be under way.
    void inherit(const Edit& edit);
    /// Gives each path the one that `replace` has for it, in the level and in every step.
    void rewritePaths(const std::function<std::string(const std::string& stored)>& replace);

    /// The level as it was before the gesture under way; level() if there is none.
    const Level& base() const { return base_ ? *base_ : level_; }
    /// Shows an edit to base() in place of the last one shown. The first call starts a gesture.
    void preview(Edit edit);
    /// Ends the gesture as one undo step.
    void commit(const QString& label);
    /// Ends the gesture and leaves no trace of it.
    void cancel();
    bool inGesture() const { return base_.has_value(); }

    /// Gives an edit to follow each of the designer's in the same step, as prefabs do to note overrides. `level` is
    /// without the designer's edit.
    using Amender = std::function<Edit(const Level& level, const Edit& edit)>;
    void setAmender(Amender amender) { amender_ = std::move(amender); }

    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < steps_.size(); }
    void undo();
    void redo();
    std::size_t stepCount() const { return steps_.size(); }
    /// How many of the steps are applied.
    std::size_t stepsDone() const { return done_; }
    const QString& stepLabel(std::size_t index) const { return steps_[index].label; }
    void goToStep(std::size_t done);

    /// In ascending order of handle. A selected group stands for all that it holds.
    const Handles& selection() const { return selection_; }
    bool isSelected(Handle handle) const;
    void select(Handles handles);
    /// The id of the layer that new objects go to; empty for none.
    const std::string& activeLayer() const { return activeLayer_; }
    void setActiveLayer(std::string id);

    const QString& path() const { return path_; }
    const QString& folder() const { return folder_; }
    /// The files that it was imported from, which no save or export replaces.
    const QStringList& importedFiles() const { return importedFiles_; }
    void setImportedFiles(QStringList files) { importedFiles_ = std::move(files); }
    /// The file's name, or what an untitled level is called.
    QString title() const;
    void setUntitledName(QString name);
    bool isModified() const { return fileLost_ || saved_ != done_; }
    /// Whether reading its file again would lose work of the designer's.
    bool hasOwnChanges() const;
    /// While its file is gone or cannot be read, it counts as modified.
    void setFileLost(bool lost);
    /// What versionOfFile() gave for the file that its changes are made to.
    const QString& fileVersion() const { return fileVersion_; }
    void setFileVersion(QString version) { fileVersion_ = std::move(version); }
    /// For a folder that has moved with all in it: the paths stay as they are.
    void setFolder(QString folder);
    /// For a level that is in no file as it stands, such as a recovered one.
    void markModified();
    /// Notes that the level now stands in that file. If the folder is another, the paths in the level and in its
    /// history are rewritten to name the same files.
    void markSaved(const QString& path);
    /// The same for a file that has moved there, so that unsaved changes stay unsaved.
    void moveTo(const QString& path);

signals:
    /// level() has changed by this edit: a step, an undo, or a gesture's move. Slots must not edit in turn.
    void changed(const jw::Edit& edit);
    /// A new step, which level() has already; not an undo, a redo or a gesture's move. Slots must not edit in turn.
    void stepMade(const jw::Edit& edit);
    /// A step was made, undone or redone, or a gesture ended.
    void historyChanged();
    void selectionChanged();
    void activeLayerChanged();
    /// The path, the title or the modified mark.
    void fileChanged();
    /// Every path is about to be rewritten for another folder.
    void aboutToRebase(const QString& fromFolder, const QString& toFolder);

private:
    struct Step {
        QString label;
        Edit edit;
        Handles selectionBefore;
        bool followsFile = false;
    };
    void show(const Edit& edit);
    void relocate(const QString& path);
    void record(const QString& label, Edit edit, Handles selectionBefore);
    void afterHistoryMoved();

    Level level_;
    std::optional<Level> base_;
    Edit previewed_;
    Handles selectionBeforeGesture_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_ = 0;
    bool announcedModified_ = false;
    quint64 revision_ = 0;
    Amender amender_;
    Handles selection_;
    std::string activeLayer_;
    QString path_;
    QString folder_;
    QString fileVersion_;
    bool fileLost_ = false;
    QString untitledName_;
    QStringList importedFiles_;
};

} // namespace jw::inline document
