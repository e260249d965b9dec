#pragma once

#include "game/level/problem.h"

#include <QObject>

namespace jw::inline document {

class Document;

/// Keeps a document's problems current. A small edit rechecks only what it can affect; a large one is checked on
/// another thread.
class ProblemTracker : public QObject {
    Q_OBJECT

public:
    /// The document's tracker, made on first use.
    static ProblemTracker& of(Document& document);
    ~ProblemTracker() override;

    /// Errors first, then in the order of the file; those that others reported come last.
    const Problems& problems() const;
    /// False while a check is under way, when problems() has only what others reported.
    bool isCurrent() const;
    /// Replaces what that source, such as "import" or "survey", last reported.
    void report(const QString& source, Problems problems);
    Problems reportedBy(const QString& source) const;
    /// Gives a fix to the problems with that code, where mending takes more than a validator has, such as a dialog.
    using FixMaker = std::function<Fix(const Problem&)>;
    void offerFix(const std::string& code, FixMaker make);
    /// Checks everything again, as after files have changed on disk.
    void recheck();

signals:
    /// problems() may be another list.
    void changed();
    /// A check on another thread has ended, whether or not it found anything.
    void checked();

private:
    explicit ProblemTracker(Document& document);
    void follow(const Edit& edit);
    void announce();

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jw::inline document
