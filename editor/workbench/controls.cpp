#include "editor/workbench/controls.h"

#include "editor/workbench/icons.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QToolButton>

namespace jw::inline workbench {

QToolButton* makeIconButton(const QString& icon, const QString& text, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    describeControl(*button, text, text);
    return button;
}

QLabel* makePlainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeQuietLabel(const QString& text, QWidget* parent) {
    QLabel* label = makePlainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QLabel* makeHeading(const QString& text, double scale, QWidget* parent) {
    QLabel* label = makePlainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLineEdit* makeSearchField(const QString& prompt, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setPlaceholderText(prompt);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    describeControl(*field, prompt, prompt);
    return field;
}

QDialogButtonBox* makeOkAndCancel(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void describeControl(QWidget& control, const QString& name, const QString& tooltip) {
    control.setAccessibleName(name);
    control.setToolTip(plainTooltip(tooltip));
}

QIcon severityIcon(Severity severity) {
    return severity == Severity::Error ? themedIcon("error", errorColour) : themedIcon("warning", warningColour);
}

QString withoutMnemonics(QString text) { return text.replace('&', "&&"); }

int askUser(QWidget* parent, Severity severity, const QString& text, const QString& detail, int buttons) {
    // One text, since Qt 6.4 guesses at markup in the informative text whatever the format.
    QMessageBox box(severity == Severity::Error ? QMessageBox::Critical : QMessageBox::Warning, "Jumpwright", {},
                    QMessageBox::StandardButtons(buttons), parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? text : text + "\n\n" + detail);
    return box.exec();
}

void tellFailure(QWidget* parent, const QString& text, const QString& detail) {
    askUser(parent, Severity::Error, text, detail, QMessageBox::Ok);
}

} // namespace jw::inline workbench
