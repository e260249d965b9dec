#pragma once

#include "editor/document/dropped_members.h"
#include "game/hosts/qt/file_watch.h"
#include "game/level/fwd.h"
#include "game/project/prefab_files.h"

namespace jw::inline document {

class Document;

/// Keeps a document's prefab instances in step with their files, each update being an undo step, and notes the
/// designer's overrides. It also tells LinkedTypes when a library changes.
class LinkedFiles : public QObject {
    Q_OBJECT

public:
    /// The document's own, made and brought up to date on first use.
    static LinkedFiles& of(Document& document);

    /// Each is one undo step. `instead` is removed in the same step, and the instance goes where that was.
    Failure place(const QString& prefab, Vec2 position, std::span<const Handle> instead = {});
    Failure revert(std::span<const Handle> instances);
    void detach(std::span<const Handle> instances);
    /// Reads the files again.
    void update();

private:
    explicit LinkedFiles(Document& document);
    /// An edit of ours, in which nothing is the designer's override.
    void editAsPrefab(const QString& label, const std::function<void(EditBuilder&)>& build);
    void watchFiles();

    Document& document_;
    QString folder_; ///< From which the watched files were found.
    PrefabFiles prefabs_;
    DroppedMembers dropped_;
    FileWatch watch_;
    bool linksChanged_ = false;
    bool updateWaits_ = false;
};

} // namespace jw::inline document
