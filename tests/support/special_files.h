#pragma once

#include "tests/support/testing.h"

#include <QDir>

#ifndef Q_OS_WIN
#include <sys/stat.h>
#endif

namespace jw::test {

/// What hangs whoever reads it as a file. On Windows no pipe lies among the files, so there it is a folder.
inline bool makePipe(const QString& path) {
#ifdef Q_OS_WIN
    return QDir().mkdir(path);
#else
    return mkfifo(qPrintable(path), 0600) == 0;
#endif
}

} // namespace jw::test

/// Skips the rest of the test, saying so, where a user cannot make symbolic links.
#define JW_NEED_LINKS()                                                                                                \
    do {                                                                                                               \
        if (QSysInfo::kernelType() == "winnt")                                                                         \
            QSKIP("Windows lets only an administrator make symbolic links.");                                          \
    } while (false)
