#pragma once

#include "game/level/problem.h"

#include <QFile>
#include <QTest>

#include <random>

namespace jw::test {

using Factory = std::unique_ptr<QObject> (*)();
/// Called by JW_TEST.
bool registerTest(const char* file, Factory factory);
/// Runs the test class that the first argument names; the other arguments are Qt Test's. If all passed but something
/// was skipped, the status is the one that CTest shows as a skip; with JW_NO_SKIPS set, that is a failure.
int runNamedTest(QStringList arguments);
/// Called by QSKIP.
void skipTest(const char* reason, const char* file, int line);
/// On the PATH.
bool isInstalled(const char* program);

/// A level from the XML that goes between the root's tags. Ends the test program if it cannot be read.
Level levelFrom(std::string_view objects, std::string_view rootAttributes = {});
/// A level from a file, likewise.
Level levelFromFile(const QString& path);
/// The codes of the problems, parted by spaces.
QString codesOf(const Problems& problems);

/// A path in the checkout.
QString sourcePath(const QString& relative);
/// A path in the folder "shared" beside the checkout, which holds other people's files and may be absent.
QString sharedPath(const QString& relative);
/// The program that this build made.
QString programPath();

QByteArray contentsOf(const QString& path);
void putFile(const QString& path, const QByteArray& bytes);

/// How many cases a seeded test tries: `quick`, or the number in the environment's JW_CASES for a long run.
int caseCount(int quick);

/// Seeded random values, the same with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}
    double real(double low, double high) { return low + (high - low) * static_cast<double>(engine_() >> 11) * 0x1p-53; }
    /// Both ends included.
    int integer(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(std::int64_t{high} - low + 1));
    }
    bool chance(double probability) { return real(0, 1) < probability; }
    template <class Range> auto pick(const Range& range) {
        return *(std::begin(range) + static_cast<std::ptrdiff_t>(engine_() % std::size(range)));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace jw::test

/// Ends a NAME_test.cpp, before its `#include "NAME_test.moc"`.
#define JW_TEST(Class)                                                                                                 \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        jw::test::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define JW_NEAR(actual, expected, tolerance)                                                                           \
    do {                                                                                                               \
        const double jwActual = (actual);                                                                              \
        const double jwExpected = (expected);                                                                          \
        QVERIFY2(std::abs(jwActual - jwExpected) <= (tolerance),                                                       \
                 qPrintable(QString(#actual " is %1, not %2").arg(jwActual, 0, 'g', 9).arg(jwExpected, 0, 'g', 9)));   \
    } while (false)

// Qt Test tells nobody of a skip, and ends as if the test had passed.
#undef QSKIP
#define QSKIP(reason) return jw::test::skipTest(reason, __FILE__, __LINE__)

/// Skips the test, saying so, where another project's program is not installed.
#define JW_NEED_PROGRAM(program)                                                                                       \
    do {                                                                                                               \
        if (!jw::test::isInstalled(program))                                                                           \
            QSKIP(qPrintable(QString("\"%1\" is not installed.").arg(program)));                                       \
    } while (false)

/// Skips the test, saying so, where the shared files are absent.
#define JW_NEED_SHARED(relative)                                                                                       \
    do {                                                                                                               \
        if (!QFile::exists(jw::test::sharedPath(relative)))                                                            \
            QSKIP("The folder \"shared\" beside the checkout does not have this test's files.");                       \
    } while (false)
