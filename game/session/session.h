#pragma once

#include "game/project/file_system.h"
#include "game/sim/fwd.h"

namespace jw::inline session {

/// The file that the goal reached in that frame leads to; empty if there is none. `folder` is the level's.
std::string nextLevelPath(const Level& level, const Frame& frame, const std::string& folder, const FileSystem& files);

/// A game across levels: which one is being played, and which one follows it.
class Session {
public:
    using Loader = std::function<Result<Level>(const std::string& path)>;

    /// `order` has the absolute path of at least one level.
    Session(std::vector<std::string> order, Loader load, const FileSystem& files)
        : order_(std::move(order)), load_(std::move(load)), files_(files), path_(order_.front()) {}

    /// Reads the current level from its file.
    Result<Level> load() const { return load_(path_); }
    const std::string& path() const { return path_; }
    /// What follows a win in that frame of the current level: its goal's `next`, or else the next in the order.
    /// Empty after the last.
    std::string pathAfter(const Level& level, const Frame& frame) const;
    /// Makes it the current level. If it lies further down the order, the game goes on from there.
    void goTo(std::string path);

private:
    std::vector<std::string> order_;
    std::size_t next_ = 1; ///< In the order.
    Loader load_;
    const FileSystem& files_;
    std::string path_;
};

} // namespace jw::inline session
