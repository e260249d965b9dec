#pragma once

#include "editor/panels/project/level_cards.h"
#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"
#include "game/project/project_problems.h"

#include <QWidget>

class QLabel;
class QStackedLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace jw::inline panels {

/// Lists the open project's levels, assets and own problems. Its buttons and menu are ProjectFeature's actions.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions must have been declared.
    ProjectPanel(Workbench& workbench, LevelCards& cards);

    /// The place in the project's list of the level that is chosen, if one is.
    std::optional<std::size_t> chosenLevel() const;
    /// The level's or the asset's; empty if neither is chosen.
    QString chosenFile() const;
    const ProjectProblem* chosenProblem() const;
    /// Chooses the row of that level or asset, as soon as there is one.
    void choose(const QString& path);
    void takeFocus();
    QSize sizeHint() const override;

signals:
    void chosen();
    void editRequested(const QString& path);

private:
    QWidget* makeEmptyPage();
    QWidget* makeListPage();
    QWidget* makeProblemBox();
    void refresh();
    void listLevels();
    void listAssets();
    void listProblems();
    void scan();
    void showMenu(const QPoint& at);

    Workbench& workbench_;
    LevelCards& cards_;
    QStackedLayout* pages_;
    QLabel* title_;
    QTreeWidget* tree_;
    QTreeWidgetItem* problemRows_;
    QTreeWidgetItem* levelRows_;
    QTreeWidgetItem* assetRows_;
    std::vector<ProjectProblem> problems_;
    bool checked_ = false; ///< `problems_` is of the project and the files as they are.
    QStringList scanned_;
    QString wanted_; ///< The file to choose.
    Refresher refresher_;
    Job scanner_;
};

} // namespace jw::inline panels
