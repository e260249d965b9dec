#include "editor/panels/inspector/custom_property_dialog.h"

#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace jw::inline panels {

std::optional<CustomProperty> askCustomProperty(QWidget* parent, const QString& title, const QStringList& takenNames,
                                                const CustomProperty& present) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(360);
    auto* form = new QFormLayout(&dialog);
    CustomProperty made;
    const auto addRow = [&](const char* key, QWidget* control) {
        const PropertyInfo& info = *findProperty(made, key);
        control->setObjectName(key);
        describeControl(*control, translated(info.label), translated(info.tooltip));
        form->addRow(translated(info.label), control);
    };
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    auto* choices = new QLineEdit;
    addRow("name", name);
    addRow("type", type);
    addRow("choices", choices);
    choices->setPlaceholderText(translated(JW_TEXT("small | medium | large")));
    for (const Choice& choice : findProperty(made, "type")->choices)
        type->addItem(translated(choice.label));
    name->setText(toQt(present.name));
    name->selectAll();
    type->setCurrentIndex(static_cast<int>(present.type));
    choices->setText(toQt(present.choices).replace('|', " | "));
    QLabel* clash = makeQuietLabel({});
    form->addRow(clash);
    QDialogButtonBox* buttons = makeOkAndCancel(dialog);
    form->addRow(buttons);

    const auto read = [&] {
        QStringList options;
        for (const QString& option : choices->text().split('|'))
            if (!option.trimmed().isEmpty())
                options << option.trimmed();
        made = {.name = name->text().trimmed().toStdString(), .type = static_cast<CustomType>(type->currentIndex())};
        switch (made.type) {
        case CustomType::Number: made.value = "0"; break;
        case CustomType::Bool: made.value = "false"; break;
        case CustomType::Colour: made.value = "#ffffff"; break;
        case CustomType::Choice:
            made.choices = options.join('|').toStdString();
            made.value = options.value(0).toStdString();
            break;
        default: break;
        }
        const bool taken = made.name != present.name && takenNames.contains(toQt(made.name));
        const bool isChoice = made.type == CustomType::Choice;
        clash->setText(taken ? translated(JW_TEXT("That name is taken.")) : QString());
        choices->setEnabled(isChoice);
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!made.name.empty() && !taken && (!isChoice || !options.isEmpty()));
    };
    read();
    QObject::connect(name, &QLineEdit::textChanged, &dialog, read);
    QObject::connect(choices, &QLineEdit::textChanged, &dialog, read);
    QObject::connect(type, &QComboBox::currentIndexChanged, &dialog, read);
    return dialog.exec() == QDialog::Accepted ? std::optional(made) : std::nullopt;
}

} // namespace jw::inline panels
