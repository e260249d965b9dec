#pragma once

#include "game/level/problem.h"

#include <QIcon>

class QDialog;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QWidget;

/// Small widgets that every panel makes in the same way: with a name for screen readers, and text that stays text.
namespace jw::inline workbench {

/// A flat button with only an icon. `text` is its tooltip and its accessible name.
QToolButton* makeIconButton(const QString& icon, const QString& text, QWidget* parent = nullptr);
QLabel* makePlainLabel(const QString& text, QWidget* parent = nullptr);
/// The same in a dimmer colour, and wrapped.
QLabel* makeQuietLabel(const QString& text, QWidget* parent = nullptr);
/// Bold, and `scale` times the usual size.
QLabel* makeHeading(const QString& text, double scale, QWidget* parent = nullptr);
QLineEdit* makeSearchField(const QString& prompt, QWidget* parent = nullptr);
/// The buttons that accept and reject the dialog, for its layout.
QDialogButtonBox* makeOkAndCancel(QDialog& dialog);
/// Sets the accessible name and the tooltip.
void describeControl(QWidget& control, const QString& name, const QString& tooltip);

QIcon severityIcon(Severity severity);
/// For a menu, a button or a tab, which would take "&" for a mnemonic mark.
QString withoutMnemonics(QString text);

/// A message box with plain text. `buttons` and the result are QMessageBox::StandardButton.
int askUser(QWidget* parent, Severity severity, const QString& text, const QString& detail, int buttons);
/// The same with only an OK button.
void tellFailure(QWidget* parent, const QString& text, const QString& detail);

} // namespace jw::inline workbench
