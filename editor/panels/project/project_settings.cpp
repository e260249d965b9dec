#include "editor/panels/project/project_settings.h"

#include "editor/workbench/controls.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace jw::inline panels {
namespace {

class ProjectSettings : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(jw::panels::ProjectSettings)

public:
    ProjectSettings(QWidget* parent, const ProjectFile& file)
        : QDialog(parent), title_(new QLineEdit(toQt(file.project.name))),
          icon_(new QLineEdit(toQt(file.project.icon))), ending_(new QPlainTextEdit(toQt(file.project.ending))) {
        setWindowTitle(tr("Project Settings"));
        title_->setObjectName("project.title");
        icon_->setObjectName("project.icon");
        ending_->setObjectName("project.ending");
        describeControl(*title_, tr("Title"), tr("On the title screen and the game's window."));
        describeControl(*icon_, tr("Icon"), tr("An image, by its path from the project folder."));
        describeControl(*ending_, tr("Ending"), tr("What the last screen says."));
        icon_->setPlaceholderText(tr("None"));
        ending_->setTabChangesFocus(true);
        QToolButton* browse = makeIconButton("open", tr("Choose an image"));
        connect(browse, &QToolButton::clicked, this, [this, folder = toQt(file.folder())] {
            QStringList patterns = artPatterns();
            patterns.removeAll("*.atlas");
            const QString path = QFileDialog::getOpenFileName(this, tr("Choose an Icon"), folder,
                                                              tr("Images") + " (" + patterns.join(' ') + ')');
            if (!path.isEmpty())
                icon_->setText(toQt(storedPath(folder, path)));
        });
        auto* iconRow = new QHBoxLayout;
        iconRow->addWidget(icon_, 1);
        iconRow->addWidget(browse);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Title"), title_);
        form->addRow(tr("Icon"), iconRow);
        form->addRow(tr("Ending"), ending_);
        form->addRow(makeOkAndCancel(*this));
        resize(QSize(28, 15) * fontMetrics().height());
    }

    std::function<void(Project&)> change() const {
        return [title = title_->text(), icon = icon_->text(), ending = ending_->toPlainText()](Project& project) {
            project.name = title.toStdString();
            project.icon = icon.trimmed().toStdString();
            project.ending = ending.toStdString();
        };
    }

private:
    QLineEdit* title_;
    QLineEdit* icon_;
    QPlainTextEdit* ending_;
};

} // namespace

std::function<void(Project&)> askProjectSettings(QWidget* parent, const ProjectFile& file) {
    ProjectSettings dialog(parent, file);
    return dialog.exec() == QDialog::Accepted ? dialog.change() : nullptr;
}

} // namespace jw::inline panels
