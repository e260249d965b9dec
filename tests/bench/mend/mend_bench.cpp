#include "game/solver/mend/mend.h"
#include "tests/bench/support/bench.h"
#include "tests/game/solver/course.h"

#include <iostream>

/// JW_CASES sets the number of courses. A mend's time includes finding out that the course needs one.
int main() {
    using namespace jw;
    const int courses = test::caseCount(100);
    std::vector<double> mends;
    std::vector<double> routes;
    int mended = 0;
    for (int seed = 0; seed < courses; ++seed) {
        const Level whole = test::makeCourse(static_cast<std::uint64_t>(seed));
        const Level broken = test::makeCourse(static_cast<std::uint64_t>(seed), {.broken = true});
        bool found = false;
        routes.push_back(bench::timeOnce([&] { static_cast<void>(findRoute(whole, {{10}})); }));
        mends.push_back(
            bench::timeOnce([&] { found = !findMends(broken, {.limits = {10}, .most = 1})->offers.empty(); }));
        mended += found ? 1 : 0;
        if (!found)
            std::cerr << "broken course " << seed << ": no mend\n";
    }
    bench::countRow("mends found on " + std::to_string(courses) + " broken courses", 100.0 * mended / courses, "%", 95);
    bench::row("median mend on those", bench::median(mends), "a route on the whole course", bench::median(routes), "ms",
               bench::within(20));
}
