#pragma once

#include <QMap>
#include <QTemporaryDir>

#include <functional>

namespace jw::test {

/// What a process ended with. One that crashed or hung has the status -1.
struct Printed {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

/// What a process runs under.
struct Confinement {
    bool twoGigabytes = false; ///< Of address space.
    bool unprivileged = false; ///< Permissions hold for it, even if root runs the tests.
    QString shell{};           ///< Commands to run first, each ending in ";".
};

/// A temporary folder in which the real program runs, without a display.
class Workspace {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    void put(const QString& name, const QByteArray& bytes) const;
    /// A level of those objects.
    void putLevel(const QString& name, const QByteArray& objects) const;
    /// A small PNG of one colour.
    void putPicture(const QString& name, Qt::GlobalColor colour) const;
    QByteArray read(const QString& name) const;
    /// Every file under that folder, hidden ones too, by its path from the workspace.
    QMap<QString, QByteArray> files(const QString& folder = {}) const;

    Printed run(const QStringList& arguments, const Confinement& confinement = {}) const;
    /// For what only the editor does: runs `work` in a child of this process, and gives its result as the output.
    Printed runInChild(const std::function<QByteArray()>& work, const Confinement& confinement) const;

private:
    QTemporaryDir folder_;
};

} // namespace jw::test
