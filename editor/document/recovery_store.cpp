#include "editor/document/recovery_store.h"

#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/xml/level_xml.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <utility>

namespace jw::inline document {
namespace {

/// Null if a living editor holds it. The lock lies beside its folder, so that it can be taken before that exists.
std::unique_ptr<QLockFile> lockFolder(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0); // Age says nothing: an editor runs for days.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

std::optional<Unsaved> readUnsaved(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    const qsizetype lineEnd = bytes ? bytes->indexOf('\n') : -1;
    if (lineEnd < 0)
        return std::nullopt;
    const QJsonObject about = QJsonDocument::fromJson(bytes->left(lineEnd)).object();
    Result<Level> level = readLevel(viewOf(*bytes).substr(static_cast<std::size_t>(lineEnd) + 1));
    if (!level)
        return std::nullopt;
    return Unsaved{std::move(*level), about["path"].toString(), about["folder"].toString(), about["title"].toString()};
}

} // namespace

RecoveryStore::RecoveryStore(QString root, QObject* parent)
    : QObject(parent), root_(std::move(root)), own_(root_ + "/editor-" + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryStore::~RecoveryStore() {
    writer_.finish();
    QDir(own_).removeRecursively();
}

void RecoveryStore::keep(const QString& key, Unsaved unsaved) {
    writer_.enqueue([this, key, unsaved = std::move(unsaved)](const Job::Link& link) {
        QDir().mkpath(root_);
        if (!lock_)
            lock_ = lockFolder(own_);
        QDir().mkpath(own_);
        const QJsonObject about{{"path", unsaved.path}, {"folder", unsaved.folder}, {"title", unsaved.title}};
        const Result<QByteArray> text =
            reopenableText(unsaved.level, QJsonDocument(about).toJson(QJsonDocument::Compact) + '\n');
        if (const Failure failure = text ? WriteGate().write(own_ + '/' + key + ".recovery", *text) : text.problem()) {
            sound_ = false;
            link.post([this, why = failure->message] { emit failed(translated(why)); });
        }
    });
}

void RecoveryStore::drop(const QString& key) {
    writer_.enqueue([path = own_ + '/' + key + ".recovery"](const Job::Link&) { QFile::remove(path); });
}

RecoveryStore::Found RecoveryStore::claimAbandoned() {
    Found found;
    for (const QFileInfo& folder : QDir(root_).entryInfoList({"editor-*"}, QDir::Dirs, QDir::Time | QDir::Reversed)) {
        std::unique_ptr<QLockFile> lock = folder.filePath() == own_ ? nullptr : lockFolder(folder.filePath());
        if (!lock)
            continue;
        claimed_.push_back(std::move(lock));
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.recovery"}, QDir::Files)) {
            if (std::optional<Unsaved> unsaved = readUnsaved(file.filePath())) {
                found.levels.push_back(std::move(*unsaved));
            } else {
                found.damaged << root_ + "/damaged-" + folder.fileName() + '-' + file.fileName();
                QFile::rename(file.filePath(), found.damaged.last());
            }
        }
    }
    return found;
}

void RecoveryStore::discardClaimed() {
    writer_.enqueue([this, locks = std::exchange(claimed_, {})](const Job::Link&) {
        for (const auto& lock : locks) {
            if (sound_)
                QDir(lock->fileName().chopped(QByteArray(".lock").size())).removeRecursively();
        }
    });
}

void RecoveryStore::releaseClaimed() { claimed_.clear(); }

} // namespace jw::inline document
