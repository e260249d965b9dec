#pragma once

#include "editor/panels/tiled/tiled_preview.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"

#include <QDialog>

class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace jw::inline panels {

/// Makes the window ask how a Tiled map is to be imported before it opens one.
void addTiledImport(Workbench& workbench);

/// Picks a map's solid layers and its scale, beside a picture of the result.
class TiledImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit TiledImportDialog(QString path, QWidget* parent = nullptr);

    const ImportOptions& options() const { return options_; }
    /// Whether preview() is that of options().
    bool isCurrent() const { return !previewing_->isBusy(); }
    const TiledPreview& preview() const { return preview_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeChoices();
    QLayout* makeLegend();
    void takeChoices();
    void refresh();
    void showChoices();
    void showPreview();

    QString path_;
    ImportOptions options_;
    TiledPreview preview_;
    LooseJob previewing_{new Job};
    QLabel* picture_;
    QLabel* summary_;
    QListWidget* layers_;
    QDoubleSpinBox* scale_;
    QPlainTextEdit* notes_;
    QPushButton* import_ = nullptr;
};

} // namespace jw::inline panels
