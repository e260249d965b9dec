#include "editor/playtest/prove/explanation.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/workbench/object_words.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/ground.h"

namespace jw::inline playtest {

namespace {

constexpr int ticksPerReplayStep = 2;

void paintBlockedJump(Overlay& overlay, const BlockedJump& jump) {
    if (!jump.obstacleBox.empty())
        overlay.box(jump.obstacleBox, ink::error, 0.2);
    overlay.line(jump.from, jump.to, runInk::shade(110), Qt::SolidLine, 5);
    overlay.line(jump.from, jump.to, ink::error, Qt::DashLine, 2.5);
    overlay.grip(jump.to, GripLook::Cross, ink::error, true);
}

/// Reasons in one place share a mark.
void paintChain(Overlay& overlay, const Level& level, const Why& why) {
    if (why.jump)
        paintBlockedJump(overlay, *why.jump);
    std::vector<std::pair<Vec2, QString>> marks;
    for (std::size_t i = 0; i < why.chain.size(); ++i) {
        const Reason& reason = why.chain[i];
        if (level.contains(reason.object) && !isGround(level[reason.object]))
            overlay.box(objectBounds(level, level[reason.object]).grown(0.1), ink::warning);
        const auto near = std::ranges::find_if(
            marks, [&](const auto& mark) { return distance(mark.first, reason.place) * overlay.view().zoom < 24; });
        if (near == marks.end())
            marks.emplace_back(reason.place, QString::number(i + 1));
        else
            near->second += ", " + QString::number(i + 1);
    }
    for (const auto& mark : marks)
        overlay.label(mark.first, mark.second, {0, -26});
}

void paintLastChance(Overlay& overlay, const LastChance& last) {
    overlay.grip(last.position, GripLook::Diamond, runInk::good, true);
    overlay.label(last.position, Explanation::tr("Last chance"), {0, -26});
}

} // namespace

Explanation::Explanation(Workbench& workbench, Canvas& canvas, const Legend& legend, Prover& prover, CurrentRun& run)
    : workbench_(workbench), prover_(prover), run_(run) {
    replay_.setInterval(1000 * ticksPerReplayStep / ticksPerSecond);
    connect(&replay_, &QTimer::timeout, this, &Explanation::replayOn);
    connect(&prover, &Prover::changed, this, &Explanation::followProof);
    connect(&workbench, &Workbench::problemActivated, this, &Explanation::followProblem);
    connect(this, &Explanation::changed, &canvas, [&canvas] { canvas.update(); });
    canvas.addOverlay([this, &canvas, &legend](Overlay& overlay) {
        if (!legend.shows(Topic::Route) && !legend.shows(Topic::Survey))
            return;
        if (!trap_)
            paintChain(overlay, canvas.context().document.level(), why());
        else if (trap_->lastChance)
            paintLastChance(overlay, *trap_->lastChance);
    });
}

QString Explanation::words() const {
    const Level& level = workbench_.document().level();
    QStringList sentences;
    if (trap_) {
        for (const Message& sentence : trap_->words)
            sentences << wordsAbout(level, sentence);
        if (trap_->lastChance)
            sentences << tr("The last chance to get out is %1 s in.").arg(secondsText(trap_->lastChance->tick));
        return sentences.join(' ');
    }
    for (const Reason& reason : why().chain)
        sentences
            << QString("(%1)\u00a0%2").arg(QString::number(sentences.size() + 1), wordsAbout(level, reason.words));
    return sentences.join(' ');
}

void Explanation::followProof() {
    const Proof& proof = prover_.proof();
    const bool failed = proof.routeCurrent && !proof.route->found() && (proof.routeShown || proof.surveyShown);
    const std::shared_ptr<const Solution> failure = failed ? proof.route : nullptr;
    const std::shared_ptr<const Survey> survey = proof.surveyCurrent ? proof.survey : nullptr;
    if (failure == failure_ && survey == survey_)
        return;
    failure_ = failure;
    survey_ = survey;
    trap_ = nullptr;
    missed_ = nullptr;
    why_ = failure && survey ? survey->why : Why{};
    replay_.stop();
    job_.cancel();
    if (failure && why_.chain.empty())
        job_.start([this, level = currentLevelAsPlayed(workbench_),
                    options = WhyOptions{.aim = proof.leadIn->aim(workbench_.document().level()),
                                         .furthest = failure->input}](const Job::Link& link) {
            if (Result<Why> why = explainNoRoute(level, options, link.cancelled))
                link.post([this, found = std::move(*why)] {
                    why_ = found;
                    emit changed();
                });
        });
    emit changed();
}

void Explanation::followProblem(const Problem& problem) {
    const InputScript* inputs = survey_ ? prover_.inputsTo(problem) : nullptr;
    const auto ownerIn = [&](const auto& all) {
        const auto found = std::ranges::find_if(all, [&](const auto& one) { return &one.input == inputs; });
        return found == all.end() ? nullptr : &*found;
    };
    trap_ = inputs ? ownerIn(survey_->traps) : nullptr;
    missed_ = inputs ? ownerIn(survey_->unreached) : nullptr;
    replay_.stop();
    if (trap_) {
        // It skips most of a long way in.
        const int fatal = trap_->lastChance ? trap_->lastChance->tick : static_cast<int>(trap_->input.size());
        nextTick_ = static_cast<int>(prover_.proof().leadIn->input.size()) + std::max(fatal - 3 * ticksPerSecond, 0);
        leftAt_ = run_.tick();
        Bounds scene = trap_->area;
        scene.add(trap_->lastChance ? trap_->lastChance->position : trap_->position);
        if (const Level& level = workbench_.document().level();
            trap_->cause != TrapCause::Pit && level.contains(trap_->object))
            scene.add(level[trap_->object].position);
        emit workbench_.revealRequested(scene.grown(1.5));
        replay_.start();
    }
    emit changed();
}

/// Until the end, or until someone else moves the playhead.
void Explanation::replayOn() {
    if (run_.exists() && !run_.isReady())
        return;
    if (!run_.exists() || run_.tick() != leftAt_ || leftAt_ >= run_.length()) {
        replay_.stop();
        return;
    }
    leftAt_ = std::min(nextTick_, run_.length());
    nextTick_ += ticksPerReplayStep;
    run_.seek(leftAt_);
}

} // namespace jw::inline playtest
