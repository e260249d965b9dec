#include "tests/editor/soak/repeatable.h"

#include "game/level/edits/references.h"

#include <QClipboard>
#include <QDir>
#include <QEventLoop>
#include <QGuiApplication>
#include <QHashFunctions>
#include <QStandardPaths>
#include <QTimer>

#include <csignal>
#include <ctime>
#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace jw::test {
namespace {

/// Qt's timers look at the clock too, but never this often in one turn of the event loop.
constexpr int freeLooks = 500;

thread_local bool clockIsDriven = false;
std::chrono::nanoseconds drivenTime = std::chrono::hours(1);
int looksThisTurn = 0;
std::chrono::microseconds timeOfLook{1000};

/// Before main(), which makes the application.
[[maybe_unused]] const bool cutOff = [] {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_NO_GLIB", "1");
    QHashSeed::setDeterministicGlobalSeed();
    return clockIsDriven = true;
}();

QtMessageHandler usualHandler = nullptr;

void dropPlatformComplaints(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith("This plugin does not support"))
        usualHandler(type, context, text);
}

} // namespace

Repeatable::~Repeatable() { qInstallMessageHandler(usualHandler); }

Repeatable::Repeatable(std::uint64_t seed) {
    usualHandler = qInstallMessageHandler(dropPlatformComplaints);
    seedRandomIds(seed);
    QGuiApplication::clipboard()->clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
    passTime(std::chrono::seconds(1));
    // Qt rounds its coarse timers to fractions of a second.
    drivenTime = std::chrono::ceil<std::chrono::seconds>(drivenTime);
}

void passTime(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

TimeToThink::TimeToThink() { timeOfLook /= 100; }
TimeToThink::~TimeToThink() { timeOfLook *= 100; }

MachineLoad::MachineLoad() {
    while (spinners_.size() < processorCount())
        spinners_.emplace_back([](const Cancelled& cancelled) {
            while (!cancelled()) {
            }
        });
}

} // namespace jw::test

// Qt has no way to be given a clock, so these two stand in for the C library's throughout the program.

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    using namespace jw::test;
    if (!clockIsDriven || clock != CLOCK_MONOTONIC)
        return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    if (++looksThisTurn > freeLooks)
        drivenTime += timeOfLook;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(drivenTime);
    *time = {seconds.count(), (drivenTime - seconds).count()};
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int ppoll(pollfd* files, nfds_t count, const timespec* timeout, const sigset_t* signalMask) {
    using namespace jw::test;
    const bool skips = clockIsDriven && timeout;
    timespec waited = timeout && !skips ? *timeout : timespec{};
    const auto ready =
        static_cast<int>(syscall(SYS_ppoll, files, count, timeout ? &waited : nullptr, signalMask, _NSIG / 8));
    if (clockIsDriven)
        looksThisTurn = 0;
    if (skips && ready == 0)
        drivenTime += std::chrono::seconds(timeout->tv_sec) + std::chrono::nanoseconds(timeout->tv_nsec);
    return ready;
}
