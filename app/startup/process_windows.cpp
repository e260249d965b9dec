#include "app/startup/process.h"

#include <QByteArray>

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

#ifdef __MINGW32__
/// No shell of Windows expands "*.jwl", so MinGW's start-up code is asked to.
extern "C" {
int _dowildcard = -1;
}
#endif

namespace jw::inline startup {

void prepareProcess() {
    // MinGW frees a thread's variables before it runs their destructors, and this feature of Qt's has one.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");

    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(before);
    });
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0 && !_isatty(_fileno(stream)))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

bool hasDisplay() { return true; }

} // namespace jw::inline startup
