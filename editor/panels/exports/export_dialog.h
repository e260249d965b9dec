#pragma once

#include "editor/document/fwd.h"
#include "editor/panels/exports/export_choice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace jw::inline panels {

class ExportWorker;

/// Asks for a format and a place, and lists what that format would lose of the level. It writes nothing.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `usedBefore` says that the choice's path holds this level's last export, which may be replaced unasked.
    ExportDialog(const Document& document, const OpenProject& project, ExportWorker& worker, const ExportChoice& choice,
                 bool usedBefore, QWidget* parent);
    ~ExportDialog() override;

    ExportChoice choice() const;
    void accept() override;

signals:
    void objectChosen(jw::Handle handle);

private:
    void layOut();
    /// The format, as far as the destination's name goes: every level of a project takes a folder.
    Format destinationFormat() const;
    void changeFormat();
    void changeScope();
    void browse();
    void preview();
    void showPreview(const Result<Problems>& losses);
    void listOutsideArt();
    void allowOutsideArt();
    void addRow(const Problem& problem);

    const Document& document_;
    const OpenProject& project_;
    ExportWorker& worker_;
    std::vector<const Format*> formats_ = exportFormats();
    const Format* format_;
    QString replaceable_;
    QStringList assetFolders_;
    QComboBox* formatBox_;
    QLineEdit* path_;
    QDoubleSpinBox* scale_;
    QLabel* summary_;
    QListWidget* losses_;
    QCheckBox* everyLevel_;
    QCheckBox* onEachSave_;
    QPushButton* allow_;
    QPushButton* export_ = nullptr;
};

} // namespace jw::inline panels
