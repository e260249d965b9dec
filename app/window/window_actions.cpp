#include "app/window/window_actions.h"

#include "app/window/document_files.h"
#include "app/window/examples.h"
#include "app/window/help/showcase.h"
#include "app/window/main_window.h"
#include "app/window/recent_files.h"
#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>

namespace jw::inline window {

namespace {

class WindowActions {
    Q_DECLARE_TR_FUNCTIONS(jw::window::WindowActions)

public:
    static void addOpening(MainWindow& window);
    static void addSavingAndClosing(MainWindow& window);
    static void addUndo(MainWindow& window);
    static void addTabs(MainWindow& window);

private:
    /// An action that stands for a menu, which is filled each time that it opens.
    static void addListMenu(MainWindow& window, ActionSpec spec, std::function<void(QMenu&)> fill);
    static void fillRecent(MainWindow& window, QMenu& menu);
    static void fillExamples(MainWindow& window, QMenu& menu);
    /// Of the step that Undo, or else Redo, would take in the level or in the project.
    static std::optional<QString> stepLabel(MainWindow& window, bool back);
    static void step(MainWindow& window, bool back);
};

void WindowActions::addListMenu(MainWindow& window, ActionSpec spec, std::function<void(QMenu&)> fill) {
    auto* menu = new QMenu(window.window());
    menu->setObjectName("menu." + spec.id);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        menu->clear();
        fill(*menu);
    });
    spec.opensDialog = spec.duringPlay = true;
    window.actions().add(std::move(spec), [menu] { menu->popup(QCursor::pos()); })->setMenu(menu);
}

void WindowActions::fillRecent(MainWindow& window, QMenu& menu) {
    const QStringList files = recentFiles(window.settings());
    for (const QString& path : files)
        menu.addAction(withoutMnemonics(QFileInfo(path).fileName()), &window, [&window, path] { window.open(path); })
            ->setToolTip(plainTooltip(QDir::toNativeSeparators(path)));
    menu.addSeparator();
    menu.addAction(tr("Clear This List"), &window,
                   [&window, files] {
                       for (const QString& path : files)
                           forgetFile(window.settings(), path);
                   })
        ->setEnabled(!files.isEmpty());
}

void WindowActions::fillExamples(MainWindow& window, QMenu& menu) {
    for (const Example& example : examplesIn("examples"))
        menu.addAction(withoutMnemonics(example.title), &window,
                       [&window, path = example.path] { window.openCopy(path); });
    menu.addSeparator();
    menu.addAction(tr("A Copy of the Showcase…"), &window, [&window] { editShowcaseCopy(window); });
}

void WindowActions::addOpening(MainWindow& window) {
    window.actions().add({.id = "file.new",
                          .text = tr("&New Level"),
                          .tooltip = tr("Starts an empty level in a new tab."),
                          .menu = Menu::File,
                          .icon = "new",
                          .shortcuts = {Qt::CTRL | Qt::Key_N},
                          .toolbar = Toolbar::Main,
                          .duringPlay = true},
                         [&window] { window.newDocument(); });
    window.actions().add({.id = "file.open",
                          .text = tr("&Open…"),
                          .tooltip = tr("Opens a level or a project, or imports a scene or a map."),
                          .menu = Menu::File,
                          .icon = "open",
                          .shortcuts = {Qt::CTRL | Qt::Key_O},
                          .toolbar = Toolbar::Main,
                          .opensDialog = true,
                          .duringPlay = true},
                         [&window] { window.files().askToOpen(); });
    addListMenu(window,
                {.id = "file.recent",
                 .text = tr("Open &Recent"),
                 .tooltip = tr("Lists the files that you last opened or saved."),
                 .menu = Menu::File},
                [&window](QMenu& menu) { fillRecent(window, menu); });
    addListMenu(window,
                {.id = "file.examples",
                 .text = tr("E&xamples"),
                 .tooltip = tr("Opens a copy of a level that comes with Jumpwright."),
                 .menu = Menu::File},
                [&window](QMenu& menu) { fillExamples(window, menu); });
}

void WindowActions::addSavingAndClosing(MainWindow& window) {
    Actions& actions = window.actions();
    actions.add({.id = "file.save",
                 .text = tr("&Save"),
                 .tooltip = tr("Writes the level to its file."),
                 .menu = Menu::File,
                 .section = 10,
                 .icon = "save",
                 .shortcuts = {Qt::CTRL | Qt::Key_S},
                 .toolbar = Toolbar::Main,
                 .opensDialog = true,
                 .duringPlay = true},
                [&window] { window.files().save(window.document()); });
    actions.add({.id = "file.saveAs",
                 .text = tr("Save &As…"),
                 .tooltip = tr("Writes the level to another file, and goes on with that one."),
                 .menu = Menu::File,
                 .section = 10,
                 .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                 .opensDialog = true,
                 .duringPlay = true},
                [&window] { window.files().saveAs(window.document()); });
    actions.add({.id = "file.saveAll",
                 .text = tr("Save A&ll"),
                 .tooltip = tr("Writes every level that has changed."),
                 .menu = Menu::File,
                 .section = 10,
                 .opensDialog = true,
                 .duringPlay = true},
                [&window] {
                    for (Document* document : window.documents())
                        if (document->isModified() && !window.files().save(*document))
                            return;
                });
    actions.add({.id = "file.close",
                 .text = tr("&Close Level"),
                 .tooltip = tr("Closes this tab."),
                 .menu = Menu::File,
                 .section = 90,
                 .shortcuts = {Qt::CTRL | Qt::Key_W},
                 .opensDialog = true,
                 .duringPlay = true},
                [&window] { window.closeDocument(window.document()); });
    actions.add(
        {.id = "file.closeProject",
         .text = tr("Close Project"),
         .tooltip = tr("Closes the project and the tabs of its levels."),
         .menu = Menu::File,
         .section = 90,
         .opensDialog = true,
         .duringPlay = true},
        [&window] { window.closeProject(); }, [&window] { return window.project().file() != nullptr; });
    actions.add({.id = "file.quit",
                 .text = tr("&Quit"),
                 .tooltip = tr("Closes Jumpwright."),
                 .menu = Menu::File,
                 .section = 90,
                 .shortcuts = {Qt::CTRL | Qt::Key_Q},
                 .opensDialog = true,
                 .duringPlay = true},
                [&window] { window.window()->close(); });
}

std::optional<QString> WindowActions::stepLabel(MainWindow& window, bool back) {
    if (const OpenProject& project = window.project(); project.takesUndo()) {
        const QString label = back ? project.undoLabel() : project.redoLabel();
        return label.isEmpty() ? std::nullopt : std::optional(label);
    }
    const Document& document = window.document();
    if (!(back ? document.canUndo() : document.canRedo()))
        return std::nullopt;
    return document.stepLabel(document.stepsDone() - (back ? 1 : 0));
}

void WindowActions::step(MainWindow& window, bool back) {
    OpenProject& project = window.project();
    if (!project.takesUndo())
        return back ? window.document().undo() : window.document().redo();
    if (const Failure failure = back ? project.undo() : project.redo())
        window.showBanner(Severity::Error, tr("Nothing has changed: %1").arg(wordsWithPlace(*failure)));
}

void WindowActions::addUndo(MainWindow& window) {
    QAction* undo = window.actions().add(
        {.id = "edit.undo",
         .text = tr("&Undo"),
         .tooltip = tr("Takes back the last change."),
         .menu = Menu::Edit,
         .icon = "undo",
         .shortcuts = {Qt::CTRL | Qt::Key_Z},
         .toolbar = Toolbar::Main,
         .duringPlay = true},
        [&window] { step(window, true); }, [&window] { return stepLabel(window, true).has_value(); });
    QAction* redo = window.actions().add(
        {.id = "edit.redo",
         .text = tr("&Redo"),
         .tooltip = tr("Makes the undone change again."),
         .menu = Menu::Edit,
         .icon = "redo",
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
         .toolbar = Toolbar::Main,
         .duringPlay = true},
        [&window] { step(window, false); }, [&window] { return stepLabel(window, false).has_value(); });
    const auto nameSteps = [&window, undo, redo] {
        const std::optional<QString> last = stepLabel(window, true);
        const std::optional<QString> next = stepLabel(window, false);
        undo->setText(last ? tr("&Undo %1").arg(withoutMnemonics(*last)) : tr("&Undo"));
        redo->setText(next ? tr("&Redo %1").arg(withoutMnemonics(*next)) : tr("&Redo"));
    };
    QObject::connect(&window, &Workbench::historyChanged, undo, nameSteps);
    QObject::connect(&window.project(), &OpenProject::historyChanged, undo, nameSteps);
    QObject::connect(&window, &Workbench::documentSwitched, undo, nameSteps);
}

void WindowActions::addTabs(MainWindow& window) {
    Actions& actions = window.actions();
    const auto several = [&window] { return window.documents().size() > 1; };
    actions.add(
        {.id = "window.nextTab",
         .text = tr("&Next Level"),
         .tooltip = tr("Goes to the next tab."),
         .menu = Menu::Window,
         .section = 30,
         .shortcuts = {Qt::CTRL | Qt::Key_Tab},
         .duringPlay = true},
        [&window] { window.stepTab(1); }, several);
    actions.add(
        {.id = "window.previousTab",
         .text = tr("&Previous Level"),
         .tooltip = tr("Goes to the tab before."),
         .menu = Menu::Window,
         .section = 30,
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
         .duringPlay = true},
        [&window] { window.stepTab(-1); }, several);
    actions.add({.id = "window.fullScreen",
                 .text = tr("&Full Screen"),
                 .tooltip = tr("Fills the screen with the window, or stops doing so."),
                 .menu = Menu::Window,
                 .section = 20,
                 .shortcuts = {Qt::Key_F11},
                 .duringPlay = true},
                [frame = window.window()] { frame->setWindowState(frame->windowState() ^ Qt::WindowFullScreen); });
}

} // namespace

void addWindowActions(MainWindow& window) {
    WindowActions::addOpening(window);
    WindowActions::addSavingAndClosing(window);
    WindowActions::addUndo(window);
    WindowActions::addTabs(window);
}

} // namespace jw::inline window
