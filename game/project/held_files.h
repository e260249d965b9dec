#pragma once

#include "game/project/file_system.h"

#include <map>

namespace jw::inline project {

/// Files in memory, as a published game has them. Add none while another thread uses it.
class HeldFiles : public FileSystem {
public:
    void add(const std::string& path, std::string text) { texts_[tidyPath(path)] = std::move(text); }

    Result<std::string> readText(const std::string& path) const override;
    bool exists(const std::string& path) const override { return texts_.contains(path); }
    bool isLink(const std::string&) const override { return false; }
    std::string realPath(const std::string& path) const override { return tidyPath(path); }
    std::vector<std::string> filesIn(const std::string& folder, std::string_view ending) const override;
    std::string shippedFolder() const override { return "/jumpwright"; }

private:
    std::map<std::string, std::string> texts_;
};

} // namespace jw::inline project
