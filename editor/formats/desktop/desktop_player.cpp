#include "editor/formats/desktop/desktop_player.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace jw::inline formats {
namespace {

Problem noDesktopPlayer(const char* text, const QStringList& arguments) {
    Problem problem{.code = "no-desktop-player", .message = {text}};
    for (const QString& argument : arguments)
        problem.message.arguments.push_back(QDir::toNativeSeparators(argument).toStdString());
    return problem;
}

Result<DesktopPlayer> playerListedIn(const QString& list) {
    const Result<QByteArray> text = readFile(list);
    const QJsonObject listed = QJsonDocument::fromJson(text ? *text : QByteArray()).object();
    const auto pathOf = [folder = QDir(folderOfFile(list))](const QJsonValue& stored) {
        return absolutePath(folder.absoluteFilePath(stored.toString()));
    };
    DesktopPlayer player{listed["program"].isString() ? pathOf(listed["program"]) : list, {}};
    QStringList needed{player.program};
    const QJsonObject files = listed["files"].toObject();
    for (const QString& name : files.keys())
        needed << (player.files[name] = pathOf(files[name]));
    for (const QString& file : needed) {
        if (file == list || !QFileInfo(file).isFile())
            return noDesktopPlayer(
                JW_TEXT("the player's file \"%1\" is missing or damaged; install or unpack Jumpwright again"), {file});
    }
    return player;
}

} // namespace

QStringList desktopSystems() { return {"windows", "linux"}; }

QString thisSystem() { return QSysInfo::kernelType() == "winnt" ? "windows" : QSysInfo::kernelType(); }

Result<DesktopPlayer> findDesktopPlayer(const QString& system) {
    const QString list = "players/" + system + ".json";
    const QString archive = "jumpwright-" + QCoreApplication::applicationVersion() + '-' + system;
    const QString beside = dataPath("../../..");
    const QString personal = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    const QString within = '/' + archive + "/share/jumpwright/" + list;
    for (const QString& path : QStringList{dataPath(list), beside + within, personal + within}) {
        if (QFileInfo::exists(path))
            return playerListedIn(path);
    }
    return noDesktopPlayer(JW_TEXT("the player for this system is not installed; unpack the archive %1 in \"%2\", or "
                                   "beside this Jumpwright's own folder"),
                           {archive + (system == "windows" ? ".zip" : ".tar.gz"), personal});
}

Result<std::vector<OutputFile>> readDesktopPlayer(const DesktopPlayer& player) {
    std::vector<std::pair<QString, QString>> wanted(player.files.begin(), player.files.end());
    wanted.emplace_back(QString(), player.program);
    std::vector<OutputFile> files;
    for (const auto& [name, source] : wanted) {
        const Result<QByteArray> bytes = readFile(source);
        if (!bytes)
            return bytes.problem();
        files.push_back({name, *bytes, name.isEmpty()});
    }
    return files;
}

} // namespace jw::inline formats
