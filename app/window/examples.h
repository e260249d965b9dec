#pragma once

#include <QString>

#include <vector>

namespace jw::inline window {

/// A level that ships with the program.
struct Example {
    QString path;
    QString title;
};

/// The levels of a data folder, such as "examples", in the order of their files' names.
std::vector<Example> examplesIn(const QString& dataFolder);

} // namespace jw::inline window
