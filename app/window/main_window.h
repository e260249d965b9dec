#pragma once

#include "app/window/preferences/preferences_page.h"
#include "editor/canvas/fwd.h"
#include "editor/workbench/workbench.h"

class QBoxLayout;
class QLabel;
class QMainWindow;
class QStackedWidget;

namespace jw::inline window {

class ActionBars;
class Banner;
class Docks;
class DocumentFiles;
class DocumentTabs;

/// Wires the parts of the editor together. features.cpp lists what it holds.
class MainWindow : public Workbench {
    Q_OBJECT

public:
    /// Starts hidden, on an empty untitled level.
    explicit MainWindow(QSettings& settings);
    ~MainWindow() override;

    /// Shows the window with those files; without any, on the front page.
    void start(const QStringList& files);
    Canvas& canvas() { return *canvas_; }
    DocumentFiles& files() { return *files_; }
    void newDocument();
    /// Asks first if that would lose changes.
    void closeDocument(Document& document);
    /// With the tabs of its levels, or not at all. One must be open.
    void closeProject();
    void stepTab(int by);
    /// The front page lies over the whole editor until a level is opened or worked on. It is made when first shown.
    void setFrontPage(std::function<QWidget*()> make) { makeFrontPage_ = std::move(make); }
    void showFrontPage(bool shown);
    /// Takes a strip that shows and hides itself.
    void addAboveCanvas(QWidget* widget);
    const std::vector<PreferencesPage>& preferencesPages() const { return preferencesPages_; }

    Document& document() override;
    std::vector<Document*> documents() override;
    OpenProject& project() override { return *project_; }
    Actions& actions() override { return actions_; }
    QSettings& settings() override { return settings_; }
    ImageStore& images() override { return *images_; }
    QWidget* window() override;
    void open(const QString& path) override;
    void openCopy(const QString& path) override;
    Document& adopt(std::unique_ptr<Document> document) override;
    void showDocument(Document& document) override;
    void setImportPrompt(std::string_view formatKey, ImportPrompt prompt) override;
    void addDock(const QString& id, const QString& title, QWidget* widget, Qt::DockWidgetArea area,
                 bool shown) override;
    void showDock(const QString& id) override;
    void addStatusWidget(QWidget* widget) override;
    void addBelowCanvas(QWidget* widget) override;
    void addPreferencesPage(const QString& title, std::function<QWidget*()> make) override;
    void coverCanvas(QWidget* widget) override;
    void showHint(const QString& text) override;
    void showBanner(Severity severity, const QString& text) override;
    void offerInBanner(const QString& text, const QString& button, std::function<void()> accept) override;
    void withdrawBanner(const QString& text) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void follow(Document& document);
    void showTitle();
    void closeTab(Document& document);
    void removeDocument(Document& document);
    bool mayQuit();

    QSettings& settings_;
    Actions actions_;
    std::unique_ptr<ImageStore> images_;
    std::unique_ptr<OpenProject> project_;
    std::unique_ptr<DocumentTabs> tabs_; ///< Outlives the other widgets, which may look at a document as they go.
    std::unique_ptr<QMainWindow> frame_;
    QMainWindow* editor_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QStackedWidget* stage_ = nullptr;
    QBoxLayout* column_ = nullptr;
    Banner* banner_ = nullptr;
    std::size_t offeredAtStep_ = 0; ///< To undo that step withdraws the banner's offer.
    QLabel* hint_ = nullptr;
    Canvas* canvas_ = nullptr;
    std::unique_ptr<ActionBars> bars_;
    std::unique_ptr<Docks> docks_;
    std::unique_ptr<DocumentFiles> files_;
    std::unique_ptr<QObject> following_; ///< Its end cuts the connections to the current document.
    std::function<QWidget*()> makeFrontPage_;
    std::vector<PreferencesPage> preferencesPages_;
    int untitledCount_ = 0;
};

} // namespace jw::inline window
