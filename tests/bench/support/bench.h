#pragma once

#include <functional>
#include <string>
#include <vector>

namespace jw::bench {

/// How long one call takes, in milliseconds.
double timeOnce(const std::function<void()>& work);
/// The median of several calls, in milliseconds.
double timeMedian(int runs, const std::function<void()>& work);
double median(std::vector<double> values);

/// What a ratio must be: ours over the peer's at most, or the peer's over ours at least.
struct Target {
    enum class Sense : unsigned char { Within, Faster } sense;
    double ratio;
};
inline Target within(double times) { return {Target::Sense::Within, times}; }
inline Target faster(double times) { return {Target::Sense::Faster, times}; }

/// Prints one row of the table: our cost, the peer's in the same unit, their ratio, and whether the target is met.
void row(const std::string& work, double ours, const std::string& beside, double theirs, const std::string& unit,
         Target target);
/// A row for a count or share that must reach a figure.
void countRow(const std::string& work, double ours, const std::string& unit, double atLeast);
/// A row for a size that must stay under a figure.
void sizeRow(const std::string& work, double ours, const std::string& unit, double under);

} // namespace jw::bench
