#include "editor/document/recovery_store.h"

#include "editor/document/file_version.h"
#include "editor/formats/json/json_tree.h"
#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/json/data_writer.h"
#include "game/project/inheritance.h"
#include "game/xml/level_xml.h"

#include <QDir>
#include <QUuid>

#include <utility>

namespace jw::inline document {
namespace {

Failure writeUnsaved(const QString& path, const Unsaved& unsaved) {
    DataWriter about;
    about.beginObject();
    about.key("path").text(unsaved.path.toStdString());
    about.key("folder").text(unsaved.folder.toStdString());
    about.key("title").text(unsaved.title.toStdString());
    about.key("file").text(unsaved.fileVersion.toStdString());
    if (unsaved.typeAncestors.size() > 0)
        about.key("types").text(writeLevel(unsaved.typeAncestors));
    about.end();
    const Result<QByteArray> text = reopenableText(unsaved.level, QByteArray::fromStdString(about.finish() + '\n'),
                                                   inheritsAnything(unsaved.level));
    return text ? WriteGate().write(path, *text) : text.problem();
}

std::optional<Unsaved> readUnsaved(const QFileInfo& file) {
    const Result<QByteArray> bytes = readFile(file.filePath());
    const qsizetype lineEnd = bytes ? bytes->indexOf('\n') : -1;
    if (lineEnd < 0)
        return std::nullopt;
    const Result<Json> header = parseJson(viewOf(*bytes).substr(0, static_cast<std::size_t>(lineEnd)));
    const auto about = [&header](std::string_view key) {
        const Json* value = header ? header->find(key) : nullptr;
        return value ? toQt(value->text) : QString();
    };
    Result<Level> level = readLevel(viewOf(*bytes).substr(static_cast<std::size_t>(lineEnd) + 1));
    if (!level)
        return std::nullopt;
    Unsaved unsaved{std::move(*level), about("path"), about("folder"), about("title"), about("file")};
    // Where the data names no version, the times have to tell.
    if (!(header && header->find("file")) && QFileInfo(unsaved.path).lastModified() <= file.lastModified())
        unsaved.fileVersion = versionOfFile(unsaved.path);
    if (Result<Level> types = readLevel(about("types").toStdString()))
        unsaved.typeAncestors = std::move(*types);
    return unsaved;
}

QString recoveryPath(const RecoveryLock& lock, const QString& key) { return lock.folder() + '/' + key + ".recovery"; }

} // namespace

bool Unsaved::fileHasChanged() const { return QFileInfo::exists(path) && versionOfFile(path) != fileVersion; }

RecoveryStore::RecoveryStore(QString root, QObject* parent) : QObject(parent), root_(std::move(root)) {
    renewal_.setInterval(RecoveryLock::renewedEvery);
    connect(&renewal_, &QTimer::timeout, this, &RecoveryStore::renewLocks);
}

RecoveryStore::~RecoveryStore() {
    writer_.finish();
    if (own_)
        QDir(own_->folder()).removeRecursively();
}

void RecoveryStore::keep(const QString& key, Unsaved unsaved) {
    if (!own_ && QDir().mkpath(root_)) {
        own_ = RecoveryLock::take(root_ + "/editor-" + QUuid::createUuid().toString(QUuid::Id128));
        if (own_)
            QDir().mkpath(own_->folder());
        renewal_.start();
    }
    writer_.enqueue([this, path = own_ ? recoveryPath(*own_, key) : QString(),
                     unsaved = std::move(unsaved)](const Job::Link& link) {
        const Failure failure =
            path.isEmpty() ? Problem{.message = {JW_TEXT("the folder \"%1\" cannot be written"), {root_.toStdString()}}}
                           : writeUnsaved(path, unsaved);
        if (failure) {
            sound_ = false;
            link.post([this, why = failure->message] { emit failed(translated(why)); });
        }
    });
}

void RecoveryStore::drop(const QString& key) {
    if (own_)
        writer_.enqueue([path = recoveryPath(*own_, key)](const Job::Link&) { QFile::remove(path); });
}

void RecoveryStore::renewLocks() {
    for (const auto& lock : claimed_)
        lock->renew();
    if (!own_)
        return;
    own_->renew();
    if (!QFileInfo::exists(own_->folder())) {
        own_.reset();
        emit lost();
    }
}

RecoveryStore::Found RecoveryStore::claimAbandoned() {
    // So old that no difference between two machines' clocks explains it.
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-600);
    Found found;
    for (const QFileInfo& entry : QDir(root_).entryInfoList({"editor-*"}, QDir::Dirs, QDir::Time | QDir::Reversed)) {
        const QString folder = entry.filePath();
        if (own_ && folder == own_->folder())
            continue;
        const QDateTime renewed = RecoveryLock::lastRenewed(folder);
        const bool silent = renewed.isValid() && renewed < longAgo;
        if (std::unique_ptr<RecoveryLock> lock = silent ? RecoveryLock::takeOver(folder) : RecoveryLock::take(folder))
            claim(std::move(lock), found);
        else
            doubted_[folder] = renewed;
    }
    return found;
}

RecoveryStore::Found RecoveryStore::claimSilent() {
    Found found;
    for (const auto& [folder, renewed] : std::exchange(doubted_, {})) {
        if (RecoveryLock::lastRenewed(folder) == renewed)
            if (std::unique_ptr<RecoveryLock> lock = RecoveryLock::takeOver(folder))
                claim(std::move(lock), found);
    }
    return found;
}

void RecoveryStore::claim(std::unique_ptr<RecoveryLock> lock, Found& found) {
    const QDir folder(lock->folder());
    claimed_.push_back(std::move(lock));
    renewal_.start();
    for (const QFileInfo& file : folder.entryInfoList({"*.recovery"}, QDir::Files)) {
        if (std::optional<Unsaved> unsaved = readUnsaved(file)) {
            found.levels.push_back(std::move(*unsaved));
        } else {
            found.damaged << root_ + "/damaged-" + folder.dirName() + '-' + file.fileName();
            QFile::rename(file.filePath(), found.damaged.last());
        }
    }
}

void RecoveryStore::discardClaimed() {
    writer_.enqueue([this, locks = std::exchange(claimed_, {})](const Job::Link&) {
        for (const auto& lock : locks) {
            if (sound_)
                QDir(lock->folder()).removeRecursively();
        }
    });
}

void RecoveryStore::releaseClaimed() { claimed_.clear(); }

} // namespace jw::inline document
