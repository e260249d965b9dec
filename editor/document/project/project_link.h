#pragma once

#include "editor/document/fwd.h"
#include "game/hosts/qt/file_watch.h"
#include "game/level/edits/edit_builder.h"
#include "game/project/project_files.h"

namespace jw::inline document {

/// Keeps what a document inherits in step with the project that lists its file. That is no work of the designer's, and
/// none of it is in the level's file, so it makes no undo step and leaves the level unmodified.
class ProjectLink : public QObject {
    Q_OBJECT

public:
    /// The document's own, made and brought up to date on first use.
    static ProjectLink& of(Document& document);
    /// The file of its project; empty for a lone level.
    static QString projectPathOf(const Document& document);

    /// As it was last read; null for a lone level.
    const ProjectFile* project() const { return project_ ? &*project_ : nullptr; }
    /// Looks for the project again. One that is there but cannot be read stays as it was.
    void update();

private:
    explicit ProjectLink(Document& document);
    void follow();
    void take(const std::function<void(EditBuilder&)>& build);

    Document& document_;
    QString path_; ///< The document's, at the last update.
    std::optional<ProjectFile> project_;
    /// What becomes of the inherited objects that an undo brings back, once it has no project.
    enum class Parting : std::uint8_t { None, Kept, Dropped } parting_ = Parting::None;
    FileWatch* watch_ = nullptr;
};

} // namespace jw::inline document
