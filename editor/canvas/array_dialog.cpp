#include "editor/canvas/array_dialog.h"

#include "editor/document/document.h"
#include "editor/operations/arrange.h"
#include "editor/operations/copies.h"
#include "editor/tools/picker.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace jw::inline canvas {
namespace {

/// Larger arrays are made only on OK.
constexpr std::size_t mostPreviewed = 5000;

template <class Box> Box* addArrayField(QFormLayout& form, const char* name, const char* label, const char* tooltip) {
    auto* box = new Box;
    box->setObjectName(name);
    box->setAccessibleName(translated(label).remove('&'));
    box->setToolTip(translated(tooltip));
    form.addRow(translated(label), box);
    return box;
}

} // namespace

void askForArray(const ToolContext& context, QWidget* parent) {
    Document& document = context.document;
    const Picker::Selected selected = context.picker.selected();
    if (selected.bounds.empty())
        return;
    const std::size_t each = excerpt(document.level(), selected.roots).size();
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(JW_TEXT("Repeat as Array")));
    auto* form = new QFormLayout(&dialog);
    auto* columns = addArrayField<QSpinBox>(*form, "columns", JW_TEXT("&Columns"), JW_TEXT("How many side by side."));
    auto* rows = addArrayField<QSpinBox>(*form, "rows", JW_TEXT("&Rows"), JW_TEXT("How many above each other."));
    auto* stepX = addArrayField<QDoubleSpinBox>(*form, "step-x", JW_TEXT("Step &across"),
                                                JW_TEXT("From one column to the next; negative goes left."));
    auto* stepY = addArrayField<QDoubleSpinBox>(*form, "step-y", JW_TEXT("Step &up"),
                                                JW_TEXT("From one row to the next; negative goes down."));
    for (QSpinBox* count : {columns, rows})
        count->setRange(1, 1000);
    for (QDoubleSpinBox* step : {stepX, stepY}) {
        step->setRange(-1000, 1000);
        step->setDecimals(3);
        step->setSingleStep(context.snapping.grid);
        step->setSuffix(translated(JW_TEXT("%1 m")).arg(QString()));
    }
    columns->setValue(3);
    stepX->setValue(selected.bounds.size().x);
    stepY->setValue(selected.bounds.size().y);
    auto* refusal = new QLabel(translated(JW_TEXT("The level would have too many objects.")));
    form->addRow(refusal);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    const auto repeat = [&](EditBuilder& edit) {
        return repeatAsArray(edit, selected.roots, {columns->value(), rows->value(), {stepX->value(), stepY->value()}});
    };
    const auto preview = [&] {
        const std::size_t added = each * static_cast<std::size_t>(columns->value() * rows->value() - 1);
        const bool fits = document.base().size() + added <= limits::objects;
        refusal->setVisible(!fits);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
        EditBuilder edit(document.base());
        if (added <= mostPreviewed)
            repeat(edit);
        document.preview(edit.finish());
    };
    for (QSpinBox* count : {columns, rows})
        QObject::connect(count, &QSpinBox::valueChanged, &dialog, preview);
    for (QDoubleSpinBox* step : {stepX, stepY})
        QObject::connect(step, &QDoubleSpinBox::valueChanged, &dialog, preview);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    preview();
    // Another edit, such as a reload from disk, takes away the objects that are being repeated.
    const auto interrupted = QObject::connect(&document, &Document::historyChanged, &dialog, &QDialog::reject);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    QObject::disconnect(interrupted);
    document.cancel();
    if (!accepted)
        return;
    Handles all;
    document.edit(dialog.windowTitle(), [&](EditBuilder& edit) { all = repeat(edit); });
    all.insert(all.end(), selected.roots.begin(), selected.roots.end());
    document.select(std::move(all));
}

} // namespace jw::inline canvas
