#pragma once

#include <jumpwright/level.h>

namespace jumpwright {

namespace detail {
struct ProjectData;
} // namespace detail

/// A whole game: a .jwp file and its levels, each of which is read when it is first needed. Copies are cheap and share
/// those levels, so a project and the games started from it belong to one thread at a time.
class Project {
public:
    /// Fails if the file cannot be read, or has no level to start from.
    static Result<Project> load(const std::string& path);

    const std::string& name() const;
    /// The paths of its levels, as it lists them.
    std::vector<std::string> levels() const;
    /// The one of them in which the game begins.
    std::string start() const;
    /// The level at that path from the project's folder, with what the project shares. It is the very one that a Game
    /// of this project plays, so its objects serve there.
    Result<Level> level(std::string_view path) const;

private:
    friend struct detail::Access;
    explicit Project(std::shared_ptr<detail::ProjectData> data) : data_(std::move(data)) {}

    std::shared_ptr<detail::ProjectData> data_;
};

} // namespace jumpwright
