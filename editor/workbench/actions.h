#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;
class QSettings;

namespace jw::inline workbench {

/// The menus of the window, in order. None leaves an action to the palette and its shortcut.
enum class Menu : std::uint8_t { File, Edit, View, Tools, Object, Play, Prove, Window, Help, None };

/// Where an action has a button as well: above the canvas, or in the strip of tools beside it.
enum class Toolbar : std::uint8_t { None, Main, Tools };

struct ActionSpec {
    QString id; ///< Such as "edit.undo". Users' shortcuts are stored under it, so it never changes.
    QString text;
    QString tooltip; ///< One sentence; the shortcut is added to it.
    Menu menu = Menu::None;
    int section = 0;   ///< Menus and toolbars sort by this, then by the order of adding, with a line between sections.
    QString submenu{}; ///< Its title. On a toolbar, the actions of a submenu share one button with a fly-out.
    QString icon{};    ///< A file of resources/icons, without its extension.
    QList<QKeySequence> shortcuts{};
    Toolbar toolbar = Toolbar::None;
    bool checkable = false;
    bool inContextMenu = false; ///< Of the canvas and the outliner, while it is enabled.
    bool opensDialog = false;   ///< It asks the user something before it returns.
    bool duringPlay = false;    ///< It also works while something covers the canvas.
};

/// Each feature declares its actions here. Menus, toolbars, the palette and the shortcut editor read them.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
        std::function<bool()> enabled;
    };

    explicit Actions(QSettings& settings, QObject* parent = nullptr);

    /// `enabled` is asked at each refresh(), so it must be cheap; null is always.
    QAction* add(ActionSpec spec, std::function<void()> run, std::function<bool()> enabled = {});
    QAction* find(const QString& id) const;
    const std::vector<Entry>& entries() const { return entries_; }
    /// Asks each action whether it is enabled. The window calls it when the document, selection or history changes.
    void refresh();
    void setCanvasCovered(bool covered);
    /// Rebinds, and remembers it.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);
    /// The other action that has that shortcut, or null.
    const Entry* holderOf(const QKeySequence& shortcut, const QString& exceptId) const;
    /// Adds the enabled actions that belong in a context menu.
    void fillContextMenu(QMenu& menu) const;

signals:
    void added();
    void aboutToRun(const jw::ActionSpec& spec);

private:
    QSettings& settings_;
    std::vector<Entry> entries_;
    bool covered_ = false;
};

/// The action's text without its mnemonic mark and its dots.
QString plainText(const QAction& action);

} // namespace jw::inline workbench
