#pragma once

#include <malloc.h>

#include <fstream>
#include <functional>
#include <string>

namespace jw::bench {

/// By how many megabytes the process's resident size was higher, at its peak, during the call. Linux only.
inline double peakGrowth(const std::function<void()>& work) {
    const auto peak = [] {
        std::ifstream status("/proc/self/status");
        std::string word;
        while (status >> word && word != "VmHWM:") {
        }
        double kilobytes = 0;
        status >> kilobytes;
        return kilobytes / 1024;
    };
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5"; // Sets the peak to the present size.
    const double before = peak();
    work();
    return peak() - before;
}

} // namespace jw::bench
