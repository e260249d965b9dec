#include "editor/formats/writing/write_gate.h"

#include "editor/formats/format.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/formats/writing/whole_files.h"
#include "game/hosts/qt/read_file.h"

#include <QDir>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>
#include <filesystem>

namespace jw::inline formats {
namespace {

constexpr const char* wouldLoseInput = JW_TEXT("this file is an input, and would be lost; choose another output");

bool holdsBytes(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo file(path); !file.isFile() || file.size() != bytes.size())
        return false;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

/// A .jwl file counts whatever is in it, since one with a merge conflict is still somebody's work.
bool isOwnLevel(const QFileInfo& info) {
    if (info.suffix().compare("jwl", Qt::CaseInsensitive) == 0)
        return info.size() > 0;
    QFile file(info.filePath());
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray());
    return xml.readNextStartElement() && xml.name() == u"level";
}

/// Whether the file holds a level, or a map or scene that opens as one, which `written` is not the format of.
bool holdsAnotherLevel(const QString& path, const Format* written) {
    const QFileInfo file(realPath(path));
    if (written != allFormats().data() && isOwnLevel(file))
        return true;
    if (isProjectPath(file.filePath().toStdString()) && file.size() > 0)
        return !written || written->key != "project";
    const auto claims = [&](const Format& format) {
        return format.extensions.contains(file.suffix(), Qt::CaseInsensitive);
    };
    return std::ranges::any_of(allFormats().subspan(1), [&](const Format& format) {
        // Our exports that share an extension may replace each other.
        if (!format.read || !claims(format) || (written && format.write && claims(*written)))
            return false;
        const Result<QByteArray> text = readTextFile(path);
        return text && (format.recognises ? format.recognises(*text) : !!format.read({path, *text, {}}));
    });
}

Failure checkInside(const QString& folder, const QString& path) {
    if (!QFileInfo(path).isSymLink() && liesIn(realPath(folder).toStdString(), realPath(path).toStdString()))
        return checkWritable(path);
    return cannotWrite(path, {JW_TEXT("\"%1\" would lie outside the export's folder"),
                              {QDir(folder).relativeFilePath(path).toStdString()}});
}

} // namespace

QString firstName(const QString& wanted, const std::function<bool(const QString&)>& serves) {
    const qsizetype dot = wanted.lastIndexOf('.');
    const qsizetype stemEnd = dot > wanted.lastIndexOf('/') ? dot : wanted.size();
    QString name = wanted;
    for (int number = 2; !serves(name); ++number)
        name = wanted.left(stemEnd) + '-' + QString::number(number) + wanted.mid(stemEnd);
    return name;
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code ignored;
    // On Windows the first knows no long paths.
    return std::filesystem::equivalent(one.toStdU16String(), other.toStdU16String(), ignored) ||
           (QFileInfo::exists(one) && QFileInfo::exists(other) && realPath(one) == realPath(other));
}

void WriteGate::protect(const QStringList& inputs) {
    for (const QString& path : inputs) {
        if (const QFileInfo file(path); file.isFile())
            inputs_.emplace(file.size(), path);
    }
}

void WriteGate::protectFilesOf(const Level& level, const QString& folder) {
    protect(mediaOf(level, folder));
    protect(linkedFilesOf(level, folder));
}

void WriteGate::vouchFor(const QString& path) { vouched_ << absolutePath(path); }

WriteGate WriteGate::rehearsal() const {
    WriteGate gate = *this;
    gate.rehearses_ = true;
    return gate;
}

bool WriteGate::isInput(const QString& path) const {
    const auto sameSize = inputs_.equal_range(QFileInfo(path).size());
    return std::any_of(sameSize.first, sameSize.second,
                       [&path](const auto& input) { return isSameFile(input.second, path); });
}

Failure WriteGate::checkReplaceable(const QString& path) const {
    if (const QFileInfo file(path); !file.exists() && !file.isSymLink())
        return std::nullopt;
    if (isInput(path))
        return cannotWrite(path, {wouldLoseInput});
    const bool ours = record_ && record_->has(path) ? record_->isUnchanged(path) : vouched_.contains(path);
    if (ours && !QFileInfo(path).isSymLink())
        return std::nullopt;
    return cannotWrite(path,
                       {JW_TEXT("Jumpwright did not write this file, or it has been changed since; move it away, or "
                                "choose another output")});
}

bool WriteGate::mayPlace(const QString& path, const QByteArray& bytes) const {
    return !QFileInfo(path).isSymLink() && (holdsBytes(path, bytes) || !checkReplaceable(absolutePath(path)));
}

Failure WriteGate::checkOutput(const QString& path, const Format* format) const {
    if (path.isEmpty() || path.endsWith('/'))
        return cannotWrite(path, {notAPlainFile});
    const QFileInfo file(path);
    if (const QString folder = folderOfFile(file.isSymLink() && !file.exists() ? file.symLinkTarget() : path);
        !QFileInfo(folder).isDir())
        return cannotWrite(path, {noSuchFolder, {folder.toStdString()}});
    if (isInput(path))
        return cannotWrite(path, {wouldLoseInput});
    if (file.isFile() && holdsAnotherLevel(path, format))
        return cannotWrite(path, {JW_TEXT("this file holds a level, which would be lost; choose another output")});
    return checkWritable(path);
}

Failure WriteGate::write(const QString& output, const QByteArray& bytes, const Format* format) const {
    return write(output, std::vector<OutputFile>{{QFileInfo(output).fileName(), bytes}}, format);
}

Failure WriteGate::write(const QString& output, const std::vector<OutputFile>& files, const Format* format) const {
    if (format && writesFolder(*format, output))
        return output.isEmpty() ? cannotWrite(output, {noSuchFolder, {""}}) : place(output, files);
    if (Failure refusal = checkOutput(output, format))
        return refusal;
    std::vector<OutputFile> beside;
    QByteArray bytes;
    for (const OutputFile& file : files) {
        if (file.path == QFileInfo(output).fileName())
            bytes = file.bytes;
        else if (isSameFile(output, folderOfFile(output) + '/' + file.path))
            return cannotWrite(output, {wouldLoseInput});
        else
            beside.push_back(file);
    }
    // The file that was asked for goes last, so that it is left as it was if any other fails.
    if (Failure failure = place(folderOfFile(output), beside))
        return failure;
    return rehearses_ ? std::nullopt : replaceWhole({output, bytes});
}

QStringList WriteGate::leftoversIn(const QString& folder, const std::vector<OutputFile>& files) const {
    if (!record_ || leftovers_.isEmpty())
        return {};
    QSet<QString> wanted;
    for (const OutputFile& file : files)
        wanted << realPath(folder + '/' + file.path);
    QStringList left = record_->files();
    left.removeIf([&](const QString& file) {
        return !file.startsWith(folder + '/' + leftovers_) || wanted.contains(realPath(file)) ||
               checkInside(folder, file) || checkReplaceable(file);
    });
    return left;
}

Failure WriteGate::place(const QString& folder, const std::vector<OutputFile>& files) const {
    std::vector<OutputFile> changed;
    for (const OutputFile& file : files) {
        const QString path = absolutePath(absolutePath(folder) + '/' + file.path);
        if (holdsBytes(path, file.bytes))
            continue;
        if (Failure refusal = checkInside(absolutePath(folder), path))
            return refusal;
        if (Failure refusal = checkReplaceable(path))
            return refusal;
        changed.push_back({path, file.bytes, file.isProgram});
    }
    if (record_ && !changed.empty()) {
        if (Failure refusal = checkInside(absolutePath(folder), record_->path()))
            return refusal;
        if (record_->isForeign())
            return checkReplaceable(record_->path());
        // Meanwhile it has the old contents and the new, so that a crash leaves no file of ours unknown.
        WrittenFiles meanwhile = *record_;
        WrittenFiles after = *record_;
        for (const OutputFile& file : changed) {
            meanwhile.noteReplacing(file.path, file.bytes);
            after.note(file.path, file.bytes);
        }
        changed.insert(changed.begin(), {record_->path(), meanwhile.text()});
        if (after.text() != changed.front().bytes)
            changed.push_back({record_->path(), after.text()});
    }
    if (Failure refusal = checkRoom(folder, changed); refusal || rehearses_)
        return refusal;
    for (const OutputFile& file : changed) {
        if (Failure failure = replaceWhole(file))
            return failure;
    }
    for (const QString& file : leftoversIn(absolutePath(folder), files))
        QFile::remove(file);
    return std::nullopt;
}

} // namespace jw::inline formats
