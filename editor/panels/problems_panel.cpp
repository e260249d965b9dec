#include "editor/panels/problems_panel.h"

#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/outliner/outliner.h"
#include "editor/panels/problem_delegate.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/theme.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace jw::inline panels {
namespace {

Handle subjectOf(const Level& level, const Problem& problem) {
    if (level.contains(problem.handle) && level[problem.handle].id == problem.id)
        return problem.handle;
    return problem.id.empty() ? Handle::None : level.handleOf(problem.id);
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& workbench)
    : workbench_(workbench), list_(new QTreeWidget), summary_(new ElidedLabel), fix_(new QPushButton(tr("Fix"))),
      badge_(makeIconButton("all-clear", tr("Show the problems"))), listRefresher_(*this, [this] { refresh(); }),
      badgeRefresher_(*badge_, [this] { count(); }) {
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setItemDelegate(new ProblemDelegate(*list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    connect(list_->header(), &QHeaderView::sectionResized, list_, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);
    summary_->setForegroundRole(QPalette::PlaceholderText);
    fix_->setObjectName("problems.fix");
    fix_->setToolTip(tr("Mends the selected problem, as one undo step."));
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(8, 3, 4, 3);
    bottom->addWidget(summary_, 1);
    bottom->addWidget(fix_, 1);
    fix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    summary_->setMinimumHeight(fix_->sizeHint().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addLayout(bottom);

    badge_->setObjectName("problems.badge");
    badge_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    workbench.addStatusWidget(badge_);
    connect(badge_, &QToolButton::clicked, this, [this] { workbench_.showDock("problems"); });

    const auto refreshSoon = [this] {
        listRefresher_.request();
        badgeRefresher_.request();
    };
    connect(&workbench, &Workbench::documentAdded, this, [this, refreshSoon](Document& document) {
        connect(&ProblemTracker::of(document), &ProblemTracker::changed, this, refreshSoon);
        connect(&ProblemTracker::of(document), &ProblemTracker::checked, this, refreshSoon);
    });
    connect(&workbench, &Workbench::documentSwitched, this, refreshSoon);
    connect(&workbench, &Workbench::historyChanged, this, refreshSoon);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::showFix);
    connect(list_, &QTreeWidget::itemClicked, this, [this] { goToCurrent(false); });
    connect(list_, &QTreeWidget::itemActivated, this, [this] { goToCurrent(true); });
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fixCurrent);
}

QSize ProblemsPanel::sizeHint() const { return QSize(21, 8) * fontMetrics().height(); }

void ProblemsPanel::count() {
    const ProblemTracker& tracker = ProblemTracker::of(workbench_.document());
    const auto errors = static_cast<int>(std::ranges::count(tracker.problems(), Severity::Error, &Problem::severity));
    const int warnings = static_cast<int>(tracker.problems().size()) - errors;
    QStringList counts;
    if (errors > 0)
        counts << tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        counts << tr("%n warning(s)", nullptr, warnings);
    const QString text = !counts.isEmpty()     ? counts.join(", ")
                         : tracker.isCurrent() ? tr("No problems")
                                               : tr("Checking…");
    if (text == badge_->text())
        return;
    badge_->setText(text);
    badge_->setIcon(counts.isEmpty() ? themedIcon("all-clear", tracker.isCurrent() ? successColour : QColor())
                                     : severityIcon(errors > 0 ? Severity::Error : Severity::Warning));
}

void ProblemsPanel::refresh() {
    constexpr std::size_t mostListed = 500;
    Document& document = workbench_.document();
    const Problems& all = ProblemTracker::of(document).problems();
    listed_.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostListed)));
    while (list_->topLevelItemCount() > std::ssize(listed_))
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    int row = 0;
    for (const Problem& problem : listed_) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        const Handle subject = subjectOf(document.level(), problem);
        const QString words =
            problem.file.empty() ? wordsAbout(document.level(), problem.message) : wordsWithPlace(problem, {});
        if (words != item->text(0)) {
            item->setText(0, words);
            item->setIcon(0, severityIcon(problem.severity));
            item->setToolTip(0, plainTooltip(words + "\n[" + toQt(problem.code) + "]"));
        }
        item->setData(0, Qt::AccessibleDescriptionRole,
                      subject == Handle::None ? toQt(problem.id)
                                              : objectDetail(document.level(), document.level()[subject]));
        ++row;
    }
    list_->doItemsLayout();
    if (all.size() > mostListed)
        summary_->setText(tr("The first %1 of %2 are listed.").arg(mostListed).arg(all.size()));
    else
        summary_->setText(all.empty() ? tr("No problems") : tr("Click a problem to go to its object."));
    showFix();
}

const Problem* ProblemsPanel::current() const {
    const auto row = static_cast<std::size_t>(list_->currentIndex().row());
    return row < listed_.size() ? &listed_[row] : nullptr;
}

void ProblemsPanel::showFix() {
    const bool fixable = current() && current()->fix;
    fix_->setEnabled(fixable && ProblemTracker::of(workbench_.document()).isCurrent());
    fix_->setVisible(fixable);
    summary_->setVisible(!fixable);
    fix_->setText(fixable ? translated(current()->fix->label) : tr("Fix"));
    fix_->setAccessibleName(fix_->text());
}

void ProblemsPanel::goToCurrent(bool demonstrate) {
    if (!current())
        return;
    const Problem problem = *current();
    if (const Handle subject = subjectOf(workbench_.document().level(), problem); subject != Handle::None)
        jumpToObjects(workbench_, {subject});
    if (problem.where)
        emit workbench_.revealRequested(Bounds::around(*problem.where, {2, 2}));
    // A trap has nothing to look at but the way into it.
    if (demonstrate || problem.code == "trap")
        emit workbench_.problemActivated(problem);
}

void ProblemsPanel::fixCurrent() {
    // A fix holds handles, so it must come from the check of the level as it is now.
    listRefresher_.flush();
    if (!fix_->isEnabled())
        return;
    const Fix fix = *current()->fix;
    workbench_.document().edit(translated(fix.label), fix.apply);
}

} // namespace jw::inline panels
