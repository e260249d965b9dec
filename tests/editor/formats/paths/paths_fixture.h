#pragma once

#include "editor/formats/game_files.h"
#include "game/hosts/qt/read_file.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

namespace jw::test {

/// A test class that has an empty folder for each of its functions.
class InFolder : public QObject {
protected:
    QString path(const QString& name) const { return top_->filePath(name); }
    void putLevel(const QString& name, const QString& objects) const {
        test::putFile(path(name), "<level version='2'><player id='hero' y='9'/>" + objects.toUtf8() + "</level>");
    }
    static Problems aboutFiles(const LoadedLevel& loaded) {
        Problems found;
        for (const Handle handle : loaded.level.handles())
            std::ranges::move(fileProblems(loaded.level, handle, loaded.folder), std::back_inserter(found));
        return found;
    }

    std::optional<QTemporaryDir> top_;
};

} // namespace jw::test
