#pragma once

#include "game/base/message.h"
#include "game/level/level.h"

#include <functional>

namespace jw::inline level {

class EditBuilder;

/// An error is what cannot be read, resolved or simulated.
enum class Severity : std::uint8_t { Warning, Error };

/// The obvious way to mend a problem.
struct Fix {
    const char* label = ""; ///< A JW_TEXT.
    std::function<void(EditBuilder&)> apply;
};

struct Problem {
    Severity severity = Severity::Error;
    std::string_view code; ///< A literal such as "missing-body". Scripts depend on it.
    Message message;
    int line = 0;       ///< 0 if it has none.
    std::string id{};   ///< Of the object that it is about.
    std::string file{}; ///< Empty for the file that was asked for.
    Handle handle = Handle::None;
    std::optional<Vec2> where{}; ///< The very spot, if the object's own place is too vague.
    std::optional<Fix> fix{};
};
using Problems = std::vector<Problem>;

bool hasErrors(std::span<const Problem> problems);
/// A problem about an object, with its id, line and handle filled in.
Problem problemAbout(const Level& level, Handle handle, Severity severity, std::string_view code, Message message);
/// The problem as one of that file, unless it names another.
Problem foundIn(const std::string& path, Problem problem);
/// "FILE:LINE: error: words [code]".
std::string problemLine(const Problem& problem, std::string_view file, std::string_view words);

/// A value, or the problem that stood in its way.
template <class T> class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Problem problem) : state_(std::move(problem)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Problem& problem() const { return std::get<1>(state_); }

private:
    std::variant<T, Problem> state_;
};

/// The outcome of work that has no value: nothing, or what went wrong.
using Failure = std::optional<Problem>;

/// Work that was given up fails with this code, and is not worth a word to the user.
inline constexpr std::string_view cancelledCode = "cancelled";
inline Problem cancelledProblem() { return {.code = cancelledCode, .message = {JW_TEXT("The work was cancelled.")}}; }

} // namespace jw::inline level
