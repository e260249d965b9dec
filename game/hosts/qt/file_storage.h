#pragma once

#include "game/play/game_host.h"

#include <QDir>

namespace jw::inline qt {

/// A game's storage, as the files of a folder that is made when it is first needed.
class FileStorage : public Storage {
public:
    /// In the user's data folder.
    FileStorage();
    explicit FileStorage(const QString& folder) : folder_(folder) {}

    bool has(const std::string& name) const override;
    std::optional<std::string> read(const std::string& name) const override;
    bool write(const std::string& name, const std::string& text) override;
    bool rename(const std::string& from, const std::string& to) override;
    /// Under that name, or with a number in it if it is taken. Gives the path.
    std::optional<std::string> writeNew(const std::string& name, const std::string& text);

private:
    QString pathOf(const std::string& name) const;

    QDir folder_;
};

} // namespace jw::inline qt
