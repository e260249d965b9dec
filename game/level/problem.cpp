#include "game/level/problem.h"

#include <algorithm>

namespace jw::inline level {

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

Problem problemAbout(const Level& level, Handle handle, Severity severity, std::string_view code, Message message) {
    const Object& object = level[handle];
    return {.severity = severity,
            .code = code,
            .message = std::move(message),
            .line = object.line,
            .id = object.id,
            .handle = handle};
}

Problem foundIn(const std::string& path, Problem problem) {
    if (problem.file.empty())
        problem.file = path;
    return problem;
}

std::string problemLine(const Problem& problem, std::string_view file, std::string_view words) {
    std::string line(problem.file.empty() ? file : problem.file);
    line += ':' + std::to_string(std::max(problem.line, 1));
    line += problem.severity == Severity::Error ? ": error: " : ": warning: ";
    line.append(words).append(" [").append(problem.code).append("]");
    // A name may hold a line break or a terminal's control codes, and a problem is one line.
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' '; }, ' ');
    return line;
}

} // namespace jw::inline level
