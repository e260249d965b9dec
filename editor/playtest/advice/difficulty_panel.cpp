#include "editor/playtest/advice/difficulty_panel.h"

#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/playtest/action_button.h"
#include "editor/playtest/advice/difficulty_curve.h"
#include "editor/playtest/after_edit.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/tools/overlay.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace jw::inline playtest {

namespace {

/// Or why it has none.
std::variant<Difficulty, Message> difficultyOfLevel(const Level& level, const RouteOptions& options,
                                                    const Cancelled& cancelled) {
    const Result<Solution> route = findRoute(level, options, cancelled);
    if (!route || !route->found())
        return route ? Message{searchEndWords(route->end)} : route.problem().message;
    const Difficulty rated = *rateRoute(level, *route, options.limits, options.aim, cancelled);
    if (rated.end != SearchEnd::Finished)
        return Message{JW_TEXT("The simulated players did not finish within the limits.")};
    return rated;
}

GameDifficulty difficultyOfProject(const GameSource& game, RouteCache& routes, const Cancelled& cancelled) {
    const Result<GameProof> proof =
        proveGame(game, {.limits = Prover::askedLimits(), .explores = false, .cache = &routes}, cancelled);
    if (!proof || !proof->found())
        return {};
    const Result<GameDifficulty> rated = rateGame(game, proof->route, Prover::askedLimits(), cancelled);
    return rated ? *rated : GameDifficulty{};
}

} // namespace

DifficultyPanel::DifficultyPanel(Workbench& workbench, Canvas& canvas, Prover& prover)
    : workbench_(workbench), prover_(prover), levels_(workbench), words_(new QLabel), curve_(new DifficultyCurve) {
    workbench.actions().add(
        {.id = "prove.difficulty",
         .text = tr("Rate &Difficulty"),
         .tooltip = tr("Has simulated beginners, average players and experts play the route."),
         .menu = Menu::Prove,
         .section = 7,
         .icon = "heat-map"},
        [this] { rate(); }, [&workbench] { return currentLevelHasPlayer(workbench); });

    auto* rates = new QWidget;
    rates->setMaximumWidth(420);
    auto* grid = new QGridLayout(rates);
    grid->setContentsMargins(0, 0, 0, 0);
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        QProgressBar* bar = bars_[skill] = new QProgressBar;
        bar->setAccessibleName(skillWords(skill));
        bar->setTextVisible(false);
        bar->setFixedHeight(8);
        bar->setStyleSheet(QString("QProgressBar::chunk { background: %1; }").arg(skillInk(skill).name()));
        QLabel* percent = percents_[skill] = new QLabel;
        percent->setObjectName("clearRate." + toQt(std::string(skills[skill].name)));
        percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        percent->setMinimumWidth(fontMetrics().horizontalAdvance(percentWords(1)));
        const int row = static_cast<int>(skill);
        grid->addWidget(new QLabel(skillWords(skill)), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(percent, row, 2);
    }
    words_->setObjectName("difficultyWords");
    words_->setTextFormat(Qt::PlainText);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->setRowStretch(static_cast<int>(skills.size()), 1);
    auto* top = new QHBoxLayout;
    top->addWidget(words_, 1);
    top->addWidget(makeActionButton(workbench, "prove.difficulty", true));
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(rates, 2);
    row->addWidget(curve_, 3);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 4, 4);
    column->addLayout(top);
    column->addLayout(row, 1);

    canvas.addOverlay([this](Overlay& overlay) { paintDownfalls(overlay); });
    connect(this, &DifficultyPanel::heatChanged, &canvas, [&canvas] { canvas.update(); });
    connect(curve_, &DifficultyCurve::chosen, &workbench, &Workbench::open);
    connect(&workbench, &Workbench::documentAdded, this, [this](Document& document) {
        connect(&document, &Document::changed, this, [this, &document](const Edit& edit) {
            if (affectsPlay(edit))
                withdraw(document);
        });
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        job_.cancel();
        note_.clear();
        showRates();
    });
    connect(&workbench.project(), &OpenProject::changed, this, [this] {
        if (std::exchange(projectCurrent_, false))
            showRates();
    });
}

const Difficulty* DifficultyPanel::difficulty() {
    if (const std::optional<Difficulty>& own = levels_.current())
        return &*own;
    if (!projectCurrent_)
        return nullptr;
    const auto listed = std::ranges::find(project_.levels, playPathOf(workbench_.document()), &LevelDifficulty::path);
    return listed == project_.levels.end() ? nullptr : &listed->difficulty;
}

void DifficultyPanel::withdraw(Document& edited) {
    if (!levels_.of(edited) && !projectCurrent_ && note_.isEmpty())
        return;
    job_.cancel();
    levels_.of(edited).reset();
    projectCurrent_ = false;
    note_.clear();
    showRates();
}

void DifficultyPanel::rate() {
    workbench_.showDock("difficulty");
    note_ = tr("The players are trying the level…");
    showRates();
    const std::optional<GameSource> game =
        projectOfCurrentLevel(workbench_) ? std::optional(workbench_.project().game()) : std::nullopt;
    job_.start([this, game, level = currentLevelAsPlayed(workbench_), path = playPathOf(workbench_.document()),
                routes = prover_.routes()](const Job::Link& link) {
        const SearchLimits limits = Prover::askedLimits();
        const LeadIn leadIn = game ? findLeadIn(*game, path, limits, *routes, link.cancelled) : LeadIn{};
        const auto rated = difficultyOfLevel(level, {.limits = limits, .aim = leadIn.aim(level)}, link.cancelled);
        link.post([this, rated, goesOn = game.has_value()] {
            if (const Message* why = std::get_if<Message>(&rated)) {
                note_ = translated(*why);
            } else {
                levels_.current() = std::get<Difficulty>(rated);
                note_ = goesOn ? tr("The players are trying the project…") : QString();
            }
            showRates();
        });
        if (game)
            link.post([this, whole = difficultyOfProject(*game, *routes, link.cancelled)] {
                project_ = whole;
                projectCurrent_ = whole.end == SearchEnd::Finished;
                if (difficulty())
                    note_ =
                        projectCurrent_ ? QString() : tr("There is no curve: no route through the project was rated.");
                showRates();
            });
    });
}

void DifficultyPanel::showRates() {
    const Difficulty* rated = difficulty();
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        bars_[skill]->setValue(rated ? qRound(100 * rated->rates[skill]) : 0);
        percents_[skill]->setText(rated ? percentWords(rated->rates[skill]) : QString("–"));
    }
    words_->setText(!note_.isEmpty() ? note_
                    : rated
                        ? tr("Of %1 simulated players of each skill, these win without a death. It is only a model.")
                              .arg(playersOfEachSkill)
                        : tr("The level has not been rated as it is now."));
    words_->setToolTip(plainTooltip(words_->text()));
    std::vector<DifficultyCurve::Point> points;
    if (!project_.levels.empty() && projectOfCurrentLevel(workbench_))
        for (const LevelDifficulty& level : project_.levels)
            points.push_back({level.path, levelTitle(workbench_, level.path), level.difficulty.rates});
    curve_->setVisible(!points.empty());
    curve_->setEnabled(projectCurrent_);
    curve_->setPoints(std::move(points), curve_->isHidden() ? std::string() : playPathOf(workbench_.document()));
    emit heatChanged();
}

void DifficultyPanel::paintDownfalls(Overlay& overlay) {
    const Difficulty* rated = isVisible() ? difficulty() : nullptr;
    if (!rated)
        return;
    Points places;
    for (const Downfall& downfall : rated->downfalls)
        places.insert(places.end(), static_cast<std::size_t>(downfall.players), downfall.place);
    paintHeat(overlay, places);
}

} // namespace jw::inline playtest
