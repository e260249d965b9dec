#include "editor/workbench/actions.h"

#include "editor/workbench/action_menus.h"
#include "editor/workbench/icons.h"

#include <QRegularExpression>
#include <QSettings>

namespace jw::inline workbench {
namespace {

QString shortcutSettingKey(const QString& id) { return "shortcuts/" + id; }

QString actionTooltip(const QAction& action, const QString& sentence) {
    QString head = "<b>" + plainText(action).toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty())
        head += "&nbsp;&nbsp;(" + action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped() + ")";
    return "<qt><nobr>" + head + "</nobr><br>" + sentence.toHtmlEscaped() + "</qt>";
}

void labelAction(QAction& action, const QString& sentence) {
    action.setToolTip(actionTooltip(action, sentence));
    // Chinese adds a menu's mnemonic as "(&P)", which on a button would pass for a shortcut.
    static const QRegularExpression added(R"(\(&\w\))");
    action.setIconText(action.text().contains(added) ? action.text().remove(added) : QString());
}

/// Keeps the tooltip and the text of its buttons true when the action is renamed or rebound.
void followWithLabels(QAction* action, const QString& sentence) {
    labelAction(*action, sentence);
    QObject::connect(action, &QAction::changed, action,
                     [action, sentence, text = action->text(), shortcut = action->shortcut()]() mutable {
                         if (text == action->text() && shortcut == action->shortcut())
                             return;
                         text = action->text();
                         shortcut = action->shortcut();
                         labelAction(*action, sentence);
                     });
}

} // namespace

Actions::Actions(QSettings& settings, QObject* parent) : QObject(parent), settings_(settings) {}

QAction* Actions::add(ActionSpec spec, std::function<void()> run, std::function<bool()> enabled) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checkable);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    const QVariant stored = settings_.value(shortcutSettingKey(spec.id));
    if (stored.isValid()) {
        QList<QKeySequence> shortcuts;
        for (const QString& text : stored.toStringList())
            if (const QKeySequence shortcut(text, QKeySequence::PortableText); !shortcut.isEmpty())
                shortcuts << shortcut;
        action->setShortcuts(shortcuts);
    } else {
        action->setShortcuts(spec.shortcuts);
    }
    followWithLabels(action, spec.tooltip);
    connect(action, &QAction::triggered, this, [this, spec, enabled, run = std::move(run)] {
        emit aboutToRun(spec);
        // That may have finished an edit, which has taken away what the action was for.
        if (run && (!enabled || enabled()))
            run();
    });
    entries_.push_back({std::move(spec), action, std::move(enabled)});
    emit added();
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto entry = std::ranges::find(entries_, id, [](const Entry& e) -> const QString& { return e.spec.id; });
    return entry == entries_.end() ? nullptr : entry->action;
}

void Actions::refresh() {
    for (const Entry& entry : entries_)
        entry.action->setEnabled((!covered_ || entry.spec.duringPlay) && (!entry.enabled || entry.enabled()));
}

void Actions::setCanvasCovered(bool covered) {
    covered_ = covered;
    refresh();
}

void Actions::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    for (const Entry& entry : entries_) {
        if (entry.spec.id != id)
            continue;
        entry.action->setShortcuts(shortcuts);
        if (shortcuts == entry.spec.shortcuts) {
            settings_.remove(shortcutSettingKey(id));
            continue;
        }
        // An empty list would read back as no setting at all.
        QStringList texts;
        for (const QKeySequence& shortcut : shortcuts)
            texts << shortcut.toString(QKeySequence::PortableText);
        settings_.setValue(shortcutSettingKey(id), texts.isEmpty() ? QStringList{QString("")} : texts);
    }
}

const Actions::Entry* Actions::holderOf(const QKeySequence& shortcut, const QString& exceptId) const {
    for (const Entry& entry : entries_)
        if (entry.spec.id != exceptId && entry.action->shortcuts().contains(shortcut))
            return &entry;
    return nullptr;
}

void Actions::fillContextMenu(QMenu& menu) const {
    fillMenu(menu, sortedEntries(*this, [](const Entry& e) { return e.spec.inContextMenu && e.action->isEnabled(); }));
}

QString plainText(const QAction& action) { return plainLabel(action.text()); }

} // namespace jw::inline workbench
