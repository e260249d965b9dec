#include "game/session/session.h"

#include "game/sim/frame.h"

namespace jw::inline session {

std::string nextLevelPath(const Level& level, const Frame& frame, const std::string& folder, const FileSystem& files) {
    const Zone* goal = level.contains(frame.goal) ? level[frame.goal].as<Zone>() : nullptr;
    return goal && !goal->next.empty() ? files.resolvePath(folder, goal->next) : std::string();
}

std::string Session::pathAfter(const Level& level, const Frame& frame) const {
    const std::string named = nextLevelPath(level, frame, folderOf(path_), files_);
    return named.empty() && next_ < order_.size() ? order_[next_] : named;
}

void Session::goTo(std::string path) {
    path_ = std::move(path);
    const std::string real = files_.realPath(path_);
    for (std::size_t i = next_; i < order_.size(); ++i) {
        if (files_.realPath(order_[i]) == real) {
            next_ = i + 1;
            return;
        }
    }
}

} // namespace jw::inline session
