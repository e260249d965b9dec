#include "tests/app/commands/workspace.h"

#include "tests/support/testing.h"

#include <QDirIterator>
#include <QImage>
#include <QProcess>
#include <QTemporaryFile>

#include <array>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace jw::test {
namespace {

/// Root stays root, since no other user may be able to reach the build, but gives up its capabilities.
bool dropPrivileges() {
    if (geteuid() != 0)
        return true;
    // Or the next program that it starts would have them again.
    for (const int capability : {CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH})
        if (prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) != 0)
            return false;
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    return syscall(SYS_capset, &header, none.data()) == 0;
}

void confineThisProcess(const Confinement& confinement) {
    const rlimit cap{rlim_t{2} << 30, rlim_t{2} << 30};
    if ((confinement.twoGigabytes && setrlimit(RLIMIT_AS, &cap) != 0) ||
        (confinement.unprivileged && !dropPrivileges()))
        _exit(125);
}

} // namespace

void Workspace::put(const QString& name, const QByteArray& bytes) const { putFile(path(name), bytes); }

QByteArray Workspace::read(const QString& name) const { return contentsOf(path(name)); }

void Workspace::putLevel(const QString& name, const QByteArray& objects) const {
    put(name, "<level version='1'>" + objects + "</level>");
}

void Workspace::putPicture(const QString& name, Qt::GlobalColor colour) const {
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(colour);
    put(name, {});
    picture.save(path(name), "PNG");
}

QMap<QString, QByteArray> Workspace::files(const QString& folder) const {
    QMap<QString, QByteArray> found;
    for (QDirIterator it(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
        const QString file = it.next();
        found[QDir(path()).relativeFilePath(file)] = contentsOf(file);
    }
    return found;
}

Printed Workspace::run(const QStringList& arguments, const Confinement& confinement) const {
    QProcess process;
    process.setWorkingDirectory(path());
    process.setChildProcessModifier([&confinement] { confineThisProcess(confinement); });
    const QString script =
        "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_RUNTIME_DIR; " + confinement.shell + " exec \"$0\" \"$@\"";
    process.start("bash", QStringList{"-c", script, programPath()} + arguments);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Printed Workspace::runInChild(const std::function<QByteArray()>& work, const Confinement& confinement) const {
    QTemporaryFile result;
    const pid_t child = result.open() ? fork() : -1;
    if (child == 0) {
        confineThisProcess(confinement);
        alarm(600);
        _exit(chdir(qPrintable(path())) == 0 && result.write(work()) >= 0 && result.flush() ? 0 : 125);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status))
        return {};
    return {WEXITSTATUS(status), contentsOf(result.fileName()), {}};
}

} // namespace jw::test
