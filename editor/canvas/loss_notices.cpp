#include "editor/canvas/loss_notices.h"

#include "editor/document/document.h"
#include "editor/operations/losses.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

#include <QVariant>

namespace jw::inline canvas {
namespace {

/// A property of a document: the banner for its last step, which waits for the tab to be shown.
constexpr const char* waitingBanner = "losses";

QString lossWords(const Level& level, const Loss& loss) {
    const auto title = [&](const ObjectPtr& object) { return objectTitle(level, *object).left(60); };
    if (!loss.owner)
        return translated(JW_TEXT("The level names “%1”, which is gone.")).arg(title(loss.target));
    const char* text = JW_TEXT("“%1” lost its link to “%2”.");
    switch (loss.what) {
    case Loss::Of::Wire: text = JW_TEXT("“%1” lost its wire to “%2”."); break;
    case Loss::Of::Ride: text = JW_TEXT("“%1” no longer rides on “%2”."); break;
    case Loss::Of::Joint: text = JW_TEXT("“%1” lost its joint to “%2”."); break;
    case Loss::Of::Expectation: text = JW_TEXT("The run “%1” no longer has to collect “%2”."); break;
    case Loss::Of::Overrides:
        return translated(loss.withAnObject ? JW_TEXT("The overrides of “%1” went with it.")
                                            : JW_TEXT("“%1” lost an override, and follows its prefab there."))
            .arg(title(loss.owner));
    case Loss::Of::Reference: break;
    }
    return translated(text).arg(title(loss.owner), title(loss.target));
}

QString lossWords(const Level& level, std::span<const Loss> losses) {
    constexpr std::size_t mostNamed = 3;
    QStringList sentences;
    for (const Loss& loss : losses.first(std::min(losses.size(), mostNamed)))
        sentences << lossWords(level, loss);
    if (losses.size() > mostNamed)
        sentences << translated(JW_TEXT("Further links and overrides lost: %1.")).arg(losses.size() - mostNamed);
    return sentences.join(' ');
}

} // namespace

LossNotices::LossNotices(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    connect(&workbench, &Workbench::documentAdded, this, [this](Document& document) {
        connect(&document, &Document::stepMade, this, [this, &document](const Edit& edit) { note(document, edit); });
    });
    const auto showWaiting = [this] {
        Document& document = workbench_.document();
        show(document.property(waitingBanner).toString());
        document.setProperty(waitingBanner, QString());
    };
    connect(&workbench, &Workbench::historyChanged, this, showWaiting);
    connect(&workbench, &Workbench::documentSwitched, this, showWaiting);
}

void LossNotices::note(Document& document, const Edit& edit) {
    std::vector<Loss> losses = lossesOf(document.level(), edit);
    std::ranges::stable_sort(losses, std::greater(), &Loss::withAnObject);
    const QString words = lossWords(document.level(), losses);
    const bool bySurprise = !losses.empty() && losses.front().withAnObject;
    document.setProperty(waitingBanner, bySurprise ? words : QString());
    // After the tool's hint, which comes back when a drag ends.
    if (!bySurprise && !losses.empty() && &document == &workbench_.document())
        QMetaObject::invokeMethod(
            this, [this, words] { workbench_.showHint(words); }, Qt::QueuedConnection);
}

void LossNotices::add(const QString& sentence) { show((shown_ + ' ' + sentence).trimmed()); }

void LossNotices::show(const QString& text) {
    if (!text.isEmpty())
        workbench_.showBanner(Severity::Warning, text);
    else if (hasBanner())
        workbench_.withdrawBanner(shown_);
    shown_ = text;
}

} // namespace jw::inline canvas
