#include "editor/panels/project/project_panel.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/formats/level_files.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/panels/assets/asset_scan.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolBar>
#include <QTreeWidget>

namespace jw::inline panels {
namespace {

constexpr int projectFileRole = Qt::UserRole;

/// Rows are kept, so that the choice and the scrolling stay.
void setRowCount(QTreeWidgetItem& section, std::size_t count) {
    while (section.childCount() > static_cast<int>(count))
        delete section.child(section.childCount() - 1);
    while (section.childCount() < static_cast<int>(count))
        new QTreeWidgetItem(&section);
}

QToolBar* makeProjectBar(const Actions& actions, const QString& name, std::initializer_list<const char*> ids) {
    auto* bar = new QToolBar;
    bar->setAccessibleName(name);
    bar->setIconSize({16, 16});
    for (const char* id : ids)
        bar->addAction(actions.find(id));
    return bar;
}

} // namespace

ProjectPanel::ProjectPanel(Workbench& workbench, LevelCards& cards)
    : workbench_(workbench), cards_(cards), pages_(new QStackedLayout(this)), title_(new ElidedLabel),
      tree_(new QTreeWidget), problemRows_(new QTreeWidgetItem(tree_, {tr("Problems")})),
      levelRows_(new QTreeWidgetItem(tree_, {tr("Levels")})), assetRows_(new QTreeWidgetItem(tree_, {tr("Assets")})),
      refresher_(*this, [this] { refresh(); }) {
    pages_->addWidget(makeEmptyPage());
    pages_->addWidget(makeListPage());
    cards.showIn(*this);
    const auto refreshSoon = [this] { refresher_.request(); };
    connect(&cards, &LevelCards::changed, this, [this] {
        checked_ = checked_ && !cards_.isCurrent();
        refresher_.request();
    });
    connect(&workbench.project(), &OpenProject::changed, this, [this] {
        checked_ = false;
        problems_.clear();
    });
    connect(&workbench.project(), &OpenProject::badgeChanged, this, refreshSoon);
    connect(&workbench, &Workbench::documentSwitched, this, [this](const Document& it) { choose(it.path()); });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ProjectPanel::chosen);
    connect(tree_, &QTreeWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(tree_, &QTreeWidget::itemActivated, this, [this] {
        if (chosenLevel() || chosenFile().endsWith(".jwl", Qt::CaseInsensitive))
            emit editRequested(chosenFile());
    });
}

QSize ProjectPanel::sizeHint() const { return QSize(15, 20) * fontMetrics().height(); }

QWidget* ProjectPanel::makeEmptyPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(makeQuietLabel(tr("A project joins levels into a game, and holds what they share.")));
    for (const char* id : {"file.newProject", "file.open"}) {
        QAction* action = workbench_.actions().find(id);
        auto* button = new QPushButton(plainText(*action) + "…");
        describeControl(*button, plainText(*action), action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->addStretch();
    return page;
}

QWidget* ProjectPanel::makeListPage() {
    tree_->setObjectName("project");
    tree_->setAccessibleName(tr("Levels and assets"));
    tree_->setColumnCount(3);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setIndentation(12);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(0);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    for (QTreeWidgetItem* section : {problemRows_, levelRows_, assetRows_}) {
        section->setFont(0, bold);
        section->setFlags(Qt::ItemIsEnabled);
        section->setExpanded(true);
    }
    const Actions& actions = workbench_.actions();
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 0, 0);
    heading->addWidget(title_, 1);
    heading->addWidget(makeProjectBar(actions, tr("Project actions"), {"project.map", "project.settings"}));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(tree_, 1);
    column->addWidget(makeProblemBox());
    column->addWidget(makeProjectBar(actions, tr("Level actions"),
                                     {"project.newLevel", "project.addLevels", "project.setStart", "project.earlier",
                                      "project.later", "project.rename", "project.remove"}));
    return page;
}

QWidget* ProjectPanel::makeProblemBox() {
    auto* box = new QWidget;
    QLabel* words = makePlainLabel({});
    words->setWordWrap(true);
    auto* fix = new QPushButton(tr("Fix"));
    fix->setObjectName("project.fix");
    describeControl(*fix, tr("Fix"), tr("Mends the chosen problem, as one undo step."));
    connect(fix, &QPushButton::clicked, workbench_.actions().find("project.fix"), &QAction::trigger);
    auto* column = new QVBoxLayout(box);
    column->addWidget(words);
    column->addWidget(fix);
    box->hide();
    connect(this, &ProjectPanel::chosen, box, [this, box, words, fix] {
        const ProjectProblem* each = chosenProblem();
        box->setVisible(each != nullptr);
        if (!each)
            return;
        words->setText(wordsWithPlace(each->problem, toQt(workbench_.project().file()->path)));
        fix->setText(translated(each->fixLabel));
        fix->setVisible(each->fix != nullptr);
    });
    return box;
}

void ProjectPanel::showMenu(const QPoint& at) {
    QMenu menu(this);
    if (chosenLevel())
        menu.addAction(tr("Edit"), this, [this] { emit editRequested(chosenFile()); });
    for (const char* id : {"project.fix", "project.setStart", "project.earlier", "project.later", "project.rename",
                           "project.remove", "project.newLevel", "project.addLevels"}) {
        if (QAction* action = workbench_.actions().find(id); action->isEnabled())
            menu.addAction(action);
    }
    menu.exec(tree_->viewport()->mapToGlobal(at));
}

std::optional<std::size_t> ProjectPanel::chosenLevel() const {
    const auto place = static_cast<std::size_t>(levelRows_->indexOfChild(tree_->currentItem()));
    return place < cards_.listed().size() ? std::optional(place) : std::nullopt;
}

QString ProjectPanel::chosenFile() const {
    return tree_->currentItem() ? tree_->currentItem()->data(0, projectFileRole).toString() : QString();
}

const ProjectProblem* ProjectPanel::chosenProblem() const {
    const auto place = static_cast<std::size_t>(problemRows_->indexOfChild(tree_->currentItem()));
    return place < problems_.size() ? &problems_[place] : nullptr;
}

void ProjectPanel::choose(const QString& path) {
    wanted_ = path;
    refresher_.request();
    refresher_.flush();
}

void ProjectPanel::takeFocus() { tree_->setFocus(); }

void ProjectPanel::refresh() {
    const ProjectFile* file = workbench_.project().file();
    pages_->setCurrentIndex(file ? 1 : 0);
    if (!file)
        return;
    title_->setText(toQt(file->project.name.empty() ? fileNameOf(file->path) : file->project.name));
    title_->setToolTip(plainTooltip(toQt(file->path)));
    // A row that goes passes the choice on, and whoever heard of that could ask for the rows while it is half gone.
    QSignalBlocker quiet(tree_);
    if (!std::exchange(checked_, true)) {
        listProblems();
        scan();
    }
    listLevels();
    listAssets();
    for (QTreeWidgetItemIterator row(tree_); *row && !wanted_.isEmpty(); ++row) {
        if ((*row)->data(0, projectFileRole) != wanted_)
            continue;
        // A level that is listed twice has two rows.
        if (std::exchange(wanted_, {}) != chosenFile())
            tree_->setCurrentItem(*row);
    }
    quiet.unblock();
    emit chosen();
}

void ProjectPanel::listLevels() {
    const OpenProject& project = workbench_.project();
    const std::vector<std::string>& listed = cards_.listed();
    const std::string start = project.game().start;
    const QIcon icons[] = {themedIcon("kind-level"), themedIcon("home")};
    setRowCount(*levelRows_, listed.size());
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const LevelCard& card = cards_.of(listed[i]);
        const LevelBadge badge = project.badge(toQt(listed[i]));
        const int errors = card.count(Severity::Error);
        const int problems = errors + card.count(Severity::Warning);
        QTreeWidgetItem& row = *levelRows_->child(static_cast<int>(i));
        row.setData(0, projectFileRole, toQt(listed[i]));
        row.setText(0, toQt(project.file()->project.levels[i].path));
        row.setIcon(0, icons[listed[i] == start ? 1 : 0]);
        row.setText(1, problems > 0 ? QString::number(problems) : QString());
        row.setIcon(1, problems > 0 ? severityIcon(errors > 0 ? Severity::Error : Severity::Warning) : QIcon());
        row.setIcon(2, badge.icon.isEmpty() ? QIcon() : themedIcon(badge.icon, badge.colour));
        QStringList words{card.name, row.text(0), listed[i] == start ? tr("The game starts here.") : QString(),
                          card.failure ? wordsWithPlace(*card.failure) : problemCounts(card), badge.words};
        words.removeAll(QString());
        for (int column = 0; column < 3; ++column)
            row.setToolTip(column, plainTooltip(words.join('\n')));
    }
}

void ProjectPanel::scan() {
    scanner_.start([this, file = *workbench_.project().file()](const Job::Link& link) {
        const QString folder = toQt(file.folder());
        const Level& shared = file.project.shared;
        link.post([this, found = scanAssets(folder, {}, link.cancelled, toQt(file.path)).assets +
                                 soundsOf(shared, folder) + linkedFilesOf(shared, folder)] {
            scanned_ = found;
            refresher_.request();
        });
    });
}

void ProjectPanel::listAssets() {
    const std::string folder = workbench_.project().file()->folder();
    const std::string realFolder = editorFiles().realPath(folder);
    std::map<QString, QString> assets; // By what the row says.
    const auto take = [&](const QStringList& files) {
        for (const QString& file : files) {
            const std::string path = file.toStdString();
            if (const std::string& top = liesIn(folder, path) ? folder : realFolder; liesIn(top, path))
                assets.emplace(toQt(editorFiles().relativePath(top, path)), file);
        }
    };
    take(scanned_);
    for (const std::string& level : cards_.listed())
        take(cards_.of(level).files);
    setRowCount(*assetRows_, assets.size());
    assetRows_->setHidden(assets.empty());
    const QIcon icons[] = {themedIcon("kind-sprite"), themedIcon("kind-sound"), themedIcon("kind-instance")};
    int place = 0;
    for (const auto& [name, file] : assets) {
        QTreeWidgetItem& row = *assetRows_->child(place++);
        row.setData(0, projectFileRole, file);
        row.setText(0, name);
        row.setToolTip(0, plainTooltip(name));
        row.setIcon(0, icons[isArtPath(file) ? 0 : isSoundPath(file) ? 1 : 2]);
        row.setFirstColumnSpanned(true);
    }
}

void ProjectPanel::listProblems() {
    const OpenProject& project = workbench_.project();
    const ProjectFile& file = *project.file();
    if (project.trouble())
        problems_ = {{*project.trouble()}};
    else
        problems_ = projectProblems(file, editorFiles(),
                                    allProblems({file.project.shared, {}, allFormats().data(), toQt(file.folder())}));
    setRowCount(*problemRows_, problems_.size());
    problemRows_->setHidden(problems_.empty());
    for (std::size_t i = 0; i < problems_.size(); ++i) {
        const ProjectProblem& each = problems_[i];
        QTreeWidgetItem& row = *problemRows_->child(static_cast<int>(i));
        row.setText(0, translated(each.problem.message));
        row.setIcon(0, severityIcon(each.problem.severity));
        row.setToolTip(0, plainTooltip(wordsWithPlace(each.problem, toQt(file.path))));
        row.setFirstColumnSpanned(true);
    }
}

} // namespace jw::inline panels
