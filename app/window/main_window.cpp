#include "app/window/main_window.h"

#include "app/window/action_bars.h"
#include "app/window/banner.h"
#include "app/window/docks.h"
#include "app/window/document_files.h"
#include "app/window/document_tabs.h"
#include "app/window/features.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/document/project/door_tracker.h"
#include "editor/document/project/project_edits.h"
#include "editor/document/project/project_link.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/drawings.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/keyboard.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace jw::inline window {
namespace {

bool isBlankDocument(const Document& document) {
    return document.path().isEmpty() && document.level().size() == 0 && document.stepCount() == 0 &&
           !document.isModified();
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

/// For a key that no panel has taken: the keys go back to the canvas, so that the tools' letters work again.
bool endsTyping(const QKeyEvent& event) {
    const QWidget* focus = QApplication::focusWidget();
    const bool isReturn = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return event.key() == Qt::Key_Escape || (isReturn && focus && focus->inherits("QLineEdit") && focus->isVisible());
}

/// A field takes what was typed into it when it loses the focus, so that saving or playing includes it.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget(); field && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

MainWindow::MainWindow(QSettings& settings)
    : settings_(settings), actions_(settings), images_(std::make_unique<ImageStore>()),
      project_(std::make_unique<OpenProject>([this] { return documents(); })) {
    applyTheme(themeNamed(settings.value("theme").toString()));
    matchShortcutsInAnyScript(*this);
    images_->watchFiles();
    layOut();
    bars_ = std::make_unique<ActionBars>(actions_, settings, *frame_, *editor_);
    docks_ = std::make_unique<Docks>(*editor_, actions_);
    files_ = std::make_unique<DocumentFiles>(*this);

    tabs_->add(std::make_unique<Document>(blankLevel()));
    // Before any feature hears of a level, it has what it inherits.
    connect(this, &Workbench::documentAdded, project_.get(), &OpenProject::adopt);
    connect(this, &Workbench::documentAdded, new DoorTracker(*project_, this), &DoorTracker::adopt);
    connect(project_.get(), &OpenProject::historyChanged, &actions_, &Actions::refresh);
    canvas_ = new Canvas(*this);
    stage_->addWidget(canvas_);
    addFeatures(*this, *canvas_);
    bars_->rebuild();

    // The screen must also have room for the window's frame.
    const QSize wanted(1440, 900);
    const QSize size = wanted.boundedTo(frame_->screen()->availableSize() - QSize(20, 60));
    frame_->resize(size);
    if (!frame_->restoreGeometry(settings.value("window/geometry").toByteArray()) && size != wanted)
        frame_->setWindowState(Qt::WindowMaximized);
    docks_->resetLayout();
    editor_->restoreState(settings.value("window/docks").toByteArray());

    connect(files_.get(), &DocumentFiles::projectOpened, this, [this] {
        showFrontPage(false);
        showDock("project");
    });
    connect(tabs_.get(), &DocumentTabs::switched, this, &MainWindow::follow);
    connect(tabs_.get(), &DocumentTabs::switched, banner_, &Banner::withdrawOffer);
    connect(this, &Workbench::historyChanged, banner_, [this] {
        if (document().stepsDone() < offeredAtStep_)
            banner_->withdrawOffer();
    });
    connect(tabs_.get(), &DocumentTabs::closeRequested, this, &MainWindow::closeDocument);
    connect(tabs_.get(), &QTabBar::tabBarClicked, this, finishTyping);
    connect(&actions_, &Actions::aboutToRun, this, [this](const ActionSpec& spec) {
        finishTyping();
        if (spec.menu != Menu::File && spec.menu != Menu::Help && !spec.opensDialog && spec.id != "window.fullScreen")
            showFrontPage(false);
    });
    emit documentAdded(document());
    follow(document());
    canvas_->setFocus();
}

MainWindow::~MainWindow() {
    frame_->hide();
    following_.reset();
    blockSignals(true);
    project_->blockSignals(true);
    while (!children().isEmpty())
        delete children().last();
    frame_->removeEventFilter(this);
    tabs_->setParent(nullptr);
    bars_.reset();
    frame_.reset();
}

void MainWindow::layOut() {
    frame_ = std::make_unique<QMainWindow>();
    frame_->setWindowIcon(QPixmap::fromImage(programPicture(256)));
    frame_->setAcceptDrops(true);
    frame_->installEventFilter(this);
    hint_ = new ElidedLabel;
    hint_->setObjectName("hint");
    hint_->setContentsMargins(6, 0, 6, 0);
    frame_->statusBar()->setSizeGripEnabled(false);
    frame_->statusBar()->setContentsMargins(0, 0, 8, 0);
    frame_->statusBar()->addPermanentWidget(hint_, 1);

    tabs_ = std::make_unique<DocumentTabs>();
    banner_ = new Banner;
    stage_ = new QStackedWidget;
    auto* centre = new QWidget;
    column_ = new QVBoxLayout(centre);
    column_->setContentsMargins(0, 0, 0, 0);
    column_->setSpacing(0);
    column_->addWidget(tabs_.get());
    column_->addWidget(banner_);
    column_->addWidget(stage_, 1);

    editor_ = new QMainWindow;
    editor_->setWindowFlags(Qt::Widget);
    editor_->setCentralWidget(centre);
    pages_ = new QStackedWidget;
    pages_->addWidget(editor_);
    frame_->setCentralWidget(pages_);
}

void MainWindow::start(const QStringList& files) {
    if (files.isEmpty() && isBlankDocument(document()))
        showFrontPage(settings_.value("welcome", true).toBool());
    frame_->show();
    for (const QString& file : files)
        open(file);
}

void MainWindow::follow(Document& document) {
    following_ = std::make_unique<QObject>();
    QObject* link = following_.get();
    connect(&document, &Document::changed, link, [this](const Edit& edit) { emit levelChanged(edit); });
    connect(&document, &Document::historyChanged, link, [this] {
        emit historyChanged();
        actions_.refresh();
    });
    connect(&document, &Document::selectionChanged, link, [this] {
        emit selectionChanged();
        actions_.refresh();
    });
    connect(&document, &Document::fileChanged, link, [this, &document] {
        project_->follow(document);
        showTitle();
        actions_.refresh();
    });
    banner_->hide();
    project_->follow(document);
    showTitle();
    emit documentSwitched(document);
    actions_.refresh();
}

void MainWindow::showTitle() {
    frame_->setWindowTitle(document().title().replace("[*]", "[*][*]") + "[*] — Jumpwright");
    frame_->setWindowModified(document().isModified());
}

void MainWindow::newDocument() {
    if (pages_->currentWidget() != editor_ && isBlankDocument(document())) {
        showFrontPage(false);
        return;
    }
    auto made = std::make_unique<Document>(blankLevel());
    made->setUntitledName(tr("Untitled %1").arg(++untitledCount_));
    adopt(std::move(made));
}

Document& MainWindow::adopt(std::unique_ptr<Document> made) {
    Document& before = document();
    const bool replaces = tabs_->count() == 1 && isBlankDocument(before) && !isBlankDocument(*made);
    Document& added = tabs_->add(std::move(made));
    emit documentAdded(added);
    showDocument(added);
    if (replaces)
        removeDocument(before);
    return added;
}

void MainWindow::closeDocument(Document& document) {
    finishTyping();
    if (files_->mayClose(document))
        closeTab(document);
}

void MainWindow::closeProject() {
    finishTyping();
    const QString path = realPath(toQt(project_->file()->path));
    std::vector<Document*> levels = documents();
    std::erase_if(levels, [&path](const Document* it) { return realPath(ProjectLink::projectPathOf(*it)) != path; });
    if (!std::ranges::all_of(levels, [this](Document* level) { return files_->mayClose(*level); }))
        return;
    for (Document* level : levels)
        closeTab(*level);
    project_->close();
    project_->follow(document());
}

void MainWindow::closeTab(Document& document) {
    const bool last = tabs_->count() == 1;
    if (last)
        emit documentAdded(tabs_->add(std::make_unique<Document>(blankLevel())));
    removeDocument(document);
    if (last)
        showFrontPage(settings_.value("welcome", true).toBool());
}

void MainWindow::removeDocument(Document& document) {
    emit documentAboutToClose(document);
    tabs_->remove(document);
    actions_.refresh();
}

bool MainWindow::mayQuit() {
    finishTyping();
    for (Document* open : documents())
        if (!files_->mayClose(*open))
            return false;
    for (Document* open : documents())
        emit documentAboutToClose(*open);
    settings_.setValue("window/geometry", frame_->saveGeometry());
    settings_.setValue("window/docks", editor_->saveState());
    return true;
}

bool MainWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->setAccepted(mayQuit());
        return true;
    }
    if (event->type() == QEvent::KeyPress && endsTyping(*static_cast<QKeyEvent*>(event)) && stage_->isVisible())
        stage_->currentWidget()->setFocus();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const QStringList files = droppedFiles(*drop.mimeData());
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(!files.isEmpty());
    // Later, so that a dialog does not hold up the program that the files came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, files] {
            for (const QString& file : files)
                open(file);
        });
    return true;
}

void MainWindow::showFrontPage(bool shown) {
    if (shown && pages_->count() == 1)
        pages_->addWidget(makeFrontPage_());
    if (pages_->currentIndex() == (shown ? 1 : 0))
        return;
    // A page is shown before it is given its size, which would squeeze the docks for good.
    if (frame_->isVisible())
        editor_->resize(pages_->size());
    pages_->setCurrentIndex(shown ? 1 : 0);
    frame_->statusBar()->setVisible(!shown);
    (shown ? pages_->currentWidget() : stage_->currentWidget())->setFocus();
}

void MainWindow::showDocument(Document& document) {
    tabs_->makeCurrent(document);
    showFrontPage(false);
}

void MainWindow::coverCanvas(QWidget* widget) {
    // A cover stays in the stack once it has been there: to reparent an OpenGL window costs its native window.
    if (widget && stage_->indexOf(widget) < 0)
        stage_->addWidget(widget);
    if (widget)
        showHint(tr("Esc goes back to the level."));
    stage_->setCurrentWidget(widget ? widget : canvas_);
    stage_->currentWidget()->setFocus();
    actions_.setCanvasCovered(widget != nullptr);
}

void MainWindow::showBanner(Severity severity, const QString& text) {
    if (severity == Severity::Error)
        banner_->say("error", errorColour, text);
    else
        banner_->say("warning", warningColour, text);
}

void MainWindow::offerInBanner(const QString& text, const QString& button, std::function<void()> accept) {
    banner_->say("project", frame_->palette().color(QPalette::Link), text);
    banner_->offer(button, std::move(accept));
    offeredAtStep_ = document().stepsDone();
}

void MainWindow::withdrawBanner(const QString& text) { banner_->withdraw(text); }

void MainWindow::addDock(const QString& id, const QString& title, QWidget* widget, Qt::DockWidgetArea area,
                         bool shown) {
    docks_->add(id, title, widget, area, shown);
}

void MainWindow::addPreferencesPage(const QString& title, std::function<QWidget*()> make) {
    preferencesPages_.push_back({title, std::move(make)});
}

void MainWindow::setImportPrompt(std::string_view formatKey, ImportPrompt prompt) {
    files_->setImportPrompt(formatKey, std::move(prompt));
}

Document& MainWindow::document() { return tabs_->current(); }
std::vector<Document*> MainWindow::documents() { return tabs_->documents(); }
QWidget* MainWindow::window() { return frame_.get(); }
void MainWindow::open(const QString& path) { files_->open(path); }
void MainWindow::openCopy(const QString& path) { files_->openCopy(path); }
void MainWindow::stepTab(int by) { tabs_->step(by); }
void MainWindow::showDock(const QString& id) { docks_->show(id); }
void MainWindow::addStatusWidget(QWidget* widget) { frame_->statusBar()->addPermanentWidget(widget); }
void MainWindow::addAboveCanvas(QWidget* widget) { column_->insertWidget(column_->indexOf(stage_), widget); }
void MainWindow::addBelowCanvas(QWidget* widget) {
    // Or a strip that appears would squeeze the docks, or widen the window past the screen.
    widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
    column_->addWidget(widget);
}

void MainWindow::showHint(const QString& text) { hint_->setText(text); }

} // namespace jw::inline window
