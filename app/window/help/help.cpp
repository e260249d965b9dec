#include "app/window/help/help.h"

#include "app/window/help/manual_window.h"
#include "app/window/help/welcome_page.h"
#include "app/window/main_window.h"
#include "app/window/tutorial/tutorial.h"
#include "editor/workbench/action_menus.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/keyboard.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTextBrowser>

namespace jw::inline window {

namespace {

struct SheetLine {
    QString group;
    QString command;
    QString keys;
};

/// The game's keys and then the shortcuts by menu, as they are bound now.
std::vector<SheetLine> sheetLines(Workbench& workbench) {
    std::vector<SheetLine> lines;
    const KeyBindings bindings = savedKeys(workbench.settings());
    const KeyboardLayout keyboard = KeyboardLayout::current();
    for (const Control control : allControls) {
        if (const KeyCodes& keys = bindings.keysOf(control); !keys.empty())
            lines.push_back(
                {translated(JW_TEXT("In the game")), translated(controlLabel(control)), keyboard.cap(keys[0])});
    }
    for (const Actions::Entry* entry :
         sortedEntries(workbench.actions(), [](const auto& e) { return !e.action->shortcut().isEmpty(); }))
        lines.push_back({plainLabel(menuTitle(entry->spec.menu)), plainLabel(entry->spec.text),
                         shortcutText({entry->action->shortcut()})});
    return lines;
}

/// In three columns.
QString shortcutSheet(const std::vector<SheetLine>& lines) {
    const std::size_t columnLength = (lines.size() + 2) / 3;
    QString html = "<table width='100%' cellspacing='14'><tr>";
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const bool startsColumn = i % columnLength == 0;
        if (startsColumn)
            html += QString(i > 0 ? "</table></td>" : "") +
                    "<td width='33%' style='padding-right:22px'><table width='100%' cellpadding='2'>";
        if (startsColumn || lines[i].group != lines[i - 1].group)
            html += QString("<tr><td colspan='2' style='padding-top:%1px'><big><b>%2</b></big></td></tr>")
                        .arg(startsColumn ? 2 : 14)
                        .arg(lines[i].group.toHtmlEscaped());
        html += QString("<tr><td>%1</td><td align='right'><nobr><b>%2</b></nobr></td></tr>")
                    .arg(lines[i].command.toHtmlEscaped(), lines[i].keys.toHtmlEscaped());
    }
    return html + "</table></td></tr></table>";
}

void showShortcutSheet(Workbench& workbench) {
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(translated(JW_TEXT("Keyboard Shortcuts")));
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog.windowTitle());
    sheet->setHtml(shortcutSheet(sheetLines(workbench)));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(sheet);
    layout->addWidget(makeQuietLabel(translated(JW_TEXT("You can change any of them in Edit › Preferences."))));
    dialog.resize(1100, 640);
    dialog.exec();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(parent, translated(JW_TEXT("About Jumpwright")),
                       "<h3>Jumpwright " + QCoreApplication::applicationVersion() + "</h3><p>" +
                           translated(JW_TEXT("A level editor for physics platformers.")).toHtmlEscaped() + "<p>" +
                           translated(JW_TEXT("Free software under the MIT licence, built on Qt %1 and Box2D."))
                               .arg(qVersion())
                               .toHtmlEscaped());
}

void showManual(QWidget* parent) {
    auto* manual = parent->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(dataPath("manual"), parent);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace

void addHelp(MainWindow& window) {
    auto* tutorial = new Tutorial(window);
    window.setFrontPage([&window, tutorial] { return new WelcomePage(window, *tutorial); });
    const auto add = [&window](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::Help;
        spec.opensDialog = spec.duringPlay = true;
        window.actions().add(std::move(spec), std::move(run));
    };
    add({.id = "help.welcome",
         .text = translated(JW_TEXT("&Welcome Page")),
         .tooltip = translated(JW_TEXT("Shows the ways to start, your recent files and the examples.")),
         .icon = "home",
         .toolbar = Toolbar::Main},
        [&window] { window.showFrontPage(true); });
    add({.id = "help.tutorial",
         .text = translated(JW_TEXT("&Tutorial")),
         .tooltip = translated(JW_TEXT("Guides you from the first stroke of paint to a published game.")),
         .icon = "tutorial"},
        [tutorial] { tutorial->goOn(); });
    add({.id = "help.manual",
         .text = translated(JW_TEXT("&Manual")),
         .tooltip = translated(JW_TEXT("Opens the manual, which needs no network.")),
         .icon = "manual",
         .shortcuts = {Qt::Key_F1},
         .toolbar = Toolbar::Main},
        [&window] { showManual(window.window()); });
    add({.id = "help.shortcuts",
         .text = translated(JW_TEXT("&Keyboard Shortcuts")),
         .tooltip = translated(JW_TEXT("Lists every shortcut on one sheet.")),
         .icon = "keyboard",
         .shortcuts = {Qt::SHIFT | Qt::Key_F1}},
        [&window] { showShortcutSheet(window); });
    add({.id = "help.about",
         .text = translated(JW_TEXT("&About Jumpwright")),
         .tooltip = translated(JW_TEXT("Shows the version and the licence.")),
         .section = 10},
        [&window] { showAbout(window.window()); });
}

} // namespace jw::inline window
