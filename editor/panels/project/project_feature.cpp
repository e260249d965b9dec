#include "editor/panels/project/project_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/document/project/project_edits.h"
#include "editor/formats/writing/write_gate.h"
#include "editor/panels/project/door_back.h"
#include "editor/panels/project/new_project.h"
#include "editor/panels/project/project_panel.h"
#include "editor/panels/project/project_settings.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/panels/project/world_map.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/door_problems.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

namespace jw::inline panels {

ProjectFeature::ProjectFeature(Workbench& workbench, Canvas& canvas)
    : QObject(&workbench), workbench_(workbench), project_(workbench.project()), canvas_(canvas),
      cards_(new LevelCards(project_, this)) {
    addProjectActions();
    addLevelActions();
    addSharingActions(workbench);
    offerDoorsBack(workbench);
    panel_ = new ProjectPanel(workbench, *cards_);
    workbench.addDock("project", tr("Project"), panel_, Qt::LeftDockWidgetArea, false);
    connect(panel_, &ProjectPanel::chosen, this, [this] {
        workbench_.actions().refresh();
        if (map_ && panel_->chosenLevel())
            map_->select(panel_->chosenFile().toStdString());
    });
    connect(panel_, &ProjectPanel::editRequested, this, [this](const QString& path) {
        showMap(false);
        workbench_.open(path);
        canvas_.setFocus();
    });
    connect(&workbench, &Workbench::documentAdded, this, &ProjectFeature::adopt);
    connect(&workbench, &Workbench::documentSwitched, this, [this] { showMap(false); });
    connect(qApp, &QApplication::focusChanged, this, &ProjectFeature::routeUndo);
    connect(&project_, &OpenProject::changed, this, [this] {
        workbench_.withdrawBanner(std::exchange(troubleBanner_, {}));
        if (!project_.file())
            showMap(false);
        if (project_.trouble()) {
            troubleBanner_ = tr("The project stays as it is here, since its file cannot be loaded: %1")
                                 .arg(wordsWithPlace(*project_.trouble()));
            workbench_.showBanner(Severity::Warning, troubleBanner_);
        }
    });
}

void ProjectFeature::add(ActionSpec spec, std::function<void()> run, std::function<bool()> enabled) {
    spec.menu = Menu::File;
    spec.section = 25;
    spec.submenu = tr("Project");
    // The map covers the canvas as play does, and these work under the one but not the other.
    spec.duringPlay = true;
    workbench_.actions().add(std::move(spec), std::move(run), [this, enabled = std::move(enabled)] {
        const bool playing = canvas_.isHidden() && !showsMap();
        return project_.file() && !playing && (!enabled || enabled());
    });
}

void ProjectFeature::addProjectActions() {
    workbench_.actions().add({.id = "file.newProject",
                              .text = tr("New &Project…"),
                              .tooltip = tr("Starts a game of two rooms in a new folder."),
                              .menu = Menu::File,
                              .icon = "project",
                              .opensDialog = true,
                              .duringPlay = true},
                             [this] { newProject(); });
    add({.id = "project.map",
         .text = tr("World Map"),
         .tooltip = tr("Shows all the levels, to arrange them and join their doors."),
         .icon = "world-map",
         .shortcuts = {Qt::Key_F12},
         .checkable = true},
        [this] { showMap(!showsMap()); });
    add({.id = "project.settings",
         .text = tr("Project Settings…"),
         .tooltip = tr("Sets the game's title, icon and ending."),
         .icon = "settings",
         .opensDialog = true},
        [this] {
            if (const auto change = askProjectSettings(workbench_.window(), *project_.file()))
                conclude(project_.edit(tr("Project Settings"), change));
        });
    add(
        {.id = "project.fix",
         .text = tr("Mend the Project's Problem"),
         .tooltip = tr("Mends the one that is chosen in the Project panel.")},
        [this] {
            const ProjectProblem problem = *panel_->chosenProblem();
            conclude(project_.edit(translated(problem.fixLabel), problem.fix));
        },
        [this] { return panel_->chosenProblem() && panel_->chosenProblem()->fix; });
}

void ProjectFeature::addLevelActions() {
    const auto hasLevel = [this] { return panel_->chosenLevel().has_value(); };
    add({.id = "project.newLevel",
         .text = tr("New Level in the Project…"),
         .tooltip = tr("Makes a level with a floor and a player, and lists it."),
         .icon = "plus",
         .opensDialog = true},
        [this] { newLevel(); });
    add({.id = "project.addLevels",
         .text = tr("Add Levels…"),
         .tooltip = tr("Lists levels that lie in the project folder."),
         .icon = "open",
         .opensDialog = true},
        [this] { addExisting(); });
    add(
        {.id = "project.setStart",
         .text = tr("Start Here"),
         .tooltip = tr("Starts the game in the chosen level."),
         .icon = "home"},
        [this] {
            conclude(project_.edit(tr("Set Start"), [place = *panel_->chosenLevel()](Project& project) {
                project.start = project.levels[place].path;
            }));
        },
        hasLevel);
    add(
        {.id = "project.earlier",
         .text = tr("Move Level Up"),
         .tooltip = tr("Lists the chosen level earlier."),
         .icon = "chevron-up"},
        [this] { shift(-1); }, [this] { return panel_->chosenLevel() > 0U; });
    add(
        {.id = "project.later",
         .text = tr("Move Level Down"),
         .tooltip = tr("Lists the chosen level later."),
         .icon = "chevron-down"},
        [this] { shift(1); },
        [this, hasLevel] { return hasLevel() && *panel_->chosenLevel() + 1 < cards_->listed().size(); });
    add(
        {.id = "project.rename",
         .text = tr("Rename or Move…"),
         .tooltip = tr("Gives the chosen level or asset another path, and mends all that names it."),
         .icon = "rename",
         .opensDialog = true},
        [this] { rename(); }, [this] { return !panel_->chosenFile().isEmpty(); });
    add(
        {.id = "project.remove",
         .text = tr("Remove from the Project"),
         .tooltip = tr("Takes the chosen level off the list. Its file stays."),
         .icon = "minus"},
        [this] { conclude(removeLevel(project_, *panel_->chosenLevel())); }, hasLevel);
}

void ProjectFeature::adopt(Document& document) {
    ProblemTracker::of(document).offerFix(std::string(unlistedLevelCode), [this, &document](const Problem& problem) {
        const auto list = [this, &document, id = problem.id] {
            const Object* exit = document.level().find(id);
            const Zone* zone = exit ? exit->as<Zone>() : nullptr;
            if (const Failure failure =
                    zone ? addLevels(project_, {resolvePath(document.folder(),
                                                            zone->type == ZoneType::Door ? zone->to : zone->next)})
                         : Failure())
                conclude(failure);
        };
        return Fix{JW_TEXT("Add it to the project"),
                   [&document, list](EditBuilder&) { QTimer::singleShot(0, &document, list); }};
    });
}

void ProjectFeature::makeMapPage() {
    map_ = new WorldMap(workbench_, *cards_);
    QToolButton* fit = makeIconButton("fit", tr("Show all levels (Home)"));
    QToolButton* close = makeIconButton("close", tr("Back to the level (Esc)"));
    QLabel* advice = makeQuietLabel(tr("Drag levels to arrange them, and drag from a door to join it to another."));
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 3, 4, 3);
    heading->setSpacing(8);
    heading->addWidget(makeHeading(tr("World Map"), 1));
    heading->addWidget(advice, 1);
    heading->addWidget(fit);
    heading->addWidget(close);
    mapPage_ = new QWidget;
    mapPage_->setFocusProxy(map_);
    mapPage_->installEventFilter(this);
    auto* column = new QVBoxLayout(mapPage_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(map_, 1);
    connect(fit, &QToolButton::clicked, map_, &WorldMap::fit);
    connect(close, &QToolButton::clicked, this, [this] { showMap(false); });
    connect(map_, &WorldMap::closeRequested, this, [this] { showMap(false); });
    connect(map_, &WorldMap::editRequested, panel_, &ProjectPanel::editRequested);
    connect(map_, &WorldMap::selected, panel_, [this](const std::string& path) { panel_->choose(toQt(path)); });
    connect(map_, &WorldMap::failed, this, &ProjectFeature::conclude);
}

bool ProjectFeature::showsMap() const { return mapPage_ && !mapPage_->isHidden(); }

void ProjectFeature::showMap(bool shown) {
    if (shown == showsMap())
        return;
    if (!mapPage_)
        makeMapPage();
    workbench_.coverCanvas(shown ? mapPage_ : nullptr);
    workbench_.showHint({});
}

bool ProjectFeature::eventFilter(QObject*, QEvent* event) {
    // Play may take the map's place at any time.
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        workbench_.actions().find("project.map")->setChecked(event->type() == QEvent::ShowToParent);
        routeUndo();
    }
    return false;
}

void ProjectFeature::routeUndo() {
    const QWidget* focus = panel_->window()->focusWidget();
    if (focus && focus->inherits("QMenuBar"))
        return;
    project_.setTakesUndo((showsMap() && mapPage_->isAncestorOf(focus)) || panel_->isAncestorOf(focus));
}

bool ProjectFeature::conclude(const Failure& failure) {
    if (failure)
        workbench_.showBanner(Severity::Error, tr("Nothing has changed: %1").arg(wordsWithPlace(*failure)));
    else if (showsMap())
        map_->setFocus();
    else
        panel_->takeFocus();
    return !failure;
}

QString ProjectFeature::folder() const { return toQt(project_.file()->folder()); }

void ProjectFeature::newProject() {
    const QString made =
        askForNewProject(workbench_, tr("New Project: Name Its Folder"), tr("My Game"), "template/game.jwp");
    if (!made.isEmpty())
        workbench_.open(made);
}

void ProjectFeature::newLevel() {
    const QString usual = firstName(folder() + "/room.jwl", [](const QString& it) { return !QFileInfo::exists(it); });
    const QString name = QInputDialog::getText(workbench_.window(), tr("New Level"), tr("Its name, with any folder:"),
                                               QLineEdit::Normal, QFileInfo(usual).completeBaseName())
                             .trimmed();
    if (name.isEmpty())
        return;
    const QString path =
        absolutePath(folder() + '/' + name + (name.endsWith(".jwl", Qt::CaseInsensitive) ? "" : ".jwl"));
    if (!conclude(addNewLevel(project_, path)))
        return;
    panel_->choose(path);
    if (!showsMap())
        emit panel_->editRequested(path);
}

void ProjectFeature::addExisting() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(workbench_.window(), tr("Add Levels"), folder(), tr("Levels") + " (*.jwl *.xml)");
    if (!paths.isEmpty() && conclude(addLevels(project_, paths)))
        panel_->choose(paths.last());
}

void ProjectFeature::rename() {
    const QString from = panel_->chosenFile();
    const QString old = toQt(storedPath(folder(), from));
    QString name = QInputDialog::getText(workbench_.window(), tr("Rename or Move"),
                                         tr("Its path from the project folder:"), QLineEdit::Normal, old)
                       .trimmed();
    if (name.isEmpty() || name == old)
        return;
    if (name.endsWith('/') || QFileInfo(resolvePath(folder(), name.toStdString())).isDir())
        name += '/' + QFileInfo(from).fileName();
    else if (QFileInfo(name).suffix().isEmpty() && !QFileInfo(from).suffix().isEmpty())
        name += '.' + QFileInfo(from).suffix();
    const QString to = resolvePath(folder(), name.toStdString());
    if (conclude(project_.moveFile(from, to)))
        panel_->choose(to);
}

void ProjectFeature::shift(int by) {
    const std::size_t place = *panel_->chosenLevel();
    const std::size_t other = by < 0 ? place - 1 : place + 1;
    const QString path = panel_->chosenFile();
    const auto swap = [place, other](Project& project) {
        // The order is that of the level select, and must not change where the game starts.
        if (project.start.empty() && std::min(place, other) == 0)
            project.start = project.levels.front().path;
        std::swap(project.levels[place], project.levels[other]);
    };
    if (conclude(project_.edit(tr("Reorder Levels"), swap)))
        panel_->choose(path);
}

} // namespace jw::inline panels
