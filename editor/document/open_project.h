#pragma once

#include "editor/document/fwd.h"
#include "editor/document/project/file_rewrites.h"
#include "game/hosts/qt/file_watch.h"
#include "game/level/edits/edit_builder.h"
#include "game/project/game_source.h"

#include <QColor>

namespace jw::inline document {

/// What a change to the project does to one of its levels: to its file, and to its tab if it has one. Each function is
/// used on both, so it finds its objects by id, and does nothing where they are not. The files are written in the order
/// of the tasks, and the other way round for an undo, so a task goes before those that rely on it.
struct LevelTask {
    QString path;
    std::function<void(EditBuilder&)> apply;
    std::function<void(EditBuilder&)> revert;
};

/// What is known of whether a level can be won.
struct LevelBadge {
    QString icon; ///< A file of resources/icons; empty for no badge.
    QColor colour;
    QString words;
    int order = 0;   ///< Its place in the order in which the world opens, from 1; 0 for none.
    QString gains{}; ///< What the player takes out of it.
    bool operator==(const LevelBadge&) const = default;
};

/// The project that the window shows: the one last opened, or the one that lists the current level. Each change to it
/// is written at once, whole or not at all, and is a step of a history of its own. Paths are absolute.
class OpenProject : public QObject {
    Q_OBJECT

public:
    explicit OpenProject(std::function<std::vector<Document*>()> documents);

    /// Null while none is open.
    const ProjectFile* file() const { return file_ ? &*file_ : nullptr; }
    /// It finishes a move that was cut short, if it can.
    Failure open(const QString& path);
    void close();
    /// To be told of each document as it opens.
    void adopt(Document& document);
    /// Opens the project that lists it, if there is one.
    void follow(Document& document);
    /// Why its file cannot be read at present. It stays as it last was, and takes no changes.
    const Failure& trouble() const { return trouble_; }

    /// The whole game as it is now, with the unsaved changes of its open levels. One must be open.
    GameSource game() const;
    /// The same for the game that starts in that level, be it listed, lone or untitled. It is not `whole`.
    GameSource gameOf(Document& document) const;
    /// The open level that stands in that file, or null.
    Document* documentIn(const QString& path) const;
    std::vector<Document*> documents() const { return documents_(); }

    /// Each is one step. One must be open.
    Failure edit(const QString& label, const std::function<void(Project&)>& change, std::vector<LevelTask> tasks = {});
    /// Mends every reference to the file, on disk and in the open levels.
    Failure moveFile(const QString& from, const QString& to);

    /// Empty if there is no such step.
    QString undoLabel() const { return done_ > 0 ? steps_[done_ - 1].label : QString(); }
    QString redoLabel() const { return done_ < steps_.size() ? steps_[done_].label : QString(); }
    Failure undo();
    Failure redo();
    /// While the user works in its panel or on its map, Undo and Redo are the project's.
    bool takesUndo() const { return takesUndo_ && file_; }
    void setTakesUndo(bool takes);

    /// For the Project panel and the world map. A level loses its badge when it or what it inherits changes.
    void setBadge(const QString& level, const LevelBadge& badge);
    LevelBadge badge(const QString& level) const;

signals:
    /// Another project is open, or none, or this one has changed, here or on disk.
    void changed();
    /// A level's tab has changed, or has closed.
    void levelChanged(const QString& path);
    void historyChanged();
    void badgeChanged();

private:
    struct Step {
        QString label;
        Project before;
        Project after;
        std::vector<LevelTask> tasks;
        std::optional<FileMove> move;
    };
    Failure record(Step step);
    Failure take(const Step& step, bool back);
    Failure finishMove();
    void moveInDocuments(const FileMove& move);
    void readAgain();
    void become(ProjectFile file);
    GameSource withUnsaved(GameSource game) const;

    std::function<std::vector<Document*>()> documents_;
    std::optional<ProjectFile> file_;
    QString version_;
    Failure trouble_;
    FileWatch watch_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    bool takesUndo_ = false;
    std::map<QString, LevelBadge> badges_;
};

} // namespace jw::inline document
