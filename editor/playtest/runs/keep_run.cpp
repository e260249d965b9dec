#include "editor/playtest/runs/keep_run.h"

#include "editor/document/document.h"
#include "editor/playtest/open_game.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/replay/run_check.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace jw::inline playtest {

KeepRunDialog::KeepRunDialog(Workbench& workbench, const GameSource& game, const Recording& recording,
                             const Trail& trail)
    : QDialog(workbench.window()), run_(keptRun(recording, trail)), name_(new QLineEdit(this)),
      expect_(new QComboBox(this)), pickups_(new QListWidget(this)), timed_(new QCheckBox(tr("&Within:"), this)),
      within_(new QDoubleSpinBox(this)) {
    setWindowTitle(tr("Keep This Run"));
    const auto describe = [](QWidget* widget, const char* id, const QString& name, const QString& tip) {
        widget->setObjectName(id);
        describeControl(*widget, name, tip);
    };
    describe(name_, "runName", tr("Name"), tr("What the run is called in the Runs panel and in test reports."));
    describe(expect_, "runExpect", tr("Outcome"), tr("The run fails when its inputs no longer lead to this."));
    describe(pickups_, "runPickups", tr("Pickups"), tr("The run fails when it misses a ticked pickup."));
    describe(timed_, "runTimed", tr("Time limit"), tr("The run fails when it takes longer than this."));
    describe(within_, "runWithin", tr("Seconds"), timed_->toolTip());

    const Level& holder = game.whole ? game.project->shared : workbench.document().level();
    name_->setText(tr("Run %1").arg(holder.ofKind(Kind::Run).size() + 1));
    name_->selectAll();
    if (trail.first(EventType::Won))
        expect_->addItem(tr("Reach the goal"), static_cast<int>(Expectation::Won));
    if (trail.first(EventType::Death))
        expect_->addItem(tr("End in a death"), static_cast<int>(Expectation::Death));
    else
        expect_->addItem(tr("Stay alive"), static_cast<int>(Expectation::Alive));
    for (const CollectedPickup& pickup : collectedPickups(game, trail)) {
        const Object& object = pickup.level[pickup.handle];
        QString title = objectTitle(pickup.level, object);
        if (pickup.name != object.id)
            title = tr("%1, in %2").arg(title, levelTitle(workbench, pickup.path));
        auto* item = new QListWidgetItem(title + "  ·  " + placeWords(pickup.level, object), pickups_);
        item->setData(Qt::UserRole, toQt(pickup.name));
        item->setCheckState(Qt::Unchecked);
    }
    const Event* win = trail.first(EventType::Won);
    within_->setRange(0.02, 86'400);
    within_->setSuffix(tr(" s"));
    within_->setValue(std::ceil((win ? win->tick : trail.ticks) * secondsPerTick));
    within_->setEnabled(false);
    connect(timed_, &QCheckBox::toggled, within_, &QWidget::setEnabled);

    QDialogButtonBox* buttons = makeOkAndCancel(*this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Keep"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name_);
    form->addRow(tr("It &must:"), expect_);
    form->addRow(tr("And &collect:"), pickups_);
    form->setRowVisible(pickups_, pickups_->count() > 0);
    pickups_->setMaximumHeight(120);
    form->addRow(timed_, within_);
    form->addRow(buttons);
    setMinimumWidth(340);
}

Object KeepRunDialog::object() const {
    Run run = run_;
    run.expect = static_cast<Expectation>(expect_->currentData().toInt());
    for (int row = 0; row < pickups_->count(); ++row) {
        if (pickups_->item(row)->checkState() == Qt::Checked)
            run.collect.push_back(pickups_->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    if (timed_->isChecked())
        run.within = within_->value();
    Object object = Object::make(randomId("run"), {}, std::move(run));
    object.name = name_->text().trimmed().toStdString();
    return object;
}

void askToKeepRun(Workbench& workbench, const GameSource& game, const Recording& recording, const Trail& trail) {
    KeepRunDialog dialog(workbench, game, recording, trail);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto add = [&](EditBuilder& edit) { edit.add(dialog.object()); };
    if (game.whole)
        editProjectRuns(workbench, KeepRunDialog::tr("Keep Run"), add);
    else
        workbench.document().edit(KeepRunDialog::tr("Keep Run"), add);
    workbench.showDock("runs");
}

} // namespace jw::inline playtest
