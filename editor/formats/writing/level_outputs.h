#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Where each level of a whole game goes in a format that holds one: into a folder, or, where that is named as a file
/// of the format, the start goes there and the others beside it.
class LevelOutputs {
public:
    LevelOutputs(const GameSource& game, const Format& format, const QString& given);

    /// The job of one of the game's levels, with its path.
    ExportJob placed(const std::string& level, ExportJob job) const;
    /// If it `rehearses`, it only refuses what it would.
    Failure write(const QString& path, Exported exported, bool rehearses) const;

private:
    const Format& format_;
    QString folder_;
    QString named_; ///< The one file that the user named, if any.
    QStringList inputs_;
    std::map<std::string, QString> paths_;
};

} // namespace jw::inline formats
