#pragma once

#include "editor/panels/importing/import_preview.h"
#include "game/hosts/qt/job.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace jw::inline panels {

class RoleList;

/// Picks the roles and the scale of a map, a world or an LDtk project, beside a picture of the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(ImportFile file, QWidget* parent = nullptr);

    /// Without the choices that accepting has kept for the project.
    const ImportOptions& options() const { return options_; }
    /// Whether preview() is that of options().
    bool isCurrent() const { return !previewing_->isBusy(); }
    const ImportPreview& preview() const { return preview_; }
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeChoices();
    QLayout* makeLegend();
    Failure keepChoices() const;
    void refresh();
    void showPreview();

    ImportFile file_;
    ImportOptions options_;
    ImportPreview preview_;
    LooseJob previewing_{new Job};
    QLabel* picture_;
    QLabel* summary_;
    RoleList* roles_;
    QCheckBox* keep_;
    QDoubleSpinBox* scale_;
    QPlainTextEdit* notes_;
    QPushButton* import_ = nullptr;
};

} // namespace jw::inline panels
