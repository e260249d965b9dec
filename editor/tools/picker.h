#pragma once

#include "editor/document/fwd.h"
#include "game/draw/scene.h"

#include <QObject>

#include <functional>
#include <map>

namespace jw::inline tools {

/// Finds a document's objects by place. An edit costs it as much as the edit is large.
class Picker : public QObject {
    Q_OBJECT

public:
    /// Made at the first call, which must come before anything that may paint follows the document: a scene that has
    /// not heard of an edit names objects that are gone.
    static const Picker& of(Document& document);

    const Scene& scene() const { return scene_; }
    /// Neither hidden nor locked.
    bool isOpen(Handle handle) const { return !scene_.isHidden(handle) && !scene_.isLocked(handle); }

    /// What lies at or within `reach` of the point, topmost first, without what is hidden or locked.
    Handles at(Vec2 point, double reach) const;
    /// The topmost of those that `wanted` accepts, or Handle::None.
    Handle topmost(Vec2 point, double reach, const std::function<bool(const Object&)>& wanted) const;
    /// The same, for a link by id: of several objects with one id, only the one that the id leads to.
    Handle topmostNamed(Vec2 point, double reach, const std::function<bool(const Object&)>& wanted) const;
    /// What a click on the object selects: the outermost group round it that the selection is not already inside.
    Handle choice(Handle object) const;
    /// The choices of the objects that lie wholly inside the area, or with `touching` that meet it.
    Handles inArea(const Bounds& area, bool touching) const;
    /// Everything that can be picked, with groups as wholes.
    Handles all() const;
    /// The objects that are not hidden and whose paths, wires or hitboxes may show in the area.
    Handles markedNear(const Bounds& area) const;
    /// Of all that is not hidden, with the paths.
    Bounds bounds() const;

    struct Selected {
        Handles roots;   ///< The selection without what is hidden or locked.
        Handles objects; ///< The same, with contents in place of containers.
        Bounds bounds;
    };
    const Selected& selected() const;

private:
    explicit Picker(Document& document);
    void follow(const Edit& edit);
    void measure(Handle handle);
    Bounds exactBounds(const Handles& objects) const;

    Document& document_;
    Scene scene_;
    std::map<Handle, Bounds> marked_;
    mutable std::optional<Selected> selected_;
    mutable quint64 selectedRevision_ = 0;
    mutable Handles selectedFrom_;
};

} // namespace jw::inline tools
