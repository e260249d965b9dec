#include "editor/formats/web/page.h"

#include "editor/formats/publishing/plain_images.h"
#include "editor/formats/publishing/publication.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace jw::inline formats {
namespace {

/// What the page says by itself; see js/page/main.js.
QJsonObject pageSentences() {
    return {{"noWebGl", JW_TEXT("This game needs WebGL 2, which this browser lacks or has switched off.")},
            {"noWebAssembly", JW_TEXT("This game needs WebAssembly, which this browser lacks or has switched off.")},
            {"oldBrowser", JW_TEXT("This game needs a newer browser.")},
            {"damaged", JW_TEXT("The game’s files are damaged or incomplete. Reload the page, or download the game "
                                "again and unpack all of it.")},
            {"lostContext", JW_TEXT("The browser has taken the picture away. The game is paused until it is back.")},
            {"stopped", JW_TEXT("The game has stopped. Reload the page to go on.")},
            {"loading", JW_TEXT("Loading…")}};
}

/// A browser that has an earlier export's file in its cache then asks for this one.
QString addressOf(const OutputFile& file) {
    return file.path + '?' + QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex().left(12);
}

/// Enough of them for a loading bar, and far fewer than a host allows.
std::vector<OutputFile> dataScripts(const QByteArray& packed) {
    const qsizetype each = std::max<qsizetype>(128 << 10, packed.size() / 200 + 1);
    std::vector<OutputFile> scripts;
    for (qsizetype at = 0; at < packed.size(); at += each) {
        const QByteArray number = QByteArray::number(at / each);
        scripts.push_back({"data-" + number + ".js",
                           "jumpwrightData(" + number + ",\"" + packed.mid(at, each).toBase64() + "\");\n"});
    }
    return scripts;
}

} // namespace

QString webPlayerFile(const QString& name) { return dataPath("web/" + name); }

Result<std::vector<OutputFile>> pageFiles(const GameSource& game, const Level& start, WebContents& contents,
                                          ImageStore& images) {
    std::map<QString, QByteArray> player;
    for (const char* name : {"player.wasm", "player.js", "page.html", "words.json", "licences.txt", "icon.svg"}) {
        const Result<QByteArray> bytes = readFile(webPlayerFile(name));
        if (!bytes)
            return foundIn(webPlayerFile(name).toStdString(), bytes.problem());
        player[name] = *bytes;
    }
    const Result<QByteArray> packed = contents.pack(player["player.wasm"]);
    if (!packed)
        return packed.problem();
    std::vector<OutputFile> files = dataScripts(*packed);
    QJsonArray scripts;
    std::ranges::transform(files, std::back_inserter(scripts), addressOf);

    const QString title = titleOfGame(game, start);
    const QJsonObject facts{{"title", title},
                            {"id", game.project ? toQt(game.project->id) : QString()},
                            {"scripts", scripts},
                            {"sentences", pageSentences()},
                            {"words", QJsonDocument::fromJson(player["words.json"]).object()}};
    const QImage image = iconOfGame(game, images, 192);
    const OutputFile icon =
        image.isNull() ? OutputFile{"icon.svg", player["icon.svg"]} : OutputFile{"icon.png", pngOf(image)};
    const OutputFile script{"player.js", player["player.js"]};
    const QString page =
        QString::fromUtf8(player["page.html"])
            .arg(title.toHtmlEscaped(), addressOf(icon), addressOf(script),
                 QString::fromUtf8(QJsonDocument(facts).toJson(QJsonDocument::Compact).replace('<', "\\u003c")));
    files.insert(files.end(), {icon, script, {"licences.txt", player["licences.txt"]}, {"index.html", page.toUtf8()}});
    return files;
}

} // namespace jw::inline formats
