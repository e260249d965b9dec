#include "tests/bench/support/bench.h"

#include "game/level/properties/values.h"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace jw::bench {

double timeOnce(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double timeMedian(int runs, const std::function<void()>& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return timeOnce(work); });
    return median(std::move(times));
}

void row(const std::string& work, double ours, const std::string& beside, double theirs, const std::string& unit,
         Target target) {
    const bool isFaster = target.sense == Target::Sense::Faster;
    const double ratio = isFaster ? theirs / ours : ours / theirs;
    const bool met = isFaster ? ratio >= target.ratio : ratio <= target.ratio;
    const char* words = isFaster ? " times better" : " times as much";
    std::cout << "| " << work << " | " << formatRounded(ours) << ' ' << unit << " | " << beside << ": "
              << formatRounded(theirs) << ' ' << unit << " | " << formatRounded(ratio) << words << " | "
              << (isFaster ? "at least " : "at most ") << formatNumber(target.ratio) << " | "
              << (met ? "met" : "MISSED") << " |" << std::endl;
}

void countRow(const std::string& work, double ours, const std::string& unit, double atLeast) {
    std::cout << "| " << work << " | " << formatRounded(ours) << ' ' << unit << " | | | at least "
              << formatNumber(atLeast) << " | " << (ours >= atLeast ? "met" : "MISSED") << " |" << std::endl;
}

void sizeRow(const std::string& work, double ours, const std::string& unit, double under) {
    std::cout << "| " << work << " | " << formatRounded(ours) << ' ' << unit << " | | | under " << formatNumber(under)
              << " | " << (ours < under ? "met" : "MISSED") << " |" << std::endl;
}

} // namespace jw::bench
