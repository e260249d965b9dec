#pragma once

#include "editor/document/type_merge.h"
#include "game/level/problem.h"

#include <QObject>

#include <map>

namespace jw::inline document {

class Document;

/// Keeps a document's shared entity types and their libraries in step, in both directions. It knows what each library
/// last held, so whatever a type has besides is this user's change, and nothing else is ever written to a library.
/// Other people's changes go into every step of the history, so no undo takes them back.
class LinkedTypes : public QObject {
    Q_OBJECT

public:
    /// The document's own. On first use its types are taken to have no changes.
    static LinkedTypes& of(Document& document);

    /// Takes in what has changed in the libraries. No gesture may be under way.
    void update();
    /// To be told of each of the designer's edits: only they can add a type to a library.
    void noteLinksMade(const Edit& edit);

    /// What the user's changes are counted from, for each type where that is beyond dispute.
    Level ancestors() const;
    /// Counts changes from these, up to the next update(). Where a type has none and differs from its library, that is
    /// a conflict.
    void countChangesFrom(const Level& ancestors);
    /// Makes the document equal `level`, as an undo step, and brings its types up to date. A level that comes from its
    /// file is its own `ancestors`.
    void replaceLevel(const QString& label, const Level& level, const Level& ancestors);

    /// Parts that the user has changed, and someone else has changed otherwise.
    std::map<Handle, TypeParts> conflicts() const;
    /// The library's version of a type that has a conflict.
    const Object& theirVersion(Handle handle) const { return *links_.at(keyOf(handle)).ancestor; }
    /// Settles them all. Taking theirs is an undo step.
    void keepMine();
    void takeTheirs();

    /// Links the types that have no library to that one, as an undo step, and writes them there.
    Failure share(const QString& library);
    /// Merges the user's changes into the libraries. Returns a problem for each that cannot take them.
    Problems publish();
    /// Whether there are changes that the level would lose to a library if it were opened again.
    bool hasUnpublishedChanges() const;

private:
    explicit LinkedTypes(Document& document);

    struct Link {
        std::optional<Object> ancestor; ///< Nothing if it is unknown.
        TypeParts contested{};
        bool inLibrary = false;
        bool mayAdd = false;             ///< The user has asked for it to be put there.
        std::optional<Object> removed{}; ///< The type as it was when it last left the level.
    };
    using Key = std::pair<Handle, std::string>;
    Key keyOf(Handle handle) const;
    void noteArrival(Handle handle);
    void follow(Handle handle, const Object& theirs);
    TypeParts conflictOf(Handle handle) const;
    bool isChanged(Handle handle) const;
    Failure publishTo(const QString& library, const Handles& types);

    Document& document_;
    std::map<Key, Link> links_; ///< Every link that the history has had, the library being as the level stores it.
};

} // namespace jw::inline document
