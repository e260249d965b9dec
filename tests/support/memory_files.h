#pragma once

#include "game/project/file_system.h"

#include <map>

namespace jw::test {

/// Files without a disk, by their absolute paths.
struct MemoryFiles : FileSystem {
    std::map<std::string, std::string> texts;
    mutable std::vector<std::string> read; ///< Each path that was asked for.

    void putLevel(const std::string& path, const std::string& objects) {
        texts[path] = "<level version='2'>\n" + objects + "</level>";
    }
    Result<std::string> readText(const std::string& path) const override {
        read.push_back(path);
        if (!exists(path))
            return Problem{.code = "cannot-read", .message = {"there is no such file"}};
        return texts.at(path);
    }
    bool exists(const std::string& path) const override { return texts.contains(path); }
    bool isLink(const std::string&) const override { return false; }
    std::string realPath(const std::string& path) const override { return path; }
    std::vector<std::string> filesIn(const std::string& folder, std::string_view ending) const override {
        std::vector<std::string> paths;
        for (const auto& file : texts) {
            if (folderOf(file.first) == folder && file.first.ends_with(ending))
                paths.push_back(file.first);
        }
        return paths;
    }
};

} // namespace jw::test
