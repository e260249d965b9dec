#pragma once

#include "game/play/game_host.h"

namespace jw::inline play {

/// One text of a Storage, which is never written over unless it could be read.
class StoredFile {
public:
    /// Without storage nothing is found, and nothing kept.
    StoredFile(Storage* storage, std::string name) : storage_(storage), name_(std::move(name)) {}

    /// Why what was there could not be used.
    struct Mishap {
        bool newer = false; ///< A later release wrote it. Otherwise it is damaged.
        std::string keptAs; ///< Empty if it could not be set aside: then nothing is written.
    };
    /// Gives the text, if there is one, to `take`, and sets it aside if that fails.
    std::optional<Mishap> load(const std::function<Failure(std::string_view)>& take);
    bool write(const std::string& text);

private:
    Storage* storage_;
    std::string name_;
    bool blocked_ = false;
};

} // namespace jw::inline play
