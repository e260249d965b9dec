#include "editor/canvas/canvas.h"
#include "game/hosts/qt/data_folder.h"
#include "tests/editor/soak/panel_use.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QTimer>
#include <QtTest/qtest_widgets.h>

namespace jw::test {
namespace {

constexpr std::array soakTexts{"0", "1", "2", "1,5", "0.25", "-3", "12", "90", "1e9", "", "<b>x", "floor", "#fa0"};

/// One of the panel's controls of that class that can be used, or null.
template <class Control> Control* someControl(Soak& s, QWidget& panel) {
    QList<Control*> controls = panel.findChildren<Control*>();
    if (auto* itself = qobject_cast<Control*>(&panel))
        controls << itself;
    controls.removeIf([](const Control* control) {
        return !control->isVisible() || !control->isEnabled() || control->inherits("QHeaderView");
    });
    return controls.isEmpty() ? nullptr : s.random.pick(controls);
}

void typeInto(Soak& s, QLineEdit& field) {
    field.setFocus();
    field.selectAll();
    field.insert(s.random.pick(soakTexts));
    // Or it is left to be taken when the focus goes.
    if (s.random.chance(0.8))
        QTest::keyClick(&field, Qt::Key_Return);
}

void useCanvas(Soak& s) {
    s.showCanvas();
    s.countEdit("canvas edits", [&] { s.walker.step(); });
}

/// Also during play.
void useInspector(Soak& s) {
    if (s.random.chance(0.5))
        s.walker.selectSome();
    QWidget& panel = shownPanel(s, "inspector");
    s.countEdit("inspector edits", [&] {
        const double dice = s.random.real(0, 1);
        if (auto* field = someControl<QLineEdit>(s, panel); field && dice < 0.6)
            typeInto(s, *field);
        else if (auto* combo = someControl<QComboBox>(s, panel); combo && combo->count() > 0 && dice < 0.75)
            emit combo->activated(s.random.integer(0, combo->count() - 1));
        else if (auto* button = someControl<QAbstractButton>(s, panel))
            button->click();
    });
}

QAbstractItemModel& outlinerRows(Soak& s, const QString& search) {
    s.showCanvas();
    s.w.find<QLineEdit>("outliner.search")->setText(search);
    shownPanel(s, "outliner");
    return *s.w.find<QAbstractItemView>("outliner")->model();
}

void renameInOutliner(Soak& s) {
    QAbstractItemModel& rows = outlinerRows(s, s.random.chance(0.3) ? "a" : "");
    s.countEdit("outliner renames", [&] {
        const QModelIndex row = someRow(s, rows);
        rows.setData(row, s.random.pick(soakTexts));
    });
}

void dropInOutliner(Soak& s) {
    QAbstractItemModel& rows = outlinerRows(s, {});
    const QModelIndex dragged = someRow(s, rows);
    const QModelIndex target = someRow(s, rows);
    if (!dragged.isValid())
        return;
    const std::unique_ptr<QMimeData> data(rows.mimeData({dragged}));
    s.countEdit("outliner drops", [&] {
        if (!rows.dropMimeData(data.get(), Qt::MoveAction, -1, 0, target))
            rows.dropMimeData(data.get(), Qt::MoveAction, target.row(), 0, target.parent());
    });
}

/// Also during play.
void clickInPanel(Soak& s) {
    QWidget& panel = shownPanel(s, s.random.pick(std::array{"outliner", "layers", "history", "problems", "runs",
                                                            "entities", "paint", "project"}));
    if (auto* view = someControl<QAbstractItemView>(s, panel); view && s.random.chance(0.6)) {
        clickRow(s, *view, s.random.chance(0.3));
        s.count("panel clicks");
    }
    if (auto* button = someControl<QAbstractButton>(s, panel); button && s.random.chance(0.5)) {
        button->click();
        s.count("panel clicks");
    }
}

void placePrefab(Soak& s) {
    s.showCanvas();
    shownPanel(s, "prefabs");
    s.countEdit("prefabs placed", [&] { clickRow(s, *s.w.find<QAbstractItemView>("prefabLibrary"), true); });
}

void openDialog(Soak& s) {
    std::vector<QAction*> asking;
    for (const Actions::Entry& entry : s.w.workbench().actions().entries())
        if (entry.spec.opensDialog && entry.action->isEnabled() && entry.spec.id != "file.quit" &&
            entry.spec.id != "file.close")
            asking.push_back(entry.action);
    s.walker.trigger(*s.random.pick(asking));
    s.w.settle();
    s.showCanvas();
}

void saveLevel(Soak& s) {
    if (s.w.document().path().isEmpty())
        s.w.chooseFile(s.w.filePath(QString("level-%1.jwl").arg(s.done["saves"])));
    s.trigger("file.save");
    s.count("saves", s.w.document().isModified() ? 0 : 1);
}

void openTab(Soak& s) {
    const std::size_t before = s.w.workbench().documents().size();
    if (s.random.chance(0.5)) {
        s.w.workbench().adopt(std::make_unique<Document>(soakLevel(), QString(), s.w.folder()));
    } else {
        const QDir shipped(dataPath(s.random.chance(0.5) ? "campaign" : "examples"));
        s.w.workbench().openCopy(s.random.pick(shipped.entryInfoList({"*.jwl"})).filePath());
    }
    s.count("tabs opened", s.w.workbench().documents().size() > before ? 1 : 0);
}

void switchTab(Soak& s) {
    if (s.w.workbench().documents().size() == 1)
        openTab(s);
    const Document* before = &s.w.document();
    if (before == &s.home)
        s.trigger("window.nextTab");
    else
        s.w.workbench().showDocument(s.home);
    s.count("tabs switched", &s.w.document() != before ? 1 : 0);
}

void closeSomeTab(Soak& s) {
    std::vector<Document*> others = s.w.workbench().documents();
    std::erase(others, &s.home);
    if (others.empty())
        return;
    s.w.workbench().showDocument(*s.random.pick(others));
    closeSoakTab(s);
}

/// Whether to agree to it is safe: it writes nothing, or it has now been given a file in the window's folder.
bool prepareToAccept(Soak& s, Random& random, QDialog& dialog) {
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    if (!files)
        return !qobject_cast<QMessageBox*>(&dialog) && dialog.objectName() != "exportDialog";
    files->setOption(QFileDialog::DontConfirmOverwrite);
    files->findChild<QAbstractItemView*>("listView")->clearSelection();
    files->findChild<QLineEdit*>("fileNameEdit")->setText(s.w.filePath(QString("%1.jwl").arg(random.integer(1, 3))));
    return files->acceptMode() == QFileDialog::AcceptSave && files->defaultSuffix() == "jwl";
}

} // namespace

std::vector<Habit> editingHabits() {
    return {{100, useCanvas},   {16, useInspector}, {4, renameInOutliner}, {4, dropInOutliner},
            {10, clickInPanel}, {3, placePrefab},   {3, openDialog},       {1, saveLevel},
            {1, openTab},       {4, switchTab},     {2, closeSomeTab}};
}

void answerSoakDialogs(Soak& soak, std::uint64_t seed) {
    // A button's menu holds the click up until it is closed.
    auto* menus = new QTimer(&soak.w.workbench());
    QObject::connect(menus, &QTimer::timeout, menus, [] {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    });
    menus->start(50);
    soak.w.onOtherDialogs([&soak, random = std::make_shared<Random>(seed)](QWidget& widget) {
        soak.count("dialogs");
        const QPointer<QDialog> dialog = qobject_cast<QDialog*>(&widget);
        if (dialog && random->chance(0.7) && prepareToAccept(soak, *random, *dialog))
            dialog->accept();
        else
            widget.close();
    });
}

void closeSoakTab(Soak& soak) {
    const std::size_t before = soak.w.workbench().documents().size();
    soak.showCanvas();
    // What is half typed would be taken on closing, and bring a question that nothing expects.
    soak.w.canvas().setFocus();
    if (soak.w.document().isModified())
        soak.w.answerMessage(QMessageBox::Discard);
    soak.trigger("file.close");
    soak.count("tabs closed", soak.w.workbench().documents().size() < before ? 1 : 0);
}

} // namespace jw::test
