#include "app/window/preferences/preferences.h"

#include "app/window/main_window.h"
#include "app/window/preferences/shortcut_editor.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace jw::inline window {
namespace {

/// A list whose choice is kept in a setting. Each option is the stored text and the shown one.
QComboBox* makeSettingCombo(QSettings& settings, const QString& key,
                            const QList<std::pair<QString, QString>>& options) {
    auto* combo = new QComboBox;
    combo->setObjectName("preference." + key);
    for (const auto& [stored, shown] : options)
        combo->addItem(shown, stored);
    combo->setCurrentIndex(std::max(0, combo->findData(settings.value(key).toString())));
    QObject::connect(combo, &QComboBox::currentIndexChanged, combo,
                     [&settings, key, combo] { settings.setValue(key, combo->currentData()); });
    return combo;
}

QWidget* makeGeneralPreferences(QSettings& settings) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(10);
    const auto addRow = [form](const char* label, const char* tooltip, QWidget* control) {
        describeControl(*control, translated(label), translated(tooltip));
        form->addRow(translated(label), control);
    };
    const QString system = translated(JW_TEXT("As the system"));
    QComboBox* theme = makeSettingCombo(
        settings, "theme",
        {{"", system}, {"light", translated(JW_TEXT("Light"))}, {"dark", translated(JW_TEXT("Dark"))}});
    QObject::connect(theme, &QComboBox::currentIndexChanged, theme,
                     [theme] { applyTheme(themeNamed(theme->currentData().toString())); });
    addRow(JW_TEXT("Theme"), JW_TEXT("The colours of the window."), theme);
    addRow(JW_TEXT("Language"), JW_TEXT("The language of menus and messages. Files are the same in every language."),
           makeSettingCombo(
               settings, "language",
               {{"", system}, {"en", "English"}, {"ru", "Русский"}, {"fr", "Français"}, {"zh_CN", "简体中文"}}));
    form->addRow({}, makeQuietLabel(translated(JW_TEXT("A new language takes effect at the next start."))));
    auto* welcome = new QCheckBox(translated(JW_TEXT("Start on the welcome page")));
    describeControl(*welcome, welcome->text(), translated(JW_TEXT("Otherwise Jumpwright starts on an empty level.")));
    welcome->setChecked(settings.value("welcome", true).toBool());
    QObject::connect(welcome, &QCheckBox::toggled, welcome, [&settings](bool on) { settings.setValue("welcome", on); });
    form->addRow(welcome);
    return page;
}

void showPreferences(MainWindow& window) {
    QDialog dialog(window.window());
    dialog.setObjectName("preferences");
    dialog.setWindowTitle(translated(JW_TEXT("Preferences")));
    auto* list = new QListWidget;
    list->setObjectName("preferences.pages");
    list->setAccessibleName(translated(JW_TEXT("Pages")));
    auto* stack = new QStackedWidget;
    for (const PreferencesPage& page : window.preferencesPages()) {
        list->addItem(page.title);
        stack->addWidget(page.make());
    }
    list->setFixedWidth(std::max(140, list->sizeHintForColumn(0) + 24));
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::currentRowChanged, stack, &QStackedWidget::setCurrentIndex);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::accept);
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(list, 0, 0);
    grid->addWidget(stack, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        button->setAutoDefault(false);
    dialog.resize(820, 520);
    dialog.exec();
}

} // namespace

void addPreferences(MainWindow& window) {
    window.addPreferencesPage(translated(JW_TEXT("General")),
                              [&window] { return makeGeneralPreferences(window.settings()); });
    window.addPreferencesPage(translated(JW_TEXT("Shortcuts")),
                              [&window] { return new ShortcutEditor(window.actions()); });
    window.actions().add({.id = "edit.preferences",
                          .text = translated(JW_TEXT("&Preferences…")),
                          .tooltip = translated(JW_TEXT("Sets the theme, the language, the shortcuts and more.")),
                          .menu = Menu::Edit,
                          .section = 90,
                          .icon = "settings",
                          .shortcuts = {Qt::CTRL | Qt::Key_Comma},
                          .opensDialog = true,
                          .duringPlay = true},
                         [&window] { showPreferences(window); });
}

} // namespace jw::inline window
