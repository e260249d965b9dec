#pragma once

#include "editor/document/fwd.h"
#include "editor/formats/fwd.h"
#include "editor/workbench/actions.h"
#include "game/hosts/qt/fwd.h"
#include "game/level/problem.h"

class QWidget;

namespace jw::inline workbench {

/// What the window offers to a feature. A feature is a QObject that takes a Workbench and declares its actions, docks
/// and preferences in its constructor; the window only lists the features.
class Workbench : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The level in the current tab. There is always one.
    virtual Document& document() = 0;
    /// Every open level, in the order of the tabs.
    virtual std::vector<Document*> documents() = 0;
    /// The project in the Project panel, and the game round any open level.
    virtual OpenProject& project() = 0;
    virtual Actions& actions() = 0;
    virtual QSettings& settings() = 0;
    virtual ImageStore& images() = 0;
    /// The parent for dialogs.
    virtual QWidget* window() = 0;

    /// Opens a level, or imports one, in a tab, or a project at its start; says so if it cannot.
    virtual void open(const QString& path) = 0;
    /// The same, as an untitled copy, as for an example.
    virtual void openCopy(const QString& path) = 0;
    /// Takes a ready-made document as a new tab, and makes it current.
    virtual Document& adopt(std::unique_ptr<Document> document) = 0;
    /// Makes an open document's tab current.
    virtual void showDocument(Document& document) = 0;
    /// May ask the user, and fills in the options; false calls the import off.
    using ImportPrompt = std::function<bool(const QString& path, ImportOptions& options)>;
    /// open() calls the prompt before it imports a file of that format.
    virtual void setImportPrompt(std::string_view formatKey, ImportPrompt prompt) = 0;

    /// Takes the widget. `id` keys the remembered layout and the action "window.ID".
    virtual void addDock(const QString& id, const QString& title, QWidget* widget, Qt::DockWidgetArea area,
                         bool shown) = 0;
    virtual void showDock(const QString& id) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// Takes a strip, such as the timeline, to lie under the canvas. It shows and hides itself.
    virtual void addBelowCanvas(QWidget* widget) = 0;
    /// A page applies each change at once.
    virtual void addPreferencesPage(const QString& title, std::function<QWidget*()> make) = 0;
    /// Shows a widget, such as the play view, in the canvas's place; null brings the canvas back. The caller keeps it.
    virtual void coverCanvas(QWidget* widget) = 0;

    /// One line of plain text in the status bar.
    virtual void showHint(const QString& text) = 0;
    /// Plain text in a banner over the canvas, until it is closed or replaced.
    virtual void showBanner(Severity severity, const QString& text) = 0;
    /// The same, with a button that closes it and runs `accept`. Another tab withdraws it.
    virtual void offerInBanner(const QString& text, const QString& button, std::function<void()> accept) = 0;
    /// Closes the banner if that is what it says.
    virtual void withdrawBanner(const QString& text) = 0;

signals:
    /// It has a tab now. Features are made before the first document is announced.
    void documentAdded(jw::Document& document);
    /// The user has agreed to close it, alone or with the window. It is still alive during this signal.
    void documentAboutToClose(jw::Document& document);
    /// The file at `path`, if there is one, still has its old contents.
    void documentAboutToSave(jw::Document& document, const QString& path);
    /// Another tab is current. The document before it is still alive during this signal.
    void documentSwitched(jw::Document& document);
    /// These pass on the current document's signals.
    void levelChanged(const jw::Edit& edit);
    void historyChanged();
    void selectionChanged();
    void documentSaved(jw::Document& document);
    /// Asks the canvas to bring that place into view.
    void revealRequested(const jw::Bounds& bounds);
    /// Asks to show how a problem comes about, as with the inputs that lead into a trap.
    void problemActivated(const jw::Problem& problem);
};

} // namespace jw::inline workbench
