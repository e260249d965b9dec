/// The program of a published desktop game. It plays what lies in the folder "data" beside it, as
/// editor/formats/desktop writes that. With "--simulate SCRIPT" it prints what the command `simulate` would.

#include "app/startup/fonts.h"
#include "app/startup/language.h"
#include "app/startup/process.h"
#include "game/hosts/qt/drawings.h"
#include "game/hosts/qt/game_window.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/json/simulate.h"

#include <QGuiApplication>
#include <QIcon>
#include <QPainter>
#include <QRasterWindow>

#include <iostream>

namespace jw {
namespace {

/// Whoever starts a game by a double click has no console to read.
class NoticeWindow : public QRasterWindow {
public:
    explicit NoticeWindow(QString words) : words_(std::move(words)) {
        setIcon(QPixmap::fromImage(programPicture(256)));
        resize(640, 220);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const QRect all({}, size());
        QPainter painter(this);
        painter.fillRect(all, Qt::white);
        QTextOption layout(Qt::AlignCenter);
        layout.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter.drawText(all.marginsRemoved({24, 24, 24, 24}), words_, layout);
    }

private:
    QString words_;
};

void printNotice(const QString& words) { std::cerr << words.toStdString() + '\n'; }

Result<GameSource> openOwnGame() {
    static const InstalledFiles files;
    const QString data = QCoreApplication::applicationDirPath() + "/data";
    const Result<QByteArray> start = readTextFile(data + "/start.txt");
    if (!start)
        return start.problem();
    return openGame(resolvePath(data, viewOf(start->trimmed())).toStdString(), files);
}

Failure simulateOwnGame(const GameSource& game, std::string_view input) {
    const Result<InputScript> script = parseInputScript(input);
    if (!script)
        return script.problem();
    return simulate(game, *script, {}, [](const std::string& line) { std::cout << line << '\n'; });
}

int runPlayer(int argc, char** argv) {
    prepareProcess();
    const bool simulates = argc == 3 && std::string_view(argv[1]) == "--simulate";
    const bool windowed = !simulates && hasDisplay();
    int nameOnly = 1;
    const std::unique_ptr<QCoreApplication> application = windowed ? std::make_unique<QGuiApplication>(nameOnly, argv)
                                                                   : std::make_unique<QCoreApplication>(nameOnly, argv);
    installTranslators();
    if (windowed) {
        addBundledFonts();
    } else if (!simulates) {
        printNotice(translated(JW_TEXT("playing needs a display, and there is none")));
        return 2;
    }

    const Result<GameSource> game = openOwnGame();
    const Failure failure = !game       ? game.problem()
                            : simulates ? simulateOwnGame(*game, argv[2])
                                        : playInWindow(*game, {{}, "%1", printNotice});
    if (!failure)
        return 0;
    const QString cause = toQt(problemLine(*failure, "data", translated(failure->message).toStdString()));
    printNotice(cause);
    if (windowed) {
        NoticeWindow window(
            translated(JW_TEXT("The game’s files are damaged or incomplete. Unpack all of it, or download it again.")) +
            "\n\n" + cause);
        window.show();
        QCoreApplication::exec();
    }
    return 1;
}

} // namespace
} // namespace jw

int main(int argc, char** argv) { return jw::runPlayer(argc, argv); }
